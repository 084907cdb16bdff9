"""The cloth on the table, and the colours that are written on it."""

from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QRadialGradient, qRgba

TEXT_SOFT = QColor("#dfe8e2")
GOLD = QColor("#f7d77f")
HINT = QColor("#9be7ff")
"""What a hint points to. On a card, gold says only that it decided a showdown."""


class Felt(NamedTuple):
    label: str
    centre: QColor
    edge: QColor


FELTS = {
    "green": Felt("Green", QColor("#146a43"), QColor("#06291b")),
    "blue": Felt("Blue", QColor("#1c598f"), QColor("#091d36")),
    "burgundy": Felt("Burgundy", QColor("#812437"), QColor("#2c0912")),
    "charcoal": Felt("Charcoal", QColor("#474f59"), QColor("#15181c")),
}


_SHADING_SIZE = 96
_WEAVE_SIZE = 192


def felt(key: str, size: QSize, ratio: float) -> QPixmap:
    """Opaque cloth of a logical size, lit from above its middle."""
    return _cloth(key, max(1, round(size.width() * ratio)), max(1, round(size.height() * ratio)), ratio)


# Only the latest is kept, and apart, so that resizing the window does not push out the cards.
@lru_cache(maxsize=1)
def _cloth(key: str, width: int, height: int, ratio: float) -> QPixmap:
    cloth = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(cloth) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(cloth.rect()), _shading(key))
        painter.drawTiledPixmap(cloth.rect(), weave())
    cloth.setDevicePixelRatio(ratio)
    return QPixmap.fromImage(cloth)


@cache
def _shading(key: str) -> QImage:
    """The light on the table. Enlarging a small gradient is much quicker than painting a large one."""
    _, centre, edge = FELTS[key]
    light = QRadialGradient(0.5 * _SHADING_SIZE, 0.46 * _SHADING_SIZE, 0.76 * _SHADING_SIZE)
    for step in range(11):
        light.setColorAt(step / 10, _mix(centre, edge, (step / 10) ** 1.8))
    shading = QImage(_SHADING_SIZE, _SHADING_SIZE, QImage.Format.Format_RGB32)
    with QPainter(shading) as painter:
        painter.fillRect(shading.rect(), light)
    return shading


def _mix(start: QColor, end: QColor, share: float) -> QColor:
    channels = (QColor.redF, QColor.greenF, QColor.blueF)
    return QColor.fromRgbF(*((1 - share) * channel(start) + share * channel(end) for channel in channels))


@cache
def weave() -> QPixmap:
    """A tile of threads and nap. It only darkens, so no point of the cloth is lighter than its centre."""
    noise = Random(5).randbytes(_WEAVE_SIZE**2)
    tile = QPixmap(_WEAVE_SIZE, _WEAVE_SIZE)
    tile.fill(QColor(0, 0, 0, 0))
    with QPainter(tile) as painter:
        # The nap, then short threads across and down.
        for across, down, depth in ((1, 1, 18), (4, 1, 13), (1, 4, 13)):
            columns, rows = _WEAVE_SIZE // across, _WEAVE_SIZE // down
            threads = QImage(noise, columns, rows, columns, QImage.Format.Format_Indexed8)
            threads.setColorTable([qRgba(0, 0, 0, depth * level // 255) for level in range(256)])
            painter.drawImage(tile.rect(), threads)
    return tile
