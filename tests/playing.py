"""Ways to get a game into a wanted state."""

from functools import cache
from itertools import count

from fivecard import Deck, Hand, Seat
from fivecard.games.catalogue import GAMES
from fivecard.games.draw.view import DrawView
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.games.poker.rules import FIND, PokerView
from fivecard.session.session import Session


def hands_of(deal_number):
    """The user's and the computer's, in the first round."""
    cards = Deck(deal_number).draw(10)
    return Hand(cards[:5]), Hand(cards[5:])


@cache
def deal_won_by(winner):
    """The first deal whose first showdown that seat wins, or with None, ties."""
    for number in count(1):
        user, computer = hands_of(number)
        if winner is (Seat.USER if user > computer else Seat.COMPUTER if user < computer else None):
            return number
    raise AssertionError


def session_for(game, deal_number=7, opponent=None, **options):
    """Off the record, and at the user's first decision."""
    return settled(session_of(GAMES[game].new_log(options, opponent, deal_number)))


def session_of(log, **agents):
    return Session(GAMES[log.setup.game], log, agents={Seat[seat.upper()]: it for seat, it in agents.items()})


def settled(session):
    """Lets the computer move and the rounds be dealt, until the user must decide."""
    session.play_on()
    return session


def plain_move(view):
    """A legal move in any game: check or call, replace the first card, or take the first empty cell."""
    if isinstance(view, HeadsUpView):
        return view.to_call
    if isinstance(view, DrawView):
        return "draw 0" if view.drawing else "call" if view.to_call else "check"
    if isinstance(view, PokerView):
        return 0 if view.replacements_left else FIND
    return view.grid.index(None)


def play_on(session, moves=100_000):
    """Makes so many plain moves for the user, or plays to the end."""
    for _ in range(moves):
        if settled(session).outcome:
            break
        session.play(plain_move(session.view()))
    return settled(session)
