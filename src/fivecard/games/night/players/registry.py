"""Finding a Poker Night player by its name."""

import secrets
from collections.abc import Callable
from typing import Protocol

from fivecard.checks import one_of
from fivecard.engine.agents import Profile
from fivecard.games.night.players import simple
from fivecard.games.night.players.expert import Expert
from fivecard.games.night.view import NightView


class NightPlayer(Protocol):
    def move(self, view: NightView) -> str:
        """A legal move for the view's seat, whose turn it is."""


CHARACTERS = {
    profile.name: profile
    for profile in (
        Profile("caller", "the Caller", "Hates to fold, and pays to see your cards with almost anything."),
        Profile("folder", "the Folder", "Gives up against a bet unless its hand is very good."),
        Profile("bluffer", "the Bluffer", "Bets and raises with nothing far too often."),
        Profile("classic", "Classic", "Plays a sound beginner's game, and takes no notice of your draw."),
        Profile("expert", "the Expert", "Reads your bets and your draw, and hides its own hand."),
    )
}
"""The players that a host can seat, the easiest first."""

BUILT_IN: dict[str, Callable[[int], NightPlayer]] = {
    "caller": simple.caller,
    "folder": simple.folder,
    "bluffer": simple.bluffer,
    "classic": simple.Chart,
    "expert": Expert,
    "always-fold": lambda seed: simple.Always("fold"),
    "always-call": lambda seed: simple.Always("call"),
    "always-raise": lambda seed: simple.Always("raise"),
    "random": simple.Random,
}


def night_player(name: str, seed: int | None = None) -> NightPlayer:
    """The built-in player with this name. With the same seed and view, it always makes the same move."""
    return BUILT_IN[one_of("A player", name, list(BUILT_IN))](secrets.randbits(64) if seed is None else seed)
