"""What happens at the table, in words that both front ends use."""

from fivecard.games.headsup.betting import Spot


def wager_label(spot: Spot, wager: int) -> str:
    """What a legal wager does: "Call 20", "Raise to 60"."""
    wager = min(wager, spot.max_wager)
    if wager == 0:
        return "Fold" if spot.to_call else "Check"
    if wager == spot.to_call:
        return f"Call {wager:,}"
    return f"Raise to {wager:,}" if spot.to_call else f"Bet {wager:,}"
