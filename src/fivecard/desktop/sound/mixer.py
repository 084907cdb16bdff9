"""The sound that is still to be heard."""

from collections.abc import Iterable
from random import Random
from threading import Lock

import numpy as np

from fivecard.desktop.sound.cues import Cue
from fivecard.desktop.sound.synthesis import RATE, mix, synthesise

_LOUDEST = 0.4
"""Of full scale, however many sounds overlap."""


class Mixer:
    """One thread adds sounds while the device's thread reads them."""

    def __init__(self) -> None:
        self._waiting = np.zeros(0)
        self._lock, self._dice = Lock(), Random()

    @property
    def seconds_left(self) -> float:
        return len(self._waiting) / RATE

    def add(self, cues: Iterable[Cue]) -> None:
        """Lays sounds over those that are playing."""
        parts = [(cue.seconds, synthesise(cue.sound, self._dice)) for cue in cues]
        with self._lock:
            self._waiting = mix((0, self._waiting), *parts)

    def clear(self) -> None:
        with self._lock:
            self._waiting = np.zeros(0)

    def read(self, count: int) -> bytes:
        """The next 16-bit samples, with silence after the end."""
        with self._lock:
            samples, self._waiting = self._waiting[:count], self._waiting[count:]
        limited = _LOUDEST * np.tanh(samples / _LOUDEST)
        return (32767 * limited).astype(np.int16).tobytes().ljust(2 * count, b"\0")
