"""What the Shark wins as it learns, what it lays itself open to, and how long it takes."""

import os

# One core. Idle BLAS threads would count as CPU time.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import sys
import time
from functools import partial
from math import sqrt
from statistics import fmean, median, stdev

from habitual_players import HELD_OUT, TUNING, held_out_switchers

from fivecard import Game, Seat
from fivecard.bots import strategy
from fivecard.cards.shuffle import dice
from fivecard.engine.agents import Opponent
from fivecard.games.headsup.exploit.arena import Entrant, chips_per_round
from fivecard.games.headsup.exploit.best_response import exploit
from fivecard.games.headsup.exploit.matches import learn, practise, seated, valuer
from fivecard.games.headsup.opponents.agent import HeadsUpBot

ROUNDS = 100
STAKES = {"balance": 200, "ante": 10}
FIRST_DEAL = 1_000_001
"""Tuning used other deals."""


def named(name):
    return Entrant(strategy(name), name)


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def heading(*cells):
    print()
    row(*cells)
    row("---", *["--:"] * (len(cells) - 1))


def show_winnings(players, runs):
    heading("against", "the Expert", "the Shark", "a perfect response", "share")
    shares = []
    for name, player in players.items():
        rival = Entrant(player, name)
        safe, best = chips_per_round(named("expert"), rival), exploit(rival).exploitability * STAKES["ante"]
        won = learn(named("shark"), rival, ROUNDS, runs=runs, deal_number=FIRST_DEAL)
        shares.append((won.chips_per_round - safe) / (best - safe))
        shark = f"{won.chips_per_round:.2f} ± {won.standard_error:.2f}"
        row(name, f"{safe:z.2f}", shark, f"{best:.2f}", "" if name == "expert" else f"{shares[-1]:.0%}")
    return fmean(shares)


def show_built_in():
    show_winnings({name: strategy(name) for name in ("classic", "always-call", "expert")}, runs=30)


def show_held_out():
    row("mean", "", "", "", f"{show_winnings(HELD_OUT, runs=12):.0%}")


def show_tuning():
    row("mean", "", "", "", f"{show_winnings(TUNING, runs=12):.0%}")


def show_switches(runs=10):
    heading("against one who", "rounds 1–50", "51–60", "61–100")
    for name, switcher in held_out_switchers().items():
        before, after = (valuer(named("shark"), Entrant(each, name), **STAKES) for each in switcher.players)
        gains = {range(50): [], range(50, 60): [], range(60, 100): []}
        for run in range(runs):
            shark, rival = named("shark"), Entrant(held_out_switchers()[name], name)
            bots, values = [seated(shark), seated(rival)], {}
            for done in practise(bots, ROUNDS, **STAKES, deal_number=FIRST_DEAL + run * ROUNDS):
                if done % 10 == run % 10:
                    values[done] = (before if done < 50 else after)(shark, rival)
            for span, means in gains.items():
                means.append(fmean(value for done, value in values.items() if done in span))
        row(name, *(f"{fmean(means):.1f} ± {stdev(means) / sqrt(runs):.1f}" for means in gains.values()))


def show_exposure():
    heading("the Shark, after", "a perfect opponent wins at least")
    row("no rounds", f"{exploit(named('shark')).exploitability * STAKES['ante']:.1f}")
    for name in ("expert", "classic", "always-call"):
        shark = named("shark")
        list(practise([seated(shark), seated(named(name))], ROUNDS, **STAKES, deal_number=FIRST_DEAL))
        row(f"{ROUNDS} rounds against {name}", f"{exploit(shark).exploitability * STAKES['ante']:.1f}")


def milliseconds(work):
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def show_times(rounds=10_000, timed=500):
    """A long match against the Expert, of which the Shark plays the end. Learning counts as deciding."""
    game, roll = Game(1_000_000, 10, FIRST_DEAL), partial(dice, FIRST_DEAL)
    shark, expert = (HeadsUpBot(Opponent(name)) for name in ("shark", "expert"))
    times = []
    for done in range(rounds + 79):
        game.deal()
        while game.turn:
            view = game.view(game.turn)
            if game.turn is Seat.COMPUTER and done >= rounds - timed:
                times.append(milliseconds(partial(shark.choose, view, roll)))
                game.wager(shark.choose(last := view, roll))
            else:
                game.wager(expert.choose(view, roll))
    # The match stops where the Shark holds the most rounds, so resuming is at its slowest.
    resuming = milliseconds(lambda: HeadsUpBot(Opponent("shark")).choose(last, roll))
    heading("median decision", "slowest", "first after resuming or an undo", "writing its memory")
    figures = median(times), max(times[1:]), resuming, milliseconds(lambda: shark.memory(last))
    row(*(f"{figure:.1f} ms" for figure in figures))


PARTS = {
    "built-in": show_built_in,
    "held-out": show_held_out,
    "switches": show_switches,
    "exposure": show_exposure,
    "times": show_times,
    "tuning": show_tuning,
}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
