"""The menus and the toolbar."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QColor, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from fivecard.desktop import art
from fivecard.desktop.table_area import TableArea
from fivecard.desktop.theme import scheme
from fivecard.desktop.widgets.buttons import OncePerPress
from fivecard.engine.rules import SHUFFLE, Seat
from fivecard.games.catalogue import GAMES, entry_of
from fivecard.session.room import Room
from fivecard.session.session import Session
from fivecard.storage.settings import SPEEDS
from fivecard.text import printable

if TYPE_CHECKING:
    from fivecard.desktop.commands import Commands

_TOOLS = (("home",), ("new", "options"), ("undo", "redo"), ("hint", "demo", "shuffle", "review"))
_SWITCHES = {
    "docked": "&Dock the Betting Windows",
    "odds_line": "&Odds Line",
    "four_colour": "Four-&Colour Deck",
    "sort_hand": "&Sort the Hand",
    "muted": "M&ute",
}
_CHOICES: dict[str, tuple[str, Mapping[str, str]]] = {
    "felt": ("&Felt", {key: felt.label for key, felt in art.FELTS.items()}),
    "back": ("Card &Back", art.BACKS),
    "animation": ("&Animation", {speed: speed.capitalize() for speed in SPEEDS}),
}


class Menus:
    def __init__(self, window: QMainWindow, room: Room, area: TableArea) -> None:
        self._window, self._room, self._area = window, room, area
        self.actions: dict[str, QAction] = {}
        bar = window.menuBar()
        self._game_menu(bar.addMenu("&Game"))
        self._move_menu(bar.addMenu("&Move"))
        self._settings_menu(bar.addMenu("&Settings"))
        self._help_menu(bar.addMenu("&Help"))
        self._toolbar()
        self.actions["about"].setMenuRole(QAction.MenuRole.AboutRole)
        self.actions["quit"].setMenuRole(QAction.MenuRole.QuitRole)

    @cached_property
    def _do(self) -> Commands:
        """Loaded on first use, so that the window opens sooner."""
        from fivecard.desktop.commands import Commands

        return Commands(self._room, self._area, self._window.statusBar())

    def refresh(self) -> None:
        """Enable what the game on the table allows."""
        controller, actions = self._area.controller, self.actions
        session, live = controller.session, not self._area.mode
        deciding, match = session.turn is Seat.USER, session.setup.opponent is not None
        allowed = {
            "restart": True,
            "save": True,
            "shuffle": session.entry.shuffles and deciding,
            "number": True,
            "undo": session.can_undo,
            "redo": session.can_redo,
            "hint": deciding,
            "demo": not session.outcome,
            "chart": deciding,
            "review": True,
        }
        for name, enabled in allowed.items():
            actions[name].setEnabled(enabled and live)
        actions["chart"].setVisible(match)
        actions["practice"].setVisible(bool(session.entry.trainer))
        actions[session.setup.game].setChecked(True)
        actions["demo"].setChecked(session.in_demo)
        actions["options"].setText("New &Match…" if match else "New Deal with O&ptions…")
        actions["options"].setIconText("Opponent" if match else "Options")
        actions["rules"].setText(f"&Rules of {entry_of(self._area.table.setup.game).title}")

    def obey(self, name: str) -> None:
        """Do what a table asks for."""
        if name == "next opponent":
            self._do.next_opponent()
        else:
            self.actions[name].trigger()

    def paint_icons(self) -> None:
        for name in sum(_TOOLS, ()):
            self.actions[name].setIcon(art.toolbar_icon(name, QColor(scheme().text)))

    def _add(self, menu: QMenu, name: str, text: str, effect: Callable[[], object], *keys: str) -> QAction:
        self.actions[name] = action = menu.addAction(text)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setAutoRepeat(name in ("undo", "redo"))
        # macOS would otherwise move items about by their text.
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.setIconVisibleInMenu(False)
        action.triggered.connect(lambda: effect())
        return action

    def _game_menu(self, menu: QMenu) -> None:
        add, controller = partial(self._add, menu), self._area.controller
        add("home", "Hom&e", lambda: self._do.home(), "Ctrl+0")
        games = QActionGroup(menu)
        for number, entry in enumerate(GAMES.values(), 1):
            action = add(entry.name, entry.title, partial(self._switch_to, entry.name), f"Ctrl+{number}")
            games.addAction(action).setCheckable(True)
        menu.addSeparator()
        add("new", "&New Deal", lambda: self._do.new_deal(), "Ctrl+N")
        add("options", "", lambda: self._do.choose_options(), "Ctrl+Shift+N")
        add("today", "Toda&y's Deal", lambda: self._do.todays_deal(), "Ctrl+Shift+D")
        add("numbered", "Numbered &Deal…", lambda: self._do.choose_deal(), "Ctrl+D")
        add("restart", "&Restart", partial(controller.act, Session.restart), "F5")
        add("shuffle", "Shu&ffle", partial(controller.play, SHUFFLE), "S")
        add("number", "Show Deal Num&ber", lambda: self._do.show_deal_number())
        self.actions["number"].setStatusTip(
            "The number gives the hidden cards away, so the game becomes assisted."
        )
        menu.addSeparator()
        add("open", "&Open…", lambda: self._do.choose_file_to_open(), "Ctrl+O")
        self._recent = menu.addMenu("Open Re&cent")
        menu.aboutToShow.connect(self._list_recent)
        add("save", "&Save As…", lambda: self._do.choose_file_to_save(), "Ctrl+S")
        menu.addSeparator()
        add("practice", "Pr&actice", lambda: self._do.practise(), "Ctrl+P")
        add("habits", "Hab&its", lambda: self._do.habits(), "Ctrl+B")
        add("statistics", "S&tatistics", lambda: self._do.statistics(), "Ctrl+T")
        add("history", "&History", lambda: self._do.history(), "Ctrl+Shift+H")
        menu.addSeparator()
        add("quit", "&Quit", self._window.close, "Ctrl+Q")

    def _switch_to(self, game: str) -> None:
        self._do.switch_to(game)

    def _list_recent(self) -> None:
        self._recent.clear()
        for name in self._room.settings.current.recent_files:
            action = self._recent.addAction(printable(name).replace("&", "&&"))
            action.setMenuRole(QAction.MenuRole.NoRole)
            action.triggered.connect(lambda checked=False, name=name: self._do.open(Path(name)))
        if self._recent.isEmpty():
            self._recent.addAction("No recent files").setEnabled(False)

    def _move_menu(self, menu: QMenu) -> None:
        add, controller = partial(self._add, menu), self._area.controller
        add("undo", "&Undo", partial(controller.act, Session.undo), "Ctrl+Z")
        add("redo", "&Redo", partial(controller.act, Session.redo), "Ctrl+Shift+Z", "Ctrl+Y")
        menu.addSeparator()
        add("hint", "&Hint", controller.hint, "H", "F4")
        add("demo", "&Demo", controller.switch_demo, "F9").setCheckable(True)
        add("chart", "Strategy &Chart", lambda: self._do.chart(), "Ctrl+G")
        add("review", "Re&view", lambda: self._do.review(), "Ctrl+R")

    def _settings_menu(self, menu: QMenu) -> None:
        settings = self._room.settings.current
        for field, text in _SWITCHES.items():
            action = self._add(menu, field, text, partial(self._switch, field))
            action.setCheckable(True)
            action.setChecked(getattr(settings, field))
        self.actions["muted"].setShortcut(QKeySequence("M"))
        menu.addSeparator()
        for field, (text, choices) in _CHOICES.items():
            submenu, group = menu.addMenu(text), QActionGroup(menu)
            for key, name in choices.items():
                action = self._add(submenu, f"{field} {key}", name, partial(self._set, field, key))
                group.addAction(action).setCheckable(True)
                action.setChecked(getattr(settings, field) == key)
        if sys.platform == "linux":
            menu.addSeparator()
            self._add(menu, "entry", "Add to the Applications &Menu", lambda: self._do.add_entry())

    def _switch(self, field: str) -> None:
        self._set(field, self.actions[field].isChecked())

    def _set(self, field: str, value: object) -> None:
        self._room.settings.change(**{field: value})
        self._area.adopt_settings()

    def _help_menu(self, menu: QMenu) -> None:
        add = partial(self._add, menu)
        add("rules", "", lambda: self._do.rules(), "F1")
        add("rankings", "&Hand Rankings", lambda: self._do.rankings(), "F2")
        add("shortcuts", "&Keyboard Shortcuts", lambda: self._do.shortcuts(self._shortcuts()), "F3")
        menu.addSeparator()
        add("about", "&About fivecard", lambda: self._do.about())

    def _shortcuts(self) -> dict[str, str]:
        return {
            action.shortcut().toString(QKeySequence.SequenceFormat.NativeText): action.text().replace("&", "")
            for action in self.actions.values()
            if action.shortcuts() and action.isVisible()
        }

    def _toolbar(self) -> None:
        toolbar = self._window.addToolBar("Toolbar")
        toolbar.setAccessibleName("Toolbar")
        toolbar.setMovable(False)
        toolbar.toggleViewAction().setVisible(False)
        toolbar.setIconSize(QSize(18, 18))
        toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for group in _TOOLS:
            if toolbar.actions():
                toolbar.addSeparator()
            toolbar.addActions([self.actions[name] for name in group])
        for name in ("new", "shuffle", "demo"):
            OncePerPress(toolbar.widgetForAction(self.actions[name]))
