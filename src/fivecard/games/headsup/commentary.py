"""What happens at the table, in words that both front ends use."""

from fivecard.engine.commentary import does
from fivecard.games.headsup.betting import Spot
from fivecard.games.headsup.rules import HeadsUpView, Round
from fivecard.ranking.hand import why_it_wins
from fivecard.text import capital


def wager_label(spot: Spot, wager: int) -> str:
    """What a legal wager does: "Call 20", "Raise to 60"."""
    wager = min(wager, spot.max_wager)
    if wager == 0:
        return "Fold" if spot.to_call else "Check"
    if wager == spot.to_call:
        return f"Call {wager:,}"
    return f"Raise to {wager:,}" if spot.to_call else f"Bet {wager:,}"


def wager_in_full(spot: Spot, wager: int) -> str:
    """The same within a sentence, and with a raise told both ways: "raise by 40, to 60"."""
    wager = min(wager, spot.max_wager)
    if wager > spot.to_call > 0:
        return f"raise by {wager - spot.to_call:,}, to {wager:,}"
    return wager_label(spot, wager).lower()


def ante_outlook(view: HeadsUpView) -> str:
    """When the ante next rises. Empty if it never does."""
    if not view.next_ante:
        return ""
    wait = view.next_ante.round_number - view.round_number
    when = "next round" if wait == 1 else f"in {wait:,} rounds"
    return f"The ante rises to {view.next_ante.ante:,} {when}."


def round_reason(settled: Round, opponent: str) -> str:
    if settled.shown:
        return capital(why_it_wins(*settled.shown)) + "."
    assert settled.winner
    return does(settled.winner.opponent, opponent, "fold", ", so no cards are shown")
