"""Views and reviews of Heads-Up, for the coach's tests."""

from dataclasses import replace
from random import Random

from fivecard import Game, Hand, Seat
from fivecard.engine.agents import Opponent
from fivecard.engine.review import Decision, Review
from fivecard.games.headsup.entry import HEADS_UP
from fivecard.games.headsup.opponents.policy import sample


def coach_against(name):
    return HEADS_UP.coach(Opponent(name))


def facing(cards, *wagers, balance=200):
    """The user's view with those cards, after those wagers."""
    game = Game(balance, deal_number=1)
    game.deal()
    if len(wagers) != 1:
        # The user opens in round 2.
        game.wager(0), game.wager(0), game.deal()
    for wager in wagers:
        game.wager(wager)
    return replace(game.view(), hand=Hand.parse(cards))


def reviewed(bot, opponent, deal_number, most_rounds=None, **options):
    """The review of a match in which a strategy has the user's seat."""
    game, dice, decisions = Game(deal_number=deal_number, **options), Random(deal_number), []
    coach, computer = coach_against(opponent), HEADS_UP.opponents.bot(Opponent(opponent))
    while not game.loser and game.view().round_number != most_rounds:
        game.deal()
        while seat := game.turn:
            view = game.view(seat)
            policy = bot.policy(view.spot) if seat is Seat.USER else computer.policy(view, view.spot)
            wager = sample(policy, view.hand.strength, dice.random())
            if seat is Seat.USER:
                decisions.append(Decision(view, coach.judge(view, wager)))
            game.wager(wager)
    return Review(coach.basis, tuple(decisions), coach.split(game.view(), decisions))
