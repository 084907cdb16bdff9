"""Hands a second beside the other Python evaluators, and how time and memory grow with the batch.

Each peer gets the same random hands, already in its own card type, through its fastest public call,
looped in C by `map`. The peers go round few enough hands to stay in cache, while `strengths` reads a million
from memory. Contenders take turns, and each keeps its best CPU time.
"""

import platform
import time
import tracemalloc
from functools import partial
from importlib.metadata import version
from itertools import repeat

import eval7
import numpy as np
import phevaluator
import pkrbot
import pokerkit
import treys

from fivecard import strength, strengths
from fivecard.cards.card import CARDS

MILLION = 1_000_000
FEW = 10_000
TURNS = 15


def random_hands(count):
    rng = np.random.default_rng(1)
    decks = np.tile(np.arange(52, dtype=np.uint8), (100_000, 1))
    return np.concatenate(
        [rng.permuted(decks, axis=1)[:, :5].astype(np.int64) for _ in range(count // len(decks))]
    )


def best_times(jobs):
    best = dict.fromkeys(jobs, float("inf"))
    for _ in range(TURNS):
        for name, job in jobs.items():
            job()  # Warms the cache, and builds any table.
            calls, start = 0, time.process_time()
            # The CPU clock ticks as slowly as 64 times a second on Windows.
            while (spent := time.process_time() - start) < 0.05:
                job()
                calls += 1
            best[name] = min(best[name], spent / calls)
    return best


def contenders(hands):
    """For each name: a job that evaluates the first of the hands, and 1 if a better hand gets more, or -1."""
    rows = hands[:FEW].tolist()

    def in_own_cards(make_card):
        deck = [make_card(str(card)) for card in CARDS]
        return [[deck[index] for index in row] for row in rows]

    def mapped(function, *arguments):
        return lambda: list(map(function, *arguments))

    pokerkit_hands = in_own_cards(lambda text: next(pokerkit.Card.parse(text)))[: FEW // 10]
    return {
        "`strengths`, int64": (partial(strengths, hands), 1),
        "`strengths`, uint8": (partial(strengths, hands.astype(np.uint8)), 1),
        "`strength`": (mapped(strength, rows), 1),
        "pkrbot": (mapped(pkrbot.evaluate, in_own_cards(pkrbot.Card)), 1),
        "eval7": (mapped(eval7.evaluate, in_own_cards(eval7.Card)), 1),
        "phevaluator": (mapped(phevaluator.evaluate_5cards, *zip(*rows, strict=True)), -1),
        "treys": (mapped(treys.Evaluator().evaluate, in_own_cards(treys.Card.new), repeat([])), -1),
        "PokerKit": (mapped(pokerkit.StandardHighHand.lookup.get_entry, pokerkit_hands), 1),
    }


def order(values):
    return np.unique(values, return_inverse=True)[1]


def compare_with_peers(hands):
    jobs, counts = {}, {}
    for name, (job, sign) in contenders(hands).items():
        values = sign * np.array([entry.index for entry in job()] if name == "PokerKit" else job())
        if not np.array_equal(order(values), order(strengths(hands[: len(values)]))):
            raise SystemExit(f"{name} puts the hands in another order.")
        jobs[name], counts[name] = job, len(values)
    rates = {name: counts[name] / seconds for name, seconds in best_times(jobs).items()}
    print("| evaluator | million hands a second | × pkrbot | × treys |\n|---|--:|--:|--:|")
    for name, rate in rates.items():
        label = name if name.startswith("`") else f"{name} {version(name)}"
        print(
            f"| {label} | {rate / MILLION:.2f} | {rate / rates['pkrbot']:.2f} | {rate / rates['treys']:.2f} |"
        )


def extra_memory(hands):
    tracemalloc.start()
    result = strengths(hands)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak - result.nbytes


def show_growth(hands):
    jobs = {millions: partial(strengths, hands[: millions * MILLION]) for millions in (1, 2, 5, 10)}
    print("| million hands, int64 | ms | ns a hand | KB beyond input and output |\n|--:|--:|--:|--:|")
    for millions, seconds in best_times(jobs).items():
        memory = extra_memory(hands[: millions * MILLION])
        print(
            f"| {millions} | {seconds * 1000:.1f} | {seconds * 1000 / millions:.1f} | {memory / 1024:.0f} |"
        )


def main():
    hands = random_hands(10 * MILLION)
    print(f"Python {platform.python_version()}, NumPy {np.__version__}, {platform.machine()}\n")
    compare_with_peers(hands[:MILLION])
    print()
    show_growth(hands)


if __name__ == "__main__":
    main()
