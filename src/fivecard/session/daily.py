"""Today's deal: the same cards for everyone on a date, with no network."""

from datetime import date, timedelta

from fivecard.cards.shuffle import NEW_DEALS, block
from fivecard.engine.events import View
from fivecard.engine.log import GameLog
from fivecard.games.catalogue import entry_of
from fivecard.session.room import Room
from fivecard.session.session import Session
from fivecard.storage.history import PastGame
from fivecard.storage.recorder import Recorder


def deal_of(game: str, day: date) -> int:
    """Changing this would give people on different releases different cards."""
    return int.from_bytes(block(f"day/{game}/{day.isoformat()}", 0)) % NEW_DEALS + 1


def first_try(room: Room, game: str, day: date) -> PastGame | None:
    tries = [past for past in room.history.of_deal(deal_of(game, day)) if past.day == day.isoformat()]
    return min(tries, key=lambda past: (past.outcome is None, not past.played, past.id), default=None)


def todays_deal(room: Room, game: str, day: date | None = None) -> Session[View]:
    """Begin it, go on with it, or show how it ended. The user's own unfinished game waits meanwhile."""
    day, entry = day or room.today(), entry_of(game)
    past = first_try(room, game, day)
    if not (past and past.outcome) and (session := room.resume_held(game, day.isoformat())):
        return session
    if past:
        return room.reopen(past.id)
    setup = entry.new_log(entry.first_preset, deal_number=deal_of(game, day)).setup
    return room.seat(GameLog(setup), Recorder(room.database, day=day.isoformat()))


def unfinished_yesterday(room: Room, game: str) -> date | None:
    """Yesterday's date, if its deal was begun and not finished."""
    past = first_try(room, game, day := room.today() - timedelta(1))
    return day if past and past.played and not past.outcome else None


def streak(room: Room, game: str, today: date | None = None) -> int:
    """Days in a row with the deal finished in time. It lasts until today is over."""
    days, day, length = room.history.days(game), today or room.today(), 0
    if day.isoformat() not in days:
        day -= timedelta(1)
    while (day - timedelta(length)).isoformat() in days:
        length += 1
    return length
