"""Finding a bot by its name. Nothing loads NumPy, or the Expert's data, until it is wanted."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from fivecard.engine.agents import Profile
from fivecard.engine.seated_strategy import SeatedStrategy
from fivecard.engine.user_bots import Signature, load_bot

if TYPE_CHECKING:
    from fivecard.games.headsup.opponents.policy import Strategy

SHARK = "shark"
LADDER = (
    Profile("caller", "the Caller", "Hates to fold, and pays to see your cards with almost anything."),
    Profile("folder", "the Folder", "Gives up against a bet unless its hand is very good."),
    Profile("bluffer", "the Bluffer", "Bets and raises with nothing far too often."),
    Profile("classic", "Classic", "Weighs its hand against the pot, and bluffs now and then."),
    Profile("expert", "the Expert", "Has no habit to exploit, and is close to unbeatable."),
    Profile(SHARK, "the Shark", "Finds your habits, punishes them, and remembers you.", learns=True),
)
_BASELINES = ("always-call", "always-fold", "always-all-in", "always-min-raise", "random")
_SPELLINGS = {"always-minimum-raise": "always-min-raise"}
NAMES = (*(profile.name for profile in LADDER), *_BASELINES)

BUILT_IN = (*NAMES, *_SPELLINGS)
"""The names that import no code but ours."""

_SIGNATURE = Signature(
    1,
    "has no policy(spot) method. "
    "For a function of a hand and a spot, put @fivecard.bots.from_function above it.",
    "is not a Heads-Up bot, whose policy takes one spot. "
    "If it plays Five-Card Draw, add --game draw, or use fivecard play draw.",
)


def strategy(name: str) -> Strategy:
    """The bot with this name: a built-in one, `path/to/bot.py:Name` or `package.module:Name`."""
    if name not in BUILT_IN:
        return cast("Strategy", load_bot(name, NAMES, _SIGNATURE))
    if name == "expert":
        from fivecard.games.headsup.opponents.expert import Expert

        return Expert()
    if name == SHARK:
        from fivecard.games.headsup.opponents.shark.strategy import Shark

        return Shark()
    from fivecard.games.headsup.opponents.simple import SIMPLE

    return SIMPLE[_SPELLINGS.get(name, name)]


def seated(name: str) -> SeatedStrategy[Strategy]:
    return SeatedStrategy(strategy, BUILT_IN, name)
