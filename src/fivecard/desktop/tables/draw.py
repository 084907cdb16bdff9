"""The Five-Card Draw table: its bets, its discards and the buttons under the cards."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QWidget

from fivecard.desktop.art import HINT
from fivecard.desktop.tables import match
from fivecard.desktop.tables.scene import INK, PITCH, ROW_WIDTH, WHITE, Pile, Place, Scene, lifted, place_of
from fivecard.desktop.theme import DARK, LIGHT
from fivecard.desktop.widgets import ENTER, MOVE_KEYS, MoveButton, bind_key, column, label, page, restyle
from fivecard.engine.rules import Move
from fivecard.presentation.frame import Hint, Side

_BUTTONS, _GAP = match.UNDER_NEAR + 0.52, 0.025
_ACTION_SHARE = 0.4
"""Of the sidebar's height. A longer list of moves runs on as a paragraph."""
_STYLE = f"""
QPushButton {{ background: {LIGHT.window}; color: {LIGHT.text}; border: 3px solid transparent; }}
QPushButton:hover {{ background: {LIGHT.button}; }}
QPushButton:pressed {{ background: {LIGHT.line}; }}
#fold {{ background: rgba(0, 0, 0, 120); color: {DARK.text}; }}
#fold:hover {{ background: rgba(0, 0, 0, 170); }}
QPushButton[advised="true"], #fold[advised="true"] {{ background: {HINT.name()}; color: {LIGHT.text}; }}
QPushButton:focus {{ border: 3px dotted {DARK.faded}; }}
"""


