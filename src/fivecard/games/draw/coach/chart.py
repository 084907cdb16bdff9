"""What to do in one spot with every hand, or what a bot would do."""

from dataclasses import replace

import numpy as np

from fivecard.engine.advice import Chart, Group, Play
from fivecard.engine.events import Action
from fivecard.engine.rule_of_thumb import bar_labels, fitted, in_words
from fivecard.games.draw.betting import BETTING_STEPS, DRAW_STEPS, Phase, Spot
from fivecard.games.draw.coach.comparison import Comparison, as_seen, chances_by_group
from fivecard.games.draw.coach.groups import examples, groups_at, place_of
from fivecard.games.draw.coach.opponent import KnownOpponent
from fivecard.games.draw.coach.sample import Floats
from fivecard.games.draw.commentary import draw_label, move_label
from fivecard.games.draw.view import DrawView
from fivecard.text import percent

_UNSEEN = 0.005


def advice_chart(view: DrawView, opponent: KnownOpponent) -> Chart:
    """What a hint would say with hands from each group."""
    assert view.hand
    compared, groups = Comparison(view, opponent), groups_at(view.spot)
    own, rows = as_seen(view.spot, np.eye(len(compared.worths))[compared.best]), []
    for place, group in enumerate(examples(groups)):
        views = (replace(view, dealt=hand, hand=hand) for hand, _ in group)
        hints = [as_seen(view.spot, Comparison(other, opponent).sound_mix()) for other in views]
        rows.append(np.mean(hints + [own] * (place == place_of(groups, view.hand)), axis=0))
    subject = f"The best play against {opponent.title}"
    return _chart(subject, view, np.array(rows), own, compared.choice(compared.best).label)


def player_chart(view: DrawView, player: KnownOpponent) -> Chart:
    assert view.hand
    spot = view.spot
    own = as_seen(spot, player.ranges.chances(spot, view.hand))
    likely = [column for column in np.argsort(-own)[:3].tolist() if own[column] >= _UNSEEN]
    shares = [f" ({percent(own[column])})" if len(likely) > 1 else "" for column in likely]
    with_hand = ", ".join(_play(spot, at).label + share for at, share in zip(likely, shares, strict=True))
    rows = chances_by_group(player.ranges, spot)
    return _chart(f"What {player.title} would do in your place", view, rows, own, with_hand)


def rule_of_thumb(spot: Spot, rows: Floats) -> tuple[str, list[tuple[int, ...]]]:
    """For each group's share of each step: the rule in words, and the steps that it gives each group."""
    rules = fitted(rows.tolist())
    if spot.phase is Phase.DRAW:
        plays = [draw_label(count).lower() for count in range(len(DRAW_STEPS))]
    else:
        plays = list(map(spot.word, BETTING_STEPS))
    return in_words(rules, plays, [group.name for group in groups_at(spot)]), rules


def _chart(subject: str, view: DrawView, rows: Floats, own: Floats, with_hand: str) -> Chart:
    assert view.hand
    spot, groups = view.spot, groups_at(view.spot)
    yours, (rule, rules) = place_of(groups, view.hand), rule_of_thumb(spot, rows)
    if own[list(rules[yours])].sum() < 0.5:
        rule += " Your own hand is an exception."
    seen = np.flatnonzero(rows.max(axis=0) >= _UNSEEN).tolist()
    shares = (rows[:, seen] / rows[:, seen].sum(axis=1, keepdims=True)).tolist()
    bars = tuple(map(Group, bar_labels([group.name for group in groups]), map(tuple, shares)))
    return Chart(subject, rule, tuple(_play(spot, column) for column in seen), bars, yours, with_hand)


def _play(spot: Spot, column: int) -> Play:
    if spot.phase is Phase.DRAW:
        return Play(draw_label(column), None)
    word = spot.word(BETTING_STEPS[column])
    return Play(move_label(spot, word), Action(word))
