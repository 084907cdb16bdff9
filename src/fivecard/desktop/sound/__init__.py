"""Quiet sounds for cards, chips and a win, played on a thread that starts with the first of them."""

import atexit
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from queue import Empty, SimpleQueue
from threading import Thread

from fivecard.presentation.frame import Cue

_RUN_ON_SECONDS = 0.5
"""How long the device runs after the last sound, so that its buffer is heard to the end."""
_CLOSING_SECONDS = 2


class _Request(Enum):
    SILENCE = auto()
    CLOSE = auto()


class Sounds:
    """Never waits for the device, and is silent where there is none."""

    def __init__(self) -> None:
        self._muted = self._closed = False
        self._requests: SimpleQueue[Sequence[Cue] | _Request] = SimpleQueue()
        self._thread: Thread | None = None

    @property
    def muted(self) -> bool:
        """Muting also cuts short what is playing."""
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        if muted and self._thread:
            self._requests.put(_Request.SILENCE)

    def play_cues(self, cues: Sequence[Cue]) -> None:
        """Each is heard at its time from now, over anything that is still playing."""
        if self._muted or self._closed or not cues:
            return
        self._requests.put(cues)
        if not self._thread:
            self._thread = Thread(target=self._run, name="sound", daemon=True)
            self._thread.start()
            # A running device would call into Python while it shuts down.
            atexit.register(self.close)

    def close(self) -> None:
        self._closed = True
        if self._thread:
            atexit.unregister(self.close)
            self._requests.put(_Request.CLOSE)
            self._thread.join(_CLOSING_SECONDS)

    def _run(self) -> None:
        while (request := self._requests.get()) is not _Request.CLOSE:
            # A library that will not load, or a device that is missing or fails, loses only this sound.
            # The next opens the device again, since headphones come and go.
            with suppress(Exception):
                self._serve(request)
            if self._closed:
                return

    def _serve(self, request: Sequence[Cue] | _Request) -> None:
        """Holds the device open, from this request until the last."""
        from fivecard.desktop.sound.device import Mixer, open_device, start

        mixer = Mixer()
        with open_device() as device:
            while request is not _Request.CLOSE:
                if request is _Request.SILENCE:
                    device.stop()
                    mixer.clear()
                else:
                    mixer.add(request)
                    if not device.running:
                        start(device, mixer)
                request = self._next_request(mixer.seconds_left + _RUN_ON_SECONDS if device.running else None)

    def _next_request(self, timeout: float | None) -> Sequence[Cue] | _Request:
        try:
            return self._requests.get(timeout=timeout)
        except Empty:
            return _Request.SILENCE
