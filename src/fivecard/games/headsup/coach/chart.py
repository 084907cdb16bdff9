"""What to do in one spot with every hand, or what a bot would do."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from random import Random

import numpy as np

from fivecard.engine.advice import Chart, Group, Play
from fivecard.engine.events import Action
from fivecard.engine.rule_of_thumb import bar_labels, fitted, in_words
from fivecard.games.headsup.betting import Spot, action_of, pot_sized
from fivecard.games.headsup.coach.comparison import Comparison
from fivecard.games.headsup.coach.groups import DEALT, GROUPS, HandGroup, place_of
from fivecard.games.headsup.coach.opponent import KnownOpponent
from fivecard.games.headsup.commentary import wager_label
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.ranking import Hand
from fivecard.ranking.examples import hand_of_strength
from fivecard.text import percent

Chances = dict[int, float]
"""How often each wager is made."""

_HANDS_TRIED = 12
_UNSEEN = 0.005


def advice_chart(view: HeadsUpView, opponent: KnownOpponent) -> Chart:
    """What a hint would say with hands from each group."""
    assert view.spot and view.hand
    own, rows = Comparison(view, opponent).best.wager, []
    for place, group in enumerate(GROUPS):
        wagers = [Comparison(replace(view, hand=hand), opponent).best.wager for hand in _spread_over(group)]
        wagers += [own] * (place == place_of(view.hand))
        rows.append({wager: wagers.count(wager) / len(wagers) for wager in wagers})
    return _chart(f"The best play against {opponent.title}", view, rows, {own: 1.0})


def player_chart(view: HeadsUpView, player: KnownOpponent) -> Chart:
    assert view.spot and view.hand
    policy = player.policy(view, view.spot)
    table = policy.probabilities
    means = [DEALT[group.rows] @ table[group.rows] / DEALT[group.rows].sum() for group in GROUPS]
    *rows, own = (
        dict(zip(policy.amounts, chances.tolist(), strict=True))
        for chances in (*means, table[view.hand.strength - 1])
    )
    return _chart(f"What {player.title} would do in your place", view, rows, own)


def _spread_over(group: HandGroup) -> list[Hand]:
    """Hands that stand for equal shares of the group."""
    running, dice = np.cumsum(DEALT[group.rows]), Random(0)
    rows = np.searchsorted(running, (np.arange(_HANDS_TRIED) + 0.5) / _HANDS_TRIED * running[-1])
    return [hand_of_strength(group.rows.start + row + 1, dice) for row in rows.tolist()]


def _chart(subject: str, view: HeadsUpView, rows: list[Chances], own: Chances) -> Chart:
    assert view.spot and view.hand
    spot, yours = view.spot, place_of(view.hand)
    bands = _bands(spot, sorted({wager for row in rows for wager in row if row[wager] >= _UNSEEN}))
    groups = []
    for label, row in zip(bar_labels([group.name for group in GROUPS]), rows, strict=True):
        shares = [sum(row.get(wager, 0.0) for wager in band) for band in bands]
        groups.append(Group(label, tuple(share / sum(shares) for share in shares)))
    plays = tuple(Play(_band_label(spot, band), action_of(band[0], spot.to_call)) for band in bands)
    actions = list(dict.fromkeys(action_of(band[0], spot.to_call) for band in bands))
    rules = fitted([_by_action(spot, row, actions) for row in rows])
    rule = in_words(rules, actions, [group.name for group in GROUPS])
    if sum(_by_action(spot, own, actions)[place] for place in rules[yours]) < 0.5:
        rule += " Your own hand is an exception."
    return Chart(subject, rule, plays, tuple(groups), yours, _with_hand(spot, own))


def _bands(spot: Spot, wagers: Sequence[int]) -> list[list[int]]:
    """The wagers in order, with sizes joined: small, about the pot, large, and very large."""
    ends = [0, spot.to_call, *(pot_sized(spot, size) for size in (0.7, 1.5, 3))]
    return [list(band) for _, band in groupby(wagers, lambda wager: sum(wager > end for end in ends))]


def _band_label(spot: Spot, band: list[int]) -> str:
    return wager_label(spot, band[0]) + (f"–{band[-1]:,}" if len(band) > 1 else "")


def _with_hand(spot: Spot, chances: Chances) -> str:
    bands = _bands(spot, sorted(wager for wager in chances if chances[wager] >= _UNSEEN))
    if len(bands) == 1:
        return _band_label(spot, bands[0])
    shares = sorted(((sum(chances[wager] for wager in band), band) for band in bands), reverse=True)
    return ", ".join(f"{_band_label(spot, band)} ({percent(share)})" for share, band in shares[:3])


def _by_action(spot: Spot, chances: Chances, actions: Sequence[Action]) -> list[float]:
    return [
        sum(chance for wager, chance in chances.items() if action_of(wager, spot.to_call) is action)
        for action in actions
    ]
