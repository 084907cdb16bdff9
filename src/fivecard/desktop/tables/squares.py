"""The Poker Squares table."""

from typing import ClassVar

from PySide6.QtCore import QRectF

from fivecard.desktop.art import GOLD, TEXT_SOFT
from fivecard.desktop.dialogs.result import ResultDialog
from fivecard.desktop.tables.base import BaseTable
from fivecard.desktop.tables.scene import LEFT, RIGHT, WHITE, Place, Scene
from fivecard.games.squares.commentary import cell_name, squares_result
from fivecard.games.squares.rules import SCORINGS, SquaresView
from fivecard.ranking import Category
from fivecard.text import count

_GRID, _TOP = 2.95, 0.15
_ACROSS, _DOWN = 1.09, 1.48
_POINTS = 9.25


class Table(BaseTable[SquaresView]):
    keys: ClassVar = {"Arrow keys, then Space or Enter": "Choose a cell and place the card there"}

    def compose(self, area: QRectF) -> Scene:
        view, scene = self.view, Scene(area, 12.65, 8.1)
        self._lay_grid(scene)
        self._lay_points(scene)
        scene.lay_stock(scene.card_box(0.95, _TOP + 0.15))
        turned = scene.card_box(0.45, 2.0, 2)
        name = f"Card to place: {view.card.describe()}" if view.card else "No card left to place"
        scene.places.append(Place(turned, name, view.card, view.card))
        headline, detail = self._message()
        scene.write(scene.box(0.2, 5.0, 2.5, 0.7), headline, 0.23, GOLD, bold=True)
        scene.write(scene.box(0.2, 5.7, 2.5, 1.2), detail, 0.19)
        return scene

    def narrate(self) -> str:
        view = self.view
        if view.card:
            return f"Score {view.score}. Place the {view.card.describe()}."
        return ". ".join(squares_result(view))

    def game_ended(self) -> None:
        ResultDialog(self, *squares_result(self.view), [], self.asked.emit, reviewed=False).open()

    def _lay_grid(self, scene: Scene) -> None:
        view, advice = self.view, self.advice
        for cell, card in enumerate(view.grid):
            row, column = divmod(cell, 5)
            rect = scene.card_box(_GRID + column * _ACROSS, _TOP + row * _DOWN)
            name = f"Cell {cell_name(cell)}: {card.describe() if card else 'empty'}"
            best = bool(advice and advice.best.move == cell)
            if advice and not card:
                figure = advice.choice(cell).figure
                name += f", worth {figure}"
                scene.write(rect, figure, 0.22, GOLD if best else TEXT_SOFT, bold=best)
            scene.places.append(Place(rect, name, card, card, cell if self.playable else None, best))
        for line, points in enumerate(view.points):
            if line < 5:
                box = scene.box(_GRID + 5 * _ACROSS - 0.05, _TOP + line * _DOWN, 0.75, 1.4)
            else:
                box = scene.box(_GRID + (line - 5) * _ACROSS, _TOP + 5 * _DOWN - 0.02, 1, 0.48)
            scene.write(box, str(points), 0.28, GOLD if points else TEXT_SOFT, bold=bool(points))

    def _lay_points(self, scene: Scene) -> None:
        view = self.view
        scene.trays += [scene.box(_POINTS, _TOP, 3.15, 1.85), scene.box(_POINTS, 2.2, 3.15, 5.27)]
        scene.write(scene.box(_POINTS, _TOP + 0.15, 3.15, 1.05), str(view.score), 0.8, WHITE, bold=True)
        scene.write(scene.box(_POINTS, _TOP + 1.2, 3.15, 0.4), f"points, and {view.target} wins", 0.2)
        title = f"{view.scoring.capitalize()} scoring"
        scene.write(scene.box(_POINTS, 2.35, 3.15, 0.5), title, 0.21, WHITE, bold=True)
        for line, category in enumerate(sorted(Category, reverse=True)[:-1]):
            held = view.categories.count(category)
            name = str(category).capitalize() + f"  ×{held}" * bool(held)
            colour, y = GOLD if held else TEXT_SOFT, 2.95 + 0.48 * line
            scene.write(scene.box(_POINTS + 0.2, y, 2.3, 0.45), name, 0.2, colour, align=LEFT)
            points = str(SCORINGS[view.scoring].points[category])
            scene.write(scene.box(_POINTS + 2.4, y, 0.55, 0.45), points, 0.2, colour, bold=True, align=RIGHT)

    def _message(self) -> tuple[str, str]:
        view = self.view
        if view.outcome:
            return squares_result(view)
        if self.advice and not self.refusal:
            return f"Hint: {self.advice.best.label}", self.advice.why
        left = count(view.grid.count(None), "card") + " to place"
        return left, self.refusal or "Click an empty cell." * self.playable
