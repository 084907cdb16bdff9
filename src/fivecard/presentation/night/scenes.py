"""One hand of Poker Night as a run of scenes, from the deal to the last chip paid."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from fivecard.engine.events import Action
from fivecard.games.night import pace
from fivecard.games.night.betting import pots_of
from fivecard.games.night.events import Drew, Event, Posted, Returned, Shown, Wagered, Won
from fivecard.games.night.view import NightView
from fivecard.presentation.frame import Cue, Slot, Sound
from fivecard.presentation.match import kind_of
from fivecard.presentation.night.frame import Flight, PotFace, Scene, SeatFace
from fivecard.presentation.night.words import LIMITS, Narrator, blinds_of, runner_up
from fivecard.presentation.position import slot_of, spoken
from fivecard.ranking import Hand
from fivecard.ranking.hand import deciding_cards, sorted_cards
from fivecard.storage.settings import Settings
from fivecard.text import capital

E = TypeVar("E", bound=Event)

_BETWEEN_SOUNDS = 0.075
_ACTION_LINES = 12
_BLIND = "Blind"
_MOVE_SOUNDS = {Action.FOLD: Sound.FOLD, Action.CHECK: Sound.CHECK}


class Sitter(NamedTuple):
    """Who has a seat."""

    name: str
    portrait: str
    is_computer: bool = False
    status: str = ""
    """As in "Away" or "Sitting out"."""
    chips: int = 0
    """Their stack, which is shown if they were not dealt in."""


class Step(NamedTuple):
    """What one scene adds to the one before."""

    news: str
    pause: float
    sounds: Sequence[Sound] = ()
    flights: Sequence[Flight] = ()
    to_act: int | None = None
    narration: str = ""


def scenes_of(
    view: NightView, sitters: Sequence[Sitter | None], settings: Settings, after: int | None = -1
) -> list[Scene]:
    """The hand's scenes after that step, and in any case its last. With None, only its last."""
    replay = HandReplay(view, sitters, settings)
    scenes = []
    for number, step in enumerate(replay.steps()):
        if after is not None and number > after:
            scenes.append(replay.scene(number, step))
    return scenes or [replay.scene(number, step)]


