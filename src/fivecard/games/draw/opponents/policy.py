"""Asking a strategy for its policy, and checking both the question and the answer."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fivecard.cards.card import CARDS
from fivecard.engine.user_bots import blamed
from fivecard.errors import BotError, IllegalMoveError
from fivecard.games.draw.betting import BETTING_STEPS, Phase, Spot, spot_at
from fivecard.games.draw.discards import DISCARDS
from fivecard.games.draw.opponents.contract import DrawStrategy
from fivecard.ranking import strengths
from fivecard.text import quoted


class Question(NamedTuple):
    spot: Spot
    hands: NDArray[np.intp]
    strengths: NDArray[np.int16]


def question(history: str, hands: ArrayLike) -> Question:
    """The arguments of `policy`, checked."""
    spot = spot_at(history)
    if spot.over:
        raise IllegalMoveError(f"Nobody is to act after {history!r}: the hand is over.")
    found = strengths(hands)
    return Question(spot, np.asarray(hands, np.intp).reshape(-1, 5), found)


def legal_columns(spot: Spot) -> NDArray[np.bool_]:
    """Which columns of a policy are legal moves."""
    if spot.phase is Phase.DRAW:
        return np.ones(DISCARDS, bool)
    return np.array([step in spot.steps for step in BETTING_STEPS])


def consult(bot: DrawStrategy, name: str, history: str, hands: NDArray[np.intp]) -> NDArray[np.float64]:
    """The bot's policy for these hands. Any fault is a BotError that says where."""
    spot = spot_at(history)
    where, legal = f"at the history {history!r}", legal_columns(spot)
    try:
        # A copy, in case the bot sorts the cards in place.
        answer = bot.policy(history, np.array(hands))
    except BaseException as error:
        raise blamed(f"The bot {name} failed {where}:", error) from error
    try:
        table = np.asarray(answer, np.float64)
    except (TypeError, ValueError, OverflowError):
        table = np.empty(())
    if table.shape != (len(hands), len(legal)):
        found = f"the shape {table.shape}" if table.ndim else quoted(answer)
        raise BotError(
            f"The bot {name} returned {found} {where}, not numbers in the shape {(len(hands), len(legal))}."
        )

    with np.errstate(invalid="ignore", over="ignore"):
        totals = table @ np.ones(len(legal))
    sound = np.abs(totals - 1) <= 1e-4
    if not sound.all() or table.min(initial=0) < 0:
        hand = _written(hands[(sound & (table >= 0).all(axis=1)).argmin()])
        raise BotError(f"The chances of the bot {name} for {hand} {where} must be 0 or more and sum to 1.")
    for column in np.flatnonzero(~legal):
        if table[:, column].any():
            move = "raises when the betting is capped" if column else "folds with nothing to call"
            raise BotError(
                f"The bot {name} {move}, with {_written(hands[table[:, column].argmax()])} {where}."
            )
    return table / totals[:, None]


def sample(chances: NDArray[np.float64], roll: ArrayLike) -> NDArray[np.intp]:
    """The column that a roll in [0, 1) picks from a row of a policy, or that each roll picks from its row."""
    totals = np.cumsum(chances, axis=-1)
    columns: NDArray[np.intp] = (totals <= np.asarray(roll)[..., None] * totals[..., -1:]).sum(axis=-1)
    return columns


def _written(hand: NDArray[np.intp]) -> str:
    return " ".join(str(CARDS[index]) for index in hand)
