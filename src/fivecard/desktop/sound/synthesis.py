"""Makes each sound from noise and sine waves."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from fivecard.presentation.frame import Sound

RATE = 32_000
"""Samples a second."""

Samples = NDArray[np.float64]

# Notes, in hertz.
_C5, _E5, _G5, _C6 = 523.25, 659.26, 783.99, 1046.5


def synthesise(sound: Sound, dice: Random) -> Samples:
    """The sound, a little different each time, as real cards and chips are."""
    match sound:
        case Sound.DEAL:
            return mix((0, 0.07 * _swish(dice, 0.07, 3200)), (0.045, 0.06 * _tap(dice, 240)))
        case Sound.PLACE:
            return mix((0, 0.04 * _swish(dice, 0.06, 2600)), (0.04, 0.16 * _tap(dice, 210)))
        case Sound.TURN:
            return mix((0, 0.08 * _swish(dice, 0.11, 4200)), (0.09, 0.13 * _tap(dice, 320)))
        case Sound.FOLD:
            return 0.08 * _swish(dice, 0.22, 1800)
        case Sound.CHECK:
            return mix((0, 0.18 * _tap(dice, 150)), (0.12, 0.15 * _tap(dice, 140)))
        case Sound.CHIPS:
            return 0.13 * _chips(dice, 4)
        case Sound.POT:
            return mix((0, 0.03 * _swish(dice, 0.35, 1400)), (0.02, 0.1 * _chips(dice, 11)))
        case Sound.POT_WON:
            return mix((0, synthesise(Sound.POT, dice)), (0.05, 0.07 * _chimes([_G5, _C6], 0.13)))
        case Sound.GAME_WON:
            return 0.12 * _chimes([_C5, _E5, _G5, _C6], 0.28)


def mix(*parts: tuple[float, Samples]) -> Samples:
    """The sum of sounds, each starting so many seconds in."""
    placed = [(round(seconds * RATE), samples) for seconds, samples in parts]
    total = np.zeros(max(start + len(samples) for start, samples in placed))
    for start, samples in placed:
        total[start : start + len(samples)] += samples
    return total


def _swish(dice: Random, seconds: float, hertz: float) -> Samples:
    """Card sliding over felt: noise that swells and fades."""
    noise = _noise(dice, seconds, hertz)
    return _normalised(noise * np.sin(np.pi * np.linspace(0, 1, len(noise)) ** 0.7) ** 2)


def _tap(dice: Random, hertz: float) -> Samples:
    """Something light landing on a table."""
    hertz *= dice.uniform(0.93, 1.07)
    slap = _noise(dice, 0.04, 6 * hertz)
    body = [(0, _ring(hertz, 0.012)), (0, 0.5 * _ring(2.7 * hertz, 0.007))]
    return _normalised(mix(*body, (0, slap * _decay(len(slap), 0.005))))


def _chips(dice: Random, count: int) -> Samples:
    """Clay chips falling on each other, each with a few high overtones that die at once."""
    clicks, seconds = [], 0.0
    for chip in range(count):
        pitch = dice.uniform(2300, 2900)
        loudness = dice.uniform(0.6, 1) * (1 - 0.6 * chip / count)
        for overtone, share in ((1, 1), (1.59, 0.7), (2.3, 0.45), (3.1, 0.2)):
            clicks.append((seconds, loudness * share * _ring(overtone * pitch, 0.005 / overtone)))
        seconds += dice.uniform(0.018, 0.05)
    return _normalised(mix(*clicks))


def _chimes(notes: list[float], fade: float) -> Samples:
    """Soft bells, one after another."""
    return _normalised(
        mix(
            *(
                (0.11 * place, share * _ring(overtone * hertz, fade / overtone, attack=0.004))
                for place, hertz in enumerate(notes)
                for overtone, share in ((1, 1), (2, 0.25), (4, 0.08))
            )
        )
    )


def _ring(hertz: float, fade: float, attack: float = 0.0003) -> Samples:
    """A struck tone, which falls by a factor of e in `fade` seconds."""
    times = np.arange(round(6 * fade * RATE)) / RATE
    return np.sin(2 * np.pi * hertz * times) * _decay(len(times), fade, attack)


def _decay(length: int, fade: float, attack: float = 0.0003) -> Samples:
    """Starts and ends at nothing, since a jump is heard as a click."""
    times = np.arange(length) / RATE
    falling = np.exp(-times / fade)
    rising: Samples = np.minimum(1, times / attack)
    return rising * (falling - float(falling[-1]))


def _noise(dice: Random, seconds: float, hertz: float) -> Samples:
    """A wide band of noise around a pitch."""
    white = np.frombuffer(dice.randbytes(round(seconds * RATE)), np.int8)
    cycles = np.linspace(-1, 1, 2 * round(RATE / hertz) + 1)
    return _normalised(np.convolve(white, np.cos(2 * np.pi * cycles) * np.hanning(len(cycles)), "same"))


def _normalised(samples: NDArray[np.floating]) -> Samples:
    return np.asarray(samples / np.abs(samples).max(), np.float64)
