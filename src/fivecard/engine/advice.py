"""What a coach says about one decision, in any game: a hint, and a chart with its rule of thumb."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby
from typing import NamedTuple

from fivecard.cards import Card
from fivecard.cards.notation import SUIT_SYMBOLS
from fivecard.engine.events import Action
from fivecard.engine.reasons import Reason
from fivecard.engine.review import Choice
from fivecard.engine.rules import Move
from fivecard.text import capital, percent

UNSEEN = 0.005
"""A smaller share than this is left out of a chart."""
_LIKELY = 0.08

# A rule of thumb is charged for each group that it gets wrong, and this much for an "or" and for a clause.
_EITHER, _CLAUSE = 0.3, 0.28


@dataclass(frozen=True)
class Advice:
    best: Choice
    why: str
    choices: tuple[Choice, ...]
    """In a match, the listed plays, the best first. In a solitaire, every move."""
    headings: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    """The choices compared: a label and then figures, under `headings`."""
    note: str = ""
    """A sentence to go under the rows."""
    reasons: tuple[Reason, ...] = ()
    """In a match, what `why` is worded from."""

    def choice(self, move: Move) -> Choice:
        return next(choice for choice in self.choices if choice.move == move)


def with_suits(cards: Iterable[Card]) -> str:
    """The cards as advice writes them: "K♠ 10♦"."""
    return " ".join(str(card)[0].replace("T", "10") + SUIT_SYMBOLS[card.suit] for card in cards)


def joined(parts: Sequence[str], conjunction: str) -> str:
    *others, last = parts
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def likeliest(names: Iterable[str], shares: Iterable[float], most: int) -> str:
    """The names with the largest total shares: "two pair (60%) or three of a kind (21%)"."""
    totals: defaultdict[str, float] = defaultdict(float)
    for name, share in zip(names, shares, strict=True):
        totals[name] += share
    first = sorted(totals, key=lambda name: -totals[name])[:most]
    return joined([f"{name} ({percent(totals[name])})" for name in first if totals[name] >= _LIKELY], "or")


class Legend(NamedTuple):
    """A colour in a chart."""

    label: str
    action: Action | None
    """None for a play that is no wager."""

    @property
    def verb(self) -> str:
        """A rule of thumb takes no notice of a wager's size."""
        return self.action or self.label.lower()


class PlayByGroup(NamedTuple):
    """What is done in one spot with every hand."""

    plays: Sequence[Legend]
    shares: Sequence[Sequence[float]]
    """For each group of hands, from the weakest to the strongest, how often it makes each play."""
    own: Sequence[float]
    """The same, for the player's very hand."""


class Chart(NamedTuple):
    """Two pictures over the same groups of hands: a strategy, and what the opponent holds."""

    subject: str
    """Whose play it is, and against whom."""
    rule: str
    """A rule of thumb: "Call with sevens or better."."""
    plays: tuple[Legend, ...]
    groups: tuple[tuple[str, tuple[float, ...]], ...]
    """From the weakest to the strongest, each group's label and how often it makes each play."""
    yours: int
    """The place of the group that holds the player's hand."""
    with_hand: str
    likelihoods: tuple[float, ...]
    """The chance that the opponent's hand is in each group, given what it has done."""
    reading: str
    """The same in a sentence."""
    advice: Advice


def rule_of_thumb(strategy: PlayByGroup, groups: Sequence[str], yours: int | None = None) -> str:
    """The strategy in words, from the strongest hands down: "Call with sevens or better. Fold the rest."."""
    verbs = list(dict.fromkeys(play.verb for play in strategy.plays))

    def by_verb(shares: Sequence[float]) -> list[float]:
        pairs = list(zip(strategy.plays, shares, strict=True))
        return [sum(share for play, share in pairs if play.verb == verb) for verb in verbs]

    rules = _fitted([by_verb(shares) for shares in strategy.shares])
    spans: dict[str, list[str]] = {}
    for rule, run in groupby(reversed(range(len(groups))), rules.__getitem__):
        spans.setdefault(" or ".join(verbs[at] for at in rule), []).append(f"with {_span(list(run), groups)}")
    rest = [verb for verb in spans if verb in (Action.FOLD, Action.CHECK)]
    said = [f"{verb} {joined(spans[verb], 'and')}." for verb in spans if verb not in rest]
    said += (f"{verb} the rest." for verb in rest)
    if len(spans) == 1:
        said = [f"{next(iter(spans))} with any hand."]
    if yours is not None and sum(by_verb(strategy.own)[at] for at in rules[yours]) < 0.5:
        said.append("Your own hand is an exception.")
    return " ".join(map(capital, said))


def bar_labels(groups: Sequence[str]) -> list[str]:
    first, *between, last = (capital(name.removeprefix("a ").removeprefix("an ")) for name in groups)
    return [f"{first} or less", *between, f"{last} or better"]


def _fitted(shares: Sequence[Sequence[float]]) -> list[tuple[int, ...]]:
    """For each group, the place of its play or of either of two, with few changes from group to group."""
    plays = range(len(shares[0]))
    fits: dict[tuple[int, ...], tuple[float, list[tuple[int, ...]]]] = {(): (0.0, [])}
    for group in shares:
        earlier, fits = fits, {}
        for rule in (*combinations(plays, 1), *combinations(plays, 2)):
            misfit, path = min(
                (misfit + (0 if last == rule else _CLAUSE), path) for last, (misfit, path) in earlier.items()
            )
            wrong = 1 - sum(group[play] for play in rule)
            fits[rule] = misfit + wrong + _EITHER * (len(rule) - 1), [*path, rule]
    return min(fits.values())[1]


def _span(places: list[int], groups: Sequence[str]) -> str:
    low, high = groups[places[-1]], groups[places[0]]
    if places[0] == len(groups) - 1:
        return f"{low} or better"
    if places[-1] == 0:
        return f"{high} or worse"
    if len(places) == 1:
        return low
    return f"{low} or {high}" if len(places) == 2 else f"{low} through {high}"
