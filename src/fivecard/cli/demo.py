"""`fivecard demo`."""

from statistics import fmean, stdev
from typing import Annotated

import typer

from fivecard.cards.shuffle import MAX_DEAL_NUMBER, deal_number_or_new
from fivecard.checks import in_range
from fivecard.cli.output import JsonFlag, print_json, progress
from fivecard.errors import OptionError
from fivecard.games import Outcome, Squares
from fivecard.games.squares.rules import LINES, SCORINGS, SquaresView
from fivecard.text import quoted


def demo(
    game: Annotated[
        str, typer.Argument(metavar="squares", help="The game to play.", autocompletion=lambda: ["squares"])
    ],
    deal: Annotated[
        int | None, typer.Option(metavar="N", help="The first deal's number. Without it, a new one.")
    ] = None,
    count: Annotated[int, typer.Option(metavar="K", help="How many deals: N, N + 1, and so on.")] = 1,
    scoring: Annotated[
        str,
        typer.Option(
            metavar="|".join(SCORINGS), help="The table of points.", autocompletion=lambda: list(SCORINGS)
        ),
    ] = "american",
    as_json: JsonFlag = False,
) -> None:
    """Let the coach play Poker Squares, and show its grids and scores.

    Example: fivecard demo squares --deal 1 --count 10
    """
    from fivecard.games.squares.player.search import best_cell

    if game != "squares":
        raise OptionError(f"The game to demonstrate must be squares, not {quoted(game)}.")
    first = deal_number_or_new(deal)
    in_range("The count", count, 1, MAX_DEAL_NUMBER - first + 1)
    scores, wins = [], 0
    with progress("Playing") as report:
        for number in range(first, first + count):
            report(number - first, count)
            squares = Squares(number, scoring=scoring)
            while (view := squares.view()).card:
                squares.play(best_cell(view))
            scores.append(view.score)
            wins += view.outcome is Outcome.WON
            if as_json:
                grid = [str(card) for card in view.grid]
                print_json({"deal": number, "grid": grid, "score": view.score, "deal_text": str(number)})
            else:
                print(f"Deal {number}: {view.score} points, {view.outcome}\n{_picture(view)}\n")
    if count > 1 and not as_json:
        mean, error = fmean(scores), stdev(scores) / count**0.5
        print(f"Mean of {count:,} deals: {mean:.1f} points (standard error {error:.1f}), {wins:,} won")


def _picture(view: SquaresView) -> str:
    """The grid, with each row's points to its right and each column's below it."""
    rows = [
        "".join(f"{view.grid[cell]!s:>4}" for cell in LINES[row]) + f"{view.points[row]:6}"
        for row in range(5)
    ]
    return "\n".join([*rows, "".join(f"{points:4}" for points in view.points[5:])])
