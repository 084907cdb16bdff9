"""Learns to beat Classic at Heads-Up with NumPy alone: `python examples/learner.py`.

It keeps the mean reward of each action in a few hundred situations, and mostly takes the best.
"""

import subprocess
import sys
from pathlib import Path

import numpy as np

from fivecard import rl

VALUES = Path("learner.npy")
HANDS = [0.15, 0.3, 0.5, 0.6, 0.7, 0.78, 0.85, 0.9, 0.925, 0.95, 0.97, 0.99]
PRICES = [0.01, 0.2, 0.3, 0.36, 0.42]


def situation(seen):
    """How good the hand is, how many wagers were made, and the price of a call."""
    step = seen[..., 25:28].argmax(axis=-1)
    return np.digitize(seen[..., 0], HANDS), step, np.digitize(seen[..., 28], PRICES)


def train(rounds):
    env, dice = rl.solo_env("headsup", opponent="classic"), np.random.default_rng(1)
    values, tries = np.zeros((2, len(HANDS) + 1, 3, len(PRICES) + 1, env.action_space.n))
    for done in range(rounds):
        seen, _ = env.reset(seed=None if done else 1)
        taken, over = [], False
        while not over:
            where, legal = situation(seen), np.flatnonzero(env.action_masks())
            explores = dice.random() < 1 - 2 * done / rounds or dice.random() < 0.1
            action = legal[dice.integers(len(legal)) if explores else values[where][legal].argmax()]
            taken.append((*where, action))
            seen, reward, over, _, _ = env.step(action)
        for place in taken:
            tries[place] += 1
            values[place] += (reward - values[place]) / min(tries[place], 2000)
    np.save(VALUES, np.where(tries > 0, values, -99))


def choose(observations, masks):
    values = np.where(masks, np.load(VALUES)[situation(observations)], -np.inf)
    return np.eye(masks.shape[1])[values.argmax(axis=1)]


Learner = rl.as_bot("headsup", choose)

if __name__ == "__main__":
    train(int(sys.argv[1]) if sys.argv[1:] else 200_000)
    for command in (["arena", f"{__file__}:Learner", "classic"], ["exploit", f"{__file__}:Learner"]):
        subprocess.run([sys.executable, "-m", "fivecard", *command], check=True)
