"""A game of one bet and at most one raise, and what each choice in it is worth.

Every table has a row per choice and a column per kind of hand, so one matrix product values a whole
street. Values are counted from an even split of the pot, which makes the game zero-sum, and are weighted
by the chance of the deal and of the opponent's wagers.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Table = NDArray[np.float32]


class Matchups(NamedTuple):
    """How the kinds of hand meet. Both players are dealt alike."""

    chance: Table
    """The chance that one player holds the row's kind and the other the column's."""
    edge: Table
    """The part of that chance in which the column wins a showdown, less the part in which it loses."""


class Strategies(NamedTuple):
    """A strategy for each seat: the chance that each kind of hand makes each choice."""

    opens: Table
    """A row per bet."""
    answers: Table
    """The poster's folds, a row per bet; then its calls, a row per bet; then a row per raise."""
    calls: Table
    """The opener's last word, a row per raise."""


class Tree:
    """The wagers allowed: each bet (0 is the check), with the totals that it may be raised to."""

    def __init__(self, pot: float, raises: Mapping[int, Sequence[int]]) -> None:
        self.pot = pot
        self.bets = np.array(list(raises))
        self.raises = np.array([total for totals in raises.values() for total in totals])
        bets = np.arange(len(self.bets))
        self.raised = np.repeat(bets, [len(totals) for totals in raises.values()])
        """For each raise, the index of the bet that it raises."""
        self.answered = np.concatenate([bets, bets, self.raised])
        """For each of the poster's answers, the index of the bet that it answers."""
        self._answers_of = (self.answered == bets[:, None]).astype(np.float32)
        self._raises_of = (self.raised == bets[:, None]).astype(np.float32)
        self.bet_stakes = (pot / 2 + self.bets[:, None]).astype(np.float32)
        """What a showdown wins or loses after each bet is called."""
        self.raise_stakes = (pot / 2 + self.raises[:, None]).astype(np.float32)

    def answer_totals(self, answers: Table) -> Table:
        """Each row replaced by the sum of all the rows that answer the same bet."""
        totals: Table = (self._answers_of @ answers)[self.answered]
        return totals

    def answer_values(self, matchups: Matchups, opens: Table, calls: Table) -> Table:
        """What each answer is worth to the poster."""
        calling = opens[self.raised] * calls
        folding = (opens[self.raised] - calling) * self.bet_stakes[self.raised]
        raising = folding @ matchups.chance + (calling * self.raise_stakes) @ matchups.edge
        return np.concatenate(
            [(opens * (-self.pot / 2)) @ matchups.chance, (opens * self.bet_stakes) @ matchups.edge, raising]
        )

    def last_word_values(self, matchups: Matchups, answers: Table) -> tuple[Table, Table]:
        """What folding to each raise, and calling it, is worth to the opener."""
        raising = answers[2 * len(self.bets) :]
        return (
            (raising * -self.bet_stakes[self.raised]) @ matchups.chance,
            (raising * self.raise_stakes) @ matchups.edge,
        )

    def open_values(self, matchups: Matchups, answers: Table, last_words: Table) -> Table:
        """What each bet is worth to the opener, given what its last word on each raise is worth."""
        folding, calling = np.split(answers[: 2 * len(self.bets)], 2)
        unraised = (folding * (self.pot / 2)) @ matchups.chance + (calling * self.bet_stakes) @ matchups.edge
        values: Table = unraised + self._raises_of @ last_words
        return values


def value_bounds(tree: Tree, matchups: Matchups, profile: Strategies) -> tuple[float, float]:
    """What the profile's opener is sure to win, and the most that any opener wins from its poster.

    The game's value lies between them, and half the gap is the profile's exploitability within the tree.
    """
    answers = tree.answer_values(matchups, profile.opens, profile.calls)
    best_answers = np.array([answers[tree.answered == bet].max(axis=0) for bet in range(len(tree.bets))])
    best_last_words = np.maximum(*tree.last_word_values(matchups, profile.answers))
    best_opens = tree.open_values(matchups, profile.answers, best_last_words).max(axis=0)
    return -float(best_answers.sum(dtype=np.float64)), float(best_opens.sum(dtype=np.float64))
