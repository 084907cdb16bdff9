"""Where the current prompt goes: in a pop-up window over this place, or docked in it.

The place is kept clear for it, so a pop-up covers neither cards, chips, log nor hint.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QMoveEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QDialog, QVBoxLayout, QWidget

from fivecard.desktop.widgets.buttons import button
from fivecard.desktop.widgets.layouts import column
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.storage.settings import Settings

if TYPE_CHECKING:
    from fivecard.desktop.tables.headsup.amount import AmountBox
    from fivecard.desktop.tables.headsup.prompts import Prompt

_TITLE_BAR = 30
"""Room for the frame that the window manager adds."""


class PopUp(QDialog):
    """A tool window, so that the main window's menus and shortcuts keep working."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, Qt.WindowType.Tool)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_MacAlwaysShowToolWindow)
        self.box = QVBoxLayout(self)
        self.box.setContentsMargins(0, 0, 0, 0)
        self.box.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)


class PromptHolder(QWidget):
    presented = Signal()

    def __init__(self, opponent: str, wager: Callable[[int], None], deal: Callable[[], None]) -> None:
        super().__init__()
        self.current: Prompt | None = None
        self._view: HeadsUpView | None = None
        self._docked = False
        self._opponent, self._wager, self._deal = opponent, wager, deal
        self._prompts: dict[str, Prompt] = {}
        self._pop_ups: dict[Prompt, PopUp] = {}
        self._reopen = button("", self._present, leading=True)
        self._reopen.hide()
        self._column = column(None, self._reopen)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self.setLayout(self._column)
        self._settle, self._presenting = QTimer(self, singleShot=True), QTimer(self, singleShot=True)
        self._presenting.timeout.connect(self._present)
        self._settle.timeout.connect(self._fit)

    @property
    def amount(self) -> AmountBox | None:
        """While the user is asked for a wager."""
        return self.current.amount if self.current else None

    @property
    def amount_typed(self) -> str:
        return box.field.text() if (box := self.amount) else ""

    def show_view(self, view: HeadsUpView | None, settings: Settings) -> None:
        """None while there is nothing to ask."""
        fresh, moved = view != self._view, settings.docked != self._docked
        prompt = self._prompt(view) if view else None
        if moved or prompt is not self.current:
            self._withdraw()
        self._view, self._docked, self.current = view, settings.docked, prompt
        if prompt and view:
            prompt.show_view(view, settings, fresh)
        if fresh or moved:
            # A new window is slow to show, so it gets a turn of the event loop to itself.
            self._presenting.start()
        self._settle.start()

    def reach(self) -> None:
        """Give the prompt the keyboard, even if it was closed."""
        if self.current and not self.current.isVisible():
            self._present()
        self.take_focus()

    def take_focus(self) -> None:
        if not self.current:
            return
        window = self.current.window()
        # Never from another program, or from a dialog that the user is reading.
        active = QApplication.activeWindow()
        if active is self.window() or isinstance(active, PopUp) or (not active and self._had_focus()):
            window.activateWindow()
        self.current.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self.window().installEventFilter(self)
        self._presenting.start()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._withdraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._settle.start()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._settle.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.Move, QEvent.Type.Resize):
            self._settle.start()
        elif kind == QEvent.Type.WindowUnblocked:
            QTimer.singleShot(0, self, self.take_focus)
        return False

    def _had_focus(self) -> bool:
        return QApplication.applicationState() == Qt.ApplicationState.ApplicationActive

    def _prompt(self, view: HeadsUpView) -> Prompt:
        """Each is built when it is first needed, which shortens start-up."""
        from fivecard.desktop.tables.headsup.prompts import ShowdownPrompt, WagerPrompt

        if view.turn:
            title = "The computer raises" if len(view.wagers) == 2 else "Your move"
            make: Callable[[], Prompt] = partial(WagerPrompt, title, self._opponent, self._wager)
        else:
            title = "Showdown"
            make = partial(ShowdownPrompt, title, self._opponent, self._deal)
        if title not in self._prompts:
            self._prompts[title] = prompt = make()
            self._pop_ups[prompt] = PopUp(self, prompt.title)
            self._pop_ups[prompt].rejected.connect(self._offer_to_reopen)
            prompt.setParent(self)
        return self._prompts[title]

    def _pop_up(self) -> PopUp | None:
        return self._pop_ups[self.current] if self.current and not self._docked else None

    def _withdraw(self) -> None:
        self._reopen.hide()
        if pop_up := self._pop_up():
            if pop_up.isActiveWindow():
                self.window().activateWindow()
            pop_up.hide()
        elif self.current:
            # Qt would pass the focus on to a button, where the next Enter would press it.
            self.setFocus()
            self.current.hide()

    def _present(self) -> None:
        prompt, pop_up = self.current, self._pop_up()
        if not prompt or not self.isVisible():
            return
        self._reopen.hide()
        if not pop_up or prompt.parent() is not pop_up:
            (pop_up.box if pop_up else self._column).addWidget(prompt)
        prompt.show()
        self._fit()
        if pop_up:
            pop_up.show()
        self.take_focus()
        self.presented.emit()

    def _offer_to_reopen(self) -> None:
        """Closing a pop-up makes no move."""
        # Esc can still come to one that has just been withdrawn.
        if not self.current or self.current.isVisible():
            return
        self._reopen.setText(f"Show “{self.current.title}”")
        self._reopen.show()
        self.window().activateWindow()
        self._reopen.setFocus()

    def _fit(self) -> None:
        prompt, pop_up = self.current, self._pop_up()
        if not prompt:
            return
        prompt.ensurePolished()
        height = max(prompt.heightForWidth(self.width()), prompt.minimumSizeHint().height())
        self.setFixedHeight(height + _TITLE_BAR * bool(pop_up))
        if pop_up and (sidebar := self.parentWidget()) and (layout := sidebar.layout()):
            layout.activate()
            corner = self.mapToGlobal(QPoint(0, _TITLE_BAR))
            pop_up.setFixedSize(self.width(), height)
            pop_up.setGeometry(corner.x(), corner.y(), self.width(), height)
