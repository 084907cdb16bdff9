"""Luck in Five-Card Draw: against a known strategy, and between two people."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from fivecard.engine.review import Decision
from fivecard.games.draw.betting import BETTING_STEPS, DRAW_STEPS, START, Phase, Role, Spot, spot_at
from fivecard.games.draw.coach.groups import BEFORE_THE_DRAW, buckets, examples
from fivecard.games.draw.coach.values import (
    EXPERT,
    Drawing,
    Opposition,
    Prospects,
    Ranges,
    after,
    likely,
    ranges_of,
    second_betting,
)
from fivecard.games.draw.discards import CARDS_DRAWN, THROWN
from fivecard.games.draw.view import DrawView, Round
from fivecard.ranking import Hand, strengths

_SHUFFLES = 400
"""How many orders of the deck stand for the draws that might have come."""

BEFORE_THE_DEAL = {
    "caller": (6.58, 7.26),
    "folder": (14.39, 9.57),
    "bluffer": (22.57, 20.15),
    "classic": (4.59, 3.22),
    "expert": (0.91, -0.34),
}
"""`before_the_deal` for the ladder, since it takes a fifth as long as a review of 100 hands."""


def luck_against(
    opponent: Ranges, settled: Round, role: Role, decisions: Sequence[Decision[DrawView]]
) -> float:
    """Every change in the hand's value that was not the player's own move. Its mean is zero."""
    verdicts = (decision.verdict for decision in decisions)
    given_up = sum(each.outlook - each.played.value - each.played.charge for each in verdicts)
    usually = BEFORE_THE_DEAL.get(opponent.name) or before_the_deal(opponent)
    return settled.gain + given_up - usually[role]


@lru_cache(maxsize=8)
def before_the_deal(opponent: Ranges) -> list[float]:
    """What the best play wins a hand, on average, in each position."""
    values = [0.0 for _ in Role]
    for hand, share in chain(*examples(BEFORE_THE_DRAW)):
        draws = Drawing(hand)
        for role in Role:
            values[role] += share * Prospects(Opposition(opponent, role, hand), draws).winnings(START)
    return values


def buttons_card_luck(button: Round, big_blind: Round) -> float:
    """What the deal and the draws were worth to the button between two Experts, given both sides' rounds.

    The deal counts for half of what the button would lose if the hands changed places. The draws count for
    what came, less what other orders of the deck would have brought. Each has a mean of exactly zero.
    """
    dealt = button.dealt, big_blind.dealt
    rest = np.setdiff1d(np.arange(52), [card.index for hand in dealt for card in hand])
    decks = np.random.default_rng(button.number).permuted(np.tile(rest, (_SHUFFLES, 1)), axis=1)
    first, second = _Hand(dealt[0], decks[:, :5]), _Hand(dealt[1], decks[:, 5:10])
    luck = (_between_experts(START, first, second) - _between_experts(START, second, first)) / 2
    if len(spot_at(button.history).drawn) == 2:
        start = spot_at(button.history[: button.history.rindex("/") + 1])
        came = (np.array([settled.hand.strength]) for settled in (button, big_blind))
        usual = first.after(_discard(button)), second.after(_discard(big_blind))
        luck += _after_the_draw(start, *came) - _after_the_draw(start, *usual)
    return luck


class _Hand:
    """A hand as dealt, with the cards that each order of the deck holds for it."""

    def __init__(self, hand: Hand, replacements: NDArray[np.intp]) -> None:
        self.expert, self._replacements = Drawing(hand).expert, replacements
        self._cards = np.array([card.index for card in hand])
        self._strengths: dict[int, NDArray[np.int16]] = {}

    def after(self, discard: int) -> NDArray[np.int16]:
        """Its strength after a discard, with each order of the deck."""
        if discard not in self._strengths:
            self._strengths[discard] = strengths(np.where(THROWN[discard], self._replacements, self._cards))
        return self._strengths[discard]


def _discard(settled: Round) -> int:
    return sum(1 << place for place, card in enumerate(settled.dealt) if card not in settled.hand.cards)


def _between_experts(spot: Spot, button: _Hand, big_blind: _Hand) -> float:
    """What the button wins on average from a spot before the draw, when two Experts play these hands."""
    if spot.phase is Phase.FOLDED:
        return spot.winnings(Role.BUTTON)
    if spot.phase is Phase.FIRST_BETTING:
        steps = likely((button, big_blind)[spot.actor].expert(spot))
        return sum(
            chance * _between_experts(after(spot, BETTING_STEPS[step]), button, big_blind)
            for step, chance in steps
        )
    won = 0.0
    for first, chance in likely(big_blind.expert(spot)):
        drawn = after(spot, DRAW_STEPS[CARDS_DRAWN[first]])
        for second, share in likely(button.expert(drawn)):
            start = after(drawn, DRAW_STEPS[CARDS_DRAWN[second]])
            won += chance * share * _after_the_draw(start, button.after(second), big_blind.after(first))
    return won


def _after_the_draw(start: Spot, button: NDArray[np.int16], big_blind: NDArray[np.int16]) -> float:
    """What the button wins on average, when two Experts play the second betting with these strengths."""
    folds, stakes, _ = second_betting(Role.BUTTON, start.line)
    own, other = (
        ranges_of(EXPERT).endings(role, start)[:, buckets().of_row[strength_of_hand - 1]]
        for role, strength_of_hand in zip(Role, (button, big_blind), strict=True)
    )
    return float((own * other * (folds + stakes * np.sign(button - big_blind))).sum()) / len(button)
