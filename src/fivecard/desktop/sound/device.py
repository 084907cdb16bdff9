"""The sound device, through miniaudio, and the mixer that feeds it."""

import os
import sys
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from threading import Lock

import numpy as np
from miniaudio import Backend, PlaybackDevice, SampleFormat

from fivecard.desktop.sound.synthesis import RATE, mix, synthesise
from fivecard.presentation.frame import Cue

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


# Left to itself, miniaudio would fall back on a device that plays to nowhere.
BACKENDS = [Backend.WASAPI, Backend.COREAUDIO, Backend.SNDIO, Backend.PULSEAUDIO, Backend.ALSA, Backend.OSS]

_PERIOD_MILLISECONDS = 25
_STDERR = 2
_redirecting = Lock()


def open_device() -> PlaybackDevice:
    """The default device, stopped. Raises `MiniaudioError` if there is none."""
    with _stderr_discarded():
        return PlaybackDevice(
            SampleFormat.SIGNED16, 1, RATE, _PERIOD_MILLISECONDS, backends=BACKENDS, app_name="fivecard"
        )


def start(device: PlaybackDevice, mixer: Mixer) -> None:
    def stream() -> Generator[bytes, int, None]:
        count = yield b""
        while True:
            count = yield mixer.read(count)

    samples = stream()
    next(samples)
    device.start(samples)


@contextmanager
def _stderr_discarded() -> Iterator[None]:
    """ALSA and PulseAudio write their complaints straight to the file descriptor."""
    if sys.platform != "linux":
        yield
        return
    with _redirecting, Path(os.devnull).open("wb") as nowhere:
        stderr = os.dup(_STDERR)
        os.dup2(nowhere.fileno(), _STDERR)
        try:
            yield
        finally:
            os.dup2(stderr, _STDERR)
            os.close(stderr)
