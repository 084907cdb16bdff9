"""Habits and practice for Poker."""

from collections.abc import Callable, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from fivecard.cards import Card
from fivecard.cards.card import CARDS
from fivecard.checks import one_of
from fivecard.engine.review import Decision
from fivecard.engine.rules import Move
from fivecard.engine.trainer import Exercise, Habit, Trainer
from fivecard.engine.training import difficulty, nearest, with_other_suits
from fivecard.games.poker.coach import INACCURACY, PokerCoach
from fivecard.games.poker.habits import HABITS, MOVES, breaks_up, habit_shown, habits, leaves_a_draw
from fivecard.games.poker.rules import FIND, REPLACEMENTS, PokerView
from fivecard.ranking import Category, Hand
from fivecard.ranking.hand import short_name
from fivecard.text import quoted

_CODE = "1"
"""The version of a stored spot. After the cards come the right moves and the rating:
"1/strength/9c 9d Kh 5s 2c/Qc Qd 8h 4s 3c/7d/3 4/950"."""
_TRIES, _SLOW_TRIES, _KICKERS_TRIED = 14, 4, 8
# How many cards are seen, face down with one replacement left, and face up with two or one.
_FACE_DOWN, _TWO_LEFT, _ONE_LEFT = 6, 10, 11
_HANDS_TRIED = 5
"""Some kinds of hand are slow to come by, so each is tried against several others."""
_MOST_RIGHT = 3
_PLAINEST = 0.15


class _Solved(NamedTuple):
    exercise: Exercise[PokerView]
    best: Move
    right: frozenset[Move]


def _has_a_draw(hand: Hand) -> bool:
    return any(leaves_a_draw(hand, move) for move in MOVES)


def _has_a_dear_draw(hand: Hand) -> bool:
    """To a straight, for which a pair or an ace has to go."""
    dear = (position for position, card in enumerate(hand) if card.rank == 14 or breaks_up(hand, position))
    return len({card.suit for card in hand}) > 2 and any(leaves_a_draw(hand, position) for position in dear)


_HANDS_FOR: dict[str, Callable[[Hand], bool]] = {
    "standing": lambda hand: hand.category > Category.HIGH_CARD,
    "breaking": lambda hand: hand.category > Category.HIGH_CARD,
    "chasing": _has_a_dear_draw,
    "missing-draws": _has_a_draw,
    "wrong-card": lambda hand: True,
}


class PokerTrainer(Trainer[PokerView]):
    def habits(self, decisions: Sequence[Decision[PokerView]]) -> list[Habit]:
        return habits(decisions)

    def exercise(self, rating: float, dice: Random, habit: str | None = None) -> Exercise[PokerView]:
        key = dice.choice(list(HABITS)) if habit is None else one_of("A habit", habit, list(HABITS))

        tried, hands = count(1), [_hand(_HANDS_FOR[key], dice) for _ in range(_HANDS_TRIED)]

        def make() -> Exercise[PokerView] | None:
            # As time runs short it deals only what is quick to count, and in the end takes any fair spot.
            tries = next(tried)
            size = _ONE_LEFT if tries > _SLOW_TRIES else dice.choice((_FACE_DOWN, _TWO_LEFT, _TWO_LEFT))
            hand = hands[tries % len(hands)] if tries <= _TRIES else _hand(_HANDS_FOR[key], dice)
            found = _solved(_dealt(hand, size, dice))
            return found.exercise if found and (tries > _TRIES or _tempts(found, key)) else None

        return nearest(make, rating, _TRIES)

    def code(self, view: PokerView, opponent: str | None) -> str | None:
        if not view.replacements_left or not (found := _solved(view)):
            return None
        right = [move for move in MOVES if move in found.right]
        parts = view.hand, view.opponent_hand or (), view.discards, right, [round(found.exercise.rating)]
        return "/".join([_CODE, view.ties, *(" ".join(map(str, part)) for part in parts)])

    def vary(self, code: str, dice: Random) -> Exercise[PokerView]:
        version, ties, mine, theirs, discards, right, rating = code.split("/")
        known = [
            *Hand.parse(mine),
            *(Hand.parse(theirs) if theirs else ()),
            *map(Card.parse, discards.split()),
        ]
        if version != _CODE or len(discards.split()) >= REPLACEMENTS or len(set(known)) < len(known):
            raise ValueError(f"{quoted(code)} is not a spot that this version knows.")
        cards = with_other_suits(known, dice)
        # Two replacements face down take too long to count more than once.
        for _ in range(_KICKERS_TRIED if theirs or discards else 1):
            other = _solved(_view_of(_with_another_kicker(cards, dice), ties))
            if other and set(map(str, other.right)) == set(right.split()):
                return other.exercise
        return _exercise(_view_of(cards, ties), int(rating))


