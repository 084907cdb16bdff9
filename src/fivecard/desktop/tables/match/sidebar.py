"""The side of a match's table: which round it is, and the log or a hint."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from fivecard.desktop.tables.match.rounds import Rounds, Settled, signed, story
from fivecard.desktop.theme import DARK
from fivecard.desktop.widgets.layouts import column, page, row
from fivecard.desktop.widgets.listing import Cells, Listing, Tinted
from fivecard.desktop.widgets.text import label
from fivecard.engine.advice import Advice

if TYPE_CHECKING:
    from fivecard.desktop.tables.match.hint import HintPanel

_LEAST_FONT = 12
_HINT_LINES = 19
_FIGURE_SPACE = "\u2007"


class SidePanel(QWidget):
    """Down the right of the table. Its sizes are in letter heights, so that it grows with the window."""

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.column, self.font_size = column(), 0
        self.setLayout(self.column)

    def fit(self, table: QWidget, letters: int, share: float = 0) -> None:
        """So many letters wide, or that share of the table if it is more."""
        size = max(_LEAST_FONT, round(min(table.height() / 48, table.width() / 80)))
        if size != self.font_size:
            self.font_size = size
            self.setStyleSheet(
                f"* {{ font-size: {size}px; }} #title {{ font-size: {round(1.15 * size)}px; }}"
                f"#headline {{ font-size: {round(1.9 * size)}px; }}"
                f"#panel, #shaded {{ padding: {(size - _LEAST_FONT) * 3 // 4}px; }}"
            )
            self.column.setContentsMargins(0, size * 2 // 3, size * 2 // 3, size * 2 // 3)
            self.column.setSpacing(size // 2)
        width = max(letters * size, round(share * table.width()))
        self.setGeometry(table.width() - width, 0, width, table.height())


class Sidebar(SidePanel):
    def __init__(self, table: QWidget, noun: str, opponent: str) -> None:
        super().__init__(table)
        self._opponent = opponent
        self._logged: tuple[int, Settled | None] = (0, None)
        self._round, self._stakes, self._outlook = (
            label(tone="heading", wrap=False),
            label(wrap=False),
            label(),
        )
        self._round.setObjectName("title")
        self._outlook.setProperty("tone", "soft")
        self.log = Listing(
            f"{noun}s of this match, the latest first", (noun, "Chips"), right=(1,), spacing=1.6
        )
        self.log.setSelectionMode(Listing.SelectionMode.NoSelection)
        heading = column(row(self._round, None, self._stakes), self._outlook)
        heading.setContentsMargins(0, 0, 0, 0)
        heading.setSpacing(2)
        self._heading = page(heading)
        self._pages = column(self._heading, self.log, stretch=self.log)
        self._hinting = False
        self.frame = QFrame()
        self.frame.setObjectName("shaded")
        self.frame.setLayout(self._pages)
        self.frame.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.column.addWidget(self.frame, 1)

    @cached_property
    def hint(self) -> HintPanel:
        from fivecard.desktop.tables.match.hint import HintPanel

        self._pages.addWidget(made := HintPanel(), 1)
        return made

    def show_heading(self, title: str, stakes: str, outlook: str) -> None:
        self._round.setText(title)
        self._stakes.setText(stakes)
        self._outlook.setText(outlook)
        self._outlook.setVisible(bool(outlook))

    def show_rounds(self, rounds: Rounds) -> None:
        last = rounds.length - 1
        logged = (rounds.length, rounds.at(last) if rounds.length else None)
        if logged != self._logged:
            self._logged = logged
            self.log.fill(rounds.length, lambda line: self._line(rounds.at(last - line), rounds.length))

    def show_advice(self, advice: Advice | None) -> None:
        """A hint takes the place of the log, and in a low window that of the heading too."""
        if advice:
            self.hint.show_advice(advice)
        if bool(advice) != self._hinting:
            self._hinting = bool(advice)
            self.log.setHidden(self._hinting)
            self.hint.setVisible(self._hinting)
        self._heading.setHidden(
            self._hinting and self.frame.height() < _HINT_LINES * self.fontMetrics().height()
        )

    def _line(self, settled: Settled, last: int) -> Cells:
        number = str(settled.number).rjust(len(str(last)), _FIGURE_SPACE)
        colour = DARK.good if settled.gain > 0 else DARK.bad if settled.gain else DARK.soft
        return f"{number}   {story(settled, self._opponent)}", Tinted(signed(settled.gain), colour)
