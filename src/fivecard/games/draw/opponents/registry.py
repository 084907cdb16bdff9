"""Finding a Draw bot by its name. Nothing here loads NumPy until a bot is asked for."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from fivecard.engine.agents import Profile
from fivecard.engine.seated_strategy import SeatedStrategy
from fivecard.engine.user_bots import Signature, load_bot

if TYPE_CHECKING:
    from fivecard.games.draw.opponents.policy import DrawStrategy

LADDER = (
    Profile("caller", "the Caller", "Hates to fold, and pays to see your cards with almost anything."),
    Profile("folder", "the Folder", "Gives up against a bet unless its hand is very good."),
    Profile("bluffer", "the Bluffer", "Bets and raises with nothing far too often."),
    Profile("classic", "Classic", "Plays a sound beginner's game, and takes no notice of your draw."),
    Profile("expert", "the Expert", "Plays close to an equilibrium, and hides its hand when it draws."),
)
"""The bots that a new match offers, the easiest first."""
DEFAULT = "classic"

BUILT_IN = (*(profile.name for profile in LADDER), "always-fold", "always-call", "always-raise", "random")
"""The names that run no code but ours."""

_SIGNATURE = Signature(
    2,
    "has no policy(history, hands) method. "
    "For a function of a hand and the history, put @fivecard.bots.from_draw_function above it.",
    "is not a Five-Card Draw bot, whose policy takes a history and hands. "
    "If it plays Heads-Up, leave out --game draw, or use fivecard play headsup.",
)


def draw_strategy(name: str) -> DrawStrategy:
    """The Draw bot with this name: a built-in one, `path/to/bot.py:Name` or `package.module:Name`."""
    if name not in BUILT_IN:
        return cast("DrawStrategy", load_bot(name, BUILT_IN, _SIGNATURE))
    if name == "expert":
        from fivecard.games.draw.opponents.expert import Expert

        return Expert()
    from fivecard.games.draw.opponents.simple import SIMPLE

    return SIMPLE[name]


def seated(name: str) -> SeatedStrategy[DrawStrategy]:
    return SeatedStrategy(draw_strategy, BUILT_IN, name)
