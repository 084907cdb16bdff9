"""The buttons under the user's cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from fivecard.desktop.widgets.buttons import MOVE_KEYS, MoveButton
from fivecard.desktop.widgets.text import restyle
from fivecard.engine.rules import Move
from fivecard.games.draw.betting import BETTING_STEPS
from fivecard.games.draw.commentary import move_label
from fivecard.games.draw.view import DrawView

_GAP = 0.025


class Controls(QWidget):
    """Fold, check or call, and bet or raise each keep their place. The button for Enter is in the middle."""

    def __init__(self, table: QWidget, play: Callable[[Move], None], proceed: Callable[[], None]) -> None:
        super().__init__(table)
        self.setObjectName("moves")
        self._play, self._font_size = play, 0
        self._moves: dict[str, str] = {}
        self.bets = [
            MoveButton(key, partial(self._bet, step), table)
            for key, step in zip(MOVE_KEYS, BETTING_STEPS, strict=True)
        ]
        self.bets[0].setObjectName("fold")
        self.main = MoveButton("Enter", proceed, table)
        for each in (*self.bets, self.main):
            each.setParent(self)

    def place(self, rect: QRectF) -> None:
        self.setGeometry(rect.toRect())
        width = rect.width() * (1 - 2 * _GAP) / 3
        for column, each in (*enumerate(self.bets), (1, self.main)):
            each.setGeometry(QRectF(column * (width + _GAP * rect.width()), 0, width, rect.height()).toRect())
        if (size := round(0.33 * rect.height())) != self._font_size:
            self._font_size = size
            self.setStyleSheet(f"QPushButton {{ font: bold {size}px; border-radius: {size // 2}px; }}")

    def offer(self, view: DrawView, main: str, advised: Move | None) -> None:
        """`main` is what Enter does, if anything."""
        self._moves = dict(zip(view.spot.steps, view.bets, strict=False))
        for step, each in zip(BETTING_STEPS, self.bets, strict=True):
            if move := self._moves.get(step):
                each.setText(move_label(view.spot, move))
                restyle(each, "advised", move == advised)
            each.setVisible(move is not None)
        self.main.setText(main)
        self.main.setVisible(bool(main))

    def _bet(self, step: str) -> None:
        self._play(self._moves[step])
