"""The cloth on the table, and the colours that are written on it."""

from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QPixmap

from fivecard.desktop.art.drawing import blank

TEXT_SOFT = QColor("#dfe8e2")
GOLD = QColor("#f7d77f")


class Felt(NamedTuple):
    label: str
    centre: QColor
    edge: QColor


FELTS = {
    "green": Felt("Green", QColor("#136540"), QColor("#06291b")),
    "blue": Felt("Blue", QColor("#1b5488"), QColor("#091d36")),
    "burgundy": Felt("Burgundy", QColor("#7a2133"), QColor("#2c0912")),
    "charcoal": Felt("Charcoal", QColor("#444b54"), QColor("#15181c")),
}


def felt(key: str, size: QSize, ratio: float) -> QPixmap:
    cloth = blank(size.width(), size.height(), ratio)
    cloth.fill(FELTS[key].centre)
    return cloth
