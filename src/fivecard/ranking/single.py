"""The strength of one hand."""

from collections.abc import Iterable, Sequence

from fivecard.cards.card import CARDS
from fivecard.errors import CardError, quoted, whole_number
from fivecard.ranking.classes import CLASSES, SUITED

# No rank comes five times, so a sum of powers of five tells how many of each a hand holds.
_RANK_WEIGHTS = (0, 0, *(5**power for power in range(13)))
_WEIGHTS = tuple(_RANK_WEIGHTS[card.rank] for card in CARDS)
_SUITS = tuple(int(card.suit) for card in CARDS)


def _strengths_by_weight() -> tuple[dict[int, int], dict[int, int]]:
    """The strengths of the hands of mixed suits, and of the hands of one suit."""
    mixed: dict[int, int] = {}
    suited: dict[int, int] = {}
    weight = _RANK_WEIGHTS
    for value, (category, (a, b, c, d, e)) in enumerate(CLASSES, 1):
        table = suited if category in SUITED else mixed
        table[weight[a] + weight[b] + weight[c] + weight[d] + weight[e]] = value
    return mixed, suited


_MIXED, _SUITED = _strengths_by_weight()


def strength(indices: Sequence[int]) -> int:
    """The strength, 1 to 7,462, of five distinct card indices."""
    try:
        a, b, c, d, e = indices
    except (TypeError, ValueError):
        raise _not_five(indices) from None
    # Written out, because any loop, set or call here would take longer than the evaluation.
    if not (
        (type(a) is int and type(b) is int and type(c) is int and type(d) is int and type(e) is int)
        and (0 <= a < 52 and 0 <= b < 52 and 0 <= c < 52 and 0 <= d < 52 and 0 <= e < 52)
        and (a != b != c != d != e != a != c != e != b != d != a)  # All ten pairs.
    ):
        a, b, c, d, e = _checked((a, b, c, d, e))
    table = _SUITED if _SUITS[a] == _SUITS[b] == _SUITS[c] == _SUITS[d] == _SUITS[e] else _MIXED
    return table[_WEIGHTS[a] + _WEIGHTS[b] + _WEIGHTS[c] + _WEIGHTS[d] + _WEIGHTS[e]]


def _not_five(indices: object) -> CardError:
    if isinstance(indices, list | tuple):
        return CardError(f"A hand is five cards, not {len(indices)}.")
    return CardError(f"Expected five card indices, not {quoted(indices)}.")


def _checked(values: Iterable[object]) -> list[int]:
    """The values as plain ints, which NumPy's are not, if they are different cards."""
    indices: list[int] = []
    for value in values:
        index = whole_number(value)
        if index is None or not 0 <= index < 52:
            shown = quoted(value if index is None else index)
            raise CardError(f"A card index is a whole number from 0 to 51, not {shown}.")
        if index in indices:
            card = CARDS[index]
            raise CardError(f"The {card.describe()} ({card}) is repeated: a hand is five different cards.")
        indices.append(index)
    return indices
