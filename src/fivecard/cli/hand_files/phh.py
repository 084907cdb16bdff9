"""The hands in a PHH file, the TOML format of hand histories that PokerKit writes."""

import re
import tomllib
from collections.abc import Iterator
from itertools import chain
from typing import Any

from fivecard.cli.hand_files.rows import MAX_LINE, no_hand_in
from fivecard.errors import CardError, FileError
from fivecard.ranking import Hand
from fivecard.text import quoted

_FIELD = re.compile(r"\s*(?:variant\s*=\s*['\"]|actions\s*=\s*\[)")
_NEXT_HAND = re.compile(r"\s*\[[\w'\"][^,\]]*\]\s*(?:#.*)?")
_DEALT_OR_SHOWN = re.compile(r"\s*(?:d\s+dh\s+p\d+|p\d+\s+sm)\s+(\w{10})\s*(?:#.*)?")
_MOST_LINES = 10_000


def as_rows(blocks: Iterator[list[str]], name: str) -> Iterator[list[str]]:
    """A PHH file's lines become a row for each hand of five cards. Any other file's pass through."""
    first = next(filter(None, blocks), [])
    if not any(map(_FIELD.match, first)):
        yield from chain([first], blocks)
        return
    found = False
    for place, text in _histories(chain(first, chain.from_iterable(blocks)), name):
        try:
            hands = list(_hands(tomllib.loads(text)))
        except (tomllib.TOMLDecodeError, CardError) as error:
            raise FileError(f"{place}: {error}") from None
        found |= bool(hands)
        yield hands
    if not found:
        raise no_hand_in(name)


def _histories(lines: Iterator[str], name: str) -> Iterator[tuple[str, str]]:
    """Each hand's place and text. They are read one at a time, since a file may have millions."""
    taken: list[str] = []
    place = f"{name}, the PHH history from line 1"
    for number, line in enumerate(lines, 1):
        if _NEXT_HAND.fullmatch(line):
            yield place, "\n".join(taken)
            taken, place = [], f"{name}, the PHH history from line {number}"
        if len(line) > MAX_LINE or len(taken) == _MOST_LINES:
            raise FileError(f"{place}: It has over {_MOST_LINES:,} lines, or one of over 64 KB.")
        taken.append(line)
    yield place, "\n".join(taken)


def _hands(table: dict[str, Any]) -> Iterator[str]:
    for history in (table, *(each for each in table.values() if isinstance(each, dict))):
        actions = history.get("actions", [])
        if not isinstance(actions, list):
            raise CardError(f"Its actions must be a list, not {quoted(actions)}.")
        for action in actions:
            if cards := _DEALT_OR_SHOWN.fullmatch(str(action)):
                yield str(Hand.parse(cards[1]))
