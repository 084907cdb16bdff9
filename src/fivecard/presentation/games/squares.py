"""The frames of Poker Squares."""

from typing import ClassVar

from msgspec.structs import replace

from fivecard.checks import read_number
from fivecard.engine.advice import Advice
from fivecard.engine.rules import Move, Outcome
from fivecard.errors import IllegalMoveError
from fivecard.games.squares.rules import SCORINGS, SquaresView, cell_name
from fivecard.presentation.frame import Frame, Hint, Result, ScoringLine, Slot, SquaresBoard
from fivecard.presentation.position import Position
from fivecard.ranking import Category
from fivecard.text import count, quoted

_CELLS = {cell_name(cell): cell for cell in range(25)}


class SquaresPosition(Position[SquaresView]):
    typing: ClassVar = {
        "a1 to e5": "place the card in that column and row; 1 to 25, counting along the rows, works too",
        "shuffle": "return the card to the stock, shuffle, and turn up a new one",
    }

    def frame(self) -> Frame:
        view, card, result = self.view, self.view.card, self._result()
        asks, score = self.playable and not result, count(view.score, "point")
        headline = f"{count(view.grid.count(None), 'card')} to place"
        detail = "Choose an empty cell for the card." if asks else ""
        if result:
            headline, detail = result.headline, result.summary
        points = SCORINGS[view.scoring].points
        board = SquaresBoard(
            cells=tuple(self._cell(cell, asks=asks) for cell in range(25)),
            card=Slot(str(card), str(card), f"Card to place: {card.describe()}")
            if card
            else Slot(None, "stock", "No card left to place"),
            points=view.points,
            score=score,
            goal="Enough to win" if view.score >= view.target else f"You need {view.target} to win",
            scoring_title=f"{view.scoring.capitalize()} scoring",
            scoring=tuple(
                ScoringLine(str(category).capitalize(), points[category], view.categories.count(category))
                for category in sorted(Category, reverse=True)[:-1]
            ),
            headline=headline,
            detail=detail,
        )
        narration = f"{score} so far. Place the {card.describe()}." if card else f"{headline}. {detail}"
        question = "a cell from a1 to e5, or shuffle" if asks else ""
        return Frame(self.setup.game, self.title, board, narration, question=question, result=result)

    def margin(self) -> str:
        return f"scored {count(self.view.score, 'point')}"

    def read(self, text: str) -> Move:
        number, name = read_number(text), text.lower().replace(" ", "")
        cell = _CELLS.get(name, _CELLS.get(name[::-1])) if number is None else number - 1
        if cell is None or not 0 <= cell < 25:
            raise IllegalMoveError(f"{quoted(text)} is not a cell. Enter a column and a row, from a1 to e5.")
        return cell

    def hint(self, advice: Advice) -> Hint:
        figures = {
            cell_name(at): advice.choice(at).figure for at, card in enumerate(self.view.grid) if not card
        }
        return replace(super().hint(advice), slots=(cell_name(int(advice.best.move)),), figures=figures)

    def _cell(self, cell: int, *, asks: bool) -> Slot:
        name, move = cell_name(cell), cell if asks else None
        if card := self.view.grid[cell]:
            return Slot(str(card), str(card), f"Cell {name}: {card.describe()}", move=move)
        return Slot(None, name, f"Cell {name}: empty", move=move)

    def _result(self) -> Result | None:
        view, score = self.view, count(self.view.score, "point")
        if view.outcome is Outcome.WON:
            return Result(view.outcome, "You win", f"You scored {score}, and needed {view.target}.")
        short = f"You scored {score}, {view.target - view.score} short of the {view.target} needed to win."
        return Result(view.outcome, "You lose", short) if view.outcome else None
