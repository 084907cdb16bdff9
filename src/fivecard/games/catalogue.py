"""The games on offer."""

from typing import cast

from fivecard.checks import one_of
from fivecard.engine.entry import Entry
from fivecard.engine.events import View
from fivecard.games.draw.entry import FIVE_CARD_DRAW
from fivecard.games.headsup.entry import HEADS_UP
from fivecard.games.poker.entry import POKER
from fivecard.games.squares.entry import SQUARES

_ENTRIES = (HEADS_UP, FIVE_CARD_DRAW, POKER, SQUARES)

# The parts of an entry agree on one type of view, which is checked where it is built. All other code only
# hands a game's views back to that game, so it need not know which type that is.
GAMES = {entry.name: entry for entry in cast(tuple[Entry[View], ...], _ENTRIES)}
FIRST_GAME = HEADS_UP.name


def entry_of(game: str) -> Entry[View]:
    return GAMES[one_of("The game", game, list(GAMES))]


def opponent_title(game: str, opponent: str) -> str:
    """As in the middle of a sentence. The game may be one that only a newer version knows."""
    opponents = GAMES[game].opponents if game in GAMES else None
    return opponents.profile(opponent).title if opponents else opponent


def game_title(game: str, opponent: str | None) -> str:
    name = GAMES[game].title if game in GAMES else game
    return f"{name} against {opponent_title(game, opponent)}" if opponent else name
