"""What a strategy is, and how its faults are told. Nothing here loads NumPy."""

from __future__ import annotations

import importlib
import traceback
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from fivecard.errors import FivecardError
from fivecard.games.spot import Spot

if TYPE_CHECKING:
    from fivecard.bots.policy import Policy

_NOT_A_BOT = (str(Path(__file__).parents[1]), importlib.__file__)


class Strategy(Protocol):
    """Anything that answers a spot with a policy. It is never shown a card."""

    def policy(self, spot: Spot) -> Policy: ...


def fault(error: BaseException) -> str:
    """What a bot's code raised and where, on one line, since no traceback is shown."""
    text = " ".join(str(error).split())
    if isinstance(error, FivecardError):
        return text
    text = f"{type(error).__name__}: {text}" if text else type(error).__name__
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith(("<", *_NOT_A_BOT))
    ]
    # The first file is the bot's own. Any after it are libraries that it called.
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return f"{text} ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else text
