"""Views of Heads-Up, and reviews of either match, for the coach's tests."""

from dataclasses import replace
from random import Random

from plain_players import PLAIN, plain_player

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


def played(entry, players, deal_number, most_rounds=None, **options):
    """A match between a function of the view for each seat. Gives the rules, and each move with its view."""
    game, moves = entry.rules(deal_number=deal_number, **options), []
    while not game.outcome and game.view().round_number != most_rounds:
        game.deal()
        while seat := game.turn:
            view = game.view(seat)
            moves.append((view, players[seat](view)))
            game.play(moves[-1][1])
    return game, moves


def bot_player(entry, name, seed):
    dice = Random(f"{name} {seed}")
    if name in PLAIN[entry.name]:
        return plain_player(entry.name, name, dice)
    bot = entry.opponents.bot(Opponent(name))
    return lambda view: bot.choose(view, lambda *at: dice.random())


def spots(entry, opponent, count):
    """Views from both seats, each with a random player's move there."""
    found, dice, number = [], Random(opponent), 0
    while len(found) < count:
        number, seat = number + 1, dice.choice(list(Seat))
        options = {"hands": 4}
        if entry is HEADS_UP:
            options = {
                "balance": (dice.randint(15, 600), dice.randint(15, 600)),
                "ante": dice.choice([1, 10]),
            }
        players = {
            seat: bot_player(entry, "random", number),
            seat.opponent: bot_player(entry, opponent, number),
        }
        found += (each for each in played(entry, players, number, 4, **options)[1] if each[0].seat is seat)
    return found


def review_of(entry, player, opponent, deal_number, most_rounds=None, seat=Seat.USER, **options):
    """The review of a match. The player is a bot's name, "hints", or a function of the view."""
    coach = entry.coach(Opponent(opponent))
    if player == "hints":
        player = lambda view: coach.advise(view).best.move  # noqa: E731
    elif isinstance(player, str):
        player = bot_player(entry, player, -deal_number)
    players = {seat: player, seat.opponent: bot_player(entry, opponent, deal_number)}
    game, moves = played(entry, players, deal_number, most_rounds, **options)
    decisions = [Decision(view, coach.judge(view, move)) for view, move in moves if view.seat is seat]
    return Review(coach.basis, tuple(decisions), coach.split(game.view(seat), decisions))


def reviewed(bot, opponent, deal_number, most_rounds=None, **options):
    """The review of a Heads-Up match in which a strategy has the user's seat."""
    dice = Random(deal_number)

    def player(view):
        return sample(bot.policy(view.spot), view.hand.strength, dice.random())

    return review_of(HEADS_UP, player, opponent, deal_number, most_rounds, **options)
