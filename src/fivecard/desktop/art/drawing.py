"""Shapes written as text, a painter that draws them, and a cache of what it has painted.

A shape is SVG path data, limited to the absolute commands M, L, Q, C and Z, with two more:
`O x y r` is a circle and `E x y rx ry` an ellipse. As in SVG, a command repeats while numbers follow it.
"""

import math
import re
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache, wraps
from typing import ParamSpec, Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QTransform,
)

from fivecard.desktop.art.palette import OUTLINE

Shape = str | QPainterPath
Paint = str | QColor | QGradient | QBrush

_OUTLINE_WIDTH = 1.05
_COMMANDS: dict[str, tuple[int, Callable[..., None]]] = {
    "M": (2, QPainterPath.moveTo),
    "L": (2, QPainterPath.lineTo),
    "Q": (4, QPainterPath.quadTo),
    "C": (6, QPainterPath.cubicTo),
    "O": (3, lambda path, x, y, radius: path.addEllipse(QPointF(x, y), radius, radius)),
    "E": (4, lambda path, x, y, across, down: path.addEllipse(QPointF(x, y), across, down)),
}


@cache
def _parse(data: str) -> QPainterPath:
    outline = QPainterPath()
    outline.setFillRule(Qt.FillRule.WindingFill)
    for letter, text in re.findall(r"([A-Z])([^A-Z]*)", data):
        if letter == "Z":
            outline.closeSubpath()
            continue
        count, add = _COMMANDS[letter]
        numbers = [float(number) for number in text.split()]
        for start in range(0, len(numbers), count):
            add(outline, *numbers[start : start + count])
    return outline


def path(shape: Shape) -> QPainterPath:
    """The shape as a path. It is shared, so copy it before changing it."""
    return _parse(shape) if isinstance(shape, str) else shape


def copies(shape: Shape, transforms: list[QTransform]) -> QPainterPath:
    """One path that holds the shape under each transform."""
    one, together = path(shape), QPainterPath()
    together.setFillRule(Qt.FillRule.WindingFill)
    for transform in transforms:
        together.addPath(transform.map(one))
    return together


def _mirrored(outline: QPainterPath) -> QPainterPath:
    # Reversed, so that it winds the same way and an overlap stays filled.
    return QTransform.fromScale(-1, 1).map(outline).toReversed()


@cache
def symmetric(half: str) -> QPainterPath:
    """The closed shape whose one side is given, from a point on x = 0 to another."""
    whole = QPainterPath(path(half))
    whole.connectPath(_mirrored(whole))
    whole.closeSubpath()
    return whole


@cache
def paired(shape: str) -> QPainterPath:
    """The shape and its mirror image in x = 0."""
    both = QPainterPath(path(shape))
    both.addPath(_mirrored(both))
    return both


@cache
def rosette(shape: str, count: int) -> QPainterPath:
    """The shape repeated evenly around the origin."""
    return copies(shape, [QTransform().rotate(360 * turn / count) for turn in range(count)])


def rounded(half_width: float, half_height: float, radius: float) -> QPainterPath:
    """A rounded rectangle centred on the origin."""
    outline = QPainterPath()
    outline.addRoundedRect(-half_width, -half_height, 2 * half_width, 2 * half_height, radius, radius)
    return outline


def gradient(start: tuple[float, float], end: tuple[float, float], *colours: str | QColor) -> QLinearGradient:
    """A gradient through evenly spaced colours."""
    fade = QLinearGradient(*start, *end)
    for place, colour in enumerate(colours):
        fade.setColorAt(place / (len(colours) - 1), QColor(colour))
    return fade


def _brush(paint: Paint) -> QBrush:
    return QBrush(QColor(paint) if isinstance(paint, str) else paint)


