"""A hint in Heads-Up."""

from fivecard.engine.advice import Advice
from fivecard.games.headsup.coach.comparison import AS_GOOD, MISTAKE, Comparison, Play, signed
from fivecard.games.headsup.coach.odds_line import hands_held
from fivecard.games.headsup.coach.wager_value import price
from fivecard.text import percent

_MOST_ROWS = 5
_CLOSE = 0.02
"""With a chance this near the price, calling and folding are worth much the same."""


def advice(compared: Comparison) -> Advice:
    plays = _shown(compared)
    choices = tuple(compared.choice(play) for play in plays)
    rows = tuple(
        (choice.label, choice.figure, _beside_best(compared, play))
        for choice, play in zip(choices, plays, strict=True)
    )
    why = f"{reason_for(compared, compared.best)} {_other_size(compared)}".strip()
    return Advice(compared.choice(compared.best), why, choices, ("Play", "Chips", "Difference"), rows)


def reason_for(compared: Comparison, play: Play) -> str:
    """Why a play is right, if it is."""
    spot, opponent, wins = compared.spot, compared.opponent.title, compared.prospects.wins
    if play.wager > spot.to_call:
        kind, folds = "raise" if spot.to_call else "bet", percent(play.prospect.folds)
        if play.prospect.wins_if_met >= 0.5:
            met = percent(play.prospect.wins_if_met)
            return f"A {kind} to be paid: when {opponent} stays in, you win {met} of the time."
        if wins < 0.5:
            return (
                f"A bluff: you are probably behind, but {opponent} folds to this {kind} {folds} of the time."
            )
        return f"You are probably ahead, and {opponent} gives up the pot to this {kind} {folds} of the time."
    places = 1 if abs(wins - price(spot)) < _CLOSE and spot.to_call else 0
    beats = f"beat {percent(wins, places)} of {hands_held(spot, opponent)}"
    if spot.to_call:
        needs = f"a call needs {percent(price(spot), places)}"
        return f"It is close: you {beats}, and {needs}." if places else f"You {beats}, and {needs}."
    if wins >= 0.8 and not spot.wagers:
        return f"A trap: you {beats}, and a check invites it to bet."
    if wins >= 0.25:
        return f"You {beats}: too good to bluff with, but a usual bet wins no more."
    return f"You {beats}, and a usual bluff would gain nothing to speak of."


def _odd_size(compared: Comparison) -> Play | None:
    """A size that a person would not think of, if it is worth more than the usual ones."""
    odd, usual = compared.best_of_all, compared.best_usual
    return odd if odd.worth - usual.worth >= AS_GOOD * compared.spot.pot or compared.best != usual else None


def _shown(compared: Comparison) -> list[Play]:
    plays = {*compared.usual, _odd_size(compared) or compared.best}
    if len(plays) > _MOST_ROWS:
        sizes = (play for play in compared.usual if play.wager > compared.spot.to_call)
        plays.remove(min(set(sizes) - {compared.best_usual}, key=lambda play: (play.score, play.wager)))
    return sorted(plays)


def _beside_best(compared: Comparison, play: Play) -> str:
    if play == compared.best:
        return "advised"
    difference, pot = _gap(play, compared.best), compared.spot.pot
    # Its chips alone would make it look as good as the advice.
    if play.score < play.worth and (play.once_noticed or 0) > MISTAKE * pot and difference > -AS_GOOD * pot:
        return "bad habit"
    return signed(difference)


def _gap(play: Play, other: Play) -> float:
    """Between the figures as they are shown."""
    return round(play.worth, 1) - round(other.worth, 1)


def _other_size(compared: Comparison) -> str:
    odd, usual = _odd_size(compared), compared.best_usual
    if odd is None or (gap := _gap(odd, usual)) <= 0:
        return ""
    if odd == compared.best:
        return f"The best usual play, {compared.choice(usual).label}, wins {gap:,.1f} chips less."
    return f"An odd size, {compared.choice(odd).label}, wins {gap:,.1f} chips more."
