"""Cards and hands to test with."""

from itertools import chain, combinations

import numpy as np

from fivecard import Card


def cards(text):
    return [Card.parse(word) for word in text.split()]


def hands_from(indices, dtype=np.int8):
    """Every way to pick five of these, a row for each."""
    return np.fromiter(chain.from_iterable(combinations(indices, 5)), dtype).reshape(-1, 5)


def random_hands(count, deck=52):
    """The same hands every time, in no order, from the lowest cards of the deck."""
    return np.random.default_rng(5).permuted(np.tile(np.arange(deck), (count, 1)), axis=1)[:, :5]
