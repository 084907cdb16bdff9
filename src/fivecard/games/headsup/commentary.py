"""What happens at the table, in words that both front ends use."""

from fivecard.engine.rules import Seat
from fivecard.games.headsup.betting import Spot, Wagers, to_call_after
from fivecard.games.headsup.rules import HeadsUpView, Round, opener_of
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


def deed(wagers: Wagers) -> tuple[str, str]:
    """The last of a round's wagers as a verb and the rest: ("raise", " by 20, to 30")."""
    wager, to_call = wagers[-1], to_call_after(wagers[:-1])
    if wager == 0:
        return "fold" if to_call else "check", ""
    if wager > to_call > 0:
        return "raise", f" by {wager - to_call:,}, to {wager:,}"
    return "call" if to_call else "bet", f" {wager:,}"


def does(seat: Seat, verb: str, rest: str = "") -> str:
    return f"You {verb}{rest}." if seat is Seat.USER else f"The computer {verb}s{rest}."


def seat_at(round_number: int, step: int) -> Seat:
    opener = opener_of(round_number)
    return opener.opponent if step % 2 else opener


def ante_line(view: HeadsUpView) -> str:
    return does(opener_of(view.round_number).opponent, "post", f" the ante of {view.ante:,}")


def wager_line(view: HeadsUpView, step: int) -> str:
    """One of this round's wagers, and any part of it that did not count."""
    seat = seat_at(view.round_number, step)
    line = does(seat, *deed(view.wagers[: step + 1]))
    if unmatched := view.unmatched[step]:
        keeper, other = ("you", "the computer") if seat is Seat.USER else ("the computer", "you")
        line += f" The other {unmatched:,} stays with {keeper}: {other} cannot match it."
    return line


def round_winner(settled: Round) -> str:
    if settled.winner is None:
        return f"A tie: the pot of {settled.pot:,} is split."
    return does(settled.winner, "win", f" the pot of {settled.pot:,}")


def round_reason(settled: Round) -> str:
    if settled.shown:
        return capital(why_it_wins(*settled.shown)) + "."
    assert settled.winner
    return does(settled.winner.opponent, "fold", ", so no cards are shown")


def match_result(loser: Seat) -> str:
    return does(loser.opponent, "win", " the match").removesuffix(".")
