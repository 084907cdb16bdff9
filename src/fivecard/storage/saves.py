"""The `.fivecard` save file."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

import msgspec

from fivecard.cards.shuffle import read_deal_number
from fivecard.engine.log import GameLog
from fivecard.engine.rules import Move
from fivecard.engine.timeline import Timeline
from fivecard.errors import FileError
from fivecard.games.catalogue import entry_of
from fivecard.storage.files import cause, read_text, write_atomically
from fivecard.text import printable

SUFFIX = ".fivecard"
VERSION = 2
"""It adds `memory`. A save with none is written as version 1, so that every release opens it."""
MAX_BYTES = 16_000_000
MAX_MOVES = 500_000
"""Every move is checked on opening, so this bounds the time that takes."""

_NEWER = "It was saved by a newer version of fivecard. Upgrade to open it."


class _Header(msgspec.Struct):
    format: str = ""
    version: int = 0


class _Save(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    format: str
    version: int
    game: str
    rules: int
    options: dict[str, bool | int | str | tuple[int, int]]
    opponent: str | None = None
    # Text, because many JSON tools round a number above 2^53.
    deal: str | int
    assisted: bool
    position: int
    moves: list[Move]
    memory: str = ""


def with_suffix(path: Path) -> Path:
    """A name that ends in `.fivecard`, so that a slip overwrites no other kind of file."""
    return path if path.name.lower().endswith(SUFFIX) else Path(f"{path}{SUFFIX}")


def write_save(path: Path, log: GameLog) -> None:
    setup = log.setup
    save = _Save(
        format="fivecard",
        version=VERSION if setup.memory else 1,
        game=setup.game,
        rules=entry_of(setup.game).rules_version,
        options=cast(Any, dict(setup.options)),
        opponent=setup.opponent,
        deal=str(setup.deal_number),
        assisted=log.assisted,
        position=log.position,
        moves=list(log.moves),
        memory=setup.memory,
    )
    fields = msgspec.structs.asdict(save).items()
    lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in fields if value != "")
    try:
        _check_length(save)
        write_atomically(path, ("{\n" + ",\n".join(lines) + "\n}\n").encode())
    except (OSError, ValueError) as error:
        raise FileError(f"Cannot save {printable(str(path))}: {cause(error)}") from None


@contextmanager
def opening(path: Path) -> Iterator[None]:
    """Any fault within refuses the file, with its name and the cause."""
    try:
        yield
    except (OSError, ValueError) as error:
        raise FileError(printable(f"Cannot open {path}: {cause(error)}")) from None


def read_unplayed(path: Path) -> GameLog:
    """The game in a file, for a caller who will check its options and moves by playing it through."""
    with opening(path):
        return _decode(read_text(path, MAX_BYTES))


def read_save(path: Path) -> GameLog:
    """The game in a file, with every move checked."""
    log = read_unplayed(path)
    with opening(path):
        Timeline(entry_of(log.setup.game), log)
    return log


def _check_length(save: _Save) -> None:
    if len(save.moves) > MAX_MOVES:
        raise FileError(f"It has more than {MAX_MOVES:,} moves.")


def _decode(text: str) -> GameLog:
    if not text.strip():
        raise FileError("It is empty.")
    try:
        # The header first: a newer file need not fit this version's fields.
        header = msgspec.json.decode(text, type=_Header)
        if header.format != "fivecard" or header.version < 1:
            raise FileError('It is not a fivecard save, which has "format": "fivecard" and a "version".')
        if header.version > VERSION:
            raise FileError(_NEWER)
        save = msgspec.json.decode(text, type=_Save)
    except RecursionError:
        raise FileError("It is nested too deeply.") from None
    except msgspec.ValidationError as error:
        raise FileError(f"It is not a valid save ({str(error)[:200]}).") from None
    except msgspec.DecodeError as error:
        truncated = "truncated" in str(error)
        raise FileError(
            "It is cut short." if truncated else f"It is not a fivecard save ({error})."
        ) from None
    _check_length(save)
    entry = entry_of(save.game)
    if save.rules > entry.rules_version:
        raise FileError(_NEWER)
    if save.rules < 1:
        raise FileError(f'Its "rules" must be a version from 1 to {entry.rules_version}.')
    setup = entry.new_log(save.options, save.opponent, read_deal_number(str(save.deal))).setup
    return GameLog(replace(setup, memory=save.memory), save.moves, save.position, save.assisted)
