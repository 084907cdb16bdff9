"""The Poker Squares table, and dragging a card across it."""

from dataclasses import replace
from typing import ClassVar

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QApplication, QWidget

from fivecard.desktop.art import GOLD, HINT, TEXT_SOFT, card_shadow
from fivecard.desktop.tables.scene import LEFT, RIGHT, WHITE, Place, Scene
from fivecard.desktop.tables.solitaire import SolitaireTable
from fivecard.desktop.theme import card_picture
from fivecard.desktop.widgets.explained import meanings_in
from fivecard.engine.events import View
from fivecard.presentation.frame import Frame, Slot, SquaresBoard
from fivecard.presentation.position import Position

_SIDE, _GRID, _POINTS = 2.85, 3.25, 9.5
_TOP, _ACROSS, _DOWN = 0.45, 1.09, 1.48


class SquaresTable(SolitaireTable):
    keys: ClassVar = {"Arrow keys, then Space or Enter": "Choose a cell and place the card there"}

    @property
    def board(self) -> SquaresBoard:
        assert isinstance(self.frame.board, SquaresBoard)
        return self.frame.board

    def build(self) -> None:
        self._drag = CardDrag(self)
        self._drag.changed.connect(lambda: self.redraw(animate=False))
        self._drag.dropped.connect(self._drop)

    def compose(self, area: QRectF) -> Scene:
        scene = self.new_scene(area, 12.85, 8.4, _SIDE)
        self._lay_grid(scene)
        self._write_around_grid(scene)
        self._write_scores(scene)
        if not self.result:
            self._lay_side(scene)
        return scene

    def show_frame(self, frame: Frame, position: Position[View]) -> None:
        if frame.board != self.board:
            self._drag.forbid()
        super().show_frame(frame, position)

    def redraw(self, *, animate: bool = True) -> None:
        super().redraw(animate=animate)
        if self.frame.question and self.scene.places:
            face = card_picture(
                self.board.card.card, self.scene.unit, self.devicePixelRatioF(), self.settings
            )
            self._drag.allow(self.buttons[len(self.scene.places) - 1], face)

    def outlines(self) -> list[tuple[QRectF, QColor]]:
        return [
            (self.scene.places[cell].rect, colour)
            for cell, colour in ((self._hinted_cell(), HINT), (self._cell_under(self._drag.card_rect), WHITE))
            if cell is not None and not self.board.cells[cell].card
        ]

    def _drop(self, rect: QRectF) -> None:
        # Laid first where it was let go, the card slides from there to its cell, or back to its place.
        cell = self._cell_under(rect)
        scene = self.compose(QRectF(self.rect()))
        scene.places[-1] = replace(scene.places[-1], rect=rect)
        self.lay(scene, 0)
        if cell is not None:
            self.moved.emit(self.board.cells[cell].move)
        self.redraw()

    def _cell_under(self, card: QRectF | None) -> int | None:
        reach = self.scene.unit * (_ACROSS - 1) / 2
        for cell, place in enumerate(self.scene.places[: len(self.board.cells)]):
            if card and place.rect.adjusted(-reach, -reach, reach, reach).contains(card.center()):
                return cell
        return None

    def _hinted_cell(self) -> int | None:
        return int(self.hint.move) if self.hint else None

    def _lay_grid(self, scene: Scene) -> None:
        for cell, slot in enumerate(self.board.cells):
            row, column = divmod(cell, 5)
            place = _card_or_space(slot, scene.card_box(_GRID + column * _ACROSS, _TOP + row * _DOWN))
            if self.hint and (figure := self.hint.figures.get(slot.key)):
                best = cell == self._hinted_cell()
                place = replace(place, name=f"{place.name}, value {figure}")
                scene.write(place.rect, figure, 0.22, HINT if best else TEXT_SOFT, bold=best)
            scene.places.append(place)

    def _write_around_grid(self, scene: Scene) -> None:
        """The letter or number of each line before it, and its points after it."""
        hinted = self._hinted_cell()
        row, column = (None, None) if hinted is None else divmod(hinted, 5)
        for line, letter in enumerate("abcde"):
            x, y = _GRID + line * _ACROSS, _TOP + line * _DOWN
            for box, name, named in (
                (scene.box(x, 0.03, 1, 0.4), letter, line == column),
                (scene.box(_SIDE, y, 0.35, 1.4), str(line + 1), line == row),
            ):
                scene.write(box, name, 0.24, HINT if named else TEXT_SOFT, bold=named)
            for box, points in (
                (scene.box(_GRID + 5 * _ACROSS - 0.05, y, 0.8, 1.4), self.board.points[line]),
                (scene.box(x, _TOP + 5 * _DOWN - 0.02, 1, 0.48), self.board.points[5 + line]),
            ):
                colour = WHITE if points else TEXT_SOFT
                scene.write(box, str(points), 0.25, colour, bold=bool(points), backing="dark")

    def _write_scores(self, scene: Scene) -> None:
        board, notes, left = self.board, self.notes, _POINTS + 0.1
        scene.trays += scene.box(_POINTS, _TOP, 3.15, 2.1), scene.box(_POINTS, 2.7, 3.15, 5.07)
        scene.write(scene.box(left, _TOP + 0.15, 2.95, 0.85), board.score, 0.52, WHITE, bold=True)
        scene.write(scene.box(left, _TOP + 1, 2.95, 0.5), board.goal, 0.2)
        colour = GOLD if notes.new_record else TEXT_SOFT
        scene.write(scene.box(left, _TOP + 1.5, 2.95, 0.45), notes.record, 0.2, colour, bold=notes.new_record)
        scene.write(scene.box(_POINTS, 2.8, 3.15, 0.5), board.scoring_title, 0.21, WHITE, bold=True)
        for at, line in enumerate(board.scoring):
            name, colour = (f"{line.name}  ×{line.times}", GOLD) if line.times else (line.name, TEXT_SOFT)
            y = 3.35 + 0.48 * at
            scene.write(scene.box(_POINTS + 0.2, y, 2.3, 0.45), name, 0.2, colour, align=LEFT)
            box = scene.box(_POINTS + 2.4, y, 0.55, 0.45)
            scene.write(box, str(line.points), 0.2, colour, bold=True, align=RIGHT)

    def _lay_side(self, scene: Scene) -> None:
        """The stock, what to do, and last of all the card to place."""
        slot, rect = self.board.card, scene.card_box(0.45, 2.2, 2)
        scene.lay_stock(scene.card_box(0.95, _TOP))
        scene.places.append(Place(rect, slot.name) if self._drag.card_rect else _card_or_space(slot, rect))
        headline, detail, colour = self.message(self.board.headline, self.board.detail)
        scene.write(scene.box(0.2, 5.2, 2.5, 0.7), headline, 0.23, colour, bold=True)
        scene.write(scene.box(0.2, 5.9, 2.5, 1.2), detail, 0.19, tip=meanings_in(detail))


def _card_or_space(slot: Slot, rect: QRectF) -> Place:
    return Place(rect, slot.name, slot.card, slot.card, slot.move)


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
