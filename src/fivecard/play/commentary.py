"""What happens at the table, in words that both front ends use."""

from fivecard.bots.registry import title
from fivecard.games.contract import Outcome, Seat
from fivecard.games.headsup import HeadsUpView, Round, opener_of
from fivecard.games.poker import PokerView
from fivecard.games.spot import Spot, Wagers, to_call_after
from fivecard.games.squares import SquaresView
from fivecard.play.catalogue import GAMES
from fivecard.ranking.hand import why_it_wins


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def game_title(game: str, opponent: str | None) -> str:
    name = GAMES[game].title if game in GAMES else game
    return f"{name} against {title(opponent)}" if opponent else name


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


def poker_result(view: PokerView) -> tuple[str, str]:
    """Who won a finished deal, and why."""
    assert view.outcome and view.opponent_hand
    headline = {Outcome.WON: "You win", Outcome.LOST: "The computer wins", Outcome.TIED: "A tie"}[
        view.outcome
    ]
    if view.outcome is Outcome.TIED and view.ties == "category":
        return headline, f"Both hands are in the same category: {view.hand.category}."
    return headline, capital(why_it_wins(view.hand, view.opponent_hand)) + "."


def squares_result(view: SquaresView) -> tuple[str, str]:
    """Whether a full grid won, and with what."""
    if view.outcome is Outcome.WON:
        return "You win", f"{view.score} points, and {view.target} were needed."
    return "You lose", f"{count(view.score, 'point')}, {view.target - view.score} short of {view.target}."


def cell_name(cell: int) -> str:
    """A cell of the grid by column and row, from a1 at the top left to e5."""
    return f"{'abcde'[cell % 5]}{cell // 5 + 1}"
