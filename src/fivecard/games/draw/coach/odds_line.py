"""What the opponent's bets and draw suggest that it holds, and how the user's hand stands against that."""

from collections import defaultdict

import numpy as np

from fivecard.games.draw.betting import Phase, Spot, steps_to
from fivecard.games.draw.coach.groups import AFTER_THE_DRAW, groups_at, places, places_by_strength
from fivecard.games.draw.coach.move_value import Prospects
from fivecard.games.draw.coach.sample import deals
from fivecard.text import capital, percent

_LIKELY = 0.08


def odds_line(prospects: Prospects, spot: Spot, opponent: str) -> str:
    line = reading(prospects, spot, opponent, most=3)
    if spot.phase is Phase.DRAW:
        return line
    beats = percent(prospects.beats(spot), 1)
    if spot.phase is Phase.FIRST_BETTING:
        return f"{line} Before the draw, you beat {beats} of its hands."
    needs = f" A call needs {percent(price(spot), 1)}." if spot.to_call else ""
    return f"{line} You beat {beats} of its hands.{needs}"


def price(spot: Spot) -> float:
    """How often a call must win to pay, if no more is bet."""
    return spot.to_call / (spot.pot + spot.to_call)


def reading(prospects: Prospects, spot: Spot, opponent: str, most: int) -> str:
    """Its likeliest holdings: "Classic's draw of 1 and bet suggest two pair (60%) or ..."."""
    clues = _clues(spot)
    if not clues:
        return f"{capital(opponent)} has yet to act, and can hold anything."
    shares = sorted(_holdings(prospects, spot).items(), key=lambda holding: -holding[1])
    *others, last = (f"{name} ({percent(share)})" for name, share in shares[:most] if share >= _LIKELY)
    holdings = f"{', '.join(others)} or {last}" if others else last
    verb = "suggests" if len(clues) == 1 else "suggest"
    dealt = " that it was dealt" if spot.phase is Phase.DRAW and spot.drawn else ""
    return f"{capital(opponent)}'s {' and '.join(clues)} {verb}{dealt} {holdings}."


def _clues(spot: Spot) -> list[str]:
    """The last two things that the opponent did, one of them its draw once it has drawn."""
    clues = {}
    for earlier, step in steps_to(spot):
        if earlier.actor is not spot.actor:
            draw = f"draw of {step}" if step != "0" else "standing pat"
            clues[earlier.phase] = draw if earlier.phase is Phase.DRAW else earlier.word(step)
    return list(clues.values())[-2:]


def _holdings(prospects: Prospects, spot: Spot) -> dict[str, float]:
    groups = groups_at(spot)
    if groups is AFTER_THE_DRAW:
        weights = np.bincount(places_by_strength(groups), prospects.held(spot))
    else:
        weights = np.bincount(places(groups, deals().hands), prospects.dealt(spot))
    shares: defaultdict[str, float] = defaultdict(float)
    for group, share in zip(groups, weights / weights.sum(), strict=True):
        shares[group.broadly] += share
    return shares
