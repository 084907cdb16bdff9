"""Heads-Up: a betting match between the user and the computer."""

from __future__ import annotations

import copy
import pkgutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fivecard.cards import Deck
from fivecard.cards.shuffle import deal_number_or_new
from fivecard.checks import in_range
from fivecard.engine.events import Dealt, Ended, Event, Posted, Shown, Wagered, Won
from fivecard.engine.rules import SEATS, Move, Outcome, Rules, Seat, Tally
from fivecard.errors import IllegalMoveError, OptionError
from fivecard.games.headsup.betting import (
    MAX_CHIPS,
    Spot,
    Wagers,
    action_of,
    betting_is_over,
    counted,
    ends_in_fold,
    to_call_after,
)
from fivecard.ranking import Hand
from fivecard.text import quoted


class Player:
    """A balance of whole chips and, once dealt, a five-card hand."""

    __slots__ = ("_balance", "_hand")

    def __init__(self, balance: int = 200) -> None:
        self._balance = in_range("A balance", balance, 1, MAX_CHIPS)
        self._hand: Hand | None = None

    @property
    def balance(self) -> int:
        return self._balance

    @property
    def hand(self) -> Hand | None:
        return self._hand

    def take(self, hand: Hand) -> None:
        """Pick up a new hand."""
        self._hand = hand

    def pay(self, chips: int) -> None:
        if not 0 <= chips <= self._balance:
            raise IllegalMoveError(f"A player with {self._balance:,} cannot pay {chips:,}.")
        self._balance -= chips

    def collect(self, chips: int) -> None:
        if chips < 0:
            raise IllegalMoveError(f"A player cannot collect {chips:,}.")
        self._balance += chips

    def __repr__(self) -> str:
        return f"<Player with {self._balance:,}>"


class Round(NamedTuple):
    """A settled round, as both players saw it. Pairs are (user, computer)."""

    number: int
    ante: int
    wagers: Wagers
    winner: Seat | None
    shown: tuple[Hand, Hand] | None
    before: tuple[int, int]
    after: tuple[int, int]

    @property
    def pot(self) -> int:
        return self.ante + sum(self.wagers)

    @property
    def gain(self) -> int:
        """The change in the user's balance."""
        return self.after[0] - self.before[0]


def opener_of(round_number: int) -> Seat:
    """Who bets first. The other seat posts the ante."""
    return SEATS[round_number % 2]


def _outcome(loser: Seat | None) -> Outcome | None:
    return None if loser is None else Outcome.LOST if loser is Seat.USER else Outcome.WON


class AnteRise(NamedTuple):
    round_number: int
    ante: int


@dataclass(frozen=True, slots=True)
class HeadsUpView:
    """What one seat can see. Balances are the chips still in front of each player."""

    seat: Seat
    round_number: int
    hand: Hand | None
    opponent_hand: Hand | None
    pot: int
    balance: int
    opponent_balance: int
    to_call: int
    ante: int
    wagers: Wagers
    unmatched: Wagers
    """For each wager, the chips beyond what the opponent could match, which stayed with the bettor."""
    turn: Seat | None
    spot: Spot | None
    """The decision that faces whoever's turn it is."""
    loser: Seat | None
    rounds: tuple[Round, ...] = field(repr=False)
    strengths: tuple[int, ...] = field(repr=False)
    """Of this seat's own hand in each of those rounds, shown or not."""
    next_ante: AnteRise | None = None
    """None if the ante is fixed."""
    last_hand: Hand | None = field(default=None, repr=False)
    """This seat's own in the last of those rounds."""

    @property
    def outcome(self) -> Outcome | None:
        """For the first seat, whichever seat this is."""
        return _outcome(self.loser)

    @property
    def events(self) -> tuple[Event, ...]:
        if self.hand is None:
            return ()
        seats = (opener := opener_of(self.round_number), opener.opponent, opener)
        events: list[Event] = [Posted(seats[1], self.ante, "ante"), Dealt(self.round_number, self.hand.cards)]
        for step, chips in enumerate(self.wagers):
            call, total = to_call_after(self.wagers[:step]), sum(self.wagers[step % 2 : step + 1 : 2])
            action, unmatched = action_of(chips, call), self.unmatched[step]
            events.append(Wagered(seats[step], action, chips, max(chips - call, 0), total, unmatched))
        if self.turn is None:
            settled = self.rounds[-1]
            events += map(Shown, SEATS, settled.shown or ())
            events.append(Won(settled.winner, settled.pot))
        if self.outcome:
            events.append(Ended(self.outcome))
        return tuple(events)


