"""Painting one frame of a scene."""

import time
from collections.abc import Iterable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from fivecard.desktop import art
from fivecard.desktop.tables.motion import Motion, Pose
from fivecard.desktop.tables.scene import Pile, Place
from fivecard.storage.settings import Settings

_TRAY = QColor(0, 0, 0, 56)
_PLATE = QColor(0, 0, 0, 150)


def paint_scene(
    painter: QPainter, size: QSize, motion: Motion, plates: Iterable[QRectF], settings: Settings
) -> None:
    """The felt and all that lies on it now. `plates` are the dark backings of captions."""
    scene, now = motion.scene, time.monotonic()
    cloth = settings.felt if settings.felt in art.FELTS else Settings().felt
    painter.drawPixmap(0, 0, art.felt(cloth, size, _ratio(painter)))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for tray in scene.trays:
        _shade(painter, tray, _TRAY, 0.12 * scene.unit)
    for place in scene.places:
        if place.key is None:
            _paint_empty(painter, place)
    for pile in scene.piles:
        _paint_pile(painter, pile)
    for plate in plates:
        _shade(painter, plate, _PLATE, min(plate.height() / 2, 0.12 * scene.unit))
    for pose in motion.cards(now):
        if pose.rect.right() > 0:
            _paint_card(painter, pose, settings)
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


def _paint_card(painter: QPainter, pose: Pose, settings: Settings) -> None:
    # Painted at its final width and stretched in flight, so that a frame never paints a card anew.
    width, ratio = round(pose.place.rect.width()), _ratio(painter)
    if pose.card:
        face = art.card_face(pose.card, width, ratio, settings.four_colour)
    else:
        face = art.card_back(settings.back if settings.back in art.BACKS else Settings().back, width, ratio)
    _stamp(painter, art.card_shadow(width, ratio), pose, drop=0.02 * width)
    if pose.place.marked and not pose.moving:
        ring(painter, pose.rect, art.GOLD, 0.045, 0.012)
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
