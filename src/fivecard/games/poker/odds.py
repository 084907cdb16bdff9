"""The exact odds of Poker solitaire.

Every way that a deal can go is counted in whole numbers, so even the choice between two close moves is exact.
Face down, the computer's hand is counted as if dealt after the user's draws, which gives the same odds.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import perm

import numpy as np
from numpy.typing import NDArray

from fivecard.cards.card import CARDS, Card
from fivecard.checks import one_of
from fivecard.errors import CardError
from fivecard.games.poker.rules import REPLACEMENTS, TIE_RULES
from fivecard.ranking import Hand, strengths
from fivecard.ranking.classes import CLASSES, STRENGTHS
from fivecard.ranking.counting import opponent_counts

_Indices = NDArray[np.int8]
_Counts = NDArray[np.int64]


@dataclass(frozen=True, slots=True)
class Chances:
    win: float
    tie: float
    loss: float

    @property
    def equity(self) -> float:
        """The chance of a win, plus half that of a tie."""
        return self.win + self.tie / 2


@dataclass(frozen=True, slots=True)
class Odds:
    stand: Chances
    replace: tuple[Chances, ...]
    """For each card in the hand's order, given the best move after it. Empty when no replacement is left."""

    @property
    def best(self) -> int | None:
        """The position of the card to replace, or None when standing is at least as good."""
        equities = [chances.equity for chances in (self.stand, *self.replace)]
        # Equal equities can differ by a rounding error. Unequal ones differ by more than 1e-10.
        choice = next(move for move, equity in enumerate(equities) if equity > max(equities) - 1e-12)
        return choice - 1 if choice else None


def poker_odds(
    hand: Hand, against: Hand | None = None, discards: Sequence[Card] = (), ties: str = "strength"
) -> Odds:
    """The chances of standing and of replacing each card. With no hand to play against, it is face down."""
    ties = one_of("The tie rule", ties, TIE_RULES)
    if len(discards) > REPLACEMENTS:
        raise CardError(f"At most {REPLACEMENTS} cards can be discarded, not {len(discards)}.")
    showdowns = _Showdowns(_seen(hand, against, discards), against, ties)
    hands = np.array([[[card.index for card in hand]]], dtype=np.int8)
    counts = showdowns.by_move(hands, np.empty((1, 0), dtype=np.int8), REPLACEMENTS - len(discards))
    stand, *replace = (Chances(*(move / move.sum()).tolist()) for move in counts[:, 0, 0].T)
    return Odds(stand, tuple(replace))


def _seen(hand: Hand, against: Hand | None, discards: Sequence[Card]) -> list[Card]:
    """Every card that the user has seen, each of which can be in only one place."""
    places: dict[Card, str] = {}
    for place, cards in (("your hand", hand), ("the other hand", against or ()), ("the discards", discards)):
        for card in cards:
            if card in places:
                where = f"{place} twice" if places[card] == place else f"both {places[card]} and {place}"
                raise CardError(f"{card} is in {where}.")
            places[card] = place
    return list(places)


@cache
def _tie_bounds(ties: str) -> NDArray[np.intp]:
    """Shape (2, 7462): for each strength, how many strengths it beats, and how many it beats or ties."""
    levels = np.array([hand.category for hand in CLASSES]) if ties == "category" else np.arange(STRENGTHS)
    return np.stack([levels.searchsorted(levels, "left"), levels.searchsorted(levels, "right")])


class _Showdowns:
    """Counts wins, ties and losses, along the first axis of each result.

    `drawn` has a row for each of n runs of cards off the deck, and `hands`, of shape (n, m, 5), has the m
    hands that the user may hold after that run.
    """

    def __init__(self, seen: list[Card], against: Hand | None, ties: str) -> None:
        self._seen = seen
        self._unseen = np.array([card.index for card in CARDS if card not in seen], dtype=np.int8)
        self._stock = len(self._unseen) - (0 if against else 5)
        self._against = against
        self._bounds = _tie_bounds(ties)

    def by_move(self, hands: _Indices, drawn: _Indices, replacements: int) -> _Counts:
        """Shape (3, n, m, moves): standing, then replacing each card if any replacement is left."""
        runs, hand_count, _ = hands.shape
        # Standing is counted once for each run of cards that it leaves undrawn, to match the other moves.
        stand = self._stand(hands, drawn)[..., None] * perm(self._stock - drawn.shape[1], replacements)
        if not replacements:
            return stand
        run, pick = np.nonzero((self._unseen != drawn[:, :, None]).all(axis=1))
        cards = self._unseen[pick]
        replaced = np.where(np.eye(5, dtype=bool), cards[:, None, None, None], hands[run, :, None])
        after = self.by_move(
            replaced.reshape(len(run), -1, 5), np.column_stack([drawn[run], cards]), replacements - 1
        )
        replace = _best(after).reshape(3, runs, -1, hand_count, 5).sum(axis=2)
        return np.concatenate([stand, replace], axis=-1)

    def _stand(self, hands: _Indices, drawn: _Indices) -> _Counts:
        ours = strengths(hands.reshape(-1, 5)).reshape(len(hands), -1)
        bounds = self._bounds.take(ours - 1, axis=1)
        if self._against:
            (won, not_lost), total = (self._against.strength <= bounds).astype(np.int64), 1
        else:
            (won, not_lost), total = self._hidden_hands_within(bounds, drawn)
        return np.stack([won, not_lost - won, total - not_lost])

    def _hidden_hands_within(self, bounds: NDArray[np.intp], drawn: _Indices) -> tuple[_Counts, int]:
        """How many of the computer's possible hands are no stronger than each bound, and out of how many."""
        runs_of = defaultdict(list)
        for run, cards in enumerate(drawn.tolist()):
            runs_of[frozenset(cards)].append(run)
        within = np.empty(bounds.shape, dtype=np.int64)
        running = np.zeros(STRENGTHS + 1, dtype=np.int64)
        for cards, runs in runs_of.items():
            opponent_counts([*self._seen, *(CARDS[card] for card in cards)]).cumsum(out=running[1:])
            within[:, runs] = running[bounds[:, runs]]
        return within, int(running[-1])


def _best(by_move: _Counts) -> _Counts:
    """The counts of the move with the most equity. Of equal moves it takes the first, which is to stand."""
    if by_move.shape[-1] == 1:
        return by_move[..., 0]
    wins, ties, _ = by_move
    choice = (2 * wins + ties).argmax(axis=-1)
    return np.take_along_axis(by_move, choice[None, ..., None], axis=-1)[..., 0]
