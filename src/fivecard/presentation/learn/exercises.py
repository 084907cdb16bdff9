"""What a lesson is made of. `lessons.py` writes the course in these terms, and `steps.py` plays it."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from fivecard.ranking import Category, Hand
from fivecard.ranking.hand import sorted_cards

Wanted = Callable[[Hand], bool]
"""The kind of hand that an exercise needs. Cards are dealt until they fit, before the draw and after."""


def any_hand(hand: Hand) -> bool:
    return True


def high_card(highest: str) -> Wanted:
    """No pair, and no card above that one."""
    return lambda hand: hand.category is Category.HIGH_CARD and _top_rank(hand) <= _rank(highest)


def pair(lowest: str, highest: str = "") -> Wanted:
    ranks = range(_rank(lowest), _rank(highest or lowest) + 1)
    return lambda hand: hand.category is Category.ONE_PAIR and _top_rank(hand) in ranks


def made(*categories: Category) -> Wanted:
    return lambda hand: hand.category in categories


def four_to_a_flush(hand: Hand) -> bool:
    """With no pair, and too far apart to be close to a straight as well."""
    suits, ranks = Counter(card.suit for card in hand), sorted(card.rank for card in hand)
    scattered = ranks[3] - ranks[0] > 4 and ranks[4] - ranks[1] > 4
    return hand.category is Category.HIGH_CARD and 4 in suits.values() and scattered and ranks[4] < 14


def _rank(letter: str) -> int:
    return "23456789TJQKA".index(letter) + 2


def _top_rank(hand: Hand) -> int:
    return sorted_cards(hand)[0].rank


DRAW = "draw"
"""In a script, the natural draw: keep what is made, or four to a flush, or else the two highest cards."""


class Play(NamedTuple):
    """The learner makes a move at the table. Any of its words may have `{hand}` for the learner's hand."""

    say: str
    task: str
    move: Literal["check", "bet", "call", "raise", "fold", "draw"]
    right: str
    wrong: Mapping[str, str]
    """For each other move, why not. At the draw they are "breaks" and "keeps". A bet may be "too small"."""
    size: Literal["half pot", "twice the pot", "chosen"] = "twice the pot"
    """Of a bet or raise in Heads-Up. One that the learner chooses must be at least twice the pot."""


class Quiz(NamedTuple):
    """The learner answers a question about the table."""

    say: str
    task: str
    answers: Mapping[str, str]
    """Each with what is said to it."""
    right: str
    """One of those."""


@dataclass(frozen=True, eq=False)
class Deal:
    """One hand of Heads-Up or Draw, or the first part of one."""

    game: str
    opponent: str
    you: Wanted
    they: Wanted
    first: Literal["you", "they"]
    """Who acts first."""
    script: tuple[str | Play | Quiz, ...]
    """A string is a move as a terminal takes it, which is made for whoever's turn it is."""
    becomes: Wanted | None = None
    """The learner's hand after the draw, if not of the kind that was dealt."""


class Comparison(NamedTuple):
    """The learner taps the better of two hands."""

    say: str
    top: str | Wanted
    bottom: str | Wanted
    wrong: str = "Not that one. {why}."


@dataclass(frozen=True, eq=False)
class TableOfSix:
    """One hand of Poker Night. The learner is in seat 0, which has the button."""

    stacks: tuple[int, ...]
    hands: Mapping[int, Wanted]
    """By seat."""
    script: tuple[str | Quiz, ...]
    """A string is a move, which is made for whoever's turn it is. The learner's are asked about first."""


Exercise = Comparison | Deal | TableOfSix


def questions_in(exercise: Exercise) -> int:
    if isinstance(exercise, Comparison):
        return 1
    return sum(not isinstance(each, str) for each in exercise.script)


class Lead(NamedTuple):
    """Where a lesson leads."""

    label: str
    action: Literal["play", "opponent", "practice", "night"]
    game: str
    argument: str = ""
    """The opponent's name, or the practice theme."""


class Lesson(NamedTuple):
    name: str
    """In addresses and in the record, so it never changes."""
    title: str
    about: str
    picture: str
    """A few cards."""
    prepared: tuple[Exercise, ...]
    """These have the same cards every time."""
    fresh: tuple[Exercise, ...]
    """These have new ones."""
    learned: str
    lead: Lead

    @property
    def steps(self) -> int:
        return sum(map(questions_in, (*self.prepared, *self.fresh)))
