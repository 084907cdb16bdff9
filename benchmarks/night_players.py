"""How well Poker Night's Expert plays: the tables in docs/night-players.md.

    python benchmarks/night_players.py [grid] [plans] [draw] [characters] [speed]

Results are big blinds in 100 hands, ± one standard error. Each deal is played from every seat.
"""

import sys
from functools import partial
from itertools import product
from random import Random
from statistics import fmean
from time import thread_time

from night_plans import NAMED, search

from fivecard.bots import draw_strategy, night_player
from fivecard.games.night.arena import Deals, estimate, winnings
from fivecard.games.night.betting import LIMITS
from fivecard.games.night.players.dice import rolls
from fivecard.games.night.players.registry import CHARACTERS
from fivecard.games.night.players.tables import SHIPPED
from fivecard.games.night.rules import DEFAULT_BLINDS, draw_move

BIG_BLIND = DEFAULT_BLINDS[1]
TABLES = [*product((2, 3, 6), LIMITS, (100, 15)), (2, "no", 300), (6, "no", 300)]
RIVALS = {
    "caller": (night_player("always-call"), 6000),
    "folder": (night_player("always-fold"), 1500),
    "random": (night_player("random", 1), 6000),
    "maniac": (night_player("always-raise"), 9000),
    "chart": (night_player("classic", 1), 216_000),
}
"""Each with the number of hands to play against it."""
SAMPLE, GENERATIONS, CONFIRMATION = 720, 4, 54_000


class Remembered:
    """A player whose moves are kept, since the same deals are played many times over."""

    def __init__(self, player):
        self._player, self._moves = player, {}

    def move(self, view):
        key = view.dealt, view.round_number, view.history
        if key not in self._moves:
            self._moves[key] = self._player.move(view)
        return self._moves[key]


def deals_at(table, deal_number, hands):
    """Fixed limit and short stacks swing less, so they get a third of the hands."""
    seats, limit, depth = table
    hands //= 3 if limit == "fixed" or depth < 100 else 1
    return Deals((depth * BIG_BLIND,) * seats, limit, deal_number, hands // seats)


def one_against_all(player, others, deals):
    """What one player wins in each deal, with `others` in all the other seats. A fold ends the work."""
    won = []
    for number in range(1, deals.count + 1):
        chips = 0
        for own, stack in enumerate(deals.stacks):
            deal = deals.deal(number)
            while deal.turn is not None and deal.betting.playing[own]:
                deal.play((player if deal.turn == own else others).move(deal.view(deal.turn)))
            chips += deal.betting.stacks[own] - stack
        won.append(100 * chips / BIG_BLIND / len(deals.stacks))
    return won


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def figure(samples, places=0):
    mean, error = estimate(samples)
    return f"{mean:+z,.{places}f} ± {max(error, 10**-places):,.{places}f}"


def grid():
    row("seats", "limit", "stack", *RIVALS)
    for table in TABLES:
        row(*table, *against_rivals(table))


def against_rivals(table):
    """One Expert, and one kind of rival in all the other seats."""
    expert, deal_number = night_player("expert", 1), 100 + TABLES.index(table)
    for rival, hands in RIVALS.values():
        yield figure(one_against_all(expert, rival, deals_at(table, deal_number, hands)))


def plans():
    row("seats", "limit", "stack", "the best plan wins, on fresh deals", "the plan")
    for table in TABLES:
        row(*table, *best_plan(table))


def best_plan(table):
    """One plan, and Experts in all the other seats."""
    first_deal = 1000 * (1 + TABLES.index(table))
    results = partial(_sample, table, first_deal, Remembered(night_player("expert", 1)))
    best = search(results, NAMED.values(), Random(first_deal), GENERATIONS)
    fresh = deals_at(table, first_deal + 999, CONFIRMATION)
    return figure(one_against_all(best, Remembered(night_player("expert", 2)), fresh), 1), best


def _sample(table, first_deal, expert, plan, sample):
    return one_against_all(plan, expert, deals_at(table, first_deal + sample, SAMPLE))


class SolvedDraw:
    """The two-player Draw's Expert, at a table where the rules are the same."""

    def __init__(self):
        self._strategy = draw_strategy("expert")

    def move(self, view):
        history, drawn = "", 0
        for _, move in view.history:
            if move.startswith("drew"):
                drawn += 1
                history += f"/{move[-1]}" if drawn == 1 else f"{move[-1]}/"
            else:
                history += "r" if move[-1].isdigit() else move[0]
        history += "/" if view.drawing and not drawn else ""
        chances = self._strategy.policy(history, [[card.index for card in view.hand]])[0]
        roll = rolls(1, view, len(view.history))[0]
        column = int(chances.cumsum().searchsorted(roll * chances.sum(), "right"))
        if view.drawing:
            return draw_move(position for position in range(5) if column >> position & 1)
        return ("fold", "call", f"raise {view.min_raise}")[column]


def draw():
    deals = deals_at((2, "fixed", 100), 1, 180_000)
    won = one_against_all(night_player("expert", 1), SolvedDraw(), deals)
    print(f"Against Draw's Expert, in {2 * deals.count:,} hands: {figure(won, 1)}")


def characters():
    names = [*CHARACTERS, "expert"]
    row("limit", *names)
    for limit in LIMITS:
        won = winnings(
            deals_at((6, limit, 100), 2, 18_000), lambda: [night_player(name, 1) for name in names]
        )
        row(limit, *map(figure, won))


class Timed:
    def __init__(self, player):
        self._player, self.seconds = player, []

    def move(self, view):
        start = thread_time()
        move = self._player.move(view)
        self.seconds.append(thread_time() - start)
        return move


def speed():
    """It comes first, so that the moves which load the tables are counted."""
    expert, classic = Timed(night_player("expert", 1)), Timed(night_player("classic", 1))
    players = [expert, classic, night_player("bluffer", 1), expert, night_player("caller", 1), expert]
    for table in TABLES:
        winnings(deals_at(table, 3, 600), lambda: players)
    for name, timed in (("The Expert", expert), ("Classic", classic)):
        print(
            f"{name}: {1000 * fmean(timed.seconds):.3f} ms of CPU a decision, "
            f"and at most {1000 * max(timed.seconds):.1f}, in {len(timed.seconds):,} decisions"
        )
    print(f"The tables: {SHIPPED.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    for part in (speed, draw, characters, grid, plans):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
            print()
