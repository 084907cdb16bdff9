"""The coach for Heads-Up: the Expert's play with the user's hand."""

from collections.abc import Sequence

from fivecard.analysis.coach.advice import Advice, Choice
from fivecard.analysis.coach.odds_line import percent, price
from fivecard.analysis.coach.worth import Prospect, Prospects, expert
from fivecard.games.contract import Move
from fivecard.games.headsup import HeadsUpView
from fivecard.games.spot import Spot
from fivecard.play.commentary import wager_label

_SIZES_SHOWN = 3
# Within this many points of the price, calling and folding are worth much the same.
_CLOSE = 0.03


def best_move(view: HeadsUpView) -> int:
    assert view.spot
    return _favourite(view.spot, _chances(view))


def advise(view: HeadsUpView, also: Sequence[Move] = ()) -> Advice:
    spot, chances = view.spot, _chances(view)
    assert spot and view.hand
    best, prospects = _favourite(spot, chances), Prospects(spot, view.hand)
    asked = {0, spot.to_call, best, *map(int, also)}
    worths = {wager: prospects.of(wager) for wager in asked | chances.keys()}
    raises = [wager for wager in worths if wager > spot.to_call]
    # The sizes that the Expert likes with this hand, and always the one worth most.
    liked = sorted((wager for wager in raises if chances.get(wager, 0) >= 0.01), key=chances.__getitem__)
    richest = sorted(raises, key=lambda wager: worths[wager].chips)[-1:]
    choices = {
        wager: Choice(
            wager,
            wager_label(spot, wager),
            worths[wager].chips,
            f"{round(worths[wager].chips, 1) + 0.0:+,.1f}",
            chances.get(wager, 0.0),
        )
        for wager in sorted(asked.union(liked[-_SIZES_SHOWN:], richest))
    }
    return Advice(choices[best], _why(spot, best, worths[best], prospects.wins), tuple(choices.values()))


def _chances(view: HeadsUpView) -> dict[int, float]:
    assert view.spot and view.hand
    policy = expert().policy(view.spot)
    return dict(zip(policy.amounts, policy.probabilities[view.hand.strength - 1].tolist(), strict=True))


def _favourite(spot: Spot, chances: dict[int, float]) -> int:
    """The likeliest wager, with all sizes of a bet counted together first."""
    raises = [wager for wager in chances if wager > spot.to_call]
    kinds = {wager: chance for wager, chance in chances.items() if wager not in raises}
    if raises:
        kinds[max(raises, key=chances.__getitem__)] = sum(chances[wager] for wager in raises)
    return max(kinds, key=kinds.__getitem__)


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
        return f"This hand {showdowns}: enough not to bluff, but too few to gain by a bet."
    return f"This hand {showdowns}, and a bluff with it would gain nothing over a check."
