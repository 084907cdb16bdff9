"""A chart in a sentence or three."""

from collections.abc import Sequence
from itertools import combinations, groupby

from fivecard.engine.events import Action
from fivecard.text import capital

Rule = tuple[int, ...]
"""What to do with one group of hands: the place of a play, or of either of two."""

# In groups that the rule gets wrong: the price of saying "or" of a group, and of one more clause.
_EITHER, _CLAUSE = 0.3, 0.28


def fitted(shares: Sequence[Sequence[float]]) -> list[Rule]:
    """A rule for each group, with few changes from one to the next, that best fits its share of each play."""
    plays = range(len(shares[0]))
    fits: dict[Rule, tuple[float, list[Rule]]] = {(): (0.0, [])}
    for group in shares:
        earlier, fits = fits, {}
        for rule in (*combinations(plays, 1), *combinations(plays, 2)):
            cost, path = min(
                (cost + _CLAUSE * (last != rule), path) for last, (cost, path) in earlier.items()
            )
            wrong = 1 - sum(group[play] for play in rule)
            fits[rule] = cost + wrong + _EITHER * (len(rule) - 1), [*path, rule]
    return min(fits.values())[1]


def in_words(rules: Sequence[Rule], plays: Sequence[str], groups: Sequence[str]) -> str:
    """From the strongest hands down: "Call with sevens or better. Fold the rest."."""
    spans: dict[str, list[str]] = {}
    for rule, run in groupby(reversed(range(len(groups))), rules.__getitem__):
        places = list(run)
        spans.setdefault(" or ".join(plays[play] for play in rule), []).append(_span(places, groups))
    if len(spans) == 1:
        return f"{capital(next(iter(spans)))} with any hand."
    rest = [play for play in spans if play in (Action.FOLD, Action.CHECK)]
    said = [f"{play} with {', and with '.join(spans[play])}" for play in spans if play not in rest]
    return " ".join(f"{capital(text)}." for text in (*said, *(f"{play} the rest" for play in rest)))


def _span(places: list[int], groups: Sequence[str]) -> str:
    low, high = groups[places[-1]], groups[places[0]]
    if places[0] == len(groups) - 1:
        return f"{low} or better"
    if places[-1] == 0:
        return f"{high} or worse"
    return low if low == high else f"{low} {'and' if len(places) == 2 else 'through'} {high}"


def bar_labels(names: Sequence[str]) -> list[str]:
    """For a chart's groups of hands, from the weakest to the strongest."""
    first, *between, last = (capital(name.removeprefix("a ").removeprefix("an ")) for name in names)
    return [f"{first} or less", *between, f"{last} or better"]
