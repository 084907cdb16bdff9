"""Asking a strategy for its policy, and the strategy that a plain function makes."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fivecard.cards.card import CARDS, Card
from fivecard.cards.notation import read_cards
from fivecard.checks import whole_number
from fivecard.engine.user_bots import asking, blamed
from fivecard.errors import BotError, IllegalMoveError
from fivecard.games.draw.betting import BETTING_STEPS, RAISE, Phase, Spot, spot_at
from fivecard.games.draw.discards import DISCARDS
from fivecard.ranking import Hand, strengths
from fivecard.ranking.classes import STRENGTHS
from fivecard.text import quoted


class DrawStrategy(Protocol):
    """Anything that says what it would do with each of these hands. It never learns which is real."""

    def policy(self, history: str, hands: ArrayLike) -> NDArray[np.float64]:
        """For (n, 5) card indices, the (n, 3) chances to fold, call and raise.

        At the draw, (n, 32) chances, in which bit i of the column discards `hands[:, i]`.
        """
        ...


class CheckedQuestion(NamedTuple):
    spot: Spot
    hands: NDArray[np.intp]
    strengths: NDArray[np.int16]


def question(history: str, hands: ArrayLike) -> CheckedQuestion:
    """The arguments of `policy`, checked."""
    spot = spot_at(history)
    if spot.over:
        raise IllegalMoveError(f"Nobody is to act after {history!r}: the hand is over.")
    found = strengths(hands)
    return CheckedQuestion(spot, np.asarray(hands, np.intp).reshape(-1, 5), found)


def legal_columns(spot: Spot) -> NDArray[np.bool_]:
    """Which columns of a policy are legal moves."""
    if spot.phase is Phase.DRAW:
        return np.ones(DISCARDS, bool)
    return np.array([step in spot.steps for step in BETTING_STEPS])


def consult(bot: DrawStrategy, name: str, history: str, hands: NDArray[np.intp]) -> NDArray[np.float64]:
    """The bot's policy for these hands. Any fault is a BotError that says where."""
    spot = spot_at(history)
    where, legal = f"at the history {history!r}", legal_columns(spot)
    with asking(f"The bot {name} failed {where}:"):
        # A copy, in case the bot sorts the cards in place.
        answer = bot.policy(history, np.array(hands))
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


def in_parts(hands: NDArray[np.intp]) -> list[NDArray[np.intp]]:
    """As many hands at a time as in a question of Heads-Up, so that one time limit suits both games."""
    return np.split(hands, range(STRENGTHS, len(hands), STRENGTHS))


def consult_in_parts(
    bot: DrawStrategy, name: str, history: str, hands: NDArray[np.intp]
) -> NDArray[np.float64]:
    return np.concatenate([consult(bot, name, history, part) for part in in_parts(hands)])


def sample(chances: NDArray[np.float64], roll: ArrayLike) -> NDArray[np.intp]:
    """The column that a roll in [0, 1) picks from a row of a policy, or that each roll picks from its row."""
    totals = np.cumsum(chances, axis=-1)
    columns: NDArray[np.intp] = (totals <= np.asarray(roll)[..., None] * totals[..., -1:]).sum(axis=-1)
    return columns


def _written(hand: NDArray[np.intp]) -> str:
    return " ".join(str(CARDS[index]) for index in hand)


Answer = str | Card | Iterable[Card | str | int]
Decide = Callable[[Hand, str], Answer | dict[Any, float]]


def from_draw_function(decide: Decide) -> DrawStrategy:
    """The strategy that asks `decide(hand, history)` about each hand. It works as a decorator.

    The function returns "fold", "check", "call", "bet" or "raise". A free fold checks, and a raise past the
    cap calls. At the draw it returns the discards, as cards, positions or text, or "pat". To mix, it returns
    a dict from each such move to its probability.
    """
    return _FunctionStrategy(decide)


@dataclass(frozen=True)
class _FunctionStrategy:
    decide: Decide

    def __call__(self, hand: Hand, history: str) -> object:
        """The function can still be tried by itself, or asked by another bot."""
        return self.decide(hand, history)

    def policy(self, history: str, hands: ArrayLike) -> NDArray[np.float64]:
        spot, cards, _ = question(history, hands)
        table = np.zeros((len(cards), len(legal_columns(spot))))
        column = _discard if spot.phase is Phase.DRAW else _betting_columns(spot)
        for row, indices in enumerate(zip(*cards.T.tolist(), strict=True)):
            hand = _hand(indices)
            try:
                answer = self.decide(hand, history)
                if isinstance(answer, dict):
                    for move, chance in answer.items():
                        table[row, column(indices, move)] += chance
                else:
                    table[row, column(indices, answer)] = 1
            except BaseException as error:
                raise blamed(f"with {hand},", error) from error
        return table


# A measure asks about the same 134,459 kinds and 7,462 strengths again and again.
@lru_cache(150_000)
def _hand(indices: tuple[int, ...]) -> Hand:
    return Hand([CARDS[index] for index in indices])


def _betting_columns(spot: Spot) -> Callable[[tuple[int, ...], Answer], int]:
    most = 2 if RAISE in spot.steps else 1
    columns = {"fold": 0 if spot.to_call else 1, "check": 1, "call": 1, "bet": most, "raise": most}
    if spot.to_call:
        del columns["check"]

    def column(_: tuple[int, ...], move: Answer) -> int:
        if not isinstance(move, str) or move not in columns:
            raise BotError(
                f"{quoted(move)} is not a move here. Return one of {', '.join(map(repr, columns))}."
            )
        return columns[move]

    return column


def _discard(indices: tuple[int, ...], move: Answer) -> int:
    try:
        column = 0
        for each in _named_in(move) if isinstance(move, str) else [move] if isinstance(move, Card) else move:
            card = Card.parse(each) if isinstance(each, str) else each
            column |= 1 << (indices.index(card.index) if isinstance(card, Card) else _position(card, column))
        return column
    except (TypeError, ValueError):
        raise BotError(
            f"{quoted(move)} is not a discard. Return a list of the hand's cards, or of different "
            "positions from 0 to 4, or 'pat' to keep all five."
        ) from None


def _position(number: object, taken: int) -> int:
    position = range(5).index(whole_number(number))  # type: ignore[arg-type]
    if taken >> position & 1:
        raise ValueError("A list such as [1, 0, 0, 1, 1] does not mean positions.")
    return position


@lru_cache(4096)
def _named_in(text: str) -> tuple[Card | int, ...]:
    """The discards in "As Kd", "0 3 4" or "draw 0 3 4", and none in "pat"."""
    rest = text.strip().lower().removeprefix("draw").strip()
    if rest in ("", "pat", "stand", "stand pat"):
        return ()
    words = rest.replace(",", " ").split()
    if all(word.isdigit() for word in words):
        return tuple(map(int, words))
    return tuple(CARDS[index] for index in read_cards(rest))
