"""The Draw coach: its speed, how it grades a spread of players, the habits that it finds, and its luck.

Each player has the user's seat for matches of 20 hands. Its real loss owes nothing to the coach: it is what
the Expert wins a hand from that opponent, less what the player wins, both exact with separate decks.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from statistics import fmean, median, stdev
from time import process_time

from scipy.stats import spearmanr

from fivecard import Seat
from fivecard.bots import draw_strategy
from fivecard.engine.agents import Opponent
from fivecard.engine.review import Decision, Review
from fivecard.games import Draw
from fivecard.games.draw.betting import BIG_BLIND
from fivecard.games.draw.entry import FIVE_CARD_DRAW
from fivecard.games.draw.exploit.arena import Entrant, button_winnings
from fivecard.games.draw.moves import move_at
from fivecard.games.draw.opponents.policy import sample

MATCHES = int(sys.argv[1]) if sys.argv[1:] else 10
OPPONENTS = ("classic", "expert")
TRAINER = FIVE_CARD_DRAW.trainer()


class Mixed:
    """The Expert, who plays as another bot does some of the time: before the draw, at it, and after it."""

    def __init__(self, other, *shares):
        self.expert, self.other, self.shares = draw_strategy("expert"), draw_strategy(other), shares

    def policy(self, history, hands):
        share = self.shares[history.count("/")]
        return (1 - share) * self.expert.policy(history, hands) + share * self.other.policy(history, hands)


def players():
    named = ("expert", "classic", "always-call", "always-raise", "always-fold", "random")
    return {name: draw_strategy(name) for name in named} | {
        "expert, 10% random": Mixed("random", 0.1, 0.1, 0.1),
        "expert, random draws": Mixed("random", 0, 1, 0),
        "expert's draws, always call": Mixed("always-call", 1, 0, 1),
        "expert's draws, always raise": Mixed("always-raise", 1, 0, 1),
    }


def played(bot, opponent, deal_number, hands=20):
    """The user's views and moves, and the last view."""
    game, dice, moves = Draw(deal_number, hands), Random(deal_number), []
    seats = {Seat.USER: bot, Seat.COMPUTER: draw_strategy(opponent)}
    while not game.outcome:
        game.deal()
        while seat := game.turn:
            view = game.view(seat)
            chances = seats[seat].policy(view.history, [[card.index for card in view.hand]])[0]
            move = move_at(view.spot, int(sample(chances, dice.random())))
            moves += [(view, move)] * (seat is Seat.USER)
            game.play(move)
    return moves, game.view()


def reviewed(opponent, moves, end):
    coach = FIVE_CARD_DRAW.coach(Opponent(opponent))
    decisions = [Decision(view, coach.judge(view, move)) for view, move in moves]
    return Review(coach.basis, tuple(decisions), coach.split(end, decisions))


def timed(work, *arguments):
    start = process_time()
    work(*arguments)
    return process_time() - start


def spread(seconds):
    return f"median {median(seconds):.3f}, most {max(seconds):.2f}"


def speed(opponent):
    """In a process that has asked the coach nothing yet."""
    (short, end), (long, _) = (played(draw_strategy("classic"), opponent, 1, hands) for hands in (20, 200))
    coach = FIVE_CARD_DRAW.coach(Opponent(opponent))
    first = timed(coach.advise, short[0][0])
    review = timed(reviewed, opponent, short, end)
    hints = [timed(coach.advise, view) for view, _ in long[len(short) :]]
    charts = [timed(coach.chart, view) for view, _ in short[:12]]
    habits = timed(lambda: TRAINER.habits([Decision(view, coach.judge(view, move)) for view, move in long]))
    exercises = [timed(TRAINER.exercise, rating, Random(rating)) for rating in range(700, 2000, 26)]
    return (
        f"Against {opponent}, in CPU seconds: first hint {first:.2f}; later hints {spread(hints)}; "
        f"first review of 20 hands {review:.1f}; charts {spread(charts)}; "
        f"habits of 200 hands {habits:.1f}; exercises {spread(exercises)}"
    )


def chips_a_hand(bot, opponent):
    ours, theirs = Entrant(bot, "the player"), Entrant(draw_strategy(opponent), opponent)
    return BIG_BLIND * (button_winnings(ours, theirs) - button_winnings(theirs, ours)) / 2


def grades(opponent):
    print(f"\nAgainst {opponent}, {MATCHES} matches each, in chips a hand")
    print(f"{'player':30}{'accuracy':>9}{'real loss':>11}{'its play':>10}{'luck':>8}  habits")
    experts, accuracies, losses, lucks = chips_a_hand(draw_strategy("expert"), opponent), [], [], []
    for number, (name, bot) in enumerate(players().items()):
        first = 1 + MATCHES * (number * len(OPPONENTS) + OPPONENTS.index(opponent))
        deals = range(first, first + MATCHES)
        reviews = [reviewed(opponent, *played(bot, opponent, deal)) for deal in deals]
        accuracies.append(fmean(review.accuracy for review in reviews))
        losses.append(experts - chips_a_hand(bot, opponent))
        lucks += [review.split.luck[-1] / 20 for review in reviews]
        play = fmean(review.split.decisions[-1] / 20 for review in reviews)
        habits = TRAINER.habits([decision for review in reviews for decision in review.decisions])
        figures = f"{accuracies[-1]:9.0%}{losses[-1]:11.1f}{play:+10.1f}{fmean(lucks[-MATCHES:]):+8.1f}"
        print(f"{name:30}{figures}  {', '.join(habit.key for habit in habits[:3])}", flush=True)
    print(f"Rank correlation of accuracy with real loss: {spearmanr(accuracies, losses)[0]:.2f}")
    print(f"Luck: {fmean(lucks):+.2f}, with a standard error of {stdev(lucks) / len(lucks) ** 0.5:.2f}")


def accusations(opponent):
    runs, expert = range(1000, 1000 + 3 * MATCHES), draw_strategy("expert")
    reviews = (reviewed(opponent, *played(expert, opponent, deal, 200)) for deal in runs)
    accused = sum(bool(TRAINER.habits(review.decisions)) for review in reviews)
    print(f"The Expert is accused of a habit in {accused} of {len(runs)} runs of 200 hands")


if __name__ == "__main__":
    for each in OPPONENTS:
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            print(fresh.submit(speed, each).result())
    for each in OPPONENTS:
        grades(each)
        accusations(each)
