"""A Draw strategy made from a plain function of a hand and the history."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fivecard.cards.card import CARDS, Card
from fivecard.engine.user_bots import blamed
from fivecard.errors import BotError
from fivecard.games.draw.betting import RAISE, Phase, Spot
from fivecard.games.draw.opponents.contract import DrawStrategy
from fivecard.games.draw.opponents.policy import legal_columns, question
from fivecard.ranking import Hand
from fivecard.text import quoted

Move = str | Iterable[Card]
Decide = Callable[[Hand, str], Move | dict[str, float] | dict[tuple[Card, ...], float]]


def from_draw_function(decide: Decide) -> DrawStrategy:
    """The strategy that asks `decide(hand, history)` about each hand. It works as a decorator.

    The function returns "fold", "check", "call", "bet" or "raise", or at the draw the cards to discard, or a
    dict from each such move to its probability. A free fold checks, and a raise past the cap calls.
    """
    return _FunctionStrategy(decide)


@dataclass(frozen=True)
class _FunctionStrategy:
    decide: Decide

    def policy(self, history: str, hands: ArrayLike) -> NDArray[np.float64]:
        spot, cards, _ = question(history, hands)
        table = np.zeros((len(cards), len(legal_columns(spot))))
        column = _discard if spot.phase is Phase.DRAW else _betting_columns(spot)
        for row, indices in enumerate(cards.tolist()):
            hand = Hand([CARDS[index] for index in indices])
            try:
                answer = self.decide(hand, history)
                if isinstance(answer, dict):
                    for move, chance in answer.items():
                        table[row, column(indices, move)] += chance
                else:
                    table[row, column(indices, answer)] = 1
            except Exception as error:
                raise blamed(f"with {hand},", error) from error
        return table


def _betting_columns(spot: Spot) -> Callable[[list[int], Move], int]:
    most = 2 if RAISE in spot.steps else 1
    columns = {"fold": 0 if spot.to_call else 1, "check": 1, "call": 1, "bet": most, "raise": most}
    if spot.to_call:
        del columns["check"]

    def column(_: list[int], move: Move) -> int:
        if not isinstance(move, str) or move not in columns:
            raise BotError(
                f"{quoted(move)} is not a move here. Return one of {', '.join(map(repr, columns))}."
            )
        return columns[move]

    return column


def _discard(indices: list[int], move: Move) -> int:
    try:
        if not isinstance(move, str):
            return sum({1 << indices.index(card.index) for card in move})
    except (AttributeError, TypeError, ValueError):
        pass
    raise BotError(f"{quoted(move)} is not a discard. Return a list of the hand's cards, empty to stand pat.")
