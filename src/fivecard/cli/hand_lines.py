"""The line that is printed for a hand, for people or as JSON, and a quick way to the lines of many."""

import json
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from fivecard.cards.card import CARDS
from fivecard.cards.notation import RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS
from fivecard.errors import CardError
from fivecard.ranking import Hand, strengths, words
from fivecard.ranking.classes import CLASSES, STRENGTHS

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Style(NamedTuple):
    template: str
    """Takes the five cards and then the ending."""
    ending: Callable[[int], str]
    """All that depends only on the strength."""

    def line(self, hand: Hand) -> str:
        return self.template % (*hand.cards, self.ending(hand.strength))


@cache
def _text_ending(strength: int) -> str:
    hand = CLASSES[strength - 1]
    return f"{words.describe(hand)} (strength {strength} of {STRENGTHS}, score {hand.score})"


@cache
def _json_ending(strength: int) -> str:
    hand = CLASSES[strength - 1]
    facts = {
        "category": str(hand.category),
        "strength": strength,
        "score": hand.score,
        "description": words.describe(hand),
    }
    return json.dumps(facts)[1:-1]


TEXT = Style("%s %s %s %s %s  %s", _text_ending)
JSON = Style('{"cards": ["%s", "%s", "%s", "%s", "%s"], %s}', _json_ending)


FEWEST_ROWS = 1000
"""A shorter block does not repay the wait for NumPy."""

_SEPARATORS = b' ,;\t"'


def _by_letter(ranks: bytes, suits: bytes) -> bytes:
    """A table for `translate` that maps each rank and suit letter, in either case."""
    letters = RANK_LETTERS + SUIT_LETTERS
    return bytes.maketrans((letters.upper() + letters.lower()).encode(), 2 * (ranks + suits))


# A rank becomes A and a suit becomes s. Every other byte stays as it is, and so is neither.
_SHAPES = _by_letter(b"A" * 13, b"s" * 4)
_VALUES = _by_letter(bytes(range(0, 52, 4)), bytes(range(4)))


def evaluate_plain(block: list[str], style: Style) -> str | None:
    """The line for each row such as `As Ks Qs Js 10s`, or None if the block is short or has other rows."""
    if len(block) < FEWEST_ROWS:
        return None
    text = "\n".join(block).replace("10", "T")
    for symbol, letter in zip(SUIT_SYMBOLS, SUIT_LETTERS, strict=True):
        text = text.replace(symbol, letter)
    data = text.encode("ascii", "replace")
    # Cards are found before the separators go, since "A s" is not one.
    shapes = data.translate(_SHAPES).replace(b"As", b"c").translate(None, _SEPARATORS)
    if not set(shapes.split(b"\n")) <= {b"ccccc", b""}:
        return None
    try:
        return _lines(data.translate(_VALUES, _SEPARATORS + b"\n"), style)
    except CardError:
        return None


def _lines(values: bytes, style: Style) -> str:
    """The lines for these bytes, of which each two add up to a card's index."""
    import numpy as np

    pairs = np.frombuffer(values, np.uint8)
    hands = (pairs[::2] + pairs[1::2]).reshape(-1, 5)
    pieces = np.empty((len(hands), 4), object)
    first_two, next_two, last, endings = _pieces(style)
    pieces[:, 0] = first_two[hands[:, 0], hands[:, 1]]
    pieces[:, 1] = next_two[hands[:, 2], hands[:, 3]]
    pieces[:, 2] = last[hands[:, 4]]
    pieces[:, 3] = endings[strengths(hands) - 1]
    return "".join(pieces.ravel().tolist())


@cache
def _pieces(style: Style) -> tuple["NDArray[np.object_]", ...]:
    """Every line in four parts, which are far quicker to join than a template is to fill."""
    import numpy as np

    *before_cards, before_ending, after = style.template.split("%s")
    a, b, c, d, e = (np.array([f"{before}{card}" for card in CARDS], object) for before in before_cards)
    endings = [f"{before_ending}{style.ending(value)}{after}\n" for value in range(1, STRENGTHS + 1)]
    return a[:, None] + b, c[:, None] + d, e, np.array(endings, object)
