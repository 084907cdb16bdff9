"""Where a prompt of Heads-Up goes: in a pop-up window, or docked in the place that is kept clear for it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QMoveEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from fivecard.desktop.tables.match import MatchTable
from fivecard.desktop.tables.table import PopUp
from fivecard.desktop.widgets import button, column, tight

if TYPE_CHECKING:
    from fivecard.desktop.tables.prompts import AmountBox, PromptPanel


class PromptHolder(QWidget):
    presented = Signal()

    def __init__(self, table: MatchTable) -> None:
        super().__init__()
        self.current: PromptPanel | None = None
        self._table, self._docked = table, False
        self._moment: object = None
        self._panels: dict[str, PromptPanel] = {}
        self._pop_ups: dict[PromptPanel, PopUp] = {}
        self._reopen = button("", self._present, leading=True)
        self._reopen.hide()
        self._column = tight(column(None, self._reopen), 0)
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

    def follow_table(self) -> None:
        table, prompt = self._table, self._table.frame.prompt
        moment = prompt, table.board.round, table.board.action
        fresh, moved = moment != self._moment, table.settings.docked != self._docked
        panel = self._panel(prompt.kind) if prompt else None
        if moved or panel is not self.current:
            self._withdraw()
        self._moment, self._docked, self.current = moment, table.settings.docked, panel
        if panel and prompt:
            self._pop_ups[panel].setWindowTitle(prompt.title)
            panel.show_prompt(prompt, fresh)
        elif not (table.frame.pause or table.frame.next_round):
            self.setFixedHeight(0)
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
        # Never from another program, or from a dialog that the user is reading.
        active = QApplication.activeWindow()
        in_front = QApplication.applicationState() == Qt.ApplicationState.ApplicationActive
        if active is self.window() or isinstance(active, PopUp) or (not active and in_front):
            self.current.window().activateWindow()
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

    def _panel(self, kind: str) -> PromptPanel:
        """Each is built when it is first needed, which shortens start-up."""
        if kind not in self._panels:
            from fivecard.desktop.tables.prompts import ShowdownPanel, WagerPanel

            self._panels[kind] = panel = (ShowdownPanel if kind == "showdown" else WagerPanel)(self._table)
            self._pop_ups[panel] = PopUp(self)
            self._pop_ups[panel].rejected.connect(self._offer_to_reopen)
            panel.setParent(self)
        return self._panels[kind]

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
        panel, pop_up = self.current, self._pop_up()
        if not panel or not self.isVisible():
            return
        self._reopen.hide()
        if not pop_up or panel.parent() is not pop_up:
            (pop_up.box if pop_up else self._column).addWidget(panel)
        panel.show()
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
        self._reopen.setText(f"Show “{self.current.accessibleName()}”")
        self._reopen.show()
        self.window().activateWindow()
        self._reopen.setFocus()

    def _fit(self) -> None:
        panel, pop_up = self.current, self._pop_up()
        if not panel:
            return
        panel.ensurePolished()
        self.setFixedHeight(max(panel.heightForWidth(self.width()), panel.minimumSizeHint().height()))
        if pop_up:
            self._table.sidebar.column.activate()
            pop_up.setFixedSize(self.size())
            pop_up.setGeometry(QRect(self.mapToGlobal(QPoint()), self.size()))
