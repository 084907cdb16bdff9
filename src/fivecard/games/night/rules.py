"""The rules of Poker Night: one hand of Five-Card Draw for two to six, and a run of such hands."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import islice

from fivecard.cards import Card, Deck
from fivecard.cards.shuffle import deal_number_or_new
from fivecard.checks import in_range, one_of
from fivecard.engine.events import Action
from fivecard.errors import IllegalMoveError, OptionError
from fivecard.games.night.betting import LIMITS, Betting, Positions, Pot, clockwise, next_positions, pots_of
from fivecard.games.night.events import Drew, Shown
from fivecard.games.night.view import NightView, view_before_play
from fivecard.ranking import Hand
from fivecard.text import quoted

SEATS = 6
DEFAULT_STACK = 1000
MOST_CHIPS = 1_000_000
DEFAULT_BLINDS = (5, 10)
_RESHUFFLE = 2**62
"""Added to a hand's number, this names the order in which its discards are dealt again."""
_DREW = tuple(f"drew {count}" for count in range(6))
_drew = cache(Drew)
_POSITIONS = {str(position): position for position in range(5)}


def checked_blinds(blinds: object) -> tuple[int, int]:
    if isinstance(blinds, str | bytes) or not isinstance(blinds, Sequence) or len(blinds) != 2:
        raise OptionError(f"The blinds are two numbers, such as 5 and 10, not {quoted(blinds)}.")
    big = in_range("The big blind", blinds[1], 1, MOST_CHIPS)
    return in_range("The small blind", blinds[0], 1, big), big


def draw_move(positions: Iterable[int]) -> str:
    """The move that replaces the cards at these positions, from 0 to 4."""
    return " ".join(["draw", *map(str, sorted(positions))])


@lru_cache(maxsize=64)
def _discarded(move: str) -> tuple[int, ...] | None:
    """The positions that a draw replaces, or None if the move is no draw."""
    word, *named = move.split() or [""]
    positions = {_POSITIONS[each] for each in named if each in _POSITIONS}
    return tuple(sorted(positions)) if word == "draw" and len(positions) == len(named) else None


@lru_cache(maxsize=4096)
def _in_history(seat: int, action: Action, total: int) -> tuple[int, str]:
    return seat, f"{action} {total}" if total else str(action)


class Deal:
    """One hand, from the blinds to the settlement. A seat with no chips is not dealt in.

    It knows everybody's cards, so players are only ever given its views.
    """

    def __init__(
        self,
        stacks: Sequence[int],
        positions: Positions,
        blinds: tuple[int, int],
        limit: str,
        deal_number: int,
        number: int,
    ) -> None:
        self.starting_stacks, self.positions, self.blinds = tuple(stacks), positions, blinds
        self.limit, self.deal_number, self.number = limit, deal_number, number
        self._deck: Deck | None = Deck(deal_number, number)
        self.dealt_in = len(stacks) - self.starting_stacks.count(0)
        cards = iter(self._deck.draw(5 * self.dealt_in))
        self.dealt = tuple([Hand(islice(cards, 5)) if stack else None for stack in stacks])
        self.hands = list(self.dealt)
        self.discards: dict[int, tuple[int, ...]] = {}
        """The positions that each seat replaced, in the order of the draw."""
        self.pots_at_draw: tuple[Pot, ...] = ()
        self.betting = Betting(stacks, positions, blinds, limit)
        self.turn = self.betting.turn
        self.drawing = False
        self._history: tuple[tuple[int, str], ...] = ()
        self._drawn: tuple[int | None, ...] = (None,) * len(stacks)
        self.shown: tuple[Hand | None, ...] = (None,) * len(stacks)
        self._reshuffled: list[Card] = []
        if self.turn is None:
            self._go_on()

    @property
    def meekest_move(self) -> str:
        """What is done for a player who is not there: stand pat, check or fold."""
        return "draw" if self.drawing else "fold" if self.betting.to_call else "check"

    def play(self, move: str) -> None:
        seat = self.turn
        if seat is None:
            raise IllegalMoveError("This hand is settled. Deal the next one first.")
        if self.drawing:
            self._draw(seat, move)
        else:
            wager = self.betting.play(move)
            self._history += (_in_history(seat, wager.action, wager.by and wager.to),)
        self.turn = self.betting.turn
        if self.turn is None:
            self._go_on()

    def show(self, seat: int) -> None:
        hand = self.hands[seat]
        assert hand is not None
        self.shown = (*self.shown[:seat], hand, *self.shown[seat + 1 :])
        self.betting.events.append(Shown(seat, hand))

    def view(self, seat: int | None) -> NightView:
        betting, (button, small_blind, big_blind) = self.betting, self.positions
        least, most = betting.raises
        fields = (
            seat,
            None if seat is None else self.hands[seat],
            None if seat is None else self.dealt[seat],
            self.number,
            button,
            small_blind,
            big_blind,
            self.blinds,
            self.limit,
            self.starting_stacks,
            tuple(betting.stacks),
            tuple(betting.bets),
            tuple(betting.put_in),
            tuple(betting.playing),
            self._drawn,
            self.shown,
            0 if self.turn is None else sum(betting.put_in),
            self._history,
            tuple(betting.events),
            self.turn,
            self.drawing,
            betting.to_call,
            least,
            most,
        )
        return tuple.__new__(NightView, fields)  # In half the time of the class's own constructor.

    def _draw(self, seat: int, move: object) -> None:
        positions = _discarded(move) if isinstance(move, str) else None
        if positions is None:
            raise IllegalMoveError(
                f"It is time to draw, and {quoted(move)} is no draw. Name positions from 0 to 4, "
                "each at most once, as in 'draw 0 3 4', or 'draw' to stand pat."
            )
        if positions and (hand := self.hands[seat]) is not None:
            cards = list(hand.cards)
            for position, card in zip(positions, self._new_cards(len(positions)), strict=True):
                cards[position] = card
            self.hands[seat] = Hand(cards)
        self.discards[seat] = positions
        count = len(positions)
        self._drawn = (*self._drawn[:seat], count, *self._drawn[seat + 1 :])
        self._history += ((seat, _DREW[count]),)
        self.betting.events.append(_drew(seat, count))

    def _new_cards(self, count: int) -> Sequence[Card]:
        assert self._deck is not None
        if count <= len(self._deck):
            return self._deck.draw(count)
        cards = list(self._deck.draw(len(self._deck)))
        # At most 8 cards are still wanted and at least 18 have been thrown away, so once is enough.
        if not self._reshuffled:
            muck = set(self.muck(self.discards))
            order = Deck(self.deal_number, self.number + _RESHUFFLE).draw(52)
            self._reshuffled = [card for card in order if card in muck]
        return cards + [self._reshuffled.pop() for _ in range(count - len(cards))]

    def muck(self, drawers: Iterable[int]) -> list[Card]:
        """The hands that were folded before the draw, and what these seats threw away in it."""
        drew = self.pots_at_draw[0].seats
        folded = [card for seat, hand in enumerate(self.dealt) if hand and seat not in drew for card in hand]
        return folded + [(self.dealt[seat] or ())[place] for seat in drawers for place in self.discards[seat]]

    def _go_on(self) -> None:
        """With no betting under way, go on with the draw, the second betting or the settlement."""
        betting = self.betting
        playing, button = betting.playing, self.positions.button
        contested = playing.count(True) > 1
        if contested and not self.pots_at_draw:
            self.pots_at_draw, self.drawing = pots_of(betting.put_in, playing), True
        if self.drawing:
            for seat in clockwise(button, len(playing)):
                if playing[seat] and self._drawn[seat] is None:
                    self.turn = seat
                    return
            self.drawing = False
            betting.start_round(button, fixed_bet=2 * self.blinds[1])
            self.turn = betting.turn
            if self.turn is not None:
                return
        if contested:
            for seat in clockwise(button, len(playing)):
                if playing[seat]:
                    self.show(seat)
        betting.pay_out([0 if hand is None else hand.strength for hand in self.shown], button)
        self._deck = None  # An evening keeps all of its hands.


