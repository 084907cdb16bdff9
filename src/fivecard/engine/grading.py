"""How a decision against an opponent is graded and explained, in any game for chips."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fivecard.engine.review import Grade
from fivecard.text import percent

EXPERTS_OWN = 0.01
"""A play that the Expert makes this often with the hand is one of its own."""
UNEXCUSED = 0.1
"""The share of such a play's loss that counts."""
SHOWN = 0.05
"""Fewer chips than this round to none."""

_BELOW_BEST = (Grade.GOOD, Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)


def grade_of(fault: float, thresholds: Iterable[float], *, let_off: bool = False) -> Grade:
    """For a play that is not the best. An inaccuracy, a mistake and a blunder begin at the thresholds."""
    return _BELOW_BEST[max(bisect_right(list(thresholds), fault) - let_off, 0)]


class Shortfall(NamedTuple):
    """How a play compares, in chips."""

    opponent: str
    loss: float
    """Beside the Expert's play. Below 0 it is a gain."""
    missed: float
    """Beside the best play."""
    notable: float
    """The least difference worth a mention."""
    experts_chance: float
    """How often the Expert plays so."""


def reasons(grade: Grade, short: Shortfall, best: str | None, why: str, aside: str = "") -> Iterator[str]:
    """`best` labels the best play, unless that was the one made, and `why` says why it is best."""
    if grade is Grade.EXPLOIT:
        yield f"Against {short.opponent} this wins {-short.loss:,.1f} chips more than the Expert's play."
    if best is None:
        yield why
    elif grade in _BELOW_BEST:
        yield f"Best: {best}. {why} {_difference(short)}"
    elif short.missed >= short.notable:
        yield f"{best} wins {short.missed:,.1f} more again. {why}"
    else:
        yield f"{best} is as good{aside}. {why}"


def never_played(answer: str = "", cost: float = 0.0) -> str:
    """Of a play that is no part of the Expert's game. `answer` is what a good player would do about it."""
    warning = f": someone who noticed would {answer}, and it would cost about {cost:,.1f} chips each time"
    return f"The Expert all but never plays such a hand this way{warning * bool(answer)}."


def _difference(short: Shortfall) -> str:
    opponent, loss, missed = short.opponent, short.loss, short.missed
    if max(loss, missed) < SHOWN:
        return f"Your play {'gains' if loss < -1 else 'breaks even'} against {opponent}, this once."
    if short.experts_chance >= EXPERTS_OWN and missed >= SHOWN:
        return (
            f"The Expert plays as you did {percent(short.experts_chance)} of the time, "
            f"but against {opponent} the best play wins {missed:,.1f} chips more."
        )
    if loss < SHOWN:
        return f"Against {opponent}, that wins {missed:,.1f} chips more than your play."
    return f"Against {opponent}, your play wins {loss:,.1f} chips less than the Expert's would."
