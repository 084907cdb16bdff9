"""The cloth on the table, the colours that are written on it, and the chips that stand on it."""

import math
from functools import cache, lru_cache
from itertools import accumulate, cycle, pairwise
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QRadialGradient, qRgba

from fivecard.desktop.art.drawing import ShapePainter, blank, cached, gradient, rosette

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


class _Chip(NamedTuple):
    value: int
    clay: str
    spots: str


_IVORY = "#fbf6e9"
_CHIPS = [
    _Chip(1, "#efe9da", "#2b55a8"),
    _Chip(5, "#cc2436", _IVORY),
    _Chip(10, "#2a62c4", _IVORY),
    _Chip(25, "#1f9d5b", _IVORY),
    _Chip(100, "#2b2c35", _IVORY),
    _Chip(500, "#7d42b5", _IVORY),
    _Chip(1_000, "#eab531", "#3a2a16"),
    _Chip(5_000, "#e2702a", _IVORY),
    _Chip(25_000, "#27a9b8", _IVORY),
    _Chip(100_000, "#d8569a", _IVORY),
]

# The pile is drawn on 200 by 140 units. A chip's face is a circle, flattened by the low angle.
_ACROSS, _DOWN = 200, 140
_RADIUS, _FLATTENING = 29, 0.42
_RISE = 5.8 / _FLATTENING
_FRONT, _BACK = 53, 33

# For each number of stacks, back row first: where each stands, and its share of the chips.
_CLUSTERS = [
    [(0, _FRONT, 1)],
    [(-27, _FRONT - 10, 3), (27, _FRONT, 2)],
    [(0, _BACK, 5), (-31, _FRONT, 3), (31, _FRONT, 2)],
    [(-15, _BACK, 6), (45, _BACK, 5), (-45, _FRONT, 3), (15, _FRONT, 2)],
    [(0, _BACK, 8), (-61, _BACK, 7), (61, _BACK, 6), (-31, _FRONT, 5), (31, _FRONT, 4)],
]


def chip_stacks(chips: int, width: int, ratio: float) -> QPixmap:
    """A pile that suggests an amount by its bulk and colours, without adding up to it.

    It stands on the bottom edge of a pixmap 0.7 times as high as it is wide.
    """
    return _pile(_stacks(chips), width, ratio)


def _stacks(chips: int) -> tuple[tuple[_Chip, int], ...]:
    """Each stack's chip and height. The bulk grows quickly at first, then levels off so that millions fit."""
    if chips < 1:
        return ()
    size = math.log1p(chips) ** 2
    count = min(chips, round(56 * size / (size + 26)))
    cluster = _CLUSTERS[min(count // 7, len(_CLUSTERS) - 1)]
    shares = [0, *accumulate(share for _, _, share in cluster)]
    heights = [
        top - bottom for bottom, top in pairwise(round(count * share / shares[-1]) for share in shares)
    ]
    kinds = [chip for chip in reversed(_CHIPS) if chip.value <= max(1, chips / 2)]
    return tuple(zip(cycle(kinds), heights))


@cached
def _pile(stacks: tuple[tuple[_Chip, int], ...], width: int, ratio: float) -> QPixmap:
    pile = blank(width, width * _DOWN / _ACROSS, ratio)
    with ShapePainter(pile, _ACROSS, _DOWN) as art:
        for (chip, height), (x, y, _) in zip(stacks, _CLUSTERS[len(stacks) - 1], strict=False):
            with art.at(x, y):
                art.scale(1, _FLATTENING)
                _stack(art, chip, height, seed=x)
    return pile


def _stack(art: ShapePainter, chip: _Chip, height: int, seed: int) -> None:
    shadow = QRadialGradient(0, 2, _RADIUS + 8)
    shadow.setStops([(0.7, QColor(0, 0, 0, 150)), (1, QColor(0, 0, 0, 0))])
    art.fill(f"O 0 2 {_RADIUS + 8}", shadow)
    rim = _band(0, math.pi)
    light = gradient(
        (-_RADIUS, 0), (_RADIUS, 0), "#60000000", "#18ffffff", "#00000000", "#28000000", "#88000000"
    )
    for level in range(1, height + 1):
        # Nobody stacks chips perfectly.
        turn = (seed + 23 * level + 7 * level**2) % 60 // 5 * 5
        with art.at(0.9 * math.sin(seed + 2.4 * level), -level * _RISE):
            art.fill(rim, chip.clay)
            art.fill(_rim_spots(turn), chip.spots)
            art.fill(rim, light)
            art.line(rim, "#70000000", 1.1)
            art.fill(f"O 0 0 {_RADIUS}", chip.clay)
            if level == height:
                _face(art, chip, turn)


def _face(art: ShapePainter, chip: _Chip, turn: int) -> None:
    with art.at(turn=turn + 9):
        art.fill(rosette("M 21.5 -3.6 L 28.6 -4.5 Q 29.3 0 28.6 4.5 L 21.5 3.6 Z", 6), chip.spots)
        art.fill(rosette("O 19 0 0.9", 24), chip.spots)
    art.fill("O 0 0 15.5", _IVORY)
    art.line("O 0 0 15.5", "#50000000", 0.8)
    art.fill(rosette("M 0 0 Q 7 -6 0 -12.5 Q -7 -6 0 0 Z", 4), chip.spots if chip.value == 1 else chip.clay)
    art.line(f"O 0 0 {_RADIUS - 0.5}", "#50ffffff", 1)


@cache
def _band(start: float, end: float) -> str:
    """The part of a chip's rim between two angles, in radians clockwise from the right."""
    steps = math.ceil(5 * (end - start))
    angles = [start + (end - start) * step / steps for step in range(steps + 1)]
    upper = [(_RADIUS * math.cos(angle), _RADIUS * math.sin(angle)) for angle in angles]
    points = [f"{x:.2f} {y:.2f}" for x, y in upper + [(x, y + _RISE) for x, y in reversed(upper)]]
    return f"M {points[0]} L {' '.join(points[1:])} Z"


@cache
def _rim_spots(turn: int) -> str:
    """The edge spots that face the viewer. There are six, each 18 degrees wide."""
    arcs = [(max(0, start), min(180, start + 18)) for start in range(turn - 60, 180, 60)]
    return " ".join(_band(math.radians(start), math.radians(end)) for start, end in arcs if start < end)
