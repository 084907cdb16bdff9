"""Coloured text and cards. Nothing printed here is read as markup."""

import io
import sys
import textwrap
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.text import Text

from fivecard.cards.notation import SUIT_LETTERS, SUIT_SYMBOLS
from fivecard.storage.settings import Settings
from fivecard.text import printable

_TWO_COLOURS = ("grey0", "red3", "red3", "grey0")
_FOUR_COLOURS = ("dark_green", "blue3", "red3", "grey0")


def a_dozen_of(values: Sequence[int]) -> list[int]:
    """Evenly spaced, from the first to the last: what stands for a graph."""
    return [values[place] for place in sorted({at * (len(values) - 1) // 11 for at in range(12)})]


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # Left to the command line, which ends as every other command does.
        raise BrokenPipeError


class Screen:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._console = _Console(markup=False, highlight=False, emoji=False)
        if not self._console.is_terminal:
            self._console.width = 400
        if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
            sys.stdin.reconfigure(errors="replace")
        self._suits = SUIT_SYMBOLS if self._console.encoding.startswith("utf") else SUIT_LETTERS

    def say(self, *parts: str | Text, style: str = "", end: str = "\n") -> None:
        line = Text.assemble(
            *(printable(part) if isinstance(part, str) else part for part in parts), style=style
        )
        self._console.print(line, end=end, soft_wrap=end != "\n")

    def say_beside(self, head: Text, text: str, style: str = "") -> None:
        """What does not fit on the line goes on under the text, and not under its head."""
        room = max(self._console.width - len(head), 20)
        for line in textwrap.wrap(text, room, break_on_hyphens=False) or [""]:
            self.say(head, Text(printable(line), style))
            head = Text(" " * len(head))

    def heading(self, text: str) -> None:
        self.say()
        self.say(text, style="bold")

    def warn(self, text: str) -> None:
        self.say(text, style="yellow")

    def table(
        self, headings: Sequence[str], rows: Iterable[Sequence[str | Text]], right: Sequence[int] = ()
    ) -> None:
        """Aligned columns, those in `right` to the right."""
        from rich.table import Table

        table = Table(box=None, show_header=any(headings), padding=(0, 0, 0, 2), header_style="bold")
        for column, heading in enumerate(headings):
            table.add_column(Text(heading), justify="right" if column in right else "left", overflow="fold")
        for row in rows:
            table.add_row(*(Text(printable(cell)) if isinstance(cell, str) else cell for cell in row))
        for line in self._console.render_lines(table, pad=False):
            text = Text.assemble(*((segment.text, segment.style or "") for segment in line))
            text.rstrip()
            self._console.print(text, soft_wrap=True)

    def ask(self, prompt: str) -> str | None:
        """The next line of input, or None at its end."""
        self.say(prompt, style="bold", end=" ")
        line = sys.stdin.readline() if sys.stdin else ""
        if not line or not sys.stdin.isatty():
            # A pipe echoes nothing, so the transcript would lack the answer and its line break.
            self.say(line.strip()[:80])
        return line.strip().lstrip("\ufeff") if line else None

    def face(self, text: str | None) -> Text:
        """Four columns wide. None is a card face down."""
        if text is None:
            return Text.assemble((" ?? ", "grey100 on dark_red"))
        colours, suit = (
            _FOUR_COLOURS if self.settings.four_colour else _TWO_COLOURS,
            SUIT_LETTERS.index(text[1]),
        )
        face = text[0].replace("T", "10") + self._suits[suit]
        return Text.assemble((f"{face:>3} ", f"{colours[suit]} on grey100"))

    def faces(self, cards: Iterable[str | None]) -> Text:
        return Text(" ").join(map(self.face, cards))
