"""Poker Squares in the catalogue."""

from fivecard.engine.agents import Opponent
from fivecard.engine.coach import Coach
from fivecard.engine.entry import Entry, Option
from fivecard.games.squares.rules import SCORINGS, Squares, SquaresView
from fivecard.ranking import Category


def _coach(opponent: Opponent | None) -> Coach[SquaresView]:
    from fivecard.games.squares.coach import SquaresCoach

    return SquaresCoach()


SQUARES = Entry(
    name="squares",
    title="Poker Squares",
    summary="Lay 25 cards in a grid, so that its rows and columns make good hands.",
    picture=("Ks 9s .. 4s As", "Kh .. 7h 4h Ah", ".. 9d 7d 4d .."),
    how_to_play=(
        "Twenty-five cards are turned up one at a time. Place each, for good, in an empty cell of the grid.",
        "Score: each of the five rows and five columns scores as a poker hand.",
        "Win: a full grid wins with 100 points in American scoring, or 70 in English.",
        "Shuffle: the turned-up card goes back into the stock, which is shuffled, and a new card is turned "
        "up. It makes the game assisted.",
    ),
    rules=Squares,
    coach=_coach,
    options=(Option("scoring", "Scoring", "The table of points", "american", words=tuple(SCORINGS)),),
    introduction=(
        "Cards are turned up one at a time. Place each in an empty cell, where it stays.",
        "Every row and column scores points for matching cards, for five of one suit, or for five numbers "
        "in a row.",
        "Fill the grid with 100 points to win, or 70 in English scoring.",
    ),
    points=(
        ("Hand", *map(str.capitalize, SCORINGS)),
        *(
            (str(category).capitalize(), *(str(each.points[category]) for each in SCORINGS.values()))
            for category in sorted(Category, reverse=True)[:-1]
        ),
    ),
    shuffles=True,
)
