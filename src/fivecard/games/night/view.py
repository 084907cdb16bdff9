"""What one seat, or somebody who only watches, can see of a hand."""

from typing import NamedTuple

from fivecard.games.night.betting import Pot, pots_of
from fivecard.games.night.events import Event
from fivecard.ranking import Hand


class NightView(NamedTuple):
    """A frozen picture of a hand, which holds no hidden card. The tuples of the table are by seat."""

    seat: int | None
    """None for a watcher."""
    hand: Hand | None
    """None for a seat that was not dealt in."""
    dealt: Hand | None
    """The seat's first five cards."""
    round_number: int
    """Which hand this is, from 1. It is 0 before the first."""
    button: int | None
    small_blind_seat: int | None
    big_blind_seat: int | None
    blinds: tuple[int, int]
    limit: str
    starting_stacks: tuple[int, ...]
    """Before the blinds. 0 for a seat that was not dealt in."""
    stacks: tuple[int, ...]
    """The chips behind."""
    bets: tuple[int, ...]
    """The chips in this round of betting."""
    put_in: tuple[int, ...]
    """The chips in the whole hand, this round's too, less any that went back."""
    playing: tuple[bool, ...]
    drawn: tuple[int | None, ...]
    shown: tuple[Hand | None, ...]
    pot: int = 0
    """All chips put in, this round's too. 0 once the hand is settled."""
    history: tuple[tuple[int, str], ...] = ()
    """Each move with its seat: "fold", "check", "call", "bet 40", "raise 40" or "drew 3"."""
    events: tuple[Event, ...] = ()
    turn: int | None = None
    """Who must move, or None once the hand is settled. The fields below are for that seat."""
    drawing: bool = False
    to_call: int = 0
    min_raise: int | None = None
    max_raise: int | None = None

    @property
    def pots(self) -> tuple[Pot, ...]:
        """The main pot and side pots of the betting that is complete. Once settled, those that were won."""
        return pots_of([paid - bet for paid, bet in zip(self.put_in, self.bets, strict=True)], self.playing)

    @property
    def gains(self) -> tuple[int, ...]:
        """What each seat has won or lost in this hand so far."""
        pairs = zip(self.stacks, self.starting_stacks, strict=True)
        return tuple(stack - start if start else 0 for stack, start in pairs)


def view_before_play(
    seat: int | None, stacks: tuple[int, ...], blinds: tuple[int, int], limit: str
) -> NightView:
    """The table before its first hand."""
    zeros, nothing = (0,) * len(stacks), (None,) * len(stacks)
    return NightView(
        seat=seat,
        hand=None,
        dealt=None,
        round_number=0,
        button=None,
        small_blind_seat=None,
        big_blind_seat=None,
        blinds=blinds,
        limit=limit,
        starting_stacks=zeros,
        stacks=stacks,
        bets=zeros,
        put_in=zeros,
        playing=(False,) * len(stacks),
        drawn=nothing,
        shown=nothing,
    )
