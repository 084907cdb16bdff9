"""The side of a match's table: which round it is, and the log or a hint."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame, QSizePolicy, QStackedLayout, QWidget

from fivecard.desktop.tables.match.rounds import Rounds, Settled
from fivecard.desktop.widgets.layouts import column, page, row
from fivecard.desktop.widgets.text import label
from fivecard.engine.advice import Advice

if TYPE_CHECKING:
    from fivecard.desktop.tables.match.hint import HintPanel
    from fivecard.desktop.tables.match.log import RoundLog

_LEAST_FONT = 12
_HINT_LINES = 19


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
    """The log and the hint are each built when first needed, which shortens start-up."""

    def __init__(self, table: QWidget, noun: str, opponent: str) -> None:
        super().__init__(table)
        self._noun, self._opponent = noun, opponent
        self._logged: Settled | None = None
        self._round, self._stakes = label(tone="heading", wrap=False), label(wrap=False)
        self._round.setObjectName("title")
        self._outlook = label(tone="soft")
        heading = column(row(self._round, None, self._stakes), self._outlook)
        heading.setContentsMargins(0, 0, 0, 0)
        heading.setSpacing(2)
        self._heading, self._pages, self._blank = page(heading), QStackedLayout(), QWidget()
        self.frame = QFrame()
        self.frame.setObjectName("shaded")
        self.frame.setLayout(column(self._heading, self._pages, stretch=self._pages))
        self.frame.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.column.addWidget(self.frame, 1)
        # Not sooner, or it would be shown as a window of its own.
        self._pages.addWidget(self._blank)

    @cached_property
    def log(self) -> RoundLog:
        from fivecard.desktop.tables.match.log import RoundLog

        self._pages.addWidget(made := RoundLog(self._noun, self._opponent))
        return made

    @cached_property
    def hint(self) -> HintPanel:
        from fivecard.desktop.tables.match.hint import HintPanel

        self._pages.addWidget(made := HintPanel())
        return made

    def show_heading(self, title: str, stakes: str, outlook: str) -> None:
        self._round.setText(title)
        self._stakes.setText(stakes)
        self._outlook.setText(outlook)
        self._outlook.setVisible(bool(outlook))

    def show_page(self, rounds: Rounds, advice: Advice | None) -> None:
        """A hint takes the place of the log, and in a low window that of the heading too."""
        latest = rounds.at(rounds.length - 1) if rounds.length else None
        if latest != self._logged:
            self._logged = latest
            self.log.show_rounds(rounds)
        if advice:
            self.hint.show_advice(advice)
        self._pages.setCurrentWidget(self.hint if advice else self.log if latest else self._blank)
        low = self.frame.height() < _HINT_LINES * self.fontMetrics().height()
        self._heading.setHidden(low and advice is not None)
