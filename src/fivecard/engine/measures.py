"""What `arena`, `exploit` and `tournament` give a game, and what they get back."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from fivecard.ranking import Hand
from fivecard.text import count

Progress = Callable[[str, float, float], None]
"""Hears which stage the work is at, how much of it is done, and how much there is."""
SAMPLED_HANDS = 200
"""How many hands `arena` plays, to pick its samples from."""
TIME_LIMIT = 10
"""The seconds that a user's bot has to load, and for each question."""


Report = Callable[[float, float], None]
"""Hears how much of the work is done, and how much there is."""


def unreported(done: float, total: float) -> None:
    """The report that nobody hears."""


class Flags(NamedTuple):
    """The commands' flags that only some games take. One that was not given is None."""

    balance: int | None = None
    ante: int | None = None
    matches: int | None = None
    rounds: int | None = None
    runs: int | None = None
    deal: int | None = None
    samples: int | None = None
    all_amounts: bool | None = None


class Finding(NamedTuple):
    """A command's result, as JSON for programs and as lines for people."""

    fields: dict[str, object]
    lines: list[str]

    def followed_by(self, *others: "Finding") -> "Finding":
        fields = {name: value for each in (self, *others) for name, value in each.fields.items()}
        return Finding(fields, [line for each in (self, *others) for line in each.lines])


class Estimate(NamedTuple):
    mean: float
    error: float = 0.0
    """The standard error, which is 0 for an exact figure."""


class Leak(NamedTuple):
    """A part of what a perfect opponent wins from a bot."""

    cost: float
    description: str


class Study(NamedTuple):
    """What a tournament finds out about one bot, whoever its opponents are."""

    leak: Leak | None
    """The largest, in the tournament's unit."""
    exploitability: float
    """As `exploit` gives it."""
    fingerprint: float
    """What it wins from one fixed opponent, which tells bots that play differently apart."""
    real_deck: Estimate | None = None
    """The lower bound that must stand beside an exploitability that was counted with separate decks."""


class SampleHand(NamedTuple):
    """A hand between two bots, from the first one's side."""

    chips: int
    hands: tuple[Sequence[Hand], Sequence[Hand]]
    """What each held, in order."""
    moves: list[tuple[int, str]]
    """Each is 0 for the first bot or 1 for the second, and what it did."""


def costliest(hands: Iterable[SampleHand], wanted: int, names: tuple[str, str], deal: int) -> Finding:
    """The hands in which the first bot lost most."""
    worst = sorted(hands, key=lambda hand: hand.chips)[:wanted]
    short = [name.rpartition(":")[2] for name in names]
    labels = short if short[0] != short[1] else ["first", "second"]
    width = max(map(len, labels))
    lines, samples = ["", f"Of {SAMPLED_HANDS} hands from deal {deal}, these went worst for {names[0]}:"], []
    for chips, hands_played, moves in worst:
        lines += ["", f"{labels[0]} {'wins' if chips > 0 else 'loses'} {count(abs(chips), 'chip')}."]
        for label, each in zip(labels, hands_played, strict=True):
            lines.append(f"  {label:{width}}  {', then '.join(map(str, each))}  {each[-1].describe()}")
        lines.append("  " + "  ".join(f"{labels[who]}: {move}." for who, move in moves))
        cards = [list(map(str, each)) for each in hands_played]
        samples.append({"chips": chips, "hands": cards, "moves": moves})
    return Finding({"samples": samples, **deal_fields(deal)}, lines)


def deal_fields(deal: int) -> dict[str, object]:
    """As text too, since many readers of JSON round a large number."""
    return {"deal": deal, "deal_text": str(deal)}


def wins_or_loses(mean: float, places: int, unit: str) -> str:
    if not round(mean, places):
        return "breaks even"
    return f"{'wins' if mean > 0 else 'loses'} {abs(mean):,.{places}f} {unit}"
