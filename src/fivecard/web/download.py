"""The archive of a player's data."""

import io
import zipfile
from collections.abc import Iterator

import msgspec

from fivecard.engine.events import Dealt, Placed, Shown
from fivecard.engine.log import GameLog
from fivecard.engine.rules import Seat
from fivecard.errors import FivecardError
from fivecard.presentation.playback import Playback
from fivecard.session.room import Room
from fivecard.storage.history import LEFT, PastGame
from fivecard.storage.settings import Settings


def archive(room: Room, player: dict[str, str], tables: list[object]) -> bytes:
    """Unpacked, it is also a data folder that the desktop app can open, with the games that are over."""
    settings = room.settings.current
    kept = {**settings._asdict(), "games": {game: liked._asdict() for game, liked in settings.games.items()}}
    del kept["recent_files"]
    games = [_as_seen(room, past) for past in room.history if past.played]
    files = {"player": player, "settings": kept, "games": games, "tables": tables}
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in files.items():
            zipped.writestr(f"{name}.json", msgspec.json.format(msgspec.json.encode(content)))
        if record := room.history.export():
            zipped.writestr("record.sqlite3", record)
    return data.getvalue()


def _as_seen(room: Room, past: PastGame) -> dict[str, object]:
    game: dict[str, object] = {
        "game": past.setup.game,
        "options": past.setup.options,
        "against": past.setup.opponent,
        "started": past.start_time.isoformat(timespec="seconds"),
        "outcome": LEFT if past.left else past.outcome,
    }
    try:
        log = room.load(past.id)[1]
        lines = Playback(log, Settings()).commentary() if past.setup.opponent else _solitaire(log)
        return game | {"lines": list(lines)}
    except FivecardError:
        # Its words might name a hidden card.
        return game | {"lines": ["This game cannot be replayed."]}


def _solitaire(log: GameLog) -> Iterator[str]:
    """The cards that were seen, and then the moves."""
    (playback := Playback(log, Settings())).go("last")
    for event in playback.position.view.events:
        match event:
            case Dealt(cards=cards):
                yield f"Dealt {' '.join(map(str, cards))}"
            case Placed(card):
                yield f"Placed {card}"
            case Shown(seat, hand):
                yield f"Your hand {hand}" if seat is Seat.USER else f"The computer's hand {hand}"
    yield f"Your moves, with places counted from 0: {', '.join(map(str, log.moves[: log.position]))}"
