"""Kinds of spot to practise, and hands that the Expert could have brought to them."""

from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from fivecard.cards.card import CARDS
from fivecard.engine.training import with_other_suits
from fivecard.games.draw.betting import BETTING_STEPS, CALL, FOLD, RAISE, Phase, Spot, steps_to
from fivecard.games.draw.coach.ranges import EXPERT, Ranges, ranges_of
from fivecard.games.draw.coach.sample import Floats, buckets, categories, deals
from fivecard.games.draw.discards import CARDS_DRAWN, THROWN
from fivecard.games.draw.opponents.policy import sample
from fivecard.ranking import Category, Hand

_ALWAYS = 0.98
_SEEN = 0.005
"""A player comes to a spot often enough to practise it, with this share of its hands."""
_DRAWS_TRIED = 30


class Lesson(NamedTuple):
    histories: tuple[str, ...]
    step: str | None = None
    """What the Expert always does with the hand, in a round of betting."""
    categories: tuple[Category, ...] = tuple(Category)


def _second(*bettings: str) -> tuple[str, ...]:
    spots = product(("rc", "rc", "rrc", "crc"), "0123333", "0123333", bettings)
    return tuple(f"{line}/{first}{second}/{betting}" for line, first, second, betting in spots)


_PAIR_OR_BETTER = tuple(Category)[1:]
_DRAWS = tuple(f"{line}/{count}" for line in ("rc", "rrc", "rrrc") for count in ("", "", "1", "2", "3"))

EARLY_FOLD = Lesson(("", "r", "rr"), FOLD)
EARLY_CALL = Lesson(("r", "rr", "rrr"), CALL)
EARLY_RAISE = Lesson(("", "c", "r", "rr"), RAISE)
PAIR_DRAW = Lesson(_DRAWS, categories=(Category.ONE_PAIR,))
WEAK_DRAW = Lesson(_DRAWS, categories=(Category.HIGH_CARD,))
LATE_FOLD = Lesson(_second("r", "cr", "rr"), FOLD, _PAIR_OR_BETTER)
LATE_CALL = Lesson(_second("r", "cr", "rr"), CALL)
CHECK = Lesson(_second("", "c"), CALL, _PAIR_OR_BETTER)
BET = Lesson(_second("", "c", "r", "cr"), RAISE, _PAIR_OR_BETTER)
BLUFF = Lesson(_second("", "c"), RAISE, (Category.HIGH_CARD,))


def is_reached(opponent: Ranges, spot: Spot) -> bool:
    """Whether the opponent of the player to act often plays this way."""
    other = spot.actor.other
    if spot.phase is not Phase.SECOND_BETTING:
        return bool(opponent.dealt(other, spot.history).sum() >= _SEEN)
    drawn = spot.history[: spot.history.rindex("/") + 1]
    return bool(opponent.dealt(other, drawn).sum() * opponent.finals(other, spot).sum() >= _SEEN)


def hands_for(lesson: Lesson, spot: Spot, dice: Random) -> tuple[Hand, Hand] | None:
    """As dealt and as it stands. None if the Expert seldom has such a hand there."""
    expert = ranges_of(EXPERT)
    if spot.phase is Phase.SECOND_BETTING:
        return _drawn_to(lesson, spot, dice)
    weights = expert.dealt(spot.actor, spot.history) * np.isin(categories()[deals().rows], lesson.categories)
    if lesson.step:
        weights *= expert.betting(spot)[BETTING_STEPS.index(lesson.step)] >= _ALWAYS
    hand = _dealt_from(weights, dice)
    return (hand, hand) if hand else None


def _drawn_to(lesson: Lesson, spot: Spot, dice: Random) -> tuple[Hand, Hand] | None:
    assert lesson.step
    expert, position = ranges_of(EXPERT), spot.actor
    own = [(earlier, step) for earlier, step in steps_to(spot) if earlier.actor is position]
    draws_at, count = next((earlier, step) for earlier, step in own if earlier.phase is Phase.DRAW)
    dealt = _dealt_from(expert.dealt(position, draws_at.after(count).history), dice)
    if dealt is None:
        return None
    thrown = THROWN[sample(expert.chances(draws_at, dealt) * (int(count) == CARDS_DRAWN), dice.random())]
    fits = (expert.betting(spot)[BETTING_STEPS.index(lesson.step)] >= _ALWAYS) * 1.0
    for earlier, step in own:
        if earlier.phase is Phase.SECOND_BETTING:
            fits *= expert.betting(earlier)[BETTING_STEPS.index(step)]
    stock = [card for card in CARDS if card not in dealt.cards]
    for _ in range(_DRAWS_TRIED):
        new = dice.sample(stock, 5)
        hand = Hand(new.pop() if goes else card for card, goes in zip(dealt, thrown, strict=True))
        if hand.category in lesson.categories and dice.random() < fits[buckets().of_row[hand.strength - 1]]:
            return dealt, hand
    return None


def _dealt_from(weights: Floats, dice: Random) -> Hand | None:
    if weights.sum() < _SEEN / 5:
        return None
    cards = [CARDS[index] for index in deals().hands[sample(weights, dice.random())]]
    return Hand(dice.sample(with_other_suits(cards, dice), 5))
