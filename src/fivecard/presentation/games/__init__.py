"""Each game's frames."""

from functools import cache
from pkgutil import resolve_name

from fivecard.engine.events import View
from fivecard.engine.log import Setup
from fivecard.presentation.position import Friend, Position
from fivecard.storage.settings import Settings

# By name, so that only the one that is wanted is loaded, and the window opens sooner.
_POSITIONS = {
    "headsup": "headsup:HeadsUpPosition",
    "draw": "draw:DrawPosition",
    "poker": "poker:PokerPosition",
    "squares": "squares:SquaresPosition",
}


@cache
def kind_of_position(game: str) -> type[Position[View]]:
    kind: type[Position[View]] = resolve_name(f"{__name__}.{_POSITIONS[game]}")
    return kind


def position_of(
    setup: Setup, view: View, settings: Settings, *, playable: bool = True, friend: Friend | None = None
) -> Position[View]:
    return kind_of_position(setup.game)(setup, view, settings, playable=playable, friend=friend)
