"""A chart in a sentence or three."""

from collections.abc import Mapping, Sequence
from itertools import combinations, groupby

from fivecard.engine.events import Action
from fivecard.games.headsup.coach.groups import GROUPS
from fivecard.text import capital

Rule = tuple[Action, ...]
"""What to do with one group of hands: an action, or either of two."""

# In groups that the rule gets wrong: the price of saying "or" of a group, and of one more clause.
_EITHER, _CLAUSE = 0.3, 0.28


def fitted(shares: Sequence[Mapping[Action, float]]) -> list[Rule]:
    """A rule for each group, with few changes from one to the next, that best fits how often each is done."""
    actions = [action for action in Action if any(action in group for group in shares)]
    rules = [*combinations(actions, 1), *combinations(actions, 2)]
    fits: list[tuple[float, list[Rule]]] = [(0.0, [])]
    for group in shares:
        following = []
        for rule in rules:
            cost, earlier = min((cost + _CLAUSE * (path[-1:] != [rule]), path) for cost, path in fits)
            wrong = 1 - sum(group.get(action, 0.0) for action in rule)
            following.append((cost + wrong + _EITHER * (len(rule) - 1), [*earlier, rule]))
        fits = following
    return min(fits)[1]


def in_words(rules: Sequence[Rule]) -> str:
    """From the strongest hands down: "Call with sevens or better. Fold the rest."."""
    spans: dict[Rule, list[str]] = {}
    for rule, run in groupby(reversed(range(len(GROUPS))), rules.__getitem__):
        places = list(run)
        spans.setdefault(rule, []).append(_span(places[-1], places[0]))
    if len(spans) == 1:
        return f"{capital(' or '.join(rules[0]))} with any hand."
    rest = [rule for rule in spans if rule in ((Action.FOLD,), (Action.CHECK,))]
    said = [
        f"{' or '.join(rule)} with {', and with '.join(spans[rule])}" for rule in spans if rule not in rest
    ]
    return " ".join(f"{capital(text)}." for text in (*said, *(f"{rule[0]} the rest" for rule in rest)))


def _span(weakest: int, strongest: int) -> str:
    low, high = GROUPS[weakest].name, GROUPS[strongest].name
    if strongest == len(GROUPS) - 1:
        return f"{low} or better"
    if weakest == 0:
        return f"{high} or worse"
    return low if low == high else f"{low} {'and' if strongest == weakest + 1 else 'up to'} {high}"