class HandReplay:
    """The felt, as a hand's events change it one step at a time."""

    def __init__(self, view: NightView, sitters: Sequence[Sitter | None], settings: Settings) -> None:
        self.view, self.sitters, self.settings = view, sitters, settings
        self.narrator = Narrator([sitter.name if sitter else "" for sitter in sitters], view.seat)
        seats = len(view.stacks)
        self.stacks = list(view.starting_stacks)
        self.playing = [stack > 0 for stack in self.stacks]
        self.bets, self.collected, self.notes = [0] * seats, [0] * seats, [""] * seats
        self.drawn: dict[int, int] = {}
        self.shown: list[Hand | None] = [None] * seats
        self.winners: set[int] = set()
        self.judged: Won | None = None
        """The pot whose winners are being named."""
        self.action: list[str] = []
        self.stage: Literal["first", "draw", "second", "showdown", "paid"] = "first"
        self._events = list(view.events)
        """Those still to come."""

    def steps(self) -> Iterator[Step]:
        """Change the felt, and stop wherever a scene shows it. A longer hand only adds steps at the end."""
        yield self._deal()
        while self._events or (self.view.drawing and self.stage == "first"):
            match self._events[0] if self._events else None:
                case _ if self.stage == "first" and self._draw_is_next:
                    yield self._start_draw()
                case Wagered() as wager:
                    yield self._wager(wager)
                case Drew() as drew:
                    yield self._draw(drew)
                case Shown() if self.stage == "paid":
                    yield self._turn_cards()._replace(news=self.action[-1], pause=pace.PAID)
                case _ if self.playing.count(True) > 1:
                    yield from self._showdown()
                case _:
                    yield self._pay(self._take(Returned), self._take(Won))

    def _deal(self) -> Step:
        blinds = self._take(Posted)
        for blind in blinds:
            self._put_in(blind.seat, blind.chips, _BLIND)
        told = " ".join(map(self._tell, blinds))
        hand = self.view.dealt
        holding = f" You hold {spoken(hand)}: {hand.describe()}." if hand else ""
        narration = f"Hand {self.view.round_number:,}. {told}{holding}"
        news = "The cards are dealt, and the blinds are in."
        return self._move(news, [Sound.DEAL] * 5, least=pace.DEAL)._replace(narration=narration)

    def _wager(self, wager: Wagered) -> Step:
        self._events.pop(0)
        seat, folds = wager.seat, wager.action is Action.FOLD
        self._put_in(seat, wager.chips, "" if folds else capital(wager.action.value))
        self.playing[seat] = not folds
        flights = [Flight(wager.chips, f"stack {seat}", f"bet {seat}")] if wager.chips else []
        return self._move(self._tell(wager), [_MOVE_SOUNDS.get(wager.action, Sound.CHIPS)], flights)

    def _start_draw(self) -> Step:
        returned = self._take(Returned)
        flights = [*map(self._give_back, returned), *self._collect()]
        self.stage = "draw"
        news = " ".join([*map(self._tell, returned), "It is time to draw."])
        return self._move(news, [Sound.CHIPS], flights, least=pace.RETURN if returned else pace.GATHER)

    def _draw(self, drew: Drew) -> Step:
        self._events.pop(0)
        self.drawn[drew.seat] = drew.count
        if len(self.drawn) == self.playing.count(True):
            self.stage = "second"
        own = self.view.hand if drew.seat == self.view.seat else None
        step = self._move(self._tell(drew), [Sound.DEAL] * drew.count or [Sound.CHECK])
        return step._replace(
            narration=f"{step.news} You hold {spoken(own)}: {own.describe()}." if own else ""
        )

    def _showdown(self) -> Iterator[Step]:
        returned = self._take(Returned)
        unmatched = {each.seat: each.chips for each in returned}
        flights = self._collect(unmatched)
        self.stage = "showdown"
        yield self._turn_cards()._replace(flights=flights)
        pots = self._take(Won)
        for won in pots:
            self.action.append(news := " ".join(self.narrator.award(won, self.shown, len(pots))))
            self.winners, self.judged = set(dict(won.shares)), won
            yield Step(news, pace.POT)
        self.winners, self.judged = set(), None
        for each in returned:
            yield Step(self._tell(each), pace.RETURN, [Sound.CHIPS], [self._give_back(each)])
        self.judged = pots[0] if len(pots) == 1 else None
        yield self._pay([], pots)

    def _turn_cards(self) -> Step:
        shows = self._take(Shown)
        for each in shows:
            self.shown[each.seat], self.notes[each.seat] = each.hand, capital(kind_of(each.hand))
        narration = " ".join(f"{self._tell(each)} {capital(spoken(each.hand))}." for each in shows)
        return Step("Showdown.", pace.TURNING, [Sound.TURN], narration=narration)

    def _pay(self, returned: Sequence[Returned], pots: Sequence[Won]) -> Step:
        flights, takings = list(map(self._give_back, returned)), dict[int, int]()
        for won in pots:
            for seat, chips in won.shares:
                takings[seat] = takings.get(seat, 0) + chips
        for seat, chips in takings.items():
            self.stacks[seat] += chips
            flights.append(Flight(chips, "pot", f"stack {seat}"))
        if self.stage != "showdown":
            self._collect()
            told = [self.narrator.say("win unopposed", seat, chips) for seat, chips in takings.items()]
            self.action += told
            told += map(self._tell, returned)
        elif len(pots) == 1:
            told = list(self.narrator.award(pots[0], self.shown, 1))
        else:
            told = [self.narrator.say("take", seat, chips) for seat, chips in takings.items()]
        self.stage, self.collected, self.winners = "paid", [0] * len(self.stacks), set(takings)
        for seat, chips in takings.items():
            self.notes[seat] = f"Won {chips:,}"
        sound = Sound.POT_WON if self.view.seat in takings else Sound.POT
        return Step(" ".join(told), pace.PAID, [sound], flights)

    def _move(
        self, news: str, sounds: Sequence[Sound], flights: Sequence[Flight] = (), least: float = pace.PERSON
    ) -> Step:
        """A step in the betting or the draw. A computer player who is to act next takes a moment."""
        if self.stage == "first" and self._draw_is_next:
            seat = None
        elif self._events:
            seat = move.seat if isinstance(move := self._events[0], Wagered | Drew) else None
        else:
            seat = self.view.turn
        sitter = None if seat is None else self.sitters[seat]
        # It goes by public facts alone, so that it is no tell.
        thinking = round(pace.COMPUTER - (self.view.round_number + 3 * len(self.action)) % 5 / 10, 1)
        pause = max(least, thinking if sitter and sitter.is_computer else 0)
        return Step(news, pause, sounds, flights, seat)

    @property
    def _draw_is_next(self) -> bool:
        following = next((event for event in self._events if not isinstance(event, Returned)), None)
        return isinstance(following, Drew) if following else self.view.drawing

    def _take(self, kind: type[E]) -> list[E]:
        """The next events, for as long as they are of this kind."""
        taken: list[E] = []
        while self._events and isinstance(event := self._events[0], kind):
            taken.append(event)
            del self._events[0]
        return taken

    def _tell(self, event: Posted | Wagered | Returned | Drew | Shown) -> str:
        self.action.append(sentence := self.narrator.tell(event))
        return sentence

    def _put_in(self, seat: int, chips: int, note: str) -> None:
        self.stacks[seat] -= chips
        self.bets[seat] += chips
        self.notes[seat] = note

    def _give_back(self, returned: Returned) -> Flight:
        seat, chips = returned.seat, returned.chips
        self._put_in(seat, -chips, self.notes[seat])
        return Flight(chips, f"bet {seat}", f"stack {seat}")

    def _collect(self, unmatched: Mapping[int, int] = {}) -> list[Flight]:
        """Gather the bets into the pot, except for what will go back."""
        flights = []
        for seat, bet in enumerate(self.bets):
            self.bets[seat], self.notes[seat] = unmatched.get(seat, 0), ""
            if chips := bet - self.bets[seat]:
                self.collected[seat] += chips
                flights.append(Flight(chips, f"bet {seat}", "pot"))
        return flights

    def scene(self, number: int, step: Step) -> Scene:
        """The felt as it now stands."""
        view, total = self.view, sum(self.collected) + sum(self.bets)
        pots = pots_of(self.collected, self.playing)
        parts = (
            PotFace(f"Side {at}" if at else "Main", pot.chips, bool(self.judged and self.judged.pot == at))
            for at, pot in enumerate(pots)
        )
        own = self._hand_of(view.seat) if view.seat is not None else None
        return Scene(
            hand=view.round_number,
            step=number,
            title=f"Hand {view.round_number:,}",
            stakes=f"{blinds_of(view.blinds)} · {LIMITS[view.limit]}",
            viewer=view.seat,
            seats=tuple(self._face(seat, each, step) for seat, each in enumerate(self.sitters) if each),
            news=step.news,
            pot=PotFace("Total pot" if any(self.bets) else "Pot", total) if total else None,
            side_pots=tuple(parts) if len(pots) > 1 else (),
            caption=own.describe() if own else "",
            action=tuple(self.action[-_ACTION_LINES:]),
            narration=step.narration or step.news,
            flights=tuple(step.flights),
            cues=tuple(Cue(round(at * _BETWEEN_SOUNDS, 3), sound) for at, sound in enumerate(step.sounds)),
            pause=step.pause,
            advance=self._advance(),
            betting=2 if self.stage == "second" else 1,
            can_skip=self.stage in ("showdown", "paid") or not self._has_a_say(),
            story=self.stage in ("showdown", "paid"),
            settled=self.stage == "paid",
            waiting="" if step.to_act is None else self.narrator.say("wait", step.to_act),
        )

    def _has_a_say(self) -> bool:
        return self.view.seat is not None and self.playing[self.view.seat]

    def _advance(self) -> Literal["", "check", "fold"]:
        seat = self.view.seat
        if (
            seat is None
            or self.stage not in ("first", "second")
            or not (self._has_a_say() and self.stacks[seat])
        ):
            return ""
        owed = max(*self.bets, self.view.blinds[1] if self.stage == "first" else 0) > self.bets[seat]
        return "fold" if owed else "check" if self.notes[seat] in ("", _BLIND) else ""

    def _hand_of(self, seat: int) -> Hand | None:
        if seat != self.view.seat:
            return self.shown[seat]
        return self.view.hand if seat in self.drawn else self.view.dealt

    def _face(self, seat: int, sitter: Sitter, step: Step) -> SeatFace:
        name = "You" if seat == self.view.seat else sitter.name
        if not self.view.starting_stacks[seat]:
            return SeatFace(
                seat, name, sitter.portrait, f"{sitter.chips:,}", status=sitter.status, state="out"
            )
        playing, drawn = self.playing[seat], self.drawn.get(seat)
        all_in = playing and not self.stacks[seat] and self.stage != "paid"
        return SeatFace(
            seat,
            name,
            sitter.portrait,
            "All in" if all_in else f"{self.stacks[seat]:,}",
            self._cards(seat, sitter.name),
            self.bets[seat],
            self.notes[seat],
            "" if drawn is None or not playing else f"Drew {drawn}" if drawn else "Kept 5",
            sitter.status or ("" if playing else "Folded"),
            "winner" if seat in self.winners else "all-in" if all_in else "" if playing else "out",
            has_button=seat == self.view.button,
            to_act=seat == step.to_act,
        )

    def _cards(self, seat: int, name: str) -> tuple[Slot, ...]:
        number, hand = self.view.round_number, self._hand_of(seat)
        if seat == self.view.seat and hand:
            cards = enumerate(self.settings.in_order(hand))
            slots = [slot_of("Your", place, card, f"{number} {card}") for place, card in cards]
        elif self.playing[seat]:
            # Which cards they drew is their secret, so those leave from the right, and a hand shows sorted.
            kept = 5 - self.drawn.get(seat, 0)
            keys = (f"{number} {seat} {key}" for key in (*range(kept), *range(kept + 5, 10)))
            faces = zip(sorted_cards(hand) if hand else [None] * 5, keys, strict=True)
            slots = [slot_of(f"{name}'s", place, card, key) for place, (card, key) in enumerate(faces)]
        else:
            return ()
        if not self.playing[seat] or (self.judged and seat not in self.winners):
            return tuple(replace(slot, mark="beaten") for slot in slots)
        if self.judged and hand:
            deciding = set(map(str, deciding_cards(hand, runner_up(self.judged, self.shown) or hand)))
            return tuple(replace(slot, mark="winning") if slot.card in deciding else slot for slot in slots)
        return tuple(slots)
