"""Where the current prompt goes: in a pop-up window over this place, or docked in it.

The place is kept clear for it, so a pop-up covers neither cards, chips, log nor hint.
"""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QHideEvent, QMoveEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QDialog, QVBoxLayout, QWidget

from fivecard.desktop.tables.headsup.prompts import Prompt, ShowdownPrompt, WagerPrompt
from fivecard.desktop.widgets.buttons import button
from fivecard.desktop.widgets.layouts import column
from fivecard.engine.rules import Seat
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.storage.settings import Settings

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
    def __init__(self, wager: Callable[[int], None], ask: Callable[[str], None]) -> None:
        super().__init__()
        self.current: Prompt | None = None
        self._view: HeadsUpView | None = None
        self._docked = False
        # Each is built when it is first needed, which shortens start-up.
        self._makers: dict[str, Callable[[], Prompt]] = {
            "move": lambda: WagerPrompt("Your move", wager),
            "raise": lambda: WagerPrompt("The computer raises", wager),
            "showdown": lambda: ShowdownPrompt(ask),
        }
        self._prompts: dict[str, Prompt] = {}
        self._pop_ups: dict[Prompt, PopUp] = {}
        self._reopen = button("", self._present, leading=True)
        self._reopen.hide()
        self._column = column(None, self._reopen)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self.setLayout(self._column)
        self._settle = QTimer(self, singleShot=True)
        self._settle.timeout.connect(self._fit)

    def show_view(self, view: HeadsUpView, settings: Settings) -> None:
        fresh, moved = view != self._view, settings.docked != self._docked
        kind = "showdown" if view.turn is None else "raise" if len(view.wagers) == 2 else "move"
        prompt = None if view.turn is Seat.COMPUTER else self._prompt(kind)
        if moved or prompt is not self.current:
            self._withdraw()
        self._view, self._docked, self.current = view, settings.docked, prompt
        if prompt:
            prompt.show_view(view, settings, fresh)
        if fresh or moved:
            self._present()
        self._settle.start()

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
        QTimer.singleShot(0, self, self._present)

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
        elif kind == QEvent.Type.KeyPress and (pop_up := self._pop_up()) and pop_up.isVisible():
            # After a click on the table or a menu, typing still reaches the pop-up.
            self.take_focus()
            QApplication.sendEvent(pop_up.focusWidget() or pop_up, event)
            return True
        return False

    def _had_focus(self) -> bool:
        return QApplication.applicationState() == Qt.ApplicationState.ApplicationActive

    def _prompt(self, kind: str) -> Prompt:
        if kind not in self._prompts:
            self._prompts[kind] = prompt = self._makers[kind]()
            self._pop_ups[prompt] = PopUp(self, prompt.title)
            self._pop_ups[prompt].rejected.connect(self._offer_to_reopen)
            prompt.setParent(self)
        return self._prompts[kind]

    def _pop_up(self) -> PopUp | None:
        return self._pop_ups[self.current] if self.current and not self._docked else None

    def _withdraw(self) -> None:
        self._reopen.hide()
        if pop_up := self._pop_up():
            if pop_up.isActiveWindow():
                self.window().activateWindow()
            pop_up.hide()
        elif self.current:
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

    def _offer_to_reopen(self) -> None:
        """Closing a pop-up makes no move."""
        assert self.current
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
