"""The strength of one hand."""

from collections.abc import Iterable, Sequence

from fivecard.cards.card import CARDS
from fivecard.checks import whole_number
from fivecard.errors import CardError
from fivecard.ranking.classes import CLASSES, SUITED
from fivecard.text import quoted

_INDICES = tuple(range(52))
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
        if isinstance(indices, list | tuple):
            raise CardError(f"A hand is five cards, not {len(indices)}.") from None
        raise CardError(f"Expected five card indices, not {quoted(indices)}.") from None
    # Written out, because a loop, a set or a call would take as long as the evaluation. Python keeps one copy
    # of each small int, so `is` tests type and range at once: -1, True and 1.0 all fail it.
    try:
        if (
            (_INDICES[a] is a and _INDICES[b] is b and _INDICES[c] is c)
            and (_INDICES[d] is d and _INDICES[e] is e)
            and (a != b and a != c and a != d and a != e and b != c)
            and (b != d and b != e and c != d and c != e and d != e)
        ):
            table = _SUITED if _SUITS[a] == _SUITS[b] == _SUITS[c] == _SUITS[d] == _SUITS[e] else _MIXED
            return table[_WEIGHTS[a] + _WEIGHTS[b] + _WEIGHTS[c] + _WEIGHTS[d] + _WEIGHTS[e]]
    except (IndexError, TypeError):
        pass
    return strength(_checked((a, b, c, d, e)))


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
        indices.append(_INDICES[index])
    return indices
