"""The solver beside OpenSpiel's CFR+ and SciPy's linear program, on one small game.

Each player antes 1 and gets one of a number of equally likely strengths. The opener checks or bets 1, 2 or 4.
The other folds, calls or raises to three times the bet, and after a check may bet 2. The opener then folds or
calls. Times are CPU time, and leave out building the game and checking how near an answer is.
"""

import os

# One core for everyone. Idle BLAS threads would count as CPU time.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import time
from importlib.metadata import version
from itertools import count

import numpy as np
import pyspiel
from scipy import sparse
from scipy.optimize import linprog

from fivecard.games.headsup.solver.game import Matchups, Tree, value_bounds
from fivecard.games.headsup.solver.rebuild import solve

POT = 2
RAISES = {0: 2, 1: 3, 2: 6, 4: 12}
TARGET = 0.001
"""Exploitability, as a share of the pot."""
CHECK_EVERY = 10


def timed(job, repeats=1):
    """The job's result, and its mean CPU time."""
    start = time.process_time()
    results = [job() for _ in range(repeats)]
    return results[0], (time.process_time() - start) / repeats


def annealing(strengths, repeats):
    """The annealing schedule needs its length in advance, so this times the shortest run that is enough."""
    tree = Tree(POT, {bet: [total] for bet, total in RAISES.items()})
    order = np.arange(strengths, dtype=np.float32)
    edge = np.sign(order - order[:, None]) / strengths**2
    matchups = Matchups(np.full_like(edge, 1 / strengths**2), edge)
    for iterations in count(CHECK_EVERY, CHECK_EVERY):
        least, most = value_bounds(tree, matchups, solve(tree, matchups, iterations))
        if (most - least) / 2 / POT <= TARGET:
            break
    _, seconds = timed(lambda: solve(tree, matchups, iterations), repeats)
    return iterations, (least + most) / 2, (most - least) / 2 / POT, seconds


def efg_lines(strengths):
    """The game in Gambit's extensive form, node by node."""
    outcomes = {}

    def chance(number):
        deals = " ".join(f'"{strength}" 1/{strengths}' for strength in range(strengths))
        return f'c "" {number} "" {{ {deals} }} 0'

    def decision(player, strength, place, moves):
        number = (
            1 + strength * (1 + len(RAISES)) + place if player == 1 else 1 + strength * len(RAISES) + place
        )
        names = " ".join(f'"{move}"' for move in moves)
        return f'p "" {player} {number} "{player}-{number}" {{ {names} }} 0'

    def ending(gain):
        return f't "" {outcomes.setdefault(gain, len(outcomes) + 1)} "" {{ {gain} {-gain} }}'

    half = POT // 2
    yield 'EFG 2 R "One bet and one raise" { "Opener" "Other" } ""'
    yield chance(1)
    for mine in range(strengths):
        yield chance(2 + mine)
        for theirs in range(strengths):
            lead = (mine > theirs) - (mine < theirs)
            yield decision(1, mine, 0, [f"bet{bet}" for bet in RAISES])
            for place, (bet, total) in enumerate(RAISES.items()):
                yield decision(2, theirs, place, ["fold", "call", "raise"] if bet else ["call", "raise"])
                if bet:
                    yield ending(half)
                yield ending(lead * (half + bet))
                yield decision(1, mine, 1 + place, ["fold", "call"])
                yield ending(-half - bet)
                yield ending(lead * (half + total))


def cfr_plus(strengths):
    game = pyspiel.load_efg_game("\n".join(efg_lines(strengths)))
    solver, iterations, seconds = pyspiel.CFRPlusSolver(game), 0, 0.0
    while True:
        iterations += CHECK_EVERY
        seconds += CHECK_EVERY * timed(solver.evaluate_and_update_policy, CHECK_EVERY)[1]
        policy = solver.average_policy()
        if (share := pyspiel.exploitability(game, policy) / POT) <= TARGET:
            break
    value = pyspiel.expected_returns(game.new_initial_state(), policy, -1, True)[0]
    return iterations, value, share, seconds


def linear_program(strengths, repeats):
    """The opener's sequence form. Its chances are kept as running sums, which makes every showdown sparse.

    For each bet the unknowns are, by strength: making it, making it and calling the raise, and what the other
    player's best answer is worth.
    """
    same, weaker = sparse.eye_array(strengths), sparse.eye_array(strengths, k=-1)
    everyone = sparse.csr_array(np.ones((strengths, 1))) @ sparse.eye_array(1, strengths, k=strengths - 1)
    each, lead, half = same - weaker, weaker + same - everyone, POT / 2
    limits = sparse.block_diag(
        [
            sparse.block_array(
                [
                    [-half * everyone, None, -same],
                    [(half + bet) * lead, None, -same],
                    [(half + bet) * everyone, (half + total) * lead - (half + bet) * everyone, -same],
                    [-each, each, None],
                    [None, -each, None],
                ]
            )
            for bet, total in RAISES.items()
        ]
    )
    one_bet = sparse.kron([[1, 0, 0] * len(RAISES)], each)
    costs = np.kron([0, 0, 1] * len(RAISES), np.ones(strengths))
    found, seconds = timed(
        lambda: linprog(costs, limits, np.zeros(limits.shape[0]), one_bet, np.ones(strengths), (None, None)),
        repeats,
    )
    return found.nit, -found.fun / strengths**2, None, seconds


def show(strengths, results):
    ours = results["fivecard"][-1]
    for name, (iterations, value, share, seconds) in results.items():
        nearness = "exact" if share is None else f"{share:.3%}"
        cells = f"{iterations:,} | {value:.7f} | {nearness} | {seconds:.3f} | {seconds / ours:,.1f}"
        print(f"| {strengths:,} | {name} | {cells} |", flush=True)


def main():
    scipy, open_spiel = f"SciPy {version('scipy')}, HiGHS", f"OpenSpiel {version('open_spiel')}, CFR+"
    print("| strengths | solver | iterations | value | exploitability | seconds | × fivecard's time |")
    print("|--:|---|--:|--:|--:|--:|--:|")
    show(100, {"fivecard": annealing(100, 20), open_spiel: cfr_plus(100), scipy: linear_program(100, 5)})
    show(2000, {"fivecard": annealing(2000, 1), scipy: linear_program(2000, 1)})


if __name__ == "__main__":
    main()
