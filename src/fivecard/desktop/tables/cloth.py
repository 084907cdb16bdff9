"""The felt, and painting a scene on it."""

import time
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from fivecard.desktop import art
from fivecard.desktop.tables.captions import CaptionLabel
from fivecard.desktop.tables.cards import ARROWS, CardButton, neighbour
from fivecard.desktop.tables.motion import Motion, Pose
from fivecard.desktop.tables.scene import WHITE, Pile, Place, Scene
from fivecard.storage.settings import Settings

_FRAME_MS = 16
_TRAY = QColor(0, 0, 0, 56)
_PLATE = QColor(0, 0, 0, 150)
_HOVER = QColor(255, 255, 255, 130)
_RING_EVENTS = (QEvent.Type.Enter, QEvent.Type.Leave, QEvent.Type.FocusIn, QEvent.Type.FocusOut)


class Cloth(QWidget):
    picked = Signal(object)
    """The move of a card that was clicked."""

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.settings = settings
        self.buttons: list[CardButton] = []
        self._labels: list[CaptionLabel] = []
        self._motion = Motion(Scene(QRectF(), 1, 1))
        self._frames = QTimer(self, interval=_FRAME_MS)
        self._frames.timeout.connect(self._next_frame)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    @property
    def scene(self) -> Scene:
        return self._motion.scene

    def lay(self, scene: Scene, seconds: float) -> None:
        """Show a scene. Each card that changes takes so many seconds to get there."""
        now = time.monotonic()
        self._motion.change(scene, now, seconds)
        for place in scene.places[len(self.buttons) :]:
            button = CardButton(self, place)
            button.clicked.connect(partial(self._pick, button))
            button.installEventFilter(self)
            self.buttons.append(button)
        self._labels += [CaptionLabel(self) for _ in scene.captions[len(self._labels) :]]
        for button, place in zip(self.buttons, scene.places, strict=False):
            button.cover(place)
        for label, caption in zip(self._labels, scene.captions, strict=False):
            label.write(caption)
        for spare in (*self.buttons[len(scene.places) :], *self._labels[len(scene.captions) :]):
            spare.hide()
        if self._motion.ends > now:
            self._frames.start()
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A ring lies outside its button, which is all that Qt would repaint.
        if event.type() in _RING_EVENTS:
            self.update()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        playable = self._playable()
        if event.key() not in ARROWS or not playable:
            super().keyPressEvent(event)
            return
        here = next((button for button in playable if button.hasFocus()), None)
        target = neighbour(playable, here, ARROWS[event.key()]) if here else playable[0]
        target.setFocus(Qt.FocusReason.TabFocusReason)

    def paintEvent(self, event: QPaintEvent) -> None:
        scene, now = self.scene, time.monotonic()
        cloth = self.settings.felt if self.settings.felt in art.FELTS else Settings().felt
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, art.felt(cloth, self.size(), self.devicePixelRatioF()))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for tray in scene.trays:
                _shade(painter, tray, _TRAY, 0.12 * scene.unit)
            for place in scene.places:
                if place.key is None:
                    self._paint_empty(painter, place)
            for pile in scene.piles:
                self._paint_pile(painter, pile)
            for label in self._labels[: len(scene.captions)]:
                if label.plate:
                    _shade(painter, label.plate, _PLATE, min(label.plate.height() / 2, 0.12 * scene.unit))
            for pose in self._motion.cards(now):
                if pose.rect.right() > 0:
                    self._paint_card(painter, pose)
            for button in self._playable():
                if button.hasFocus():
                    _ring(painter, button.place.rect, WHITE, 0.035, 0.04, Qt.PenStyle.DotLine)
                elif button.underMouse():
                    _ring(painter, button.place.rect, _HOVER, 0.025, 0.025)
            for pile, opacity in self._motion.chips(now):
                painter.setOpacity(opacity)
                self._paint_pile(painter, pile)

    def _playable(self) -> list[CardButton]:
        return [each for each in self.buttons[: len(self.scene.places)] if each.place.move is not None]

    def _pick(self, button: CardButton) -> None:
        if button.place.move is not None:
            self.picked.emit(button.place.move)

    def _next_frame(self) -> None:
        if time.monotonic() > self._motion.ends:
            self._frames.stop()
        self.update()

    def _paint_empty(self, painter: QPainter, place: Place) -> None:
        mark = art.empty_place(round(place.rect.width()), self.devicePixelRatioF())
        painter.drawPixmap(place.rect.topLeft().toPoint(), mark)
        if place.marked:
            _ring(painter, place.rect, art.GOLD, 0.06, 0)

    def _paint_pile(self, painter: QPainter, pile: Pile) -> None:
        stacks = art.chip_stacks(pile.chips, round(pile.rect.width()), self.devicePixelRatioF())
        painter.drawPixmap(pile.rect.topLeft().toPoint(), stacks)

    def _paint_card(self, painter: QPainter, pose: Pose) -> None:
        # Painted at its final width and stretched in flight, so that a frame never paints a card anew.
        width, ratio, settings = round(pose.place.rect.width()), self.devicePixelRatioF(), self.settings
        if pose.card:
            face = art.card_face(pose.card, width, ratio, settings.four_colour)
        else:
            face = art.card_back(
                settings.back if settings.back in art.BACKS else Settings().back, width, ratio
            )
        _stamp(painter, art.card_shadow(width, ratio), pose, drop=0.02 * width)
        if pose.place.marked and not pose.moving:
            _ring(painter, pose.rect, art.GOLD, 0.045, 0.012)
        _stamp(painter, face, pose, drop=0)


def _stamp(painter: QPainter, pixmap: QPixmap, pose: Pose, drop: float) -> None:
    size, home = pixmap.deviceIndependentSize(), pose.place.rect
    rect = QRectF(0, 0, size.width(), size.height())
    if pose.moving:
        rect.setWidth(size.width() * pose.rect.width() / home.width())
        rect.setHeight(size.height() * pose.rect.height() / home.height())
    rect.moveCenter(pose.rect.center())
    rect.translate(0, drop)
    # Smoothing takes Qt off its quick path, even for a pixmap that is not stretched.
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, pose.moving)
    if pose.moving:
        painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))
    else:
        painter.drawPixmap(rect.topLeft().toPoint(), pixmap)


def _shade(painter: QPainter, rect: QRectF, colour: QColor, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(rect, radius, radius)


def _ring(
    painter: QPainter,
    card: QRectF,
    colour: QColor,
    weight: float,
    gap: float,
    style: Qt.PenStyle = Qt.PenStyle.SolidLine,
) -> None:
    """An outline around a card. Its weight and its distance are shares of the card's width."""
    width = card.width()
    reach, radius = gap * width, (art.CORNER + gap) * width
    painter.setPen(QPen(colour, max(1.0, weight * width), style))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(card.adjusted(-reach, -reach, reach, reach), radius, radius)
