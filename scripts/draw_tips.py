"""Rewrites the rules of thumb in docs/draw.md from the Expert's tables. Run it after rebuilding them."""

import re
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from fivecard import Category, Hand
from fivecard.cards.card import CARDS
from fivecard.engine.advice import PlayByGroup, rule_of_thumb
from fivecard.games.draw.betting import spot_at
from fivecard.games.draw.coach.coach import legends
from fivecard.games.draw.coach.groups import (
    BEFORE_THE_DRAW,
    Hold,
    buckets,
    deals,
    groups_at,
    hands_at,
    hold_of,
    places,
)
from fivecard.games.draw.coach.values import EXPERT, ranges_of
from fivecard.games.draw.moves import draw_label
from fivecard.text import capital

PAGE = Path(__file__).parents[1] / "docs" / "draw.md"
RANGES = ranges_of(EXPERT)
WORTH_SAYING = 0.05

OPENING = {"On the button": "", "In the big blind, after a call": "c"}
CALLING = {"In the big blind, facing a raise": "r", "On the button, raised back": "rr"}
LATER = {
    "Both drew three, and you are first": "rc/33/",
    "Both drew three, and it checks": "rc/33/c",
    "Both drew three, and it bets": "rc/33/r",
    "Both drew three, and it raises your bet": "rc/33/crr",
    "You drew three and it drew one, and it bets": "rc/13/r",
}
# The two usual draws after a raise and a call: the big blind's, and the button's after a draw of three.
DRAWS = ("rc/", "rc/3")
CARDS_KEPT = {1: "four cards", 2: "three cards", 3: "two cards", 4: "card"}
HOLDS = {
    Hold.MADE: "stands pat",
    Hold.DISGUISE: "stands pat",
    Hold.BLUFF: "stands pat as a bluff",
    Hold.MATCHED: "keeps only the cards that match",
    Hold.KICKER: "keeps a kicker",
    Hold.FLUSH_DRAW: "draws one to the flush",
    Hold.STRAIGHT_DRAW: "draws one to a straight",
    Hold.PAIR_FOR_FLUSH: "breaks the pair for the flush",
    Hold.PAIR_FOR_STRAIGHT: "breaks the pair for a straight",
    Hold.NOTHING: "draws five",
    Hold.BROKEN: "breaks it up to hide it",
}


def table(headings, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows))


def listed(weights):
    whole = weights.total()
    shares = [(name, weight / whole) for name, weight in weights.most_common()]
    return ", ".join(f"{name} ({share:.0%})" for name, share in shares if share >= WORTH_SAYING)


def rule(history):
    """By the hands that the Expert comes there with. A group that it seldom has there counts for little."""
    spot = spot_at(history)
    groups, hands = groups_at(spot), hands_at(spot)[0]
    held = (
        buckets().totals(RANGES.finals(spot.actor, spot)) if spot.drawn else RANGES.dealt(spot.actor, history)
    )
    members = np.eye(len(groups))[places(groups, hands)].T * held
    rows = members @ RANGES.policy(spot, hands) / (members.sum(axis=1, keepdims=True) + 0.005 * held.sum())
    return rule_of_thumb(PlayByGroup(legends(spot), rows.tolist(), ()), [group.name for group in groups])


def betting(spots):
    return table(("where you are", "what the Expert does"), [(name, rule(at)) for name, at in spots.items()])


def holding(hand, group):
    if hand.category is Category.ONE_PAIR and max(Counter(card.suit for card in hand).values()) == 4:
        return "a pair with four to a flush"
    return group.broadly if group.least else group.name


def draws():
    """Each hand that the Expert takes to a usual draw, its group, a discard, and the weight of the two."""
    in_group = places(BEFORE_THE_DRAW, deals().hands)
    for spot in map(spot_at, DRAWS):
        weights = RANGES.policy(spot, deals().hands) * RANGES.dealt(spot.actor, spot.history)[:, None]
        for row, discard in np.argwhere(weights > 1e-8).tolist():
            hand = Hand(CARDS[index] for index in deals().hands[row])
            yield hand, BEFORE_THE_DRAW[in_group[row]], discard, weights[row, discard]


def keeping():
    plays = defaultdict(Counter)
    for hand, group, discard, weight in sorted(draws(), key=lambda draw: BEFORE_THE_DRAW.index(draw[1])):
        play = HOLDS.get(hold_of(hand, discard)) or f"keeps its best {CARDS_KEPT[discard.bit_count()]}"
        plays[holding(hand, group)][play] += weight
    return table(("with", "the Expert"), [(capital(name), listed(plays[name])) for name in plays])


def reading():
    dealt = defaultdict(Counter)
    for _, group, discard, weight in draws():
        dealt[discard.bit_count()][group.broadly] += weight
    return table(
        ("its draw", "what it was dealt"), [(draw_label(count), listed(dealt[count])) for count in range(4)]
    )


def rewritten(page):
    """The page with a new table under each of these headings."""
    tables = {
        "What to open": betting(OPENING),
        "What to call": betting(CALLING),
        "What to keep": keeping(),
        "What its draw means": reading(),
        "After the draw": betting(LATER),
    }
    for heading, rows in tables.items():
        page, found = re.subn(rf"(### {heading}\n[^|]*)(?:\|.*\n)+", rf"\g<1>{rows}\n", page)
        assert found == 1, f"The page has no table under {heading!r}."
    return page


if __name__ == "__main__":
    PAGE.write_text(rewritten(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
