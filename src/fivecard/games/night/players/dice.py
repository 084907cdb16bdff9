"""A computer player's random numbers."""

from struct import unpack

from fivecard.cards.shuffle import block
from fivecard.games.night.view import NightView


def rolls(seed: int, view: NightView, step: int) -> tuple[float, ...]:
    """Four numbers in [0, 1) for one step of a hand. The same seed and cards always roll the same.

    The cards are part of the key, so that a player who meets many first hands does not roll alike in all.
    """
    cards = [card.index for card in view.dealt or ()]
    key = f"night/{int(seed)}/{view.round_number}/{view.seat}/{cards}"
    return tuple([(number >> 11) / 2**53 for number in unpack(">4Q", block(key, step))])
