"""Painting one frame of a scene."""

import time
from collections.abc import Iterable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from fivecard.desktop import art
from fivecard.desktop.tables.motion import Motion, Sprite
from fivecard.desktop.tables.scene import Pile, Place
from fivecard.storage.settings import Settings

_TRAY = QColor(0, 0, 0, 56)
_BACKING = QColor(0, 0, 0, 150)


def paint_scene(
    painter: QPainter, size: QSize, motion: Motion, backings: Iterable[QRectF], settings: Settings
) -> None:
    """The felt and all that lies on it now. `backings` lie behind captions."""
    scene, now = motion.scene, time.monotonic()
    felt = settings.felt if settings.felt in art.FELTS else Settings().felt
    painter.drawPixmap(0, 0, art.felt(felt, size, _ratio(painter)))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for tray in scene.trays:
        _shade(painter, tray, _TRAY, 0.12 * scene.unit)
    for place in scene.places:
        if place.key is None:
            _paint_empty(painter, place)
    for pile in scene.piles:
        _paint_pile(painter, pile)
    for backing in backings:
        _shade(painter, backing, _BACKING, min(backing.height() / 2, 0.12 * scene.unit))
    for sprite in motion.cards(now):
        if sprite.rect.right() > 0:
            _paint_card(painter, sprite, settings)
    for pile, opacity in motion.chips(now):
        painter.setOpacity(opacity)
        _paint_pile(painter, pile)
    painter.setOpacity(1)


def _ratio(painter: QPainter) -> float:
    return painter.device().devicePixelRatioF()


def _paint_empty(painter: QPainter, place: Place) -> None:
    mark = art.empty_place(round(place.rect.width()), _ratio(painter))
    painter.drawPixmap(place.rect.topLeft().toPoint(), mark)
    if place.marked:
        ring(painter, place.rect, art.GOLD, 0.06, 0)


def _paint_pile(painter: QPainter, pile: Pile) -> None:
    stacks = art.chip_stacks(pile.chips, round(pile.rect.width()), _ratio(painter))
    painter.drawPixmap(pile.rect.topLeft().toPoint(), stacks)


def _paint_card(painter: QPainter, sprite: Sprite, settings: Settings) -> None:
    # Painted at its final width and stretched in flight, so that a frame never paints a card anew.
    width, ratio = round(sprite.place.rect.width()), _ratio(painter)
    if sprite.card:
        face = art.card_face(sprite.card, width, ratio, settings.four_colour)
    else:
        face = art.card_back(settings.back if settings.back in art.BACKS else Settings().back, width, ratio)
    _stamp(painter, art.card_shadow(width, ratio), sprite, drop=0.02 * width)
    if sprite.place.marked and not sprite.moving:
        ring(painter, sprite.rect, art.GOLD, 0.045, 0.012)
    _stamp(painter, face, sprite, drop=0)


def _stamp(painter: QPainter, pixmap: QPixmap, sprite: Sprite, drop: float) -> None:
    size, home = pixmap.deviceIndependentSize(), sprite.place.rect
    rect = QRectF(0, 0, size.width(), size.height())
    if sprite.moving:
        rect.setWidth(size.width() * sprite.rect.width() / home.width())
        rect.setHeight(size.height() * sprite.rect.height() / home.height())
    rect.moveCenter(sprite.rect.center())
    rect.translate(0, drop)
    # Smoothing takes Qt off its quick path, even for a pixmap that is not stretched.
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, sprite.moving)
    if sprite.moving:
        painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))
    else:
        painter.drawPixmap(rect.topLeft().toPoint(), pixmap)


def _shade(painter: QPainter, rect: QRectF, colour: QColor, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(rect, radius, radius)


def ring(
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