class Night:
    """Five-Card Draw for two to six players, hand after hand. Seats are numbered from 0, clockwise.

    A move is "fold", "check", "call", "bet 40" or "raise 40", where the number is the player's total for the
    round. At the draw, "draw 0 3 4" replaces the cards at those positions, and "draw" stands pat.
    """

    def __init__(
        self,
        stacks: Sequence[int] = (DEFAULT_STACK,) * SEATS,
        blinds: tuple[int, int] = DEFAULT_BLINDS,
        limit: str = "no",
        deal_number: int | None = None,
    ) -> None:
        given = tuple(stacks) if isinstance(stacks, Iterable) and not isinstance(stacks, str) else ()
        if not 2 <= len(given) <= SEATS:
            raise OptionError(f"The stacks are a list of 2 to {SEATS} numbers, not {quoted(stacks)}.")
        self._stacks = tuple(in_range("A stack", stack, 0, MOST_CHIPS) for stack in given)
        self._blinds = checked_blinds(blinds)
        self._limit = one_of("The limit", limit, LIMITS)
        self._deal_number = deal_number_or_new(deal_number)
        self._deal: Deal | None = None

    @property
    def turn(self) -> int | None:
        """The seat that must move, or None once the hand is settled."""
        return self._deal.turn if self._deal else None

    def deal(self) -> None:
        """Take the blinds and deal the next hand. A seat with no chips is left out."""
        if self.turn is not None:
            raise IllegalMoveError("This hand is not settled yet.")
        last = self._deal
        stacks = last.betting.stacks if last else self._stacks
        dealt_in = [seat for seat, stack in enumerate(stacks) if stack]
        if len(dealt_in) < 2:
            raise IllegalMoveError("A hand needs two players who have chips.")
        positions = next_positions(dealt_in, last.positions.big_blind if last else None)
        number = last.number + 1 if last else 1
        self._deal = Deal(stacks, positions, self._blinds, self._limit, self._deal_number, number)

    def play(self, move: str) -> None:
        """Make a move for the seat whose turn it is."""
        if self._deal is None:
            raise IllegalMoveError("Deal a hand first.")
        self._deal.play(move)

    def view(self, seat: int) -> NightView:
        """What that seat can see."""
        if type(seat) is not int or not 0 <= seat < len(self._stacks):
            seat = in_range("A seat", seat, 0, len(self._stacks) - 1)
        if self._deal is None:
            return view_before_play(seat, self._stacks, self._blinds, self._limit)
        return self._deal.view(seat)
