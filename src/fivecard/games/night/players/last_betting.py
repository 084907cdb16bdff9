"""Solves the betting after the draw between two players, for the very stacks and bet that are on the table.

The method is predictive counterfactual regret minimisation, over the next four moves.
"""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from fivecard.games.night.players import spots
from fivecard.games.night.players.hands import GROUPS
from fivecard.games.night.players.spots import CALL, MOST, NO_SIZES, PLAYING, POT, STACK, STAGE, TURN, State
from fivecard.games.night.players.tables import Chances, Strategy, packed

_ROUNDS, _MOVES_AHEAD = 80, 4
_MOST_POTS = 8
"""Only a real bet is larger. Such sizes gain little, and would drown the others in so few rounds."""
_BEATEN_BY = np.triu(np.ones((GROUPS, GROUPS))) - np.eye(GROUPS) / 2
"""By two groups, the second's share of a showdown with the first."""

Move = tuple[int, int]
"""An action, and the total of a bet or raise, or else 0."""


def solve(
    state: State, seat: int, theirs: Move | None, own: Chances, other: Chances
) -> tuple[Strategy, Strategy]:
    """The strategy of the Expert in that seat, and the one that led to the other player's move.

    `theirs` is that move, made from this state. Without one, the Expert is to move.
    `own` and `other` are how likely each player is to hold each group.
    """
    tree = _Tree(state, seat, theirs)
    tree.grow(state, (0, 0), 0, True)
    payoffs = np.zeros((len(tree.lines[0]), len(tree.lines[1]), 2))
    for lines, (sure, shared) in tree.ends.items():
        payoffs[lines] = sure, shared
    expert = _Learner(tree.lines[0], own, payoffs, _BEATEN_BY)
    rival = _Learner(tree.lines[1], other, -payoffs.swapaxes(0, 1), _BEATEN_BY.T)
    for number in range(1, _ROUNDS + 1):
        expert.learn(rival, number)
        rival.learn(expert, number)
    return expert.strategy(tree.real[0]), rival.strategy(tree.real[1] or {CALL: 0})


@dataclass
class _Tree:
    """The lines of play that each player has. The Expert's come first, and line 0 is to have made no move."""

    root: State
    seat: int
    theirs: Move | None
    lines: tuple[list[tuple[int, int]], ...] = field(default_factory=lambda: ([(0, 0)], [(0, 0)]))
    """For each, the line that it goes on from, and a number for the decision that it is taken at."""
    ends: dict[tuple[int, ...], tuple[int, int]] = field(default_factory=dict)
    """By both players' lines: the chips that the Expert gains for sure, and those for the better hand."""
    real: tuple[dict[int, int], ...] = field(default_factory=lambda: ({}, {}))
    """For the decision that each has really faced, the line of each action."""

    def grow(self, state: State, lines: tuple[int, ...], depth: int, is_real: bool) -> None:
        """`is_real` says that the hand has really come here."""
        seat = self.seat
        if state[STAGE] == spots.OVER:
            gain, shown = state[STACK + seat] - self.root[STACK + seat], state[PLAYING] > 1
            won = 0 if shown or not state[spots.LINE + seat] else state[POT]
            self.ends[lines] = gain + won, state[POT] if shown else 0
            return
        player = int(state[TURN] != seat)
        decision = len(self.lines[player])
        for move in self._moves(state, depth, is_real):
            line, after = len(self.lines[player]), list(state)
            self.lines[player].append((lines[player], decision))
            if is_real:
                self.real[player][move[0]] = line
            spots.play(after, *move)
            onward = (lines[0], line) if player else (line, lines[1])
            self.grow(after, onward, depth + 1, is_real and player == 1 and move == self.theirs)

    def _moves(self, state: State, depth: int, is_real: bool) -> list[Move]:
        theirs, actions = None if depth else self.theirs, spots.actions_of(state)
        largest = MOST
        if spots.total_of(state, MOST) - state[spots.TOTAL] > _MOST_POTS * spots.pot_after_call(state):
            largest, actions = spots.OVERBET, actions & ~(1 << MOST)
        # A real bet is the only size in its place, so that any hand that gains by betting may have made it.
        if depth == _MOVES_AHEAD - 1 or (theirs and theirs[1]):
            actions &= NO_SIZES
        elif theirs or not is_real:
            actions &= NO_SIZES | 1 << spots.WHOLE_POT | 1 << largest
        moves = [
            (action, spots.total_of(state, action) if action > CALL else 0)
            for action in range(spots.ACTIONS)
            if actions >> action & 1
        ]
        return list(dict.fromkeys([theirs, *moves])) if theirs else moves


class _Learner:
    """One player's strategy, by line and group. No line has more than two of the player's own moves."""

    def __init__(
        self, lines: list[tuple[int, int]], held: Chances, payoffs: Chances, shares: Chances
    ) -> None:
        self._earlier, decisions = np.array(lines).T
        self._held, self._payoffs = held, payoffs.reshape(len(lines), -1)
        self._shares = np.hstack([np.ones_like(shares), shares])
        self._beside: NDArray[np.float64] = (decisions[:, None] == decisions) * 1.0
        self._later = (np.arange(len(lines))[:, None] == self._earlier) * (self._earlier > 0) * 1.0
        self._regrets, self._sums = np.zeros((2, len(lines), GROUPS))
        self._play_as(np.ones_like(self._regrets))

    def learn(self, other: "_Learner", number: int) -> None:
        values = self._payoffs @ (other._reach @ self._shares).reshape(-1, GROUPS)
        values += self._later @ (self._chances * values)
        gains = values - self._beside @ (self._chances * values)
        self._regrets = np.maximum(self._regrets * (1 - 1 / (number**1.5 + 1)) + gains, 0)
        self._play_as(np.maximum(self._regrets + gains, 1e-12))
        self._sums += number**2 * self._chances

    def strategy(self, lines: dict[int, int]) -> Strategy:
        """The mean of the rounds, for a first decision with this line for each action."""
        return Strategy(0, tuple(lines), packed(self._sums[list(lines.values())]))

    def _play_as(self, weights: Chances) -> None:
        self._chances = weights / (self._beside @ weights)
        self._reach = self._chances * self._chances.take(self._earlier, axis=0) * self._held
