"""What every game's table does, and the panels and pop-ups that go with one."""

from typing import ClassVar

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainterPath, QRegion, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from fivecard.desktop.tables.scene import Scene
from fivecard.desktop.tables.scene_view import SceneView
from fivecard.desktop.theme import LEAST_FONT, dress_for_felt
from fivecard.desktop.widgets import announce, column, tight
from fivecard.engine.events import View
from fivecard.engine.rules import Move
from fivecard.presentation.frame import Frame, Hint, Notes
from fivecard.presentation.position import Position
from fivecard.storage.settings import Settings

_CARD_SECONDS = 0.3


class Table(SceneView):
    """Lays out frames, and sends what the player chooses in them."""

    moved = Signal(object)
    went_on = Signal()
    """Enter was pressed with no move to make."""
    chose = Signal(object)
    """One of a result's offers."""

    keys: ClassVar[dict[str, str]] = {}
    """This game's own keys, for Help."""

    def __init__(self, frame: Frame, position: Position[View], settings: Settings, parent: QWidget) -> None:
        super().__init__(settings, parent)
        self.frame, self.position = frame, position
        self.hint: Hint | None = None
        self.notes, self.refusal, self._narrated = Notes(), "", ""
        self.setAccessibleName(f"Table of {frame.title}")
        self.build()

    def build(self) -> None:
        """Make any controls besides the cards."""

    def compose(self, area: QRectF) -> Scene:
        """The scene for the current frame, hint, notes and refusal."""
        raise NotImplementedError

    def pick(self, move: Move) -> None:
        self.moved.emit(move)

    def take_focus(self) -> None:
        if not self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.setFocus()

    def show_frame(self, frame: Frame, position: Position[View]) -> None:
        if frame.board != self.frame.board:
            # A record stays until the next has been looked up, so that it does not flicker.
            self.hint, self.refusal, self.notes = None, "", Notes(record=self.notes.record)
        if frame.narration and frame.narration != self._narrated:
            announce(self, frame.narration)
        self.frame, self.position, self._narrated = frame, position, frame.narration
        self.redraw()

    def show_hint(self, hint: Hint) -> None:
        self.hint, self.refusal = hint, ""
        announce(self, f"{hint.title}. {hint.why}")
        self.redraw()

    def show_notes(self, notes: Notes) -> None:
        if notes != self.notes:
            self.notes = notes
            self.redraw()

    def refuse(self, reason: str) -> None:
        self.refusal = reason
        announce(self, reason)
        self.redraw()

    def adopt(self, settings: Settings) -> None:
        self.settings = settings
        self.redraw()

    def redraw(self, *, animate: bool = True) -> None:
        # Until the table is shown its size means nothing, and then the cards are dealt onto it.
        if self.isVisible():
            self.lay(self.compose(QRectF(self.rect())), self.settings.paced(_CARD_SECONDS) if animate else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.redraw(animate=not self.scene.places)

    def showEvent(self, event: QShowEvent) -> None:
        self.redraw()


class SidePanel(QWidget):
    """Down the right of the table. Its sizes are in letter heights, so that it grows with the window."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.column, self.font_size = column(), LEAST_FONT
        self.setLayout(self.column)

    def fit(self, table: SceneView, letters: int, share: float = 0) -> None:
        """So many letters wide, or that share of the table if it is more."""
        self.font_size = size = max(LEAST_FONT, round(min(table.height() / 48, table.width() / 80)))
        dress_for_felt(self, table.settings, size)
        self.column.setContentsMargins(0, size * 2 // 3, size * 2 // 3, size * 2 // 3)
        self.column.setSpacing(size // 2)
        width = max(letters * size, round(share * table.width()))
        self.setGeometry(table.width() - width, 0, width, table.height())


class PopUp(QDialog):
    """A tool window, so that the menus and shortcuts keep working. It has no frame: any part drags it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Tool | Qt.WindowType.FramelessWindowHint)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_MacAlwaysShowToolWindow)
        self.box = tight(QVBoxLayout(self), 0)
        self.box.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.isWindow() and event.button() == Qt.MouseButton.LeftButton:
            self.windowHandle().startSystemMove()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # A mask rounds the corners even where the desktop has no translucent windows.
        outline = QPainterPath()
        outline.addRoundedRect(self.rect(), 9, 9)
        self.setMask(QRegion(outline.toFillPolygon().toPolygon()))
