"""The coach for Heads-Up: the Expert's play with the user's hand."""

from collections.abc import Sequence

from fivecard.engine.advice import Advice, Choice
from fivecard.engine.rules import Move
from fivecard.games.headsup.betting import Spot, pot_sized
from fivecard.games.headsup.coach.odds_line import price
from fivecard.games.headsup.coach.wager_value import EXPERT, Prospect, Prospects
from fivecard.games.headsup.commentary import wager_label
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.text import percent

EXPERT_PLAY = 0.05
_SIZES_SHOWN = 3
_SEEN = 0.01
_AS_GOOD = 0.01
"""As a share of the pot."""
# Within this many points of the price, calling and folding are worth much the same.
_CLOSE = 0.03


def advise(view: HeadsUpView, also: Sequence[Move] = ()) -> Advice:
    spot, chances = view.spot, expert_chances(view)
    assert spot and view.hand
    prospects, asked = Prospects(spot, view.hand), {0, spot.to_call, *map(int, also)}
    played = {wager for wager, chance in chances.items() if chance >= _SEEN}
    worths = {wager: prospects.of(wager) for wager in asked | played}
    best = _favourite(spot, chances, worths)
    # Its favourite sizes with this hand. If it never bets, a pot-sized bet shows what betting would cost.
    sizes = sorted((wager for wager in played if wager > spot.to_call), key=chances.__getitem__)
    if not sizes and spot.max_wager > spot.to_call:
        sizes = [pot_sized(spot, 1)]
        worths[sizes[0]] = prospects.of(sizes[0])
    choices = {
        wager: Choice(
            wager,
            wager_label(spot, wager),
            worths[wager].chips,
            f"{round(worths[wager].chips, 1) + 0.0:+,.1f}",
        )
        for wager in sorted(asked.union(sizes[-_SIZES_SHOWN:], [best]))
    }
    rows = tuple((each.label, f"{chances.get(wager, 0):.0%}", each.figure) for wager, each in choices.items())
    why = _why(spot, best, worths[best], prospects.wins)
    return Advice(choices[best], why, tuple(choices.values()), ("Option", "Expert plays", "Chips"), rows)


def expert_chances(view: HeadsUpView) -> dict[int, float]:
    assert view.spot and view.hand
    policy = EXPERT.policy(view.spot)
    return dict(zip(policy.amounts, policy.probabilities[view.hand.strength - 1].tolist(), strict=True))


def _favourite(spot: Spot, chances: dict[int, float], worths: dict[int, Prospect]) -> int:
    """The Expert's likeliest wager, among those of its plays that are worth about the most."""
    usual = min(EXPERT_PLAY, max(chances.values()))
    plays = [wager for wager in worths if chances.get(wager, 0) >= usual]
    enough = max(worths[wager].chips for wager in plays) - _AS_GOOD * spot.pot
    return max((wager for wager in plays if worths[wager].chips >= enough), key=chances.__getitem__)


def _why(spot: Spot, wager: int, prospect: Prospect, wins: float) -> str:
    showdowns = f"wins {percent(wins)} of showdowns here"
    if wager > spot.to_call:
        kind = "raise" if spot.to_call else "bet"
        if prospect.wins_if_met >= 0.5:
            met = percent(prospect.wins_if_met)
            return f"A {kind} for value: even when the Expert stays in, you win {met} of the time."
        folds = f"{percent(prospect.folds)} of the time"
        if wins < 0.5:
            return f"A bluff: this hand {showdowns}, but the Expert folds to this {kind} {folds}."
        return f"A {kind} that takes the pot at once {folds}, with a fair hand behind it."
    if spot.to_call:
        figures = (
            f"a call must win {percent(price(spot))} of the time, and this hand beats {percent(wins)} "
            "of those that the Expert would play this way."
        )
        if abs(wins - price(spot)) < _CLOSE:
            return f"It is close: {figures}"
        return f"The price is {'right' if wins > price(spot) else 'too high'}: {figures}"
    if wins >= 0.8 and not spot.wagers:
        return f"A trap: this hand {showdowns}, and a check invites the Expert to bet into it."
    if wins >= 0.25:
        return f"This hand {showdowns}: too good to bluff with, and a bet would gain no more."
    return f"This hand {showdowns}, and a bluff with it would gain nothing over a check."
