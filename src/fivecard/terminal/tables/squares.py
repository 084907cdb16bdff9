"""Poker Squares in the terminal."""

from typing import ClassVar

from rich.text import Text

from fivecard.engine.rules import Move
from fivecard.errors import IllegalMoveError
from fivecard.games.squares.commentary import cell_name, squares_goal, squares_result
from fivecard.games.squares.rules import SCORINGS, SquaresView
from fivecard.parsing import read_number
from fivecard.ranking import Category
from fivecard.terminal.tables.base import BaseTable
from fivecard.text import count, quoted

_CELLS = {cell_name(cell): cell for cell in range(25)}


class Table(BaseTable[SquaresView]):
    moves: ClassVar = {
        "a1 to e5": "place the card in that column and row; 1 to 25, counting along the rows, works too",
        "shuffle": "return the card to the stock, shuffle, and turn up a new one",
    }

    def show(self, view: SquaresView) -> None:
        screen = self.screen
        grid = [Text("    " + " ".join(f"{column:>3} " for column in "abcde"))]
        for row in range(5):
            cards = [screen.card(card) if card else Text("  . ") for card in view.grid[5 * row : 5 * row + 5]]
            grid.append(Text.assemble(f"  {row + 1} ", Text(" ").join(cards), f"{view.points[row]:>4}"))
        grid.append(Text("    " + " ".join(f"{points:>3} " for points in view.points[5:])))
        grid += [Text(), Text(f"  {count(view.score, 'point')} so far" if view.card else "")]
        points = SCORINGS[view.scoring].points
        screen.say()
        for line, category in zip(grid, sorted(Category, reverse=True), strict=False):
            line.pad_right(38 - len(line))
            screen.say(line, Text(f"{category:<16}{points[category]:>4}", style="dim"))
        if view.card:
            screen.say(f"  {squares_goal(view)}.")
            screen.say("  Card to place: ", screen.card(view.card))
        else:
            screen.heading("{}. {}".format(*squares_result(view)))

    def prompt(self, view: SquaresView) -> str:
        return "a cell from a1 to e5, or shuffle >"

    def read(self, line: str, view: SquaresView) -> Move:
        number, name = read_number(line), line.lower().replace(" ", "")
        cell = _CELLS.get(name, _CELLS.get(name[::-1])) if number is None else number - 1
        if cell is None or not 0 <= cell < 25:
            raise IllegalMoveError(f"{quoted(line)} is not a cell. Enter a column and a row, from a1 to e5.")
        return cell
