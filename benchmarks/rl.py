"""Steps a second of the environments, beside PettingZoo's own Texas Hold'em, with random legal actions."""

import random
import time
from statistics import median

import numpy as np
from pettingzoo.classic import texas_holdem_v4

from fivecard import rl

SECONDS, RUNS = 2.0, 5


def two_seat_steps(env):
    """Plays a round, and gives the number of moves."""
    env.reset()
    moves = 0
    for _ in env.agent_iter():
        seen, _, over, _, _ = env.last()
        env.step(None if over else random.choice(np.flatnonzero(seen["action_mask"])))
        moves += not over
    return moves


def solo_steps(env):
    env.reset()
    moves, over = 0, False
    while not over:
        over = env.step(random.choice(np.flatnonzero(env.action_masks())))[2]
        moves += 1
    return moves


def rate(play, env):
    start, moves = time.process_time(), 0
    while (taken := time.process_time() - start) < SECONDS:
        moves += play(env)
    return moves / taken


CASES = {
    "PettingZoo's `texas_holdem`": (two_seat_steps, texas_holdem_v4.env()),
    "the same without its wrappers": (two_seat_steps, texas_holdem_v4.raw_env()),
    **{f'`env("{game}")`': (two_seat_steps, rl.env(game)) for game in ("headsup", "draw")},
    **{
        f'`solo_env("{game}", "{opponent}")`': (solo_steps, rl.solo_env(game, opponent))
        for game in ("headsup", "draw")
        for opponent in ("classic", "expert")
    },
}

if __name__ == "__main__":
    runs = [[rate(*case) for case in CASES.values()] for _ in range(RUNS)]
    print("| environment | steps a second |\n|---|--:|")
    for name, rates in zip(CASES, zip(*runs, strict=True), strict=True):
        print(f"| {name} | {median(rates):,.0f} |")
