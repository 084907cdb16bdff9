"""Each game's frames. Only the game that is wanted is loaded, so that the window opens sooner."""

from typing import cast

from fivecard.engine.events import View
from fivecard.engine.log import Setup
from fivecard.presentation.position import Friend, Position
from fivecard.storage.settings import Settings


def position_of(
    setup: Setup, view: View, settings: Settings, *, playable: bool = True, friend: Friend | None = None
) -> Position[View]:
    kind: object
    match setup.game:
        case "headsup":
            from fivecard.presentation.games.headsup import HeadsUpPosition

            kind = HeadsUpPosition
        case "draw":
            from fivecard.presentation.games.draw import DrawPosition

            kind = DrawPosition
        case "poker":
            from fivecard.presentation.games.poker import PokerPosition

            kind = PokerPosition
        case "squares":
            from fivecard.presentation.games.squares import SquaresPosition

            kind = SquaresPosition
    return cast(type[Position[View]], kind)(setup, view, settings, playable=playable, friend=friend)
