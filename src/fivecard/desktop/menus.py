"""The menus and the toolbar."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QColor, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QToolBar

from fivecard.desktop import Serve, art
from fivecard.desktop.table_area import TableArea
from fivecard.desktop.theme import scheme
from fivecard.desktop.widgets import OncePerPress
from fivecard.games.catalogue import GAMES, entry_of
from fivecard.presentation.frame import Command
from fivecard.storage.settings import SPEEDS
from fivecard.text import printable

if TYPE_CHECKING:
    from fivecard.desktop.commands import Commands

_TOOLS = (("home",), ("new", "options"), ("undo", "redo"), ("hint", "demo", "shuffle", "review"))
_COMMANDS = {
    **{command.value: command for command in (Command.UNDO, Command.REDO, Command.RESTART, Command.SHUFFLE)},
    **{command.value: command for command in (Command.HINT, Command.DEMO, Command.CHART, Command.REVIEW)},
    "save": Command.SAVE,
    "number": Command.SHOW_DEAL_NUMBER,
}
_SWITCHES = {
    "docked": "&Dock the Betting Windows",
    "odds_line": "&Odds Line",
    "remarks": "Opponents' &Remarks",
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
    def __init__(self, window: QMainWindow, area: TableArea, serve: Serve | None) -> None:
        self._window, self._room, self._area, self._serve = window, area.room, area, serve
        self.actions: dict[str, QAction] = {}
        bar = window.menuBar()
        self._game_menu(bar.addMenu("&Game"))
        self._move_menu(bar.addMenu("&Move"))
        self._settings_menu(bar.addMenu("&Settings"))
        self._help_menu(bar.addMenu("&Help"))
        self._toolbar = self._make_toolbar()
        area.chose.connect(lambda offer: self.commands.take_offer(offer))
        area.today.calendar_wanted.connect(self.actions["calendar"].trigger)
        self.actions["about"].setMenuRole(QAction.MenuRole.AboutRole)
        self.actions["quit"].setMenuRole(QAction.MenuRole.QuitRole)

    @cached_property
    def commands(self) -> Commands:
        """Loaded on first use, so that the window opens sooner."""
        from fivecard.desktop.commands import Commands

        return Commands(self._area, self._window.statusBar(), self._serve)

    def refresh(self) -> None:
        """Enable what the game on the table allows. One that is out of sight is left alone."""
        actions, live, frame = self.actions, not self._area.mode, self._area.controller.at_rest
        entry, in_demo = entry_of(frame.game), Command.STOP_DEMO in frame.commands
        for name, command in _COMMANDS.items():
            actions[name].setEnabled(live and (command in frame.commands or (name == "demo" and in_demo)))
        for name in ("new", "options", "numbered"):
            actions[name].setEnabled(live)
        for name in ("chart", "ladder"):
            actions[name].setVisible(bool(entry.opponents))
        actions["practice"].setVisible(bool(entry.trainer))
        actions[frame.game].setChecked(True)
        actions["demo"].setChecked(in_demo)
        actions["options"].setText("New &Match…" if entry.opponents else "New Deal &with Options…")
        actions["rules"].setText(f"&Rules of {entry_of(self._area.game_in_sight).title}")
        # One place in the toolbar leads to the ladder in a game with opponents, and else to the options.
        wanted, other = ("ladder", "options") if entry.opponents else ("options", "ladder")
        if actions[other] in self._toolbar.actions():
            self._toolbar.insertAction(actions[other], actions[wanted])
            self._toolbar.removeAction(actions[other])

    def paint_icons(self) -> None:
        for name in sum(_TOOLS, ()):
            self.actions[name].setIcon(art.toolbar_icon(name, QColor(scheme().text)))
        self.actions["ladder"].setIcon(self.actions["options"].icon())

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
        add = partial(self._add, menu)
        add("home", "Hom&e", lambda: self.commands.home(), "Ctrl+0")
        add("learn", "Learn Po&ker", lambda: self.commands.learn(), "Ctrl+Shift+L")
        menu.addSeparator()
        games = QActionGroup(menu)
        for number, entry in enumerate(GAMES.values(), 1):
            action = add(entry.name, entry.title, partial(self._switch_to, entry.name), f"Ctrl+{number}")
            games.addAction(action).setCheckable(True)
        menu.addSeparator()
        add("new", "&New Deal", lambda: self.commands.new_deal(), "Ctrl+N")
        add("options", "", lambda: self.commands.choose_options(), "Ctrl+Shift+N").setIconText("Options")
        add("ladder", "Opponents: the &Ladder", lambda: self.commands.ladder(), "Ctrl+L").setIconText(
            "Opponent"
        )
        add("today", "Toda&y's Deal", lambda: self.commands.todays_deal(), "Ctrl+Shift+D")
        add("calendar", "Calendar of Deals", lambda: self.commands.calendar())
        add("numbered", "Numbered &Deal…", lambda: self.commands.choose_deal(), "Ctrl+D")
        add("restart", "&Restart", lambda: self.commands.send(Command.RESTART, "Restart"), "F5")
        add("shuffle", "Shu&ffle", lambda: self.commands.send(Command.SHUFFLE, "Shuffle"), "S")
        add("number", "Show Deal Num&ber", lambda: self.commands.send(Command.SHOW_DEAL_NUMBER, "Show it"))
        menu.addSeparator()
        add("night", "Poker Ni&ght…", lambda: self.commands.poker_night())
        add("friend", "Play a Friend…", lambda: self.commands.invite_friend())
        add("phone", "Play on Your &Phone…", lambda: self.commands.phone.show_code())
        for name in ("night", "friend", "phone"):
            self.actions[name].setEnabled(bool(self._serve))
        menu.addSeparator()
        add("open", "&Open…", lambda: self.commands.choose_file_to_open(), "Ctrl+O")
        self._recent = menu.addMenu("Open Re&cent")
        menu.aboutToShow.connect(self._list_recent)
        add("save", "&Save As…", lambda: self.commands.choose_file_to_save(), "Ctrl+S")
        menu.addSeparator()
        add("practice", "Pr&actice", lambda: self.commands.practice_menu(), "Ctrl+P")
        add("habits", "Hab&its", lambda: self.commands.habits(), "Ctrl+B")
        add("statistics", "S&tatistics", lambda: self.commands.statistics(), "Ctrl+T")
        add("history", "&History", lambda: self.commands.history(), "Ctrl+Shift+H")
        menu.addSeparator()
        add("quit", "&Quit", self._window.close, "Ctrl+Q")

    def _switch_to(self, game: str) -> None:
        self.commands.switch_to(game)

    def _list_recent(self) -> None:
        self._recent.clear()
        for name in self._room.settings.current.recent_files:
            action = self._recent.addAction(printable(name).replace("&", "&&"))
            action.setMenuRole(QAction.MenuRole.NoRole)
            action.triggered.connect(lambda checked=False, name=name: self.commands.open(Path(name)))
        if self._recent.isEmpty():
            self._recent.addAction("No recent files").setEnabled(False)

    def _move_menu(self, menu: QMenu) -> None:
        add = partial(self._add, menu)
        add("undo", "&Undo", lambda: self.commands.send(Command.UNDO, "Undo"), "Ctrl+Z")
        add("redo", "&Redo", lambda: self.commands.send(Command.REDO, "Redo"), "Ctrl+Shift+Z", "Ctrl+Y")
        menu.addSeparator()
        add("hint", "&Hint", lambda: self.commands.hint(), "H", "F4")
        add("demo", "&Demo", lambda: self.commands.switch_demo(), "F9").setCheckable(True)
        add("chart", "Strategy &Chart", lambda: self.commands.chart(), "Ctrl+G")
        add("review", "Re&view", lambda: self.commands.review(), "Ctrl+R")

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
            self._add(menu, "entry", "Add to the Applications &Menu", lambda: self.commands.add_entry())

    def _switch(self, field: str) -> None:
        action = self.actions[field]
        if field == "odds_line" and action.isChecked():
            action.setChecked(False)
            self.commands.switch_odds_on(lambda: self._set(field, True))
        else:
            self._set(field, action.isChecked())

    def _set(self, field: str, value: object) -> None:
        self._room.settings.change(**{field: value})
        if field in _SWITCHES:
            self.actions[field].setChecked(bool(value))
        self._area.adopt_settings()

    def _help_menu(self, menu: QMenu) -> None:
        add = partial(self._add, menu)
        add("rules", "", lambda: self.commands.rules(), "F1")
        add("rankings", "&Hand Rankings", lambda: self.commands.rankings(), "F2")
        add("glossary", "&Glossary", lambda: self.commands.glossary())
        add("shortcuts", "&Keyboard Shortcuts", lambda: self.commands.shortcuts(self._shortcuts()), "F3")
        menu.addSeparator()
        add("about", "&About fivecard", lambda: self.commands.about())

    def _shortcuts(self) -> dict[str, str]:
        return {
            action.shortcut().toString(QKeySequence.SequenceFormat.NativeText): action.text().replace("&", "")
            for action in self.actions.values()
            if action.shortcuts() and action.isVisible()
        }

    def _make_toolbar(self) -> QToolBar:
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
        return toolbar
