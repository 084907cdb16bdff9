"""Dragging a card across the table."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QApplication, QWidget

from fivecard.desktop.art import card_shadow


class CardDrag(QWidget):
    """Watches the widget over a card, and is that card, under the pointer, while it is dragged."""

    changed = Signal()
    """The card was picked up, moved, or put back without being dropped."""
    dropped = Signal(QRectF)

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.card_rect: QRectF | None = None
        """Where on the table the card is, during a drag."""
        self._table = table
        self._source: QWidget | None = None
        self._face = self._shadow = QPixmap()
        self._pressed_at: QPointF | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def allow(self, source: QWidget, face: QPixmap) -> None:
        """Lets a card be dragged from a widget."""
        self._source, self._face = source, face
        self._shadow = card_shadow(round(face.deviceIndependentSize().width()), face.devicePixelRatio())
        self.resize((self._shadow.deviceIndependentSize() * 1.1).toSize())
        source.installEventFilter(self)
        source.setCursor(Qt.CursorShape.ClosedHandCursor if self.card_rect else Qt.CursorShape.OpenHandCursor)

    def forbid(self) -> None:
        """Ends any drag too, with no signal."""
        self._source = None
        self._end()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is not self._source or not isinstance(event, QMouseEvent):
            return False
        point = self._table.mapFromGlobal(event.globalPosition())
        if event.type() == QEvent.Type.MouseMove:
            self._follow(point)
        elif event.button() == Qt.MouseButton.LeftButton:
            rect = self.card_rect
            self._end()
            if event.type() != QEvent.Type.MouseButtonRelease:
                self._pressed_at = point
            elif rect:
                self.dropped.emit(rect)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._table.setFocus()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.card_rect:
            self._end()
            self.changed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        centre = QRectF(self.rect()).center()
        with QPainter(self) as painter:
            for pixmap, drop in ((self._shadow, 0.04 * self.width()), (self._face, 0)):
                corner = _around(centre + QPointF(0, drop), pixmap.deviceIndependentSize()).topLeft()
                painter.drawPixmap(corner.toPoint(), pixmap)

    def _follow(self, point: QPointF) -> None:
        if self._pressed_at is None:
            return
        begun = bool(self.card_rect)
        if not begun and (point - self._pressed_at).manhattanLength() < QApplication.startDragDistance():
            return
        self.card_rect = _around(point, self._face.deviceIndependentSize())
        self.move(_around(point, QSizeF(self.size())).topLeft().toPoint())
        if not begun:
            self.show()
            self.setFocus()
        self.changed.emit()
        self.raise_()

    def _end(self) -> None:
        self.card_rect = self._pressed_at = None
        if self.hasFocus():
            self._table.setFocus()
        self.hide()


def _around(centre: QPointF, size: QSizeF) -> QRectF:
    return QRectF(centre - QPointF(size.width(), size.height()) / 2, size)