class ShapePainter(QPainter):
    """Paints shapes on a pixmap that measures `across` by `down` units, with the origin at its centre."""

    def __init__(self, pixmap: QPixmap, across: float, down: float, min_outline_pixels: float = 0) -> None:
        super().__init__(pixmap)
        size = pixmap.deviceIndependentSize()
        self.scale(size.width() / across, size.height() / down)
        self.translate(across / 2, down / 2)
        self._outline = max(_OUTLINE_WIDTH * self.zoom(), min_outline_pixels)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)

    def __enter__(self) -> Self:
        return self

    def fill(self, shape: Shape, paint: Paint) -> None:
        self.fillPath(path(shape), _brush(paint))

    def line(self, shape: Shape, paint: Paint, width: float) -> None:
        pen = QPen(
            _brush(paint), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
        )
        self.strokePath(path(shape), pen)

    def solid(self, shape: Shape, paint: Paint) -> None:
        """Fills and outlines. The outline is as wide at any scale."""
        self.fill(shape, paint)
        self.line(shape, OUTLINE, self._outline / self.zoom())

    def rays(self, ray: Shape, count: int, paint: Paint) -> None:
        """Fills a rosette of long shapes one by one, which Qt does several times faster than all at once."""
        for _ in range(count):
            self.fill(ray, paint)
            self.rotate(360 / count)

    def stamp(self, pixmap: QPixmap, across: float, down: float) -> None:
        """Draws a pixmap centred on the origin."""
        self.drawPixmap(QRectF(-across / 2, -down / 2, across, down), pixmap, QRectF(pixmap.rect()))

    def zoom(self) -> float:
        """Device pixels to a unit."""
        return math.sqrt(abs(self.deviceTransform().determinant()))

    def pattern(self, across: float, down: float, motif: Callable[["ShapePainter"], None]) -> QBrush:
        """A brush that repeats a motif. One tile is centred on the origin."""
        detail = 2 * self.zoom()
        tile = blank(across * detail, down * detail, 1)
        with ShapePainter(tile, across, down) as art:
            motif(art)
        brush = QBrush(tile)
        placing = QTransform.fromTranslate(-across / 2, -down / 2)
        brush.setTransform(placing.scale(across / tile.width(), down / tile.height()))
        return brush

    @contextmanager
    def at(self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Moves the origin for a while. The turn is in degrees, clockwise."""
        self.save()
        self.translate(x, y)
        self.rotate(turn)
        self.scale(scale, scale)
        yield
        self.restore()

    def sides(self) -> Iterator[None]:
        """Repeats the body of a loop on the right and, mirrored, on the left."""
        for _ in range(2):
            yield
            self.scale(-1, 1)

    def ends(self) -> Iterator[None]:
        """Repeats the body of a loop upright and upside down."""
        for _ in range(2):
            yield
            self.rotate(180)

    @contextmanager
    def inside(self, shape: Shape) -> Iterator[None]:
        """Clips for a while. Qt does not smooth a clip's edge, so draw a line over it afterwards."""
        self.save()
        self.setClipPath(path(shape), Qt.ClipOperation.IntersectClip)
        yield
        self.restore()


def blank(width: float, height: float, ratio: float) -> QPixmap:
    """A transparent pixmap of a logical size."""
    pixmap = QPixmap(max(1, round(width * ratio)), max(1, round(height * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


Arguments = ParamSpec("Arguments")


class PixmapCache:
    """A decorator. When it is full it drops what was used longest ago, but never the newest pixmap."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.bytes = 0
        self._pixmaps: OrderedDict[Hashable, QPixmap] = OrderedDict()

    def __call__(self, paint: Callable[Arguments, QPixmap]) -> Callable[Arguments, QPixmap]:
        @wraps(paint)
        def recall(*args: Arguments.args, **kwargs: Arguments.kwargs) -> QPixmap:
            key = (paint, args, *kwargs.items())
            if key in self._pixmaps:
                self._pixmaps.move_to_end(key)
            else:
                self._keep(key, paint(*args, **kwargs))
            return self._pixmaps[key]

        return recall

    def _keep(self, key: Hashable, pixmap: QPixmap) -> None:
        self.bytes += _bytes(pixmap)
        while self._pixmaps and self.bytes > self.limit:
            self.bytes -= _bytes(self._pixmaps.popitem(last=False)[1])
        self._pixmaps[key] = pixmap


def _bytes(pixmap: QPixmap) -> int:
    return 4 * pixmap.width() * pixmap.height()


# Room for the two dozen largest cards that a 4K window shows, or several decks at the usual size.
cached = PixmapCache(32 * 2**20)
