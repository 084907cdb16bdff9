"""The table of Poker, the solitaire."""

from dataclasses import replace
from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QWidget

from fivecard.desktop.art import GOLD, HINT
from fivecard.desktop.tables.scene import INK, LEFT, PITCH, ROW_WIDTH, WHITE, Place, Scene, place_of
from fivecard.desktop.tables.solitaire import SolitaireTable
from fivecard.desktop.widgets import button, label
from fivecard.desktop.widgets.cards import Strip
from fivecard.desktop.widgets.explained import meanings_in
from fivecard.presentation.frame import PokerBoard

_ROW = 1.75
_FAR, _MIDDLE, _NEAR = 0.22, 2.05, 3.05


class PokerTable(SolitaireTable):
    keys: ClassVar = {
        "1 to 5": "Replace that card",
        "Arrow keys, then Space or Enter": "Choose a card and replace it",
        "F": "Find winner",
    }

    @property
    def board(self) -> PokerBoard:
        assert isinstance(self.frame.board, PokerBoard)
        return self.frame.board

    def build(self) -> None:
        self._main_button = button("", self._press, leading=True)
        self._main_button.setParent(self)

    def compose(self, area: QRectF) -> Scene:
        scene, far = self.new_scene(area, 7.5, 5.1, _ROW - 0.1), self.board.far
        self._lay_near(scene)
        scene.lay_hand(_ROW, _FAR, far.cards)
        scene.write(scene.box(_ROW, _FAR + 1.46, ROW_WIDTH, 0.28), f"{far.name}: {far.caption}")
        self._main_button.setVisible(bool(self._main_label()) and not self.result)
        if not self.result:
            self._lay_left(scene)
            self._lay_message(scene)
        return scene

    def outlines(self) -> list[tuple[QRectF, QColor]]:
        return [
            (place.rect, HINT) for place in self.scene.places if self.hint and place.key in self.hint.slots
        ]

    def result_details(self) -> list[QWidget]:
        details: list[QWidget] = []
        for side in (self.board.near, self.board.far):
            details += (
                label(f"{side.name}: {side.caption}", "heading"),
                Strip(side.name).hold_side(side, self.settings),
            )
        return details

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = "" if event.isAutoRepeat() else event.text().lower()
        if typed == "f" and self.frame.buttons:
            self._press()
        elif typed in ("1", "2", "3", "4", "5"):
            self.click_card(int(typed) - 1)
        else:
            super().keyPressEvent(event)

    def _main_label(self) -> str:
        offered = self.frame.result.offers if self.frame.result else self.frame.buttons
        return offered[0].label if offered else ""

    def _press(self) -> None:
        if self.frame.result:
            self.chose.emit(self.frame.result.offers[0])
        else:
            self.moved.emit(self.frame.buttons[0].move)

    def _lay_near(self, scene: Scene) -> None:
        near, hint = self.board.near, self.hint
        scene.lay_hand(_ROW, _NEAR, near.cards)
        figures = [hint.figures[slot.key] for slot in near.cards] if hint and hint.figures else []
        for at, figure in enumerate(figures):
            place, best = scene.places[at], bool(hint and near.cards[at].key in hint.slots)
            scene.places[at] = replace(place, name=f"{place.name}. Replacing it gives {figure}")
            box = scene.box(_ROW + PITCH * at, _NEAR + 1.46, 1, 0.26)
            scene.write(box, figure, 0.14, HINT if best else WHITE, bold=best, backing="dark")
        top = _NEAR + (1.74 if figures else 1.48)
        scene.write(scene.box(_ROW, top, ROW_WIDTH, 0.28), near.caption, 0.17, WHITE, bold=True)
        scene.write(scene.box(_ROW, top + 0.27, ROW_WIDTH, 0.22), "" if figures else near.detail, 0.13)

    def _lay_left(self, scene: Scene) -> None:
        """The stock, the run and the discards."""
        scene.lay_stock(scene.card_box(0.3, _FAR))
        record = self.notes.record.replace(". ", ".\n")
        scene.write(scene.box(0.1, _MIDDLE - 0.2, 1.4, 1.1), record, 0.14, GOLD)
        scene.write(scene.box(0.2, _NEAR + 1.5, 1.2, 0.26), "Discards", 0.13)
        for turn, slot in enumerate(self.board.discards):
            scene.places.append(place_of(slot, scene.card_box(0.3 + 0.32 * turn, _NEAR + 0.45 * turn, 0.68)))
        if not self.board.discards:
            scene.places.append(Place(scene.card_box(0.3, _NEAR), "No discards yet"))

    def _lay_message(self, scene: Scene) -> None:
        scene.trays.append(scene.box(_ROW, _MIDDLE, ROW_WIDTH, 0.76))
        headline, detail, colour = self.message(self.board.headline, self.board.detail)
        left, width = _ROW + 0.15, ROW_WIDTH - (1.8 if self._main_label() else 0.3)
        scene.write(
            scene.box(left, _MIDDLE + 0.05, width, 0.28), headline, 0.17, colour, bold=True, align=LEFT
        )
        scene.write(
            scene.box(left, _MIDDLE + 0.32, width, 0.4), detail, 0.125, align=LEFT, tip=meanings_in(detail)
        )
        self._main_button.setText(self._main_label())
        self._main_button.setGeometry(scene.box(_ROW + ROW_WIDTH - 1.55, _MIDDLE + 0.17, 1.4, 0.42).toRect())
        fill = HINT if self.hint and self.hint.button is not None else GOLD
        style = f"background: {fill.name()}; color: {INK.name()}; font: bold {round(0.15 * scene.unit)}px;"
        self._main_button.setStyleSheet(f"QPushButton {{ {style} padding: 0; }}")
