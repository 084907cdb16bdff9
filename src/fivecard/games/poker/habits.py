"""The user's habits in Poker."""

from collections.abc import Sequence
from typing import NamedTuple

from fivecard.engine.review import Decision
from fivecard.engine.rules import Move
from fivecard.engine.trainer import Habit
from fivecard.engine.training import Trial, is_habit
from fivecard.games.poker.rules import FIND, PokerView
from fivecard.ranking import Category, Hand

MOVES: tuple[Move, ...] = (FIND, *range(5))


class _Words(NamedTuple):
    claim: str
    cure: str


HABITS = {
    "standing": _Words(
        "You kept your hand in {shown} of {of} spots where a replacement would have raised your chances.",
        "Replacing a card that is no part of your hand's name costs nothing. When you are behind, or cannot "
        "see the other hand, use both replacements.",
    ),
    "breaking": _Words(
        "You broke up a pair or better, at a cost, in {shown} of {of} spots where it was best kept.",
        "Keep what you have made, and replace the odd cards: they can bring two pair or three of a kind.",
    ),
    "chasing": _Words(
        "You drew to a straight or a flush, at a cost, in {shown} of {of} spots with a better move.",
        "See what you need first. If a pair would win, more cards give you that than fill a straight.",
    ),
    "missing-draws": _Words(
        "You passed up {shown} of {of} draws to a straight or a flush that were your best chance.",
        "Look for four of a suit, or four to a straight, before you throw a card. Against a big pair or "
        "better they are often worth more than your high cards.",
    ),
    "wrong-card": _Words(
        "You replaced the wrong odd card in {shown} of {of} spots.",
        "Keep the cards that would win if they paired, and those whose twins are still in the deck. "
        "The lowest card is usually the one to go, but not always.",
    ),
}


def habit_shown(hand: Hand, move: Move, best: Move) -> str | None:
    """The habit that a move would point to, if it is worse than the best one."""
    if move == best:
        return None
    if move == FIND:
        return "standing"
    if leaves_a_draw(hand, move) != leaves_a_draw(hand, best):
        return "chasing" if leaves_a_draw(hand, move) else "missing-draws"
    return "breaking" if breaks_up(hand, move) and not breaks_up(hand, best) else "wrong-card"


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


def habits(decisions: Sequence[Decision[PokerView]]) -> list[Habit]:
    trials: dict[str, list[Trial]] = {key: [] for key in HABITS}
    costs = dict.fromkeys(HABITS, 0.0)
    for decision in decisions:
        hand, verdict = decision.view.hand, decision.verdict
        if verdict.best.worth in (0, 1) and not verdict.mistaken:
            continue
        shown = habit_shown(hand, verdict.played.move, verdict.best.move) if verdict.mistaken else None
        for key in filter(None, {habit_shown(hand, move, verdict.best.move) for move in MOVES}):
            trials[key].append(Trial(key == shown))
            costs[key] += verdict.loss * (key == shown)
    found = [
        Habit(
            key,
            words.claim.format(shown=sum(trial.shown for trial in trials[key]), of=len(trials[key])),
            words.cure,
            costs[key],
            f"about {costs[key]:.1f} wins",
        )
        for key, words in HABITS.items()
        if is_habit(trials[key])
    ]
    return sorted(found, key=lambda habit: -habit.cost)
