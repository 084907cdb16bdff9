"""Where a bot loses its chips, in words.

Against itself, over both seats, a bot breaks even. So all that a perfect opponent wins comes from the places
where it plays otherwise than the bot would, and the leaks add up to the exploitability.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from fivecard.analysis.response import Response
from fivecard.games.spot import Spot

LAST_WORD = "Facing a raise, or a bet after its check, it calls and folds with the wrong hands."


class Leak(NamedTuple):
    cost: float
    """Its part of the exploitability, as a share of the ante."""
    description: str


def share_of_ante(chips: float, ante: int) -> float:
    """Chips won per round in one of the two seats, as a part of the exploitability."""
    return float(chips) / 2 / ante


def leaks_in(response: Response) -> Iterator[Leak]:
    """What each kind of move gains the perfect opponent in this spot."""
    spot, gains = response.spot, response.gains
    call, raises = spot.to_call, response.wager > spot.to_call

    for hands, verdict in (
        (raises & ~response.ahead, "It can be bluffed: it folds {folds:.0%} of the time to {move}."),
        (
            raises & response.ahead,
            "It pays off good hands: it stays in {stays:.0%} of the time against {move}.",
        ),
    ):
        if hands.any():
            wagers, which = np.unique(response.wager[hands], return_inverse=True)
            wager = int(wagers[np.bincount(which, gains[hands]).argmax()])
            folds = response.fold_rates[wager]
            words = verdict.format(folds=folds, stays=1 - folds, move=_move(spot, wager))
            yield Leak(share_of_ante(gains[hands].sum(), spot.ante), words)

    if call:
        passive = {
            0: f"Facing a bet of {call:,}, it goes on with hands that should fold.",
            call: f"Facing a bet of {call:,}, it folds or raises hands that should call.",
        }
    else:
        passive = {
            0: f"{'After a check' if spot.wagers else 'As the opener'}, it bets hands that should check."
        }
    for wager, words in passive.items():
        yield Leak(share_of_ante(gains[response.wager == wager].sum(), spot.ante), words)


def _move(spot: Spot, wager: int) -> str:
    if not spot.wagers:
        return f"an opening bet of {wager:,}"
    if not spot.to_call:
        return f"a bet of {wager:,} after it checks"
    return f"a raise to {wager:,} after it bets {spot.to_call:,}"
