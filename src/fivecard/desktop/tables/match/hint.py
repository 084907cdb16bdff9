"""The coach's hint, with the plays that it compared."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from fivecard.desktop.art import HINT
from fivecard.desktop.theme import DARK
from fivecard.desktop.widgets.layouts import column, page
from fivecard.desktop.widgets.text import label
from fivecard.engine.advice import Advice

_LONGEST_FIGURE = 12
"""A column with longer cells would not fit beside the others, so it goes on a line under each row."""


def _table(advice: Advice) -> str:
    rows = [advice.headings, *advice.rows]
    long = {at for row in rows for at, cell in enumerate(row) if at and len(cell) > _LONGEST_FIGURE}
    lines = []
    for number, row in enumerate(rows):
        colour = f"color: {DARK.text if number else DARK.soft}; padding-top: 3px"
        beside = [
            f'<td align="{"right" if at else "left"}" style="{colour}">{escape(cell)}</td>'
            for at, cell in enumerate(row)
            if at not in long
        ]
        lines.append("".join(beside))
        lines += (
            f'<td colspan="{len(beside)}" style="color: {DARK.soft}; padding-left: 10px">'
            f"<small>{escape(advice.headings[at])}: {escape(row[at])}</small></td>"
            for at in sorted(long)
            if number and row[at]
        )
    return f'<table width="100%" cellspacing="0"><tr>{"</tr><tr>".join(lines)}</tr></table>'


class HintPanel(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self._advice: Advice | None = None
        self._best, self._why, self.plays = label(tone="heading"), label(), label()
        self._best.setStyleSheet(f"color: {HINT.name()}")
        self.plays.setTextFormat(Qt.TextFormat.RichText)
        layout = column(self._best, self._why, self.plays, None)
        layout.setContentsMargins(0, 0, 4, 0)
        layout.setSpacing(6)
        self.setAccessibleName("Hint")
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidgetResizable(True)
        self.setWidget(page(layout))

    def show_advice(self, advice: Advice) -> None:
        if advice is not self._advice:
            self._advice = advice
            self._best.setText(f"Hint: {advice.best.label}")
            self._why.setText(advice.why)
            self.plays.setText(_table(advice) if advice.rows else "")
            self.verticalScrollBar().setValue(0)
