"""Views and reviews of Five-Card Draw, for the tests of its coach and trainer."""

from random import Random

from coaching import review_of

from fivecard import Hand, Seat
from fivecard.bots import draw_strategy
from fivecard.engine.agents import Opponent
from fivecard.games.draw.betting import spot_at
from fivecard.games.draw.entry import FIVE_CARD_DRAW
from fivecard.games.draw.moves import move_at
from fivecard.games.draw.opponents.policy import sample
from fivecard.games.draw.view import DrawView


def coach_against(name):
    return FIVE_CARD_DRAW.coach(Opponent(name))


def holding(cards, history):
    """The user's view, with those cards and to act."""
    hand = Hand.parse(cards)
    return DrawView(Seat.USER, 1 + spot_at(history).actor, 20, history, hand, hand)


def move_of(name, view, dice):
    chances = draw_strategy(name).policy(view.history, [[card.index for card in view.hand]])[0]
    return move_at(view.spot, int(sample(chances, dice.random())))


def reviewed(player, opponent, hands, deal_number=1, quirk=lambda view: None):
    """The review of a match that a bot plays in the user's seat, but for any move that the quirk gives."""
    dice = Random(deal_number)

    def play(view):
        move = move_of(player, view, dice)
        return quirk(view) or move

    return review_of(FIVE_CARD_DRAW, play, opponent, deal_number, hands=hands)
