"""One seat's view of a game, turned into frames. Each game has its own kind."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple

from msgspec.structs import replace

from fivecard.cards import Card
from fivecard.engine.events import (
    Action,
    Dealt,
    Drew,
    Ended,
    Event,
    Placed,
    Posted,
    Shown,
    V,
    Wagered,
    Won,
    news,
)
from fivecard.engine.log import Setup
from fivecard.engine.rules import Move, Outcome, Seat
from fivecard.errors import IllegalMoveError
from fivecard.games.catalogue import entry_of, opponent_title
from fivecard.presentation.frame import Cue, Frame, Hint, RoundLine, Slot, Sound, Typed
from fivecard.ranking import Hand
from fivecard.ranking.classes import HANDS, hands_below
from fivecard.storage.settings import Settings
from fivecard.text import percent, printable

if TYPE_CHECKING:
    from fivecard.engine.advice import Advice

_BETWEEN_CARDS, _BETWEEN_MOVES, _AFTER_CARDS_TURN = 0.075, 0.2, 0.85


class Friend(NamedTuple):
    """A person in the other seat."""

    name: str
    picture: str


class Position(ABC, Generic[V]):
    """It never changes, and makes no move. One that is not `playable` is only for looking at."""

    noun: ClassVar[str] = "Move"
    """What a game is counted in."""
    typing: ClassVar[dict[str, str]]
    """What `read` takes, and what each form means."""

    def __init__(
        self,
        setup: Setup,
        view: V,
        settings: Settings,
        *,
        playable: bool = True,
        friend: Friend | None = None,
    ) -> None:
        self.setup, self.view, self.settings, self.playable, self.friend = (
            setup,
            view,
            settings,
            playable,
            friend,
        )
        self.opponent = friend.name if friend else printable(opponent_title(setup.game, setup.opponent or ""))
        """As in the middle of a sentence."""
        title = entry_of(setup.game).title
        self.title = f"{title} against {self.opponent}" if self.opponent else title
        self.prepare()

    def prepare(self) -> None:
        """Work out what several frames share."""

    @abstractmethod
    def frame(self) -> Frame:
        """The table at rest."""

    def frames(self, before: V | None) -> list[Frame]:
        """What leads here from an earlier view, in the order to show it. The last frame is at rest."""
        events, frame = news(before, self.view), self.frame()
        result = frame.result and replace(frame.result, fresh=before is not None and bool(events))
        return [replace(frame, cues=cues_of(events, Seat.USER), result=result)]

    @abstractmethod
    def read(self, text: str) -> Move:
        """The move that a typed line stands for."""

    def explain(self, text: str) -> Typed:
        """What `read` would make of it."""
        try:
            return Typed(self.read(text), "")
        except IllegalMoveError as error:
            return Typed(None, str(error), refused=True)

    def hint(self, advice: Advice) -> Hint:
        best = advice.best
        return Hint(f"Hint: {best.label}", advice.why, best.move, advice.headings, advice.rows, advice.note)

    @abstractmethod
    def margin(self) -> str:
        """How a finished game went, with no card named: "won by 35 chips"."""

    def round_line(self, number: int) -> RoundLine:
        """Any settled round of a match, from 1."""
        raise IllegalMoveError("This game has only one deal.")


def texts(cards: Sequence[Card]) -> tuple[str, ...]:
    return tuple(map(str, cards))


def spoken(hand: Hand) -> str:
    return ", ".join(card.describe() for card in hand)


def slot_of(owner: str, place: int, card: Card | None, key: str) -> Slot:
    """`owner` is as in "Your" or "Classic's"."""
    if card is None:
        return Slot(None, key, "Face-down card")
    return Slot(str(card), key, f"{owner} card {place + 1}: {card.describe()}")


def hands_beaten(hand: Hand) -> str:
    return f"Beats {percent(hands_below(hand.strength) / HANDS)} of dealt hands"


def cues_of(events: Sequence[Event], seat: Seat) -> tuple[Cue, ...]:
    """The events' sounds, one after another, as that seat hears them."""
    cues, seconds = [], 0.0
    for event in events:
        for sound, pause in _sounds(event, seat):
            cues.append(Cue(round(seconds, 3), sound))
            seconds += pause
    return tuple(cues)


def _sounds(event: Event, seat: Seat) -> Iterator[tuple[Sound, float]]:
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
        case Shown() if event.seat is not seat:
            yield Sound.TURN, _AFTER_CARDS_TURN
        case Won():
            yield Sound.POT_WON if event.seat is seat else Sound.POT, 3 * _BETWEEN_MOVES
        case Ended() if event.outcome.for_seat(seat) is Outcome.WON:
            yield Sound.GAME_WON, 0
