"""Cards and hands to test with."""

from itertools import chain, combinations

import numpy as np

from fivecard import Card


def cards(text):
    return [Card.parse(word) for word in text.split()]


def hands_from(indices, dtype=np.int8):
    """Every way to pick five of these, a row for each."""
    return np.fromiter(chain.from_iterable(combinations(indices, 5)), dtype).reshape(-1, 5)
