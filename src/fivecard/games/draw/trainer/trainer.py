"""The trainer for Five-Card Draw."""

from collections.abc import Sequence
from random import Random

from fivecard.cards.card import CARDS, Card
from fivecard.checks import one_of
from fivecard.engine.review import Decision
from fivecard.engine.trainer import Exercise, Habit, Trainer
from fivecard.engine.training import nearest, with_other_suits
from fivecard.games.draw.betting import spot_at
from fivecard.games.draw.coach.opponent import KnownOpponent
from fivecard.games.draw.coach.ranges import EXPERT
from fivecard.games.draw.opponents.registry import BUILT_IN, LADDER
from fivecard.games.draw.trainer.exercises import solved, suits
from fivecard.games.draw.trainer.habits import HABITS, habits
from fivecard.games.draw.trainer.lessons import (
    BET,
    BLUFF,
    CHECK,
    EARLY_CALL,
    EARLY_FOLD,
    EARLY_RAISE,
    LATE_CALL,
    LATE_FOLD,
    PAIR_DRAW,
    WEAK_DRAW,
    hands_for,
    is_reached,
)
from fivecard.games.draw.view import DrawView
from fivecard.ranking import Category, Hand
from fivecard.ranking.hand import short_name
from fivecard.text import quoted

_CODE = "1"
"""The version of a stored spot: "1;classic;rc/31/r;9c 9d Kh 5s 2c;9c 9d 4h Ts As"."""
_TRIES, _SPOTS_TRIED, _KICKERS_TRIED = 6, 12, 4
_PLAYS_ITSELF = 1.5

# The practice of a habit includes the limits of its cure, so that the answer cannot be guessed.
_COURSES = {
    None: (
        EARLY_FOLD,
        EARLY_CALL,
        EARLY_RAISE,
        PAIR_DRAW,
        WEAK_DRAW,
        LATE_FOLD,
        LATE_CALL,
        CHECK,
        BET,
        BLUFF,
    ),
    "tight": (EARLY_CALL, EARLY_CALL, EARLY_RAISE, EARLY_FOLD),
    "loose": (EARLY_FOLD, EARLY_FOLD, EARLY_CALL),
    "limping": (EARLY_RAISE, EARLY_RAISE, EARLY_CALL),
    "raising": (EARLY_CALL, EARLY_CALL, EARLY_RAISE),
    "kickers": (PAIR_DRAW,),
    "standing-pat": (PAIR_DRAW, WEAK_DRAW),
    "discards": (PAIR_DRAW, WEAK_DRAW, WEAK_DRAW),
    "folding": (LATE_CALL, LATE_CALL, LATE_FOLD),
    "calling": (LATE_FOLD, LATE_FOLD, LATE_CALL),
    "bluffing": (CHECK, CHECK, LATE_CALL, BET),
    "passive": (BET, BET, CHECK),
    "never-bluffing": (BLUFF, BLUFF, CHECK),
}


class DrawTrainer(Trainer[DrawView]):
    def habits(self, decisions: Sequence[Decision[DrawView]]) -> list[Habit]:
        return habits(decisions)

    def exercise(self, rating: float, dice: Random, habit: str | None = None) -> Exercise[DrawView]:
        course = _COURSES[None if habit is None else one_of("A habit", habit, list(HABITS))]

        def make() -> Exercise[DrawView] | None:
            lesson, opponent = dice.choice(course), KnownOpponent(dice.choice(LADDER).name)
            for _ in range(_SPOTS_TRIED):
                spot = spot_at(dice.choice(lesson.histories))
                hands = hands_for(lesson, spot, dice) if is_reached(opponent.ranges, spot) else None
                if hands and dice.random() < suits(rating, spot, hands[1]):
                    found = solved(spot, *hands, opponent)
                    return found.exercise if found and found.plainness < _PLAYS_ITSELF else None
            return None

        return nearest(make, rating, _TRIES)

    def code(self, view: DrawView, opponent: str | None) -> str | None:
        assert view.dealt and view.hand
        name = opponent if opponent and opponent in BUILT_IN else EXPERT
        if not solved(view.spot, view.dealt, view.hand, KnownOpponent(name)):
            return None
        return ";".join(map(str, (_CODE, name, view.history, view.dealt, view.hand)))

    def vary(self, code: str, dice: Random) -> Exercise[DrawView]:
        version, name, history, dealt, hand = code.split(";")
        spot, cards = spot_at(history), [*Hand.parse(dealt), *Hand.parse(hand)]
        if version != _CODE or name not in BUILT_IN or spot.over:
            raise ValueError(f"{quoted(code)} is not a spot that this version knows.")
        cards, opponent = with_other_suits(cards, dice), KnownOpponent(name)
        if not (same := solved(spot, Hand(cards[:5]), Hand(cards[5:]), opponent)):
            raise ValueError(f"{quoted(code)} no longer has a clear answer.")
        for varied in _with_another_kicker(cards, dice)[:_KICKERS_TRIED]:
            other = solved(spot, Hand(varied[:5]), Hand(varied[5:]), opponent)
            if other and other.answer == same.answer:
                return other.exercise
        return same.exercise


def _with_another_kicker(cards: list[Card], dice: Random) -> list[list[Card]]:
    """The dealt and the present hand, in a row, in every way that changes one rank and neither's name."""
    ranks, found = {card.rank for card in cards}, []
    names = short_name(Hand(cards[:5])), short_name(Hand(cards[5:]))
    # With nothing matched, the draw was made for the ranks of the cards that were kept.
    drew_to_ranks = cards[:5] != cards[5:] and Hand(cards[:5]).category is Category.HIGH_CARD
    for old in (card for card in cards[5:] if not (drew_to_ranks and card in cards[:5])):
        for new in (card for card in CARDS if card.suit == old.suit and card.rank not in ranks):
            varied = [new if card == old else card for card in cards]
            if (short_name(Hand(varied[:5])), short_name(Hand(varied[5:]))) == names:
                found.append(varied)
    return dice.sample(found, len(found))
