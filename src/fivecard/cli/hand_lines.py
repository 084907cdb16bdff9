"""The line that is printed for a hand, for people or as JSON."""

import json
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from fivecard.ranking import Hand, words
from fivecard.ranking.classes import CLASSES, STRENGTHS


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
