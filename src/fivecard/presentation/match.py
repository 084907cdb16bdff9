"""What the frames of the games for two share: both hands, a round's story and timing, and the result."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import ClassVar, NamedTuple, Protocol, TypeVar

from msgspec.structs import replace

from fivecard.cards import Card
from fivecard.cards.notation import RANK_NAMES
from fivecard.engine.commentary import told
from fivecard.engine.events import Ended, Event, Shown, View, Won, news
from fivecard.engine.rules import Outcome, Seat
from fivecard.presentation.frame import Frame, Line, MatchBoard, Result, RoundLine, Side, Slot, Tone
from fivecard.presentation.position import Position, cues_of, hands_beaten, slot_of, spoken, texts
from fivecard.presentation.remarks import Moment, remark
from fivecard.ranking import Category, Hand
from fivecard.ranking.hand import deciding_cards, why_it_wins
from fivecard.text import capital, signed

_LOG_LINES, _GRAPH_POINTS = 6, 100


class MatchView(View, Protocol):
    @property
    def seat(self) -> Seat: ...
    @property
    def round_number(self) -> int: ...
    @property
    def hand(self) -> Hand | None: ...
    @property
    def opponent_hand(self) -> Hand | None: ...
    @property
    def pot(self) -> int: ...
    @property
    def turn(self) -> Seat | None: ...
    @property
    def outcome(self) -> Outcome | None: ...
    @property
    def rounds(self) -> Sequence[object]: ...


M = TypeVar("M", bound=MatchView)


class Settled(NamedTuple):
    """A settled round, for the seat that is looking."""

    winner: Seat | None
    gain: int
    total: int
    """The balance or the winnings afterwards."""
    best_hand: Hand | None
    """None after a fold."""
    big: bool


class Stage(IntEnum):
    """How a round ends: the cards turn, the winner is marked, the chips move, and then any result shows."""

    TURNING = 0
    MARKED = 1
    PAID = 2
    AT_REST = 3


_STAGE_SECONDS = {Stage.TURNING: 0.5, Stage.MARKED: 0.55, Stage.PAID: 1.0}
_REPLY_SECONDS, _FOLD_SECONDS, _LEAST_FOLD_SECONDS, _FRIENDS_SHOWDOWN_SECONDS = 0.45, 1.6, 1.2, 3.5


class MatchPosition(Position[M]):
    total_title: ClassVar[str]
    """What `Settled.total` is."""

    def prepare(self) -> None:
        self.events = self.view.events
        moves = (event for event in self.events if not isinstance(event, Won | Ended))
        self.action = tuple(filter(None, map(self.tell, moves)))
        settled = len(self.view.rounds)
        # With one more than a frame shows, for the frames in which the last round is not yet paid.
        self._log = tuple(map(self.round_line, range(settled, max(settled - _LOG_LINES - 1, 0), -1)))

    @abstractmethod
    def settled(self, index: int) -> Settled: ...

    @abstractmethod
    def with_chips(self, board: MatchBoard, *, paid: bool) -> MatchBoard:
        """Add the headings and the chips. Until they are `paid`, a showdown's are still in the middle."""

    @abstractmethod
    def with_choices(self, frame: Frame) -> Frame:
        """Add what the player can do now."""

    @abstractmethod
    def lines(self, event: Event) -> Iterator[Line]:
        """The commentary on an event before the showdown."""

    @abstractmethod
    def standing(self) -> str: ...

    @abstractmethod
    def summary(self) -> str:
        """Of the match that has ended."""

    @abstractmethod
    def public_spot(self) -> dict[str, object]:
        """The decision that faces this seat, for a program."""

    @abstractmethod
    def last_hands(self) -> tuple[Hand | None, Hand | None]:
        """Of the last settled round: the seat's own, and the opponent's if it was shown."""

    def public_frame(self) -> dict[str, object]:
        """What the server's public routes tell a program. The manual fixes each field."""
        view, last = self.view, None
        if view.rounds:
            own, other = (hand and texts(hand.cards) for hand in self.last_hands())
            last = {
                "round": len(view.rounds),
                "gain": self.settled(-1).gain,
                "hand": own,
                "opponent_hand": other,
            }
        return {
            "game": self.setup.game,
            "round": view.round_number,
            "hand": view.hand and texts(view.hand.cards),
            "pot": view.pot,
            "winnings": self.winnings,
            "spot": self.public_spot() if view.turn is view.seat else None,
            "last": last,
            "outcome": view.outcome and view.outcome.for_seat(view.seat),
        }

    def far_cards(self) -> tuple[Sequence[Card | None], Sequence[int]]:
        """The opponent's, and a number that follows each through the round."""
        other = self.view.opponent_hand
        return self.settings.in_order(other) if other else [None] * 5, range(5)

    @property
    def hand(self) -> Hand:
        assert self.view.hand
        return self.view.hand

    @property
    def winnings(self) -> int:
        """Over the settled rounds."""
        if not self.view.rounds:
            return 0
        return self.settled(-1).total - self.settled(0).total + self.settled(0).gain

    @property
    def asks(self) -> bool:
        return self.playable and self.view.turn is self.view.seat

    def tell(self, event: Event) -> str:
        return told(event, self.opponent, self.view.seat)

    def reason(self) -> str:
        """Why the round went as it did."""
        if other := self.view.opponent_hand:
            return f"{capital(why_it_wins(self.hand, other))}."
        if self.settled(-1).winner is self.view.seat:
            return f"{capital(self.opponent)} folds, so no cards are shown."
        return "You fold, so no cards are shown."

    def frame(self) -> Frame:
        view = self.view
        frame = Frame(self.setup.game, self.title, self._board(Stage.AT_REST), self._narration())
        if view.outcome:
            return replace(frame, result=self.result(view.outcome, self.summary()))
        if not self.playable:
            return frame
        if self.friend and view.turn is view.seat.opponent:
            return replace(frame, waiting=f"Waiting for {self.opponent}…")
        next_round = "" if view.turn else f"Next {self.noun.lower()}"
        return self.with_choices(replace(frame, pause=self._pause(), next_round=next_round))

    def frames(self, before: View | None) -> list[Frame]:
        view, events, last = self.view, news(before, self), self.frame()
        ends_now = before is not None and not view.turn and bool(events)
        result = last.result and replace(last.result, fresh=ends_now)
        last = replace(last, told=tuple(self._commentary(events)), result=result)
        stages = [Stage.TURNING, Stage.MARKED] if view.opponent_hand else []
        if view.outcome:
            stages.append(Stage.PAID)
        if not (ends_now and stages and self.settings.paced(1)):
            return [replace(last, cues=cues_of(events, view.seat))]
        frames = [
            Frame(
                last.game,
                last.title,
                self._board(stage),
                "",
                pause=self.settings.paced(_STAGE_SECONDS[stage]),
            )
            for stage in stages
        ]
        frames.append(last)
        # Each sound goes with the first frame that shows its event.
        places = {Won: 2 if view.opponent_hand else 0, Ended: len(stages)}
        return [
            replace(
                frame, cues=cues_of([each for each in events if places.get(type(each), 0) == at], view.seat)
            )
            for at, frame in enumerate(frames)
        ]

    def cut_short(self, first_seats: Outcome, why: str, *, fresh: bool) -> Frame:
        """The table as it was left when somebody gave up, with the result."""
        board, result = self._board(Stage.AT_REST), replace(self.result(first_seats, why), fresh=fresh)
        near, far = (replace(side, to_act=False) for side in (board.near, board.far))
        board = replace(board, near=near, far=far, news=why)
        return Frame(self.setup.game, self.title, board, f"{why} {result.headline}.", result=result)

    def round_line(self, number: int) -> RoundLine:
        settled = self.settled(number - 1)
        return RoundLine(number, self._story(settled), signed(settled.gain), self._tone(settled.winner))

    def _pause(self) -> float | None:
        view, paced = self.view, self.settings.paced
        if view.turn:
            return None if view.turn is view.seat else paced(_REPLY_SECONDS)
        if view.opponent_hand:
            return _FRIENDS_SHOWDOWN_SECONDS if self.friend else None
        return max(paced(_FOLD_SECONDS), _LEAST_FOLD_SECONDS)

    def _board(self, stage: Stage) -> MatchBoard:
        view, paid = self.view, stage >= Stage.PAID
        rounds = len(view.rounds) if paid else len(view.rounds) - 1
        near, far = self._sides(marked=stage >= Stage.MARKED)
        board = MatchBoard(
            round=view.round_number,
            title="",
            stakes="",
            outlook="",
            near=near,
            far=far,
            pot=0,
            pot_label="Pot",
            news=" ".join(self.action[-2:]) if view.turn or stage is Stage.TURNING else self._verdict(),
            action=self.action,
            noun=self.noun,
            rounds=rounds,
            log=self._log[:_LOG_LINES] if paid else self._log[1:],
            remark=self._remark() if paid else "",
        )
        return self.with_chips(board, paid=paid)

    def _sides(self, *, marked: bool) -> tuple[Side, Side]:
        view, hand, other = self.view, self.hand, self.view.opponent_hand
        name, number = capital(self.opponent), view.round_number
        own = enumerate(self.settings.in_order(hand))
        near = [slot_of("Your", place, card, f"{number} {card}") for place, card in own]
        cards, keys = self.far_cards()
        far = [slot_of(f"{name}'s", place, cards[place], f"{number} far {keys[place]}") for place in range(5)]
        if other and marked:
            near, far = _judged(near, hand, other), _judged(far, other, hand)
        elif not (other or view.turn):
            folder = far if self.settled(-1).winner is view.seat else near
            folder[:] = _beaten(folder)
        return (
            Side("You", tuple(near), hand.describe(), hands_beaten(hand), to_act=view.turn is view.seat),
            Side(
                name,
                tuple(far),
                other.describe() if other and marked else "",
                portrait=self.friend.picture if self.friend else self.setup.opponent or "",
                to_act=view.turn is view.seat.opponent,
            ),
        )

    def _verdict(self) -> str:
        reason = self.reason() if self.view.opponent_hand else self.action[-1]
        return " ".join([reason, *(self.tell(event) for event in self.events if isinstance(event, Won))])

    def _narration(self) -> str:
        view, hand = self.view, self.hand
        if view.turn:
            holding = f" You hold {spoken(hand)}: {hand.describe()}." if view.turn is view.seat else ""
            return " ".join(self.action[-2:]) + holding
        sentences = [
            self._verdict(),
            *(self.tell(event) for event in self.events if isinstance(event, Ended)),
        ]
        if view.opponent_hand:
            shown = f"{capital(self.opponent)} shows {spoken(view.opponent_hand)}."
            sentences = [self.action[-1], shown, *sentences]
        return " ".join(sentences)

    def _commentary(self, events: Sequence[Event]) -> Iterator[Line]:
        view = self.view
        for event in events:
            match event:
                case Shown(seat, other) if seat is not view.seat:
                    yield Line("Showdown.")
                    yield self.hand_line("You", self.hand)
                    cards = texts([card for card in self.far_cards()[0] if card])
                    yield Line(capital(self.opponent), "hand", cards, other.describe())
                    yield Line(self.reason())
                case Shown():
                    pass
                case Won(winner):
                    yield Line(f"{self.tell(event)} {self.standing()}", self._tone(winner))
                case Ended():
                    yield Line(self.tell(event), "heading")
                case _:
                    yield from self.lines(event)

    def hand_line(self, owner: str, hand: Hand) -> Line:
        return Line(owner, "hand", texts(self.settings.in_order(hand)), hand.describe())

    def _tone(self, winner: Seat | None) -> Tone:
        return "" if winner is None else "good" if winner is self.view.seat else "bad"

    def _story(self, settled: Settled) -> str:
        won = settled.winner is self.view.seat
        if won and not settled.gain:
            return "Won your ante back"
        if not settled.best_hand:
            return f"{capital(self.opponent)} folded" if won else "You folded"
        hand = kind_of(settled.best_hand)
        return f"Won with {hand}" if won else f"Lost to {hand}" if settled.winner else f"Tied with {hand}"

    def _remark(self) -> str:
        """It goes by public facts alone, so that it can give no card away."""
        view = self.view
        if self.friend or not (self.playable and self.settings.remarks):
            return ""
        if view.turn:
            # The opponent greets the player until the player has moved.
            waiting = not view.rounds and len(self.action) <= 2 and view.turn is view.seat
            moment = Moment.GREETING if waiting else None
        elif view.outcome:
            outcome = view.outcome.for_seat(view.seat)
            moment = {Outcome.WON: Moment.LOSES_MATCH, Outcome.LOST: Moment.WINS_MATCH}.get(outcome)
        elif (last := self.settled(-1)).big:
            moment = Moment.LOSES_BIG if last.gain > 0 else Moment.WINS_BIG
        else:
            moment = None
        return remark(self.setup.opponent or "", moment, view.round_number) if moment else ""

    def result(self, first_seats: Outcome, summary: str) -> Result:
        outcome, headline = first_seats.for_seat(self.view.seat), self.tell(Ended(first_seats))
        if not (played := len(self.view.rounds)):
            return Result(outcome, headline.removesuffix("."), summary)
        rounds = [self.settled(index) for index in range(played)]
        totals = [rounds[0].total - rounds[0].gain, *(each.total for each in rounds)]
        numbers = sorted({played * point // _GRAPH_POINTS for point in range(_GRAPH_POINTS + 1)})
        # Of equal swings, one that went the way of the match.
        way = -1 if outcome is Outcome.LOST else 1
        swings = [(abs(each.gain), way * each.gain) for each in rounds]
        biggest = self.round_line(swings.index(max(swings)) + 1)
        when = f"{self.noun.lower()} {biggest.number:,}"
        return Result(
            outcome,
            headline.removesuffix("."),
            summary,
            detail=f"Biggest swing: {biggest.gain} in {when}. {biggest.story}.",
            graph_title=self.total_title,
            graph=tuple((number, totals[number]) for number in numbers),
        )


def _beaten(slots: list[Slot]) -> list[Slot]:
    return [replace(slot, mark="beaten") for slot in slots]


def _judged(slots: list[Slot], hand: Hand, other: Hand) -> list[Slot]:
    if hand < other:
        return _beaten(slots)
    deciding = set(map(str, deciding_cards(hand, other)))
    return [replace(slot, mark="winning") if slot.card in deciding else slot for slot in slots]


def kind_of(hand: Hand) -> str:
    """As in "two pair", "a flush" or "ace high"."""
    match hand.category:
        case Category.HIGH_CARD:
            return f"{RANK_NAMES[max(card.rank for card in hand) - 2]} high"
        case Category.ONE_PAIR:
            return "a pair"
        case Category.TWO_PAIR | Category.THREE_OF_A_KIND | Category.FOUR_OF_A_KIND:
            return str(hand.category)
    return f"a {hand.category}"
