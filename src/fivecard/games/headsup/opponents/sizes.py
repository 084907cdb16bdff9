"""Bets and raises in the round numbers that people choose."""

from fivecard.games.headsup.betting import Spot, pot_sized

_NEARLY_ALL_IN = 0.85


def round_wager(spot: Spot, share: float) -> int:
    """A bet or raise of about this share of the pot, to a round total, or all in if that leaves little."""
    wager = pot_sized(spot, share)
    if wager >= _NEARLY_ALL_IN * spot.max_wager:
        return spot.max_wager
    magnitude = 10 ** (len(str(wager)) - 1)
    step = magnitude // 2 if wager < 5 * magnitude else magnitude
    rounded = round(wager / step) * step if wager > 10 else wager
    return min(rounded, spot.max_wager) if rounded > spot.to_call else wager