class DrawTable(match.MatchTable):
    keys: ClassVar = {
        **MOVE_KEYS,
        "1 to 5": "Mark that card to discard, or unmark it",
        "Arrow keys, then Space": "Choose a card and mark it",
        "Enter": "Draw or stand pat, or deal the next hand",
    }
    height_in_cards = _BUTTONS + 0.68

    def build(self) -> None:
        super().build()
        self._marked: set[str] = set()
        """The keys of the cards to discard."""
        self._moment: object = None
        self.controls, self._font_size = QWidget(self), 0
        self._bets = [MoveButton(key, partial(self._bet, at), self) for at, key in enumerate(MOVE_KEYS)]
        self._bets[0].setObjectName("fold")
        self._main = MoveButton("Enter", self._proceed, self)
        for each in (*self._bets, self._main):
            each.setParent(self.controls)
        for each in self._bets:
            bind_key(self, each.key, each.press)
        for place in range(5):
            bind_key(self, str(place + 1), partial(self.click_card, place))
        self.action = label()
        self.sidebar.column.addWidget(page(column(label("This hand", "heading"), self.action), "shaded"))

    def show_hint(self, hint: Hint) -> None:
        self._marked = set(hint.slots)
        super().show_hint(hint)

    def pick(self, move: Move) -> None:
        self._marked ^= {str(move)}
        self.redraw()

    def outlines(self) -> list[tuple[QRectF, QColor]]:
        return [(place.rect, HINT) for place in self.scene.places if place.key in self._to_keep()]

    def lay_game(self, scene: Scene) -> None:
        frame, board = self.frame, self.board
        if (moment := (board.round, board.action, frame.buttons, frame.next_round)) != self._moment:
            self._moment = moment
            if not self.hint:
                self._marked = set()
            # A button that goes away would pass the focus to the next, where a stray Enter would bet.
            self.take_focus()
        self._lay_bets(scene)
        for at, slot in enumerate(board.discards):
            rect = scene.card_box(2 + 0.1 * at, match.CHIPS - 0.1, 1 if slot.card else match.FAR_SCALE)
            scene.leaving.append(place_of(slot, rect))
        if frame.discarding or self._to_keep() or self._marked:
            scene.places[:5] = [self._to_choose(scene, at, each) for at, each in enumerate(scene.places[:5])]
        fits = len(board.action) * self.action.fontMetrics().height() < _ACTION_SHARE * self.height()
        self.action.setText(("\n" if fits and not self.hint else " ").join(board.action))
        self._place_buttons(scene.box(match.EDGE, _BUTTONS, ROW_WIDTH, 0.54))
        self._label_buttons()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Enter draws even while a card has the focus.
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key() in ENTER:
            self.keyPressEvent(event)
            return True
        return super().eventFilter(watched, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._proceed()

    def _bet(self, place: int) -> None:
        self.moved.emit(self.frame.buttons[place].move)

    def _proceed(self) -> None:
        if discarding := self.frame.discarding:
            marks = sum(1 << at for at, slot in enumerate(self.board.near.cards) if slot.key in self._marked)
            self.moved.emit(discarding.moves[marks])
        else:
            self.went_on.emit()

    def _to_keep(self) -> set[str]:
        """The keys of the cards that a hint at the draw keeps."""
        hint, keys = self.hint, {slot.key for slot in self.board.near.cards}
        return keys - set(hint.slots) if hint and hint.button is None else set()

    def _to_choose(self, scene: Scene, at: int, place: Place) -> Place:
        goes, advised, asks = place.key in self._marked, place.key in self._to_keep(), self.frame.discarding
        word = "Discard" if goes else "Keep" if advised else ""
        box = scene.box(match.EDGE + PITCH * at, match.NEAR + 1.24, 1, 0.22)
        tag = f"{at + 1}  {word}".strip() if asks else word
        scene.write(box, tag, 0.125, HINT if advised and not goes else WHITE, bold=True, backing="dark")
        if goes:
            place = replace(
                place, rect=lifted(place.rect), dimmed=True, name=f"{place.name}, marked to discard"
            )
        return replace(place, move=str(place.key), chosen=goes) if asks else place

    def _lay_bets(self, scene: Scene) -> None:
        board = self.board

        def lay(side: Side, top: float, place: int) -> tuple[Pile, Pile]:
            match.write_name(scene, top, f"{side.name}  {side.chips_figure}" if side.chips else side.name)
            # Nobody has a stack, but chips fly from a player to the bet, and from the pot to the winner.
            paid = side.bet + (board.pot - board.near.bet - board.far.bet) // 2
            stack = Pile(scene.box(match.EDGE, top - 0.5, 0.95, 0.665), side.chips - paid, hidden=True)
            return stack, match.lay_chips(scene, place, side.bet_label, str(side.bet or ""), side.bet)

        far, near = lay(board.far, match.UNDER_FAR, 0), lay(board.near, match.UNDER_NEAR, 2)
        middle = board.pot - board.near.bet - board.far.bet
        # In this order, each player's chips pair off with their own bet.
        scene.piles += [*far, match.lay_chips(scene, 1, board.pot_label, str(board.pot), middle), *near[::-1]]
        x, y = (match.ACROSS - 0.52, match.NEAR - 0.52) if board.near.has_button else (1.08, match.FAR + 0.72)
        scene.discs.append(disc := scene.box(x, y, 0.32, 0.32))
        scene.write(disc, "D", 0.2, INK, bold=True)

    def _place_buttons(self, rect: QRectF) -> None:
        """Fold, check or call, and bet or raise each keep their place. The one for Enter is in the middle."""
        self.controls.setGeometry(rect.toRect())
        width = rect.width() * (1 - 2 * _GAP) / 3
        for at, each in (*enumerate(self._bets), (1, self._main)):
            each.setGeometry(QRectF(at * (width + _GAP * rect.width()), 0, width, rect.height()).toRect())
        if (size := round(0.33 * rect.height())) != self._font_size:
            self._font_size = size
            shape = f"font: bold {size}px; border-radius: {size // 2}px; padding: 0 0 0.55em;"
            self.controls.setStyleSheet(f"QPushButton {{ {shape} }}{_STYLE}")

    def _label_buttons(self) -> None:
        frame, hint = self.frame, self.hint
        for at, each in enumerate(self._bets):
            offered = frame.buttons[at] if frame.buttons else None
            each.setVisible(bool(offered and offered.move))
            if offered:
                each.setText(offered.label)
                restyle(each, "advised", bool(hint and hint.button == at))
        main = frame.discarding.labels[len(self._marked)] if frame.discarding else frame.next_round
        self._main.setText(main)
        self._main.setVisible(bool(main))
        advised = hint and self._marked == set(hint.slots)
        restyle(self._main, "advised", bool(advised))
