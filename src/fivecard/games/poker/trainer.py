"""The habits and lessons of Poker."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from fivecard.cards import Card
from fivecard.cards.card import CARDS
from fivecard.engine.review import Decision, Verdict
from fivecard.engine.rules import Move
from fivecard.engine.trainer import (
    Exercise,
    HabitKind,
    Solution,
    Theme,
    Trainer,
    difficulty,
    first_alike,
    with_other_suits,
)
from fivecard.games.poker.coach import INACCURACY, PokerCoach
from fivecard.games.poker.rules import FIND, REPLACEMENTS, PokerView
from fivecard.ranking import Category, Hand
from fivecard.ranking.hand import hand_of_strength, short_name
from fivecard.text import quoted

MOVES: tuple[Move, ...] = (FIND, *range(5))

_CODE = "1"
"""The version of a stored spot: "1/strength/9c 9d Kh 5s 2c/Qc Qd 8h 4s 3c/7d". More fields are ignored."""
_KICKERS_TRIED = 8
_MOST_RIGHT = 3
_PLAINEST = 0.15
"""A wrong move that loses this share of deals makes the easiest exercise."""
_CARDS_SEEN = (6, 10, 11, 11)
"""Face down with one replacement left, and face up with two or one. The last is the quickest to count."""

HABITS = {
    "standing": HabitKind(
        "replace-or-stand",
        "You leave replacements unused",
        "You kept your hand in {shown} of {of} spots where a replacement would have raised your chances.",
        "Replacing an odd card cannot spoil your pair. When you are behind, or cannot see the other hand, "
        "use both replacements.",
    ),
    "breaking": HabitKind(
        "pairs",
        "You break up your pairs",
        "You broke up a pair or better in {shown} of {of} spots where you should have kept it.",
        "Keep what you have made, and replace the odd cards: they can bring two pair or three of a kind.",
    ),
    "chasing": HabitKind(
        "straights-and-flushes",
        "You chase straights and flushes",
        "You drew to a straight or a flush in {shown} of {of} spots where another move was better.",
        "First see what you need. If a pair would win, more cards give you that than fill a straight.",
    ),
    "missing-draws": HabitKind(
        "straights-and-flushes",
        "You miss straights and flushes",
        "You passed up {shown} of {of} draws to a straight or a flush that were your best chance.",
        "Look for four of a suit, or four to a straight, before you throw a card. Against a big pair or "
        "better they are often worth more than your high cards.",
    ),
    "wrong-card": HabitKind(
        "which-card",
        "You replace the wrong card",
        "You replaced the wrong odd card in {shown} of {of} spots.",
        "Keep the cards that would win if they paired, and whose partners are still in the deck. "
        "The lowest card is usually the one to go, but not always.",
    ),
}


def breaks_up(hand: Hand, move: Move) -> bool:
    """Whether the move replaces a card of a pair, or of anything better."""
    if move == FIND:
        return False
    ranks = [card.rank for card in hand]
    return ranks.count(ranks[int(move)]) > 1 or (len(set(ranks)) == 5 and hand.category > Category.HIGH_CARD)


def leaves_a_draw(hand: Hand, move: Move) -> bool:
    """Whether the four cards kept are one short of a straight or a flush."""
    if move == FIND:
        return False
    kept = [card for position, card in enumerate(hand) if position != move]
    high = {card.rank for card in kept}
    low = {1 if rank == 14 else rank for rank in high}
    in_a_row = any(len(ranks) == 4 and max(ranks) - min(ranks) <= 4 for ranks in (high, low))
    return in_a_row or len({card.suit for card in kept}) == 1


def _is_beginners(hand: Hand, move: Move) -> bool:
    """A beginner replaces the lowest odd card, and with none stands."""
    odd = [position for position in range(5) if not breaks_up(hand, position)]
    return move == min(odd, key=lambda position: hand.cards[position].rank, default=FIND)


def _stands(hand: Hand, move: Move) -> bool:
    return move == FIND


class _Lesson(NamedTuple):
    move_is: Callable[[Hand, Move], bool]
    right: bool
    """Whether such a move is right. If so every right move is one, and otherwise none is."""
    hands: Callable[[Hand], bool]

    def deal(self, dice: Random) -> Exercise[PokerView] | None:
        hands = (hand_of_strength(dice.randint(1, _BEST_FLUSH), dice) for _ in count())
        hand = next(filter(self.hands, hands))
        others = dice.sample([card for card in CARDS if card not in hand.cards], dice.choice(_CARDS_SEEN) - 5)
        view = _view_of([*hand, *others], "strength")
        # A hand that is ahead plays itself. A straight or a flush is here to teach standing.
        if view.opponent_hand and hand > view.opponent_hand and hand.category < Category.STRAIGHT:
            return None
        found = _exercise(view)
        return (
            found if all(self.move_is(hand, move) == self.right for move in found.solution.passing) else None
        )


def _has_a_draw(hand: Hand) -> bool:
    return hand.category < Category.STRAIGHT and any(leaves_a_draw(hand, move) for move in MOVES)


def _has_a_pair_and_a_draw(hand: Hand) -> bool:
    return hand.category is Category.ONE_PAIR and _has_a_draw(hand)


def _has_no_pair(hand: Hand) -> bool:
    return hand.category is Category.HIGH_CARD


def _is_made(hand: Hand) -> bool:
    return hand.category > Category.HIGH_CARD


_BEST_FLUSH = Hand.parse("Ac Kc Qc Jc 9c").strength


def _theme(
    title: str, about: str, move_is: Callable[[Hand, Move], bool], hands: Callable[[Hand], bool]
) -> Theme[PokerView]:
    return Theme(title, about, (_Lesson(move_is, True, hands), _Lesson(move_is, False, hands)))


class PokerTrainer(Trainer[PokerView]):
    habit_kinds = HABITS
    themes: Mapping[str, Theme[PokerView]] = {
        "which-card": _theme("Which card goes", "Is it the lowest?", _is_beginners, _has_no_pair),
        "pairs": _theme("Keep the pair", "Or break it for a draw?", breaks_up, _has_a_pair_and_a_draw),
        "straights-and-flushes": _theme(
            "Straights and flushes", "You are one card short. Is it worth it?", leaves_a_draw, _has_a_draw
        ),
        "replace-or-stand": _theme(
            "Replace or stand", "Can this hand get better?", _stands, _is_made
        )._replace(mixed=False),
    }

    def sound_play(self, decision: Decision[PokerView]) -> Mapping[Move, float]:
        verdict = decision.verdict
        # In a deal that is won or lost whatever is done, no habit can show.
        return {} if verdict.best.value in (0, 1) and not verdict.mistaken else dict.fromkeys(MOVES, 0.0)

    def habit_shown(self, view: PokerView, move: Move, best: Move) -> str | None:
        hand = view.hand
        if move == best:
            return None
        if move == FIND:
            return "standing"
        if leaves_a_draw(hand, move) != leaves_a_draw(hand, best):
            return "chasing" if leaves_a_draw(hand, move) else "missing-draws"
        return "breaking" if breaks_up(hand, move) and not breaks_up(hand, best) else "wrong-card"

    def excuses(self, verdict: Verdict) -> bool:
        """Several moves are often about as good."""
        return not verdict.mistaken

    def comparison(self, expected: float) -> str:
        return ""

    def cost_in_words(self, cost: float) -> str:
        return f"It has cost you about {cost:.1f} wins."

    def code(self, view: PokerView, opponent: str | None, move: Move) -> str | None:
        parts = view.hand, view.opponent_hand or (), view.discards
        return "/".join([_CODE, view.ties, *(" ".join(map(str, part)) for part in parts)])

    def vary(self, code: str, dice: Random) -> Exercise[PokerView]:
        version, ties, mine, theirs, discards, *_ = code.split("/")
        known = [
            *Hand.parse(mine),
            *(Hand.parse(theirs) if theirs else ()),
            *map(Card.parse, discards.split()),
        ]
        if version != _CODE or len(discards.split()) >= REPLACEMENTS or len(set(known)) < len(known):
            raise ValueError(f"{quoted(code)} is not a spot that this version knows.")
        cards = with_other_suits(known, dice)
        # Two replacements face down take too long to count again and again.
        others = (
            _with_another_kicker(cards, dice) for _ in range(_KICKERS_TRIED if theirs or discards else 0)
        )
        varied = (_exercise(_view_of(other, ties)) for other in others)
        return first_alike(_exercise(_view_of(cards, ties)), varied)


def _view_of(cards: Sequence[Card], ties: str) -> PokerView:
    """From the user's five cards, then the computer's if they are face up, and then any discard."""
    discards = tuple(cards[len(cards) // 5 * 5 :])
    hand, theirs = Hand(cards[:5]), Hand(cards[5:10]) if len(cards) >= 10 else None
    dealt = Hand([*cards[: 5 - len(discards)], *discards])
    return PokerView(hand, theirs, dealt, discards, REPLACEMENTS - len(discards), ties, None)


def _exercise(view: PokerView) -> Exercise[PokerView]:
    """It is clear if a few moves are about the best, and all the others fail."""
    choices = PokerCoach().advise(view).choices
    passing = tuple(choice.move for choice in choices if not choice.mistaken)
    borderline = any(choice.cost > INACCURACY / 2 for choice in choices if not choice.mistaken)
    margin = min((choice.cost for choice in choices if choice.mistaken), default=1.0)
    solution = Solution(passing, passing, len(passing) <= _MOST_RIGHT and not borderline, margin)
    natural = any(_is_beginners(view.hand, move) for move in passing)
    # With more right answers, a guess is likelier to hit one.
    rating = difficulty(margin * len(passing), INACCURACY, _PLAINEST, surprise=not natural)
    key = short_name(view.hand), view.opponent_hand and short_name(view.opponent_hand)
    return Exercise(
        view, solution, rating, key, options={"face_down": not view.opponent_hand, "ties": view.ties}
    )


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
