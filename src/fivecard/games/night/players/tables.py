"""The Expert's stored strategy: for each spot, how often each group of hands takes each action.

The file is a zip archive of pages, and a spot is on the page of its key's remainder. A page is unpacked when
it is first needed, so no move waits for the whole file. It holds the number of its spots, their keys in
order, their actions as bits, and then for each spot and each action but the last a byte for each group:
the chance of that action or an earlier one, in 60ths. Beside the pages are the arrays of `Cards`.
"""

import struct
from array import array
from bisect import bisect_left
from collections.abc import Mapping
from functools import cache
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np
from numpy.typing import NDArray

from fivecard.games.night.players.hands import GROUPS
from fivecard.games.night.players.spots import ACTIONS

SHIPPED = Path(__file__).with_name("expert.zip")
WHOLE = 60
_PAGES = 256
_LISTED = [tuple(action for action in range(ACTIONS) if bits >> action & 1) for bits in range(1 << ACTIONS)]

Chances = NDArray[Any]
"""Its last axis is the groups of hands."""


class Cards(NamedTuple):
    dealt: Chances
    """How often each group is dealt."""
    finals: Chances
    """By the number of cards drawn and the group as dealt, the chance of ending in each group."""


class Strategy(NamedTuple):
    """How to play one spot."""

    key: int
    actions: tuple[int, ...]
    chances: bytes

    def action(self, group: int, roll: float) -> int:
        return self.actions[sum(chance <= roll * WHOLE for chance in self.chances[group::GROUPS])]

    def by_action(self) -> dict[int, Chances]:
        """How often each group takes each action."""
        running = np.frombuffer(bytes(GROUPS) + self.chances + bytes([WHOLE]) * GROUPS, np.uint8)
        return dict(zip(self.actions, np.diff(running.reshape(-1, GROUPS), axis=0) / WHOLE, strict=True))


def packed(chances: Chances) -> bytes:
    """As a `Strategy` holds them. They are by action and group, and need not sum to 1."""
    running = (chances / chances.sum(axis=0)).cumsum(axis=0)[:-1]
    return np.rint(running * WHOLE).astype(np.uint8).tobytes()  # type: ignore[no-any-return]


class _Page:
    def __init__(self, data: bytes) -> None:
        (count,) = struct.unpack_from("<I", data)
        self._keys = array("q", struct.unpack_from(f"<{count}q", data, 4))
        self._data, self._actions = data, data[4 + 8 * count : 4 + 9 * count]
        sizes = (GROUPS * (bits.bit_count() - 1) for bits in self._actions)
        self._starts = array("i", accumulate(sizes, initial=4 + 9 * count))

    def get(self, key: int) -> Strategy | None:
        place = bisect_left(self._keys, key)
        if place == len(self._keys) or self._keys[place] != key:
            return None
        chances = self._data[self._starts[place] : self._starts[place + 1]]
        return Strategy(key, _LISTED[self._actions[place]], chances)


class Tables:
    def __init__(self, path: Path) -> None:
        archive = ZipFile(BytesIO(path.read_bytes()))
        self._page = cache(lambda number: _Page(archive.read(str(number))))
        self.cards = Cards(*(np.load(BytesIO(archive.read(name))) for name in Cards._fields))

    def get(self, key: int) -> Strategy | None:
        return self._page(key % _PAGES).get(key)


@cache
def shipped() -> Tables:
    return Tables(SHIPPED)


def write(path: Path, strategies: Mapping[int, tuple[int, bytes]], cards: Cards) -> None:
    """Store each key's actions and chances. The same strategies always give the same file."""
    with ZipFile(path, "w") as archive:
        for name, chances in cards._asdict().items():
            np.save(array_file := BytesIO(), chances)
            archive.writestr(ZipInfo(name), array_file.getvalue(), ZIP_DEFLATED, 9)
        for number in range(_PAGES):
            keys = sorted(key for key in strategies if key % _PAGES == number)
            page = struct.pack(f"<I{len(keys)}q", len(keys), *keys)
            page += bytes(strategies[key][0] for key in keys) + b"".join(strategies[key][1] for key in keys)
            archive.writestr(ZipInfo(str(number)), page, ZIP_DEFLATED, 9)
