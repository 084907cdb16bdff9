"""How long things take at each animation speed."""

from fivecard.storage.settings import Settings

SPEEDS = {"off": 0.0, "fast": 0.5, "normal": 1.0, "slow": 2.0}


def paced(seconds: float, settings: Settings) -> float:
    return seconds * SPEEDS[settings.animation]
