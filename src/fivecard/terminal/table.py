"""Frames as text."""

from collections.abc import Iterable

from rich.text import Text

from fivecard.presentation.frame import Board, Frame, Hint, Line, PokerBoard, Side, SquaresBoard
from fivecard.terminal.screen import Screen
from fivecard.text import printable

_STYLES = {"good": "green", "bad": "red"}
_OWNER_WIDTH, _GRID_WIDTH = 9, 38


class Table:
    """A match is told line by line. A solitaire is printed whole, whenever it changes."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._board: Board | None = None

    def show(self, frames: Iterable[Frame]) -> None:
        for frame in frames:
            self._show(frame)

    def show_hint(self, hint: Hint) -> None:
        screen = self._screen
        screen.say(f"{hint.title}. {hint.why}", style="cyan")
        if hint.typed:
            rows = [(typed, *row) for typed, row in zip(hint.typed, hint.rows, strict=True)]
            screen.table(("Enter", *hint.headings), rows, right=range(2, len(hint.headings) + 1))
        elif hint.rows:
            screen.table(hint.headings, hint.rows, right=range(1, len(hint.headings)))
        if hint.note:
            screen.say(hint.note, style="dim")

    def _show(self, frame: Frame) -> None:
        board, before, self._board = frame.board, self._board, frame.board
        if board.kind == "match":
            for line in frame.told:
                self._tell(line, board.far.name)
            if frame.told and board.remark:
                self._screen.say(f"{board.far.name}: “{board.remark}”", style="italic")
            if frame.told and frame.discarding:
                self._side("Your hand", board.near)
                self._number_cards()
        elif board != before:
            if board.kind == "poker":
                self._poker(board, over=bool(frame.result))
            else:
                self._squares(board)
            if frame.result:
                self._screen.heading(f"{frame.result.headline}. {frame.result.summary}")

    def _tell(self, line: Line, opponent: str) -> None:
        screen = self._screen
        if line.style == "heading":
            screen.heading(line.text)
        elif line.style == "hand":
            # At a showdown the two hands line up, however long the opponent's name.
            self._hand(line.text.ljust(len(opponent)), line.cards, line.after)
        elif line.cards:
            screen.say(line.text, " ", screen.faces(line.cards))
        else:
            screen.say(line.text, style=_STYLES.get(line.style, ""))

    def _hand(self, owner: str, cards: Iterable[str | None], name: str) -> None:
        head = Text.assemble(f"  {printable(owner):<{_OWNER_WIDTH}} ", self._screen.faces(cards))
        self._screen.say_beside(head.append("  ") if name else head, name)

    def _side(self, owner: str, side: Side) -> None:
        self._hand(owner, (slot.card for slot in side.cards), side.caption)

    def _number_cards(self) -> None:
        self._screen.say(" " * (_OWNER_WIDTH + 2), *(f"{place:>4} " for place in range(1, 6)))

    def _poker(self, board: PokerBoard, *, over: bool) -> None:
        self._screen.say()
        self._side("Computer", board.far)
        self._side("You", board.near)
        if not over:
            self._number_cards()
        if board.discards and not over:
            self._hand("Discarded", (slot.card for slot in board.discards), "")

    def _squares(self, board: SquaresBoard) -> None:
        screen = self._screen
        grid = [Text("    " + " ".join(f"{column:>3} " for column in "abcde"))]
        for row in range(5):
            cards = [
                screen.face(cell.card) if cell.card else Text("  . ") for cell in board.cells[5 * row :][:5]
            ]
            grid.append(Text.assemble(f"  {row + 1} ", Text(" ").join(cards), f"{board.points[row]:>4}"))
        grid.append(Text("    " + " ".join(f"{points:>3} " for points in board.points[5:])))
        grid += [Text(), Text(f"  {board.score} so far" if board.card.card else "")]
        screen.say()
        for line, scoring in zip(grid, board.scoring, strict=True):
            line.pad_right(_GRID_WIDTH - len(line))
            screen.say(line, Text(f"{scoring.name.lower():<16}{scoring.points:>4}", style="dim"))
        if board.card.card:
            screen.say(f"  {board.goal}.")
            screen.say("  Card to place: ", screen.face(board.card.card))
