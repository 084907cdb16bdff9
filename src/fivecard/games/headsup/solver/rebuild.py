"""`python -m fivecard.games.headsup.solver.rebuild` solves every stack again, and replaces their file.

An equilibrium is found by annealing. Each choice's log-chance moves up by the choice's value, in pots, and
decays toward an even mix. That settles where a choice's chance falls off exponentially with what it loses: a
logit equilibrium. As the decay fades, this nears a Nash equilibrium. A value is measured given that the
decision is reached, so the result also plays soundly where it never goes, and it varies smoothly enough to be
interpolated.
"""

from collections.abc import Callable
from math import ceil

import numpy as np

from fivecard.games.headsup.solver import solved_stacks
from fivecard.games.headsup.solver.buckets import matchups
from fivecard.games.headsup.solver.game import Matchups, Strategies, Table, Tree, value_bounds

# With a longer step, or no lead, the shares of bluffs and calls oscillate at deep stacks and never converge.
_STEP = 2.5
_LEAD = 0.25
"""How far ahead each step looks, as a share of its change since the step before."""
_LONGEST_STEP = 5.0
"""Early on, a blunder can cost hundreds of pots, and a step to match would never settle."""
_FIRST_DECAY = 0.03
_SETTLING = 0.4
"""The last decay times the number of iterations: the lowest decay that has time to settle."""
_AVERAGED = 0.15
"""The share of the iterations, at the end, whose mean is the result. It evens out any oscillation."""
_LOG_LIMIT = 20
"""Keeps every chance above 0 and clear of slow denormal numbers."""


class _Decisions:
    """One street of a strategy. `totals` sums, for each row, the rows that it competes with."""

    def __init__(self, rows: int, kinds: int, totals: Callable[[Table], Table]) -> None:
        self._totals = totals
        self._logs = np.zeros((rows, kinds), dtype=np.float32)
        self._last_step = np.zeros_like(self._logs)
        self.chances = np.ones_like(self._logs) / totals(np.ones_like(self._logs))

    def learn(self, values: Table, decay: float) -> None:
        step = _STEP * values - decay * self._logs
        step -= self._totals(step * self.chances)
        step.clip(-_LONGEST_STEP, _LONGEST_STEP, out=step)
        self._logs += (1 + _LEAD) * step - _LEAD * self._last_step
        self._logs.clip(-_LOG_LIMIT, _LOG_LIMIT, out=self._logs)
        self._last_step = step
        self.chances = np.exp(self._logs)
        totals = self._totals(self.chances)
        self.chances /= totals
        self._logs -= np.log(totals)


def solve(tree: Tree, matchups: Matchups, iterations: int) -> Strategies:
    """A profile that nears an equilibrium as the iterations grow."""
    held = matchups.chance.sum(axis=0)
    given_hand = Matchups(matchups.chance / held, matchups.edge / held)
    bets, raises = len(tree.bets), len(tree.raises)
    opens = _Decisions(bets, len(held), lambda rows: rows.sum(axis=0))
    answers = _Decisions(len(tree.answered), len(held), tree.answer_totals)
    last_words = _Decisions(
        2 * raises, len(held), lambda rows: np.tile(rows[:raises] + rows[raises:], (2, 1))
    )

    last_decay = min(_SETTLING / iterations, _FIRST_DECAY)
    averaged = ceil(_AVERAGED * iterations)
    streets = opens, answers, last_words
    means = [np.zeros_like(street.chances) for street in streets]
    for iteration, decay in enumerate(np.geomspace(_FIRST_DECAY, last_decay, iterations).tolist()):
        values = tree.answer_values(given_hand, opens.chances, last_words.chances[raises:])
        pots = 2 * tree.bet_stakes * (opens.chances @ held)[:, None]
        answers.learn(values / pots[tree.answered], decay)

        values = np.stack(tree.last_word_values(given_hand, answers.chances))
        pots = 2 * tree.raise_stakes * (answers.chances[2 * bets :] @ held)[:, None]
        last_words.learn((values / pots).reshape(last_words.chances.shape), decay)

        values = (values * last_words.chances.reshape(values.shape)).sum(axis=0)
        opens.learn(tree.open_values(given_hand, answers.chances, values) / tree.pot, decay)

        if iteration >= iterations - averaged:
            for mean, street in zip(means, streets, strict=True):
                mean += street.chances / averaged

    return Strategies(means[0], means[1], means[2][raises:])


_ITERATIONS = 800


def main() -> None:
    meetings, stacks, profiles = matchups(), solved_stacks.every_stack(), {}
    for done, solved in enumerate(stacks, 1):
        tree = solved.tree()
        profiles[solved] = solve(tree, meetings, _ITERATIONS)
        least, most = value_bounds(tree, meetings, profiles[solved])
        print(
            f"{done}/{len(stacks)}: ante {solved.ante}, stack {solved.stack:,}, "
            f"within {(most - least) / 2 / solved.ante:z.3%} of the ante",
            flush=True,
        )
    solved_stacks.save(profiles, solved_stacks.DATA)
    print(f"Wrote {solved_stacks.DATA.stat().st_size / 1e6:.1f} MB to {solved_stacks.DATA}.")


if __name__ == "__main__":
    main()
