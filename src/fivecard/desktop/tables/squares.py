"""The Poker Squares table."""

from dataclasses import replace
from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from fivecard.desktop.art import GOLD, HINT, TEXT_SOFT, card_face
from fivecard.desktop.tables.dragging import CardDrag
from fivecard.desktop.tables.scene import LEFT, RIGHT, WHITE, Place, Scene
from fivecard.desktop.tables.solitaire import SolitaireTable
from fivecard.games.squares.commentary import cell_name, squares_goal, squares_result
from fivecard.games.squares.rules import SCORINGS, SquaresView
from fivecard.ranking import Category
from fivecard.text import count

_SIDE, _GRID, _POINTS = 2.85, 3.25, 9.5
_TOP, _ACROSS, _DOWN = 0.45, 1.09, 1.48
_CELLS = 25


class Table(SolitaireTable[SquaresView]):
    keys: ClassVar = {"Arrow keys, then Space or Enter": "Choose a cell and place the card there"}

    def build(self) -> None:
        self._drag = CardDrag(self)
        self._drag.changed.connect(lambda: self.redraw(animate=False))
        self._drag.dropped.connect(self._drop)
        self._beat_best = False

    def compose(self, area: QRectF) -> Scene:
        scene = self.new_scene(area, 12.85, 8.4, _SIDE)
        self._lay_grid(scene)
        self._write_around_grid(scene)
        self._lay_score(scene)
        self._lay_points(scene)
        if not self.result:
            self._lay_side(scene)
        return scene

    def narrate(self) -> str:
        view = self.view
        if view.card:
            return f"{count(view.score, 'point')} so far. Place the {view.card.describe()}."
        return ". ".join(squares_result(view))

    def game_ended(self) -> None:
        self.open_result(*squares_result(self.view), [])

    def show_view(self, view: SquaresView) -> None:
        if view != self.view:
            self._drag.forbid()
            self._beat_best = False
        super().show_view(view)

    def show_best(self, score: int | None) -> None:
        if self.view.outcome and self.best is not None and self.best < self.view.score == score:
            self._beat_best = True
        super().show_best(score)

    def redraw(self, *, animate: bool = True) -> None:
        super().redraw(animate=animate)
        if self.playable and self.view.card and self.scene.places:
            face = card_face(
                self.view.card, self.scene.unit, self.devicePixelRatioF(), self.settings.four_colour
            )
            self._drag.allow(self.buttons[len(self.scene.places) - 1], face)

    def outlines(self) -> list[tuple[QRectF, QColor]]:
        cells = ((self._hinted_cell(), HINT), (self._cell_under(self._drag.card_rect), WHITE))
        return [
            (self.scene.places[cell].rect, colour)
            for cell, colour in cells
            if cell is not None and not self.view.grid[cell]
        ]

    def _drop(self, rect: QRectF) -> None:
        # Laid first where it was let go, the card slides from there to its cell, or back to its place.
        cell = self._cell_under(rect)
        scene = self.compose(QRectF(self.rect()))
        scene.places[-1] = replace(scene.places[-1], rect=rect)
        self.lay(scene, 0)
        if cell is not None:
            self.moved.emit(cell)
        self.redraw()

    def _cell_under(self, card: QRectF | None) -> int | None:
        reach = self.scene.unit * (_ACROSS - 1) / 2
        for cell, place in enumerate(self.scene.places[:_CELLS]):
            if card and place.rect.adjusted(-reach, -reach, reach, reach).contains(card.center()):
                return cell
        return None

    def _hinted_cell(self) -> int | None:
        return int(self.advice.best.move) if self.advice else None

    def _lay_grid(self, scene: Scene) -> None:
        for cell, card in enumerate(self.view.grid):
            row, column = divmod(cell, 5)
            rect = scene.card_box(_GRID + column * _ACROSS, _TOP + row * _DOWN)
            name = f"Cell {cell_name(cell)}: {card.describe() if card else 'empty'}"
            if self.advice and not card:
                figure, best = self.advice.choice(cell).figure, cell == self._hinted_cell()
                name += f", worth {figure}"
                scene.write(rect, figure, 0.22, HINT if best else TEXT_SOFT, bold=best)
            scene.places.append(Place(rect, name, card, card, cell if self.playable else None))

    def _write_around_grid(self, scene: Scene) -> None:
        """The letter or number of each line before it, and its points after it."""
        hinted = self._hinted_cell()
        for line in range(5):
            x, y = _GRID + line * _ACROSS, _TOP + line * _DOWN
            letter, number = cell_name(line)[0], str(line + 1)
            for box, name in ((scene.box(x, 0.03, 1, 0.4), letter), (scene.box(_SIDE, y, 0.35, 1.4), number)):
                named = hinted is not None and name in cell_name(hinted)
                scene.write(box, name, 0.24, HINT if named else TEXT_SOFT, bold=named)
            for box, points in (
                (scene.box(_GRID + 5 * _ACROSS - 0.05, y, 0.8, 1.4), self.view.points[line]),
                (scene.box(x, _TOP + 5 * _DOWN - 0.02, 1, 0.48), self.view.points[5 + line]),
            ):
                scene.write(
                    box, str(points), 0.25, WHITE if points else TEXT_SOFT, bold=bool(points), backed=True
                )

    def _lay_score(self, scene: Scene) -> None:
        view = self.view
        scene.trays.append(scene.box(_POINTS, _TOP, 3.15, 2.1))
        scene.write(
            scene.box(_POINTS + 0.1, _TOP + 0.15, 2.95, 0.85),
            count(view.score, "point"),
            0.52,
            WHITE,
            bold=True,
        )
        scene.write(scene.box(_POINTS + 0.1, _TOP + 1, 2.95, 0.5), squares_goal(view), 0.2)
        best = f"Best unassisted: {'none yet' if self.best is None else self.best}"
        box = scene.box(_POINTS + 0.1, _TOP + 1.5, 2.95, 0.45)
        if self._beat_best:
            scene.write(box, "A new best score!", 0.22, GOLD, bold=True)
        else:
            scene.write(box, best, 0.2)

    def _lay_points(self, scene: Scene) -> None:
        view = self.view
        scene.trays.append(scene.box(_POINTS, 2.7, 3.15, 5.07))
        title = f"{view.scoring.capitalize()} scoring"
        scene.write(scene.box(_POINTS, 2.8, 3.15, 0.5), title, 0.21, WHITE, bold=True)
        for line, category in enumerate(sorted(Category, reverse=True)[:-1]):
            held = view.categories.count(category)
            name = str(category).capitalize() + f"  ×{held}" * bool(held)
            colour, y = GOLD if held else TEXT_SOFT, 3.35 + 0.48 * line
            scene.write(scene.box(_POINTS + 0.2, y, 2.3, 0.45), name, 0.2, colour, align=LEFT)
            points = str(SCORINGS[view.scoring].points[category])
            scene.write(scene.box(_POINTS + 2.4, y, 0.55, 0.45), points, 0.2, colour, bold=True, align=RIGHT)

    def _lay_side(self, scene: Scene) -> None:
        """The stock, what to do, and last of all the card to place."""
        card, rect = self.view.card, scene.card_box(0.45, 2.2, 2)
        scene.lay_stock(scene.card_box(0.95, _TOP))
        name = f"Card to place: {card.describe()}" if card else "No card left to place"
        scene.places.append(Place(rect, name) if self._drag.card_rect else Place(rect, name, card, card))
        headline, detail = self._message()
        colour = HINT if self.advice and not self.refusal else WHITE
        scene.write(scene.box(0.2, 5.2, 2.5, 0.7), headline, 0.23, colour, bold=True)
        scene.write(scene.box(0.2, 5.9, 2.5, 1.2), detail, 0.19)

    def _message(self) -> tuple[str, str]:
        view = self.view
        if view.outcome:
            return squares_result(view)
        if self.advice and not self.refusal:
            return f"Hint: {self.advice.best.label}", self.advice.why
        left = count(view.grid.count(None), "card") + " to place"
        return left, self.refusal or "Drag the card to an empty cell, or click the cell." * self.playable
