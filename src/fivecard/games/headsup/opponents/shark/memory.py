"""Which rounds the Shark keeps, and how they are written down between matches. It needs no NumPy.

A memory is `shark 1`, and then each round, the oldest first, all parted by `;`. A round is the ante, the
Shark's balance, the user's, 1 if the Shark opened and 0 if not, the two strengths (0 if not shown), and
the wagers: `shark 1;10 190 200 0 4874 3011 20 20`.
"""

from collections.abc import Iterable

from fivecard.games.headsup.opponents.played import Played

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
