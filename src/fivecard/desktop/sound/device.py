"""The sound device, through miniaudio."""

import os
import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock

from miniaudio import Backend, PlaybackDevice, SampleFormat

from fivecard.desktop.sound.mixer import Mixer
from fivecard.desktop.sound.synthesis import RATE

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