def _tempts(found: _Solved, habit: str) -> bool:
    """Whether someone with the habit would get it wrong."""
    hand, wrong = found.exercise.view.hand, set(MOVES) - found.right
    return any(habit_shown(hand, move, found.best) == habit for move in wrong)


def _hand(fits: Callable[[Hand], bool], dice: Random) -> Hand:
    """A straight or better plays itself."""
    while True:
        hand = Hand(dice.sample(CARDS, 5))
        if hand.category < Category.STRAIGHT and fits(hand):
            return hand


def _dealt(hand: Hand, seen: int, dice: Random) -> PokerView:
    """Face up, the hand is behind, since one that is ahead plays itself."""
    rest = [card for card in CARDS if card not in hand.cards]
    while True:
        others = dice.sample(rest, seen - 5)
        if seen == _FACE_DOWN or hand < Hand(others[:5]):
            return _view_of([*hand, *others], "strength")


def _view_of(cards: Sequence[Card], ties: str) -> PokerView:
    """From the user's five cards, then the computer's if they are face up, and then any discard."""
    discards = tuple(cards[len(cards) // 5 * 5 :])
    hand, theirs = Hand(cards[:5]), Hand(cards[5:10]) if len(cards) >= 10 else None
    dealt = Hand([*cards[: 5 - len(discards)], *discards])
    return PokerView(hand, theirs, dealt, discards, REPLACEMENTS - len(discards), ties, None)


def _solved(view: PokerView) -> _Solved | None:
    """None unless a few moves are about the best, and all the others are clearly worse."""
    advice = PokerCoach().advise(view)
    losses = {choice.move: advice.best.worth - choice.worth for choice in advice.choices}
    right = frozenset(move for move, loss in losses.items() if loss < INACCURACY)
    if len(right) > _MOST_RIGHT or any(losses[move] > INACCURACY / 2 for move in right):
        return None
    margin = min(loss for move, loss in losses.items() if move not in right)
    surprise = 0.0 if _beginners_move(view) in right else 1.0
    # With more right answers, a guess is likelier to hit one.
    rating = difficulty(margin * len(right), INACCURACY, _PLAINEST, surprise)
    return _Solved(_exercise(view, rating), advice.best.move, right)


def _exercise(view: PokerView, rating: float) -> Exercise[PokerView]:
    return Exercise(view, rating, options={"face_down": view.opponent_hand is None, "ties": view.ties})


def _beginners_move(view: PokerView) -> Move:
    """The lowest odd card goes."""
    odd = [position for position in range(5) if not breaks_up(view.hand, position)]
    return min(odd, key=lambda position: view.hand.cards[position].rank) if odd else FIND


def _with_another_kicker(cards: list[Card], dice: Random) -> list[Card]:
    """One of the user's cards changed for another of its suit, which leaves the hand's name as it was."""
    changed = [
        [*cards[:position], card, *cards[position + 1 :]]
        for position in range(5)
        for card in CARDS
        if card not in cards
        and card.suit == cards[position].suit
        and abs(card.rank - cards[position].rank) <= 3
    ]
    alike = [other for other in changed if short_name(Hand(other[:5])) == short_name(Hand(cards[:5]))]
    return dice.choice(alike or [cards])
