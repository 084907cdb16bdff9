"""Measuring Poker Night players against each other, by playing each deal from every seat."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import cast

from fivecard.cards.shuffle import deal_number_or_new
from fivecard.checks import in_range, one_of
from fivecard.engine.measures import Estimate, Finding, Progress, Report, deal_fields, unreported
from fivecard.engine.user_bots import Signature, asking, bots_in, load_bot
from fivecard.errors import BotError, IllegalMoveError, OptionError
from fivecard.games.night.betting import LIMITS, next_positions
from fivecard.games.night.players.registry import BUILT_IN, NightPlayer, night_player
from fivecard.games.night.rules import DEFAULT_BLINDS, DEFAULT_STACK, MOST_CHIPS, SEATS, Deal
from fivecard.games.night.view import NightView
from fivecard.text import count, quoted

DEFAULT_HANDS = 6000
MOST_HANDS = 1_000_000
_LEAST_DEALS = 2
"""Fewer would give no error."""
_SIGNATURE = Signature(
    1,
    "has no move(view) method, so it is not a Poker Night player.",
    "is not a Poker Night player, whose move method takes a view and nothing else.",
    "move",
)


@dataclass(frozen=True)
class Deals:
    """A run of hands, each of which begins with the same stacks. The button moves after each."""

    stacks: tuple[int, ...]
    limit: str
    deal_number: int
    count: int

    def deal(self, number: int) -> Deal:
        seats = range(len(self.stacks))
        positions = next_positions(seats, number % len(seats))
        return Deal(self.stacks, positions, DEFAULT_BLINDS, self.limit, self.deal_number, number)


def winnings(
    deals: Deals, new_players: Callable[[], Sequence[NightPlayer]], report: Report = unreported
) -> list[list[float]]:
    """By player and deal, the big blinds in 100 hands that it wins from all the seats of that deal.

    The players are made anew each time that they move up a seat, so none remembers the cards.
    """
    seats = len(deals.stacks)
    won = [[0.0] * deals.count for _ in range(seats)]
    for moved in range(seats):
        players = new_players()
        for index in range(deals.count):
            deal = deals.deal(index + 1)
            while (seat := deal.turn) is not None:
                player, view = players[seat - moved], deal.view(seat)
                move = player.move(view)
                try:
                    deal.play(move)
                except IllegalMoveError as error:
                    raise BotError(
                        f"The bot {player} made the illegal move {quoted(move)} {_where(view)}. {error}"
                    ) from None
            for seat, stack in enumerate(deal.betting.stacks):
                won[seat - moved][index] += stack - deals.stacks[seat]
            if not index % 100:
                report(moved * deals.count + index, seats * deals.count)
    return [[100 * chips / DEFAULT_BLINDS[1] / seats for chips in row] for row in won]


def estimate(samples: Sequence[float]) -> Estimate:
    return Estimate(fmean(samples), stdev(samples) / sqrt(len(samples)))


def arena(
    names: Sequence[str],
    limit: str | None,
    hands: int | None,
    stack: int | None,
    deal_number: int | None,
    progress: Progress,
) -> Finding:
    """What `fivecard arena --game night` prints. An option that is None takes its default."""
    seats = len(names)
    if not 2 <= seats <= SEATS:
        raise OptionError(f"Poker Night takes 2 to {SEATS} players, not {seats}.")
    hands = in_range("The number of hands", DEFAULT_HANDS if hands is None else hands, 1, MOST_HANDS)
    stack = in_range("A balance", DEFAULT_STACK if stack is None else stack, 1, MOST_CHIPS)
    deals = Deals(
        (stack,) * seats,
        one_of("--limit", "no" if limit is None else limit, LIMITS),
        deal_number_or_new(deal_number),
        max(-(-hands // seats), _LEAST_DEALS),
    )
    won = winnings(
        deals,
        lambda: [_player(name, deals.deal_number) for name in names],
        lambda done, total: progress("Playing", done, total),
    )
    return _finding(deals, names, [estimate(samples) for samples in won])


def _finding(deals: Deals, names: Sequence[str], results: Sequence[Estimate]) -> Finding:
    hands, (small, big), width = deals.count * len(names), DEFAULT_BLINDS, max(map(len, names))
    rows = list(zip(names, results, strict=True))
    players = [
        {"bot": name, "big_blinds_per_100": mean, "standard_error": error} for name, (mean, error) in rows
    ]
    fields = {
        "players": players,
        "game": "night",
        "limit": deals.limit,
        "balance": deals.stacks[0],
        "hands": hands,
    }
    lines = [
        "Big blinds won in 100 hands, ± one standard error:",
        "",
        *(f"  {name:{width}}  {mean:+z9,.1f} ± {error:,.1f}" for name, (mean, error) in rows),
        "",
        f"{hands:,} hands at {deals.limit} limit, with {count(deals.stacks[0], 'chip')} each and blinds of "
        f"{small} and {big}.",
        f"Each of {deals.count:,} deals was played from every seat. --deal {deals.deal_number} repeats them.",
    ]
    return Finding(fields | deal_fields(deals.deal_number), lines)


def _player(name: str, seed: int) -> NightPlayer:
    if name in BUILT_IN:
        return night_player(name, seed)
    if name.lower().endswith(".py"):
        found = bots_in(name, method="move")
        if not found:
            raise BotError(f"{name} defines no Poker Night player: a class with a move(view) method.")
        if len(found) > 1:
            raise BotError(f"{name} defines several players. Name one: {', '.join(found)}.")
        name = found[0]
    return _UsersPlayer(name, cast(NightPlayer, load_bot(name, BUILT_IN, _SIGNATURE)))


@dataclass(frozen=True)
class _UsersPlayer:
    """A player whose faults are told with its name."""

    name: str
    player: NightPlayer

    def move(self, view: NightView) -> str:
        with asking(f"The bot {self.name} failed {_where(view)}:"):
            move = self.player.move(view)
            if not isinstance(move, str):
                raise BotError(f"a move is text, such as 'call', not {quoted(move)}.")
            return move

    def __str__(self) -> str:
        return self.name


def _where(view: NightView) -> str:
    return f"in hand {view.round_number:,}, holding {view.hand}"
