"""The list of how a server's players did in today's deal."""

from datetime import date

from msgspec import Struct

from fivecard.engine.rules import Outcome
from fivecard.games.catalogue import entry_of
from fivecard.presentation.names import distinct_names
from fivecard.presentation.point_of_view import PointOfView
from fivecard.session import daily
from fivecard.session.room import Room
from fivecard.session.session import Session
from fivecard.storage.friends import DayEntry, DayStore
from fivecard.text import capital


class SharedResult(Struct, frozen=True):
    name: str
    picture: str
    margin: str
    accuracy: str
    own: bool


def share_first_try(room: Room, days: DayStore, player_id: str, game: str, day: date) -> None:
    """Copy it from the player's record, if it was finished without help. A review adds its accuracy."""
    if not (past := daily.first_try(room, game, day)) or not past.outcome or past.assisted:
        return
    session = Session(entry_of(game), room.load(past.id)[1])
    session.deal_to_the_end()
    position = PointOfView(room, session).position
    # The points, or the chips at the end of a match, or else only the outcome.
    result = position.frame().result
    chips = result.graph[-1][1] if result and result.graph else None
    outcome = (past.outcome == Outcome.WON) - (past.outcome == Outcome.LOST)
    standing = next(each for each in (session.score, chips, outcome) if each is not None)
    days.add(player_id, DayEntry(game, day.isoformat(), position.margin(), standing, past.accuracy))


def shared_results(room: Room, days: DayStore, player_id: str, game: str) -> list[SharedResult] | None:
    """The best first. None until the player has finished the deal, since a result hints at its cards."""
    if (today := room.today().isoformat()) not in room.history.days(game):
        return None
    rows = days.seen_by(player_id, game, today)
    return [
        SharedResult(
            "You" if row.player == player_id else name,
            row.picture,
            capital(row.margin),
            "" if row.accuracy is None else f"{row.accuracy:.0%}",
            row.player == player_id,
        )
        for row, name in zip(rows, distinct_names(row.name for row in rows), strict=True)
    ]
