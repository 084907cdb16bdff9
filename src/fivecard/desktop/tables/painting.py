"""One frame of a scene, as layers that can each be painted alone."""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from fivecard.desktop import art
from fivecard.desktop.tables.scene import WHITE, Motion, Pile, Place, Portrait, Scene, Sprite, chip_moves
from fivecard.desktop.theme import card_picture
from fivecard.storage.settings import Settings

_TRAY = QColor(0, 0, 0, 56)
_BACKING = QColor(6, 22, 15, 240)
_DIM = QColor(6, 24, 18, 84)
_HOVER = QColor(255, 255, 255, 130)
_DISC, _DISC_RIM = QColor("#fbf8ef"), QColor("#a9a391")


class Layer(NamedTuple):
    """Two that are equal look the same."""

    paint: Callable[..., None]
    rect: QRectF
    details: tuple[object, ...] = ()

    @property
    def bounds(self) -> QRect:
        """With room for a shadow, a ring or a bubble's tail."""
        margin = (0.5 if self.paint is paint_bubble else 0.09) * self.rect.height() + 3
        return self.rect.adjusted(-margin, -margin, margin, margin).toAlignedRect()


class ScenePainter(NamedTuple):
    settings: Settings
    ratio: float
    """Of device pixels to logical ones."""

    def layers(self, motion: Motion, now: float) -> Iterator[tuple[Hashable, Layer]]:
        """All that lies on the felt now, from the bottom up, under keys that last from frame to frame."""
        scene = motion.scene
        still = (
            [Layer(_shade, tray, (_TRAY, 0.12 * scene.unit)) for tray in scene.trays],
            [Layer(self._paint_empty, place.rect, (place,)) for place in scene.places if place.key is None],
            [Layer(self._paint_portrait, each.rect, (each,)) for each in scene.portraits],
            [Layer(self._paint_pile, pile.rect, (pile, 1)) for pile in motion.piles(now) if not pile.hidden],
            [Layer(_paint_disc, disc) for disc in scene.discs],
        )
        for kind, layers in enumerate(still):
            yield from (((kind, index), layer) for index, layer in enumerate(layers))
        for sprite in motion.cards(now):
            if sprite.rect.right() > 0:
                yield ("card", sprite.place.key), Layer(self._paint_card, sprite.rect, (sprite,))
        for index, (pile, opacity) in enumerate(motion.chips(now)):
            yield ("chips", index), Layer(self._paint_pile, pile.rect, (pile, opacity))

    def pictures(self, before: Scene, scene: Scene) -> Iterator[QPixmap]:
        """Those that the change from one scene to the next will need. Each is drawn as it is asked for."""
        for place in (*scene.places, *scene.leaving):
            if place.key is not None:
                yield art.card_shadow(round(place.rect.width()), self.ratio)
                yield from (self._card(side, place) for side in (None, place.card))
        flying = (pile for pile, _ in chip_moves(before.piles, scene.piles))
        yield from (self._pile(pile) for pile in (*scene.piles, *flying) if not pile.hidden)
        yield from map(self._portrait, scene.portraits)

    def _card(self, card: str | None, place: Place) -> QPixmap:
        # Drawn at its final width and stretched in flight, so that a frame never draws a card anew.
        return card_picture(card, round(place.rect.width()), self.ratio, self.settings)

    def _pile(self, pile: Pile) -> QPixmap:
        return art.chip_stacks(pile.chips, round(pile.rect.width()), self.ratio)

    def _portrait(self, portrait: Portrait) -> QPixmap:
        return art.portrait(portrait.opponent, round(portrait.rect.width()), self.ratio)

    def _paint_empty(self, painter: QPainter, rect: QRectF, place: Place) -> None:
        painter.drawPixmap(rect.topLeft().toPoint(), art.empty_place(round(rect.width()), self.ratio))
        _paint_mark(painter, rect, place)

    def _paint_portrait(self, painter: QPainter, rect: QRectF, portrait: Portrait) -> None:
        painter.drawPixmap(rect.topLeft().toPoint(), self._portrait(portrait))

    def _paint_pile(self, painter: QPainter, rect: QRectF, pile: Pile, opacity: float) -> None:
        painter.setOpacity(opacity)
        painter.drawPixmap(rect.topLeft().toPoint(), self._pile(pile))
        painter.setOpacity(1)

    def _paint_card(self, painter: QPainter, rect: QRectF, sprite: Sprite) -> None:
        place = sprite.place
        width = round(place.rect.width())
        painter.setOpacity(sprite.opacity)
        _stamp(
            painter,
            art.card_shadow(width, self.ratio),
            rect.translated(0, 0.02 * width),
            place.rect,
            smooth=False,
        )
        if sprite.card == place.card and rect.width() > 0.98 * width:
            _paint_mark(painter, rect, place)
        _stamp(painter, self._card(sprite.card, place), rect, place.rect, smooth=True)
        if place.dimmed:
            _shade(painter, rect, _DIM, art.CORNER * rect.width())
        painter.setOpacity(1)


def _stamp(painter: QPainter, pixmap: QPixmap, card: QRectF, home: QRectF, *, smooth: bool) -> None:
    """Centred on a card, and stretched as far as that differs from its size at home."""
    size = pixmap.deviceIndependentSize()
    across, down = card.width() / home.width(), card.height() / home.height()
    rect = QRectF(0, 0, size.width() * across, size.height() * down)
    rect.moveCenter(card.center())
    if card.size() == home.size():
        painter.drawPixmap(rect.topLeft().toPoint(), pixmap)
    else:
        # Smoothing takes Qt off its quick path, even for a pixmap that is not stretched.
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
        painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)


def _shade(painter: QPainter, rect: QRectF, colour: QColor, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(rect, radius, radius)


def _paint_disc(painter: QPainter, rect: QRectF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for colour, drop in ((_BACKING, 0.1), (_DISC_RIM, 0.06), (_DISC, 0)):
        painter.setBrush(colour)
        painter.drawEllipse(rect.translated(0, drop * rect.height()))


def _paint_mark(painter: QPainter, rect: QRectF, place: Place) -> None:
    if place.marked:
        _ring(painter, rect, art.GOLD, 0.05, 0.01)


def paint_backing(painter: QPainter, rect: QRectF, font_size: int) -> None:
    _shade(painter, rect, _BACKING, min(rect.height() / 2, font_size))


def paint_bubble(painter: QPainter, rect: QRectF, font_size: int) -> None:
    """Its tail points down and to the left, at the speaker."""
    _shade(painter, rect, _DISC, 0.6 * font_size)
    tail = ((0.2, -0.6), (-0.45, 0.55), (1.2, -0.05))
    painter.drawPolygon([rect.bottomLeft() + QPointF(*corner) * font_size for corner in tail])


def paint_outline(painter: QPainter, card: QRectF, colour: QColor) -> None:
    _ring(painter, card, colour, 0.045, 0.02)


def paint_focus(painter: QPainter, card: QRectF) -> None:
    _ring(painter, card, WHITE, 0.035, 0.04, Qt.PenStyle.DotLine)


def paint_hover(painter: QPainter, card: QRectF) -> None:
    _ring(painter, card, _HOVER, 0.025, 0.025)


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
