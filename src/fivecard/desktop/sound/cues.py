"""Which sounds go with which events, and when."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from fivecard.engine.events import Action, Dealt, Drew, Ended, Event, Placed, Posted, Shown, Wagered, Won
from fivecard.engine.rules import Outcome, Seat


class Sound(Enum):
    DEAL = auto()
    PLACE = auto()
    TURN = auto()
    FOLD = auto()
    CHECK = auto()
    CHIPS = auto()
    POT = auto()
    POT_WON = auto()
    GAME_WON = auto()


class Cue(NamedTuple):
    seconds: float
    """From now."""
    sound: Sound


_BETWEEN_CARDS, _BETWEEN_MOVES, _AFTER_CARDS_TURN = 0.075, 0.2, 0.85


def cues(events: Sequence[Event]) -> list[Cue]:
    """The events' sounds, one after another."""
    found, seconds = [], 0.0
    for event, following in zip(events, [*events[1:], None], strict=False):
        # The hands of a showdown turn together.
        if isinstance(event, Shown) and isinstance(following, Shown):
            continue
        for sound, pause in _sounds(event):
            found.append(Cue(seconds, sound))
            seconds += pause
    return found


def _sounds(event: Event) -> Iterator[tuple[Sound, float]]:
    """Each of an event's sounds, with the seconds until the next may start."""
    match event:
        case Dealt():
            yield from len(event.cards) * [(Sound.DEAL, _BETWEEN_CARDS)]
        case Drew(count=0) | Wagered(action=Action.CHECK):
            yield Sound.CHECK, 1.5 * _BETWEEN_MOVES
        case Drew():
            yield from event.count * [(Sound.DEAL, _BETWEEN_CARDS)]
        case Placed():
            yield Sound.PLACE, _BETWEEN_MOVES
        case Wagered(action=Action.FOLD):
            yield Sound.FOLD, _BETWEEN_MOVES
        case Wagered():
            yield Sound.CHIPS, _BETWEEN_MOVES
        case Posted():
            yield Sound.CHIPS, _BETWEEN_CARDS
        case Shown():
            yield Sound.TURN, _AFTER_CARDS_TURN
        case Won():
            yield Sound.POT_WON if event.seat is Seat.USER else Sound.POT, 3 * _BETWEEN_MOVES
        case Ended(outcome=Outcome.WON):
            yield Sound.GAME_WON, 0
