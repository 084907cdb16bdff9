"""The side of the Heads-Up table: the log, any hint, and the place where the user is asked."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from fivecard.desktop.tables.base import BaseTable
from fivecard.desktop.tables.headsup.panels import HintPanel, LogPanel
from fivecard.desktop.tables.headsup.prompt_holder import PromptHolder
from fivecard.desktop.widgets.layouts import column
from fivecard.games.headsup.rules import HeadsUpView

_WIDTH = 24
"""In letter heights, like every size here, so that the sidebar grows with the window."""
_LEAST_FONT = 12


class Sidebar(QWidget):
    def __init__(self, table: BaseTable[HeadsUpView]) -> None:
        super().__init__(table)
        self._table, self._font_size = table, 0
        self.log, self.hint = LogPanel(table.setup), HintPanel()
        self.prompts = PromptHolder(table.moved.emit, table.asked.emit)
        self.log.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._column = column(self.log, self.hint, self.prompts, stretch=self.log)
        self.setLayout(self._column)
        self.prompts.setVisible(table.playable)

    def take_focus(self) -> None:
        self.prompts.take_focus()

    def update_panels(self) -> None:
        table = self._table
        size = max(_LEAST_FONT, round(min(table.height() / 50, table.width() / 80)))
        if size != self._font_size:
            self._font_size = size
            self.setStyleSheet(
                f"* {{ font-size: {size}px; }} #title {{ font-size: {round(1.12 * size)}px; }}"
                f"#panel, #shaded {{ padding: {(size - _LEAST_FONT) // 2}px; }}"
            )
            self._column.setContentsMargins(0, size, size, size)
            self._column.setSpacing(size * 2 // 3)
        width = (_WIDTH + 1) * size
        self.setGeometry(table.width() - width, 0, width, table.height())
        self.log.show_view(table.view)
        self.hint.show_advice(table.advice)
        # In a low window there is room for only one of the two.
        self.log.setVisible(not table.advice or table.height() > 54 * size)
        self._column.setStretchFactor(self.hint, int(self.log.isHidden()))
        if table.playable:
            self.prompts.show_view(table.view, table.settings)
