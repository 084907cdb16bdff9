"""Discounted counterfactual regret minimisation (Brown and Sandholm, 2019), on whole tables at once."""

import numpy as np

from fivecard.solver.game import Matchups, Profile, Table, Tree

# No choice's chance falls to exactly 0, so no sum is 0 and no product is a slow denormal number.
_LEAST_REGRET = 1e-9


def solve(tree: Tree, matchups: Matchups, iterations: int) -> Profile:
    """A profile that nears an equilibrium as the iterations grow."""
    # Per hand held, so that a rare kind's regrets are on the same scale as a common kind's.
    held = matchups.chance.sum(axis=0)
    matchups = Matchups(matchups.chance / held, matchups.edge / held)

    def zeros(rows: int) -> Table:
        return np.zeros((rows, len(held)), dtype=np.float32)

    sizes = len(tree.bets), len(tree.answered), len(tree.raises)
    open_regrets, answer_regrets, call_regrets = map(zeros, sizes)
    all_opens, all_answers, all_calls = map(zeros, sizes)
    fold_regrets, all_last_words = zeros(len(tree.raises)), zeros(len(tree.raises))
    opens, answers, calls = all_opens + 1 / len(tree.bets), all_answers + 1, all_calls + 0.5
    answers /= tree.answer_totals(answers)

    for step in range(1, iterations + 1):
        values = tree.answer_values(matchups, opens, calls)
        answers = _regret(answer_regrets, values - tree.answer_totals(values * answers), step)
        answers /= tree.answer_totals(answers)

        folding, calling = tree.last_word_values(matchups, answers)
        gain = calling - folding
        folds = _regret(fold_regrets, -calls * gain, step)
        calls = _regret(call_regrets, (1 - calls) * gain, step)
        calls /= calls + folds

        values = tree.open_values(matchups, answers, folding + calls * gain)
        opens = _regret(open_regrets, values - (values * opens).sum(axis=0), step)
        opens /= opens.sum(axis=0)

        weight = step**3 / iterations**2
        reach = weight * opens[tree.raised]
        all_opens += weight * opens
        all_answers += weight * answers
        all_calls += reach * calls
        all_last_words += reach

    return Profile(
        all_opens / all_opens.sum(axis=0),
        all_answers / tree.answer_totals(all_answers),
        all_calls / all_last_words,
    )


def _regret(regrets: Table, more: Table, step: int) -> Table:
    """Add to the regrets in place, discount them, and return the weight that each choice now deserves."""
    regrets += more
    np.maximum(regrets * (step**1.5 / (step**1.5 + 1)), 0, out=regrets)
    return np.maximum(regrets, _LEAST_REGRET)
