"""The Heads-Up table, and how typing reaches its amount field."""

import time
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from fivecard.desktop.tables import match
from fivecard.desktop.tables.pop_ups import PromptHolder
from fivecard.desktop.tables.scene import Scene
from fivecard.desktop.tables.table import PopUp
from fivecard.desktop.widgets import ENTER, MOVE_KEYS, bind_key


class HeadsUpTable(match.MatchTable):
    keys: ClassVar = {
        **MOVE_KEYS,
        "An amount, then Enter": "Add that many chips: 0 checks or folds",
        "Words, then Enter": "Such as call, bet 20, raise to 50, half pot or all-in",
        "Up, Down": "Change the amount",
        "Enter": "Deal the next round",
    }
    height_in_cards = match.UNDER_NEAR + 0.56

    def build(self) -> None:
        super().build()
        self.prompts = PromptHolder(self)
        self.sidebar.column.addWidget(self.prompts)
        KeyRouter(self, self.prompts, self.went_on.emit)

    def focus_controls(self) -> None:
        if self.prompts.current:
            self.prompts.take_focus()
        else:
            self.setFocus()

    def lay_game(self, scene: Scene) -> None:
        board, near, far = self.board, self.board.near, self.board.far
        match.write_name(scene, match.UNDER_FAR, far.name)
        match.write_name(scene, match.UNDER_NEAR, near.name)
        scene.piles += [
            match.lay_chips(scene, 0, far.chips_label, far.chips_figure, far.chips),
            match.lay_chips(scene, 1, board.pot_label, f"{board.pot:,}", board.pot),
            match.lay_chips(scene, 2, near.chips_label, near.chips_figure, near.chips),
        ]
        self.prompts.follow_table()


_KEY_EVENTS = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)
_CHORDS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)
_TYPING_SECONDS = 1.5
"""After a longer pause, what was typed ahead was a stray key."""
_HALF_MS = 450


class KeyRouter(QObject):
    """Gets typing to the amount field, wherever the focus is. A letter is a shortcut only outside a word."""

    def __init__(self, table: QWidget, prompts: PromptHolder, go_on: Callable[[], None]) -> None:
        super().__init__(table)
        self._table, self._prompts, self._go_on = table, prompts, go_on
        self._window = table.window()
        self._ahead, self._typed_at = "", 0.0
        # H is Hint, but it also begins "half pot", so it waits for a second letter.
        self.lone_h = QTimer(self, singleShot=True, interval=_HALF_MS)
        self.lone_h.timeout.connect(self._press_h)
        prompts.presented.connect(self._catch_up)
        for place, key in enumerate(MOVE_KEYS):
            bind_key(table, key, partial(self._press_move, place))
        self._window.installEventFilter(self)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._watch)
        self._watch(None, app.focusWidget())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _KEY_EVENTS or not isinstance(event, QKeyEvent):
            return False
        if not (self._table.isVisible() and self._table.isEnabled()) or event.modifiers() & _CHORDS:
            return False
        text = event.text() if event.text().isprintable() else ""
        if event.type() == QEvent.Type.ShortcutOverride:
            if not text:
                return False
            event.setAccepted(self._in_word() or text.lower() == "h")
            return True
        on_button = isinstance(watched, QAbstractButton)
        # A pop-up takes a moment to get the keyboard, so Enter after typing may still come to another button.
        if event.key() in ENTER and not (
            on_button and (self._in_box(watched) or not self._prompts.amount_typed)
        ):
            if not event.isAutoRepeat():
                self._enter()
            return True
        if not text or (text == " " and on_button and not self._in_word()):
            if event.key() == Qt.Key.Key_Backspace and not self._in_box(watched):
                self._erase()
                return True
            return False
        if text.lower() == "h" and not self._in_word():
            self.lone_h.start()
        else:
            self._type(f"h{text}" if self.lone_h.isActive() else text)
        return True

    def _watch(self, old: QWidget | None, new: QWidget | None) -> None:
        if old and old is not self._window:
            old.removeEventFilter(self)
        if new and (new.window() is self._window or isinstance(new.window(), PopUp)):
            new.installEventFilter(self)

    def _in_box(self, widget: QObject) -> bool:
        return widget.parent() is self._prompts.amount

    def _typed_ahead(self) -> str:
        return self._ahead if time.monotonic() < self._typed_at + _TYPING_SECONDS else ""

    def _in_word(self) -> bool:
        typed = self._prompts.amount_typed or self._typed_ahead()
        return self.lone_h.isActive() or any(map(str.isalpha, typed))

    def _type(self, text: str) -> None:
        self.lone_h.stop()
        if box := self._prompts.amount:
            self._prompts.reach()
            box.field.insert(text)
        else:
            self._ahead, self._typed_at = self._typed_ahead() + text, time.monotonic()

    def _erase(self) -> None:
        self._ahead = self._ahead[:-1]
        if box := self._prompts.amount:
            self._prompts.reach()
            box.field.backspace()

    def _enter(self) -> None:
        # A whole line that was typed before the question was seen is no answer to it.
        self._ahead = ""
        if box := self._prompts.amount:
            self._prompts.reach()
            box.submit()
        else:
            self._go_on()

    def _catch_up(self) -> None:
        if (box := self._prompts.amount) and (text := self._typed_ahead()):
            self._ahead = ""
            box.field.insert(text)

    def _press_move(self, place: int) -> None:
        if box := self._prompts.amount:
            self._prompts.reach()
            box.moves[place].press()

    def _press_h(self) -> None:
        key = QKeySequence("H")
        for action in self._window.findChildren(QAction):
            if key in action.shortcuts():
                action.trigger()
        for shortcut in self._window.findChildren(QShortcut):
            if shortcut.key() == key:
                shortcut.activated.emit()
