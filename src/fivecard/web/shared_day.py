"""Getting each result in today's deal on to the server's list, wherever it was finished."""

from contextlib import suppress
from datetime import date
from functools import partial

from fivecard.presentation.shared_day import SharedResult, share_first_try, shared_results
from fivecard.session.room import Room
from fivecard.storage.database import StorageError
from fivecard.storage.players import OWNER
from fivecard.web.computer_tables import ComputerTable
from fivecard.web.tables import WebTable
from fivecard.web.visits import Visit


def share_if_finished(visit: Visit, table: WebTable) -> None:
    """Within `Visit.at_table`, after a move or a review."""
    if isinstance(table, ComputerTable) and (session := table.seat.session).day and session.outcome:
        day = date.fromisoformat(session.day)
        _share(visit, visit.signed_in().id, session.setup.game, day, table.seat.room)


async def todays_list(visit: Visit, game: str) -> list[SharedResult] | None:
    players, reader = visit.site.players, visit.player
    if not reader:
        return None
    # The window tells the server nothing, so the owner's result is fetched from the record.
    owner = await players.on_thread(lambda: players.days.is_listed(OWNER)) and players.get(OWNER)
    for player in {owner or reader, reader}:
        await player.run(partial(_share, visit, player.id, game, reader.today()))
    return await reader.run(lambda room: shared_results(room, players.days, reader.id, game))


def _share(visit: Visit, player_id: str, game: str, day: date, room: Room) -> None:
    """The game itself is stored already, and what fails here is tried again when the player sees the list."""
    with suppress(StorageError):
        share_first_try(room, visit.site.players.days, player_id, game, day)
