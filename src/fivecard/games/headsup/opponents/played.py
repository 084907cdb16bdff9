"""A settled round, as a strategy that learns is told of it, and the Shark's memory of such rounds.

A memory is `shark 1`, and then each round, the oldest first, all parted by `;`. A round is the ante, the
Shark's balance, the user's, 1 if the Shark opened and 0 if not, the two strengths (0 if not shown), and
the wagers: `shark 1;10 190 200 0 4874 3011 20 20`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from fivecard.checks import in_range
from fivecard.engine.rules import Seat
from fivecard.errors import OptionError
from fivecard.games.headsup.betting import MAX_CHIPS, Spot, Wagers, betting_is_over, counted, ends_in_fold
from fivecard.games.headsup.rules import Round, opener_of
from fivecard.ranking.classes import STRENGTHS
from fivecard.text import quoted


@dataclass(frozen=True, slots=True)
class Played:
    """What one player saw of a round. The balances and wagers are as in a `Spot`.

    `opponent_strength` is None after a fold. Where the ante took the poster's last chip, that balance is 0
    and there are no wagers.
    """

    ante: int
    balance: int
    opponent_balance: int
    opened: bool
    wagers: Wagers
    strength: int | None
    opponent_strength: int | None = None

    def __post_init__(self) -> None:
        for field, least in (("ante", 1), ("balance", 0), ("opponent_balance", 0)):
            chips = in_range(f"A played round's {field}", getattr(self, field), least, 2 * MAX_CHIPS)
            object.__setattr__(self, field, chips)
        for field in ("strength", "opponent_strength"):
            if (value := getattr(self, field)) is not None:
                object.__setattr__(self, field, in_range(f"A played round's {field}", value, 1, STRENGTHS))
        stack = min(self.balance, self.opponent_balance)
        wagers: Wagers = ()
        for wager in self.wagers:
            if betting_is_over(wagers):
                raise OptionError(f"The wagers {quoted(self.wagers)} go on after the round has ended.")
            wagers += (counted(wager, stack, stack, wagers),)
        if stack and not betting_is_over(wagers):
            raise OptionError(f"The wagers {quoted(self.wagers)} do not settle a round.")
        object.__setattr__(self, "wagers", wagers if stack else ())
        object.__setattr__(self, "opened", bool(self.opened))
        if ends_in_fold(wagers):
            # A fold shows no cards, so no strategy can learn from them, whoever made this record.
            object.__setattr__(self, "opponent_strength", None)


def played_by(seat: Seat, settled: Round, strength: int | None = None) -> Played:
    """The round from that seat's side. `strength` is the seat's own, which only a showdown makes public."""
    own, other, opened = seat.value, seat.opponent.value, opener_of(settled.number) is seat
    balance = settled.before[own] - (0 if opened else settled.ante)
    opponent_balance = settled.before[other] - (settled.ante if opened else 0)
    shown = settled.shown
    strengths = (shown[own].strength, shown[other].strength) if shown else (strength, None)
    return Played(settled.ante, balance, opponent_balance, opened, settled.wagers, *strengths)


def opponent_moves(played: Played) -> Iterator[tuple[Spot, int]]:
    """Each spot that the opponent faced, and its wager there."""
    for step in range(played.opened, len(played.wagers), 2):
        spot = Spot(played.ante, played.opponent_balance, played.balance, played.wagers[:step])
        yield spot, played.wagers[step]


_HEADING = "shark 1"
_KEPT = 120
_LONGEST_ROUND = 64


def first_kept(rounds: int) -> int:
    """The place of the oldest that it keeps of so many rounds.

    Forgetting means learning the rest again, so it waits until it has twice as many as it must keep.
    """
    return max(rounds // _KEPT - 1, 0) * _KEPT


def written(rounds: Iterable[Played]) -> str:
    return ";".join([_HEADING, *map(_line, rounds)])


def _line(played: Played) -> str:
    stakes = played.ante, played.balance, played.opponent_balance, int(played.opened)
    return " ".join(map(str, (*stakes, played.strength or 0, played.opponent_strength or 0, *played.wagers)))


def remembered(memory: str) -> list[Played]:
    """The rounds in a memory. One that is damaged, or from a later version, holds none."""
    if len(memory) > 2 * _KEPT * _LONGEST_ROUND:
        return []
    heading, *lines = memory.split(";")
    try:
        return [_round(*map(int, line.split())) for line in lines] if heading == _HEADING else []
    except (TypeError, ValueError):
        return []


def _round(
    ante: int, balance: int, other: int, opened: int, strength: int, shown: int, *wagers: int
) -> Played:
    return Played(ante, balance, other, bool(opened), wagers, strength or None, shown or None)
