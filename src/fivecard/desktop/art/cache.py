"""Keeps painted pixmaps, up to a number of bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from PySide6.QtGui import QPixmap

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
