"""Heads-Up and Five-Card Draw for reinforcement learning, and the way from a trained policy to a bot."""

from typing import Any

try:
    import gymnasium  # noqa: F401
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "fivecard.rl needs PettingZoo and Gymnasium, which come with the extra fivecard[rl]. "
        "To install it, run this in fivecard's checkout: pip install '.[rl]'",
        name=error.name,
    ) from None

from fivecard.checks import one_of
from fivecard.rl.draw import DrawEpisode
from fivecard.rl.environments import SoloEnvironment, TwoSeatEnvironment
from fivecard.rl.episode import Choose, Episode
from fivecard.rl.headsup import HeadsUpEpisode

__all__ = ["as_bot", "env", "solo_env"]

_EPISODES: dict[str, type[Episode]] = {"headsup": HeadsUpEpisode, "draw": DrawEpisode}


def env(game: str = "headsup", *, render_mode: str | None = None) -> TwoSeatEnvironment:
    """A PettingZoo AEC environment, whose episode is one round. `player_0` acts first."""
    return TwoSeatEnvironment(_episode_of(game), render_mode)


def solo_env(
    game: str = "headsup", opponent: Any = "classic", *, render_mode: str | None = None
) -> SoloEnvironment:
    """A Gymnasium environment against a bot, or a bot's name. Each round takes either seat at random."""
    return SoloEnvironment(_episode_of(game), opponent, render_mode)


def as_bot(game: str, choose: Choose) -> Any:
    """The strategy that plays as `choose(observations, masks)` says, with its (n, actions) chances."""
    return _episode_of(game).bot(choose)


def _episode_of(game: str) -> type[Episode]:
    return _EPISODES[one_of("The game", game, list(_EPISODES))]