class Game(Rules[HeadsUpView]):
    """A Heads-Up match. It owns the two players and the deck, and handles all of the play.

    `balance` is one number for both, or a (user, computer) pair. With `double_every`, an even number, the
    ante doubles after that many rounds, again and again.
    """

    def __init__(
        self,
        balance: int | tuple[int, int] = 200,
        ante: int = 10,
        deal_number: int | None = None,
        *,
        double_every: int = 0,
    ) -> None:
        balances = balance if isinstance(balance, tuple | list) else (balance, balance)
        if len(balances) != 2:
            raise OptionError(f"A balance is one number or a (user, computer) pair, not {quoted(balance)}.")
        self._players = (Player(balances[0]), Player(balances[1]))
        self._first_ante = in_range("The ante", ante, 1, MAX_CHIPS)
        self._double_every = in_range("The rounds between doublings", double_every, 0, MAX_CHIPS)
        if self._double_every % 2:
            raise OptionError(
                f"The ante must double after an even number of rounds, so that both pay alike, "
                f"not {double_every}."
            )
        self._deal_number = deal_number_or_new(deal_number)
        self._deck = Deck(self._deal_number)
        self._round_number = 0
        self._ante = 0
        self._before = self._stacks = self._balances()
        self._wagers: Wagers = ()
        self._unmatched: Wagers = ()
        # 0 for the user and 1 for the computer, as in `_players`.
        self._acting: int | None = None
        self._rounds: list[Round] = []
        self._strengths: tuple[list[int], list[int]] = [], []
        self._tallies: list[Tally] = []
        self._last_hands: tuple[Hand | None, Hand | None] = None, None

    @staticmethod
    def main(arguments: Sequence[str] | None = None) -> None:
        """Run the `fivecard` program."""
        # By name, so that the rules import no front end.
        pkgutil.resolve_name("fivecard.cli.app:run")(arguments)

    @property
    def turn(self) -> Seat | None:
        """Who must wager, or None once the round is settled."""
        return None if self._acting is None else SEATS[self._acting]

    @property
    def loser(self) -> Seat | None:
        """Who has run out of chips, or None while the match goes on."""
        if self._acting is None and self._rounds and 0 in (after := self._rounds[-1].after):
            return SEATS[after.index(0)]
        return None

    @property
    def outcome(self) -> Outcome | None:
        return _outcome(self.loser)

    def deal(self) -> None:
        """Take the ante and deal the next round."""
        if self._acting is not None:
            raise IllegalMoveError("This round is not settled yet.")
        before = self._balances()
        if 0 in before:
            raise IllegalMoveError("The match is over.")
        self._before = before
        self._round_number += 1
        opener = self._round_number % 2
        poster = self._players[1 - opener]
        self._ante = min(self._ante_due(self._round_number), before[1 - opener])
        poster.pay(self._ante)
        self._stacks = self._balances()
        self._wagers = self._unmatched = ()

        self._deck = Deck(self._deal_number, self._round_number)
        cards = self._deck.draw(10)
        self._players[0].take(Hand(cards[:5]))
        self._players[1].take(Hand(cards[5:]))
        if 0 in self._stacks:
            self._settle()
        else:
            self._acting = opener

    def wager(self, chips: int) -> None:
        """Add chips for whoever must act: 0 checks or folds, the amount to call calls, more raises."""
        acting = self._acting
        if acting is None:
            raise IllegalMoveError("The match is over." if self.loser else "Deal the next round first.")
        wager = counted(chips, self._stacks[acting], self._stacks[1 - acting], self._wagers)
        self._players[acting].pay(wager)
        self._wagers += (wager,)
        self._unmatched += (int(chips) - wager,)
        if betting_is_over(self._wagers):
            self._settle()
        else:
            self._acting = 1 - acting

    def legal_moves(self) -> list[Move]:
        """Every wager that counts in full."""
        if (acting := self._acting) is None:
            return []
        spot = Spot(self._ante, self._stacks[acting], self._stacks[1 - acting], self._wagers)
        return [0, *range(max(spot.to_call, 1), spot.max_wager + 1)]

    def play(self, move: Move) -> None:
        self.wager(move)  # type: ignore[arg-type]  # A word is refused there like any other bad amount.

    def view(self, seat: Seat = Seat.USER) -> HeadsUpView:
        """What that seat can see."""
        player, opponent = self._players[seat.value], self._players[seat.opponent.value]
        acting, spot = self._acting, None
        if acting is not None:
            spot = Spot(self._ante, self._stacks[acting], self._stacks[1 - acting], self._wagers)
        shown = spot is None and bool(self._rounds) and self._rounds[-1].shown is not None
        return HeadsUpView(
            seat=seat,
            round_number=self._round_number,
            hand=player.hand,
            opponent_hand=opponent.hand if shown else None,
            pot=spot.pot if spot else 0,
            balance=player.balance,
            opponent_balance=opponent.balance,
            to_call=spot.to_call if spot and acting == seat.value else 0,
            ante=self._ante,
            wagers=self._wagers,
            unmatched=self._unmatched,
            turn=self.turn,
            spot=spot,
            loser=self.loser,
            rounds=tuple(self._rounds),
            strengths=tuple(self._strengths[seat.value]),
            next_ante=self._next_ante(),
            last_hand=self._last_hands[seat.value],
        )

    def _balances(self) -> tuple[int, int]:
        return self._players[0].balance, self._players[1].balance

    def _next_ante(self) -> AnteRise | None:
        if not (every := self._double_every):
            return None
        round_number = (max(self._round_number - 1, 0) // every + 1) * every + 1
        return AnteRise(round_number, self._ante_due(round_number))

    def _ante_due(self, round_number: int) -> int:
        doublings = (round_number - 1) // self._double_every if self._double_every else 0
        # Long before 32 doublings it is more than anyone has.
        return self._first_ante << min(doublings, 32)

    def _settle(self) -> None:
        user, computer = self._players[0].hand, self._players[1].hand
        assert user is not None and computer is not None
        dealt = (user.strength, computer.strength)
        opener, pot = self._round_number % 2, self._ante + sum(self._wagers)
        folded = ends_in_fold(self._wagers)
        winner: int | None
        if folded:
            winner = (opener + len(self._wagers)) % 2
        else:
            winner = None if dealt[0] == dealt[1] else int(dealt[1] > dealt[0])
        if winner is None:
            self._players[opener].collect(pot // 2)
            self._players[1 - opener].collect(pot - pot // 2)
        else:
            self._players[winner].collect(pot)
        self._acting, self._last_hands = None, (user, computer)
        after = self._balances()
        self._tallies.append(Tally(user.category, computer.category, after[0]))
        seat = None if winner is None else SEATS[winner]
        shown = None if folded else (user, computer)
        self._strengths[0].append(dealt[0])
        self._strengths[1].append(dealt[1])
        self._rounds.append(
            Round(self._round_number, self._ante, self._wagers, seat, shown, self._before, after)
        )

    def __deepcopy__(self, memo: dict[int, Any]) -> Game:
        # Settled rounds and dealt hands never change, so a copy of a long match can share them.
        twin = copy.copy(self)
        twin._players = (copy.copy(self._players[0]), copy.copy(self._players[1]))
        twin._rounds, twin._tallies = self._rounds.copy(), self._tallies.copy()
        twin._strengths = (self._strengths[0].copy(), self._strengths[1].copy())
        return twin
