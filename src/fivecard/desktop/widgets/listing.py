"""A read-only table of text that words only the rows near those in sight, so its length costs nothing."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QItemDelegate, QSizePolicy, QTableWidget, QTableWidgetItem

_ROWS_AHEAD = 20
_TALLEST = 12


class Tinted(NamedTuple):
    """A cell in a colour of its own."""

    text: str
    colour: str


Cells = Sequence[str | Tinted]


class Listing(QTableWidget):
    """The columns in `right` are aligned to the right, and the `wide` one takes up any spare width.

    It holds items, since a model in Python would be called seven times for each cell of each repaint.
    """

    moved_to = Signal(int)

    def __init__(
        self,
        name: str,
        headings: Sequence[str],
        *,
        right: Sequence[int] = (),
        wide: int = 0,
        spacing: float = 1.35,
    ) -> None:
        super().__init__()
        self._right, self._wide, self._spacing = right, wide, spacing
        self._cells: Callable[[int], Cells] = lambda row: ()
        self.setAccessibleName(name)
        # The plain delegate paints several times quicker than the one that consults the style sheet.
        self.setItemDelegate(QItemDelegate(self))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerItem)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setHighlightSections(False)
        self._head(headings)
        self.selectionModel().currentRowChanged.connect(lambda index: self.moved_to.emit(index.row()))
        self.verticalScrollBar().valueChanged.connect(self._word_rows)

    def fill(self, length: int, cells: Callable[[int], Cells]) -> None:
        self.setRowCount(0)
        self.grow(length, cells)

    def grow(self, length: int, cells: Callable[[int], Cells]) -> None:
        """Add rows, leaving those that are there, and the user's place among them."""
        self._cells = cells
        self.setRowCount(length)
        self._fit_rows()

    def show_all(self, headings: Sequence[str], rows: Sequence[Cells]) -> None:
        """Fill a short table, which then asks for just the height that it needs."""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self._head(headings)
        self.fill(len(rows), rows.__getitem__)

    def sizeHint(self) -> QSize:
        rows = min(self.rowCount(), _TALLEST) * self.verticalHeader().defaultSectionSize()
        return QSize(super().sizeHint().width(), self.horizontalHeader().sizeHint().height() + rows + 4)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit_rows()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._word_rows()

    def _head(self, headings: Sequence[str]) -> None:
        self.setColumnCount(len(headings))
        for column, heading in enumerate(headings):
            self.setHorizontalHeaderItem(column, self._item(column, heading))

    def _item(self, column: int, cell: str | Tinted) -> QTableWidgetItem:
        text = cell if isinstance(cell, str) else cell.text
        item = QTableWidgetItem(
            f"    {text}" if column - 1 in self._right and column not in self._right else text
        )
        side = Qt.AlignmentFlag.AlignRight if column in self._right else Qt.AlignmentFlag.AlignLeft
        item.setTextAlignment(side | Qt.AlignmentFlag.AlignVCenter)
        if isinstance(cell, Tinted):
            item.setForeground(QColor(cell.colour))
        return item

    def _fit_rows(self) -> None:
        self.verticalHeader().setDefaultSectionSize(round(self._spacing * self.fontMetrics().height()))
        self._word_rows()
        self.updateGeometry()

    def _word_rows(self) -> None:
        first, metrics = self.verticalScrollBar().value(), self.fontMetrics()
        last = first + self.height() // self.verticalHeader().defaultSectionSize() + _ROWS_AHEAD
        rows = range(first, min(last, self.rowCount()))
        for row in rows:
            for column, cell in enumerate(() if self.item(row, 0) else self._cells(row)):
                self.setItem(row, column, self._item(column, cell))
        # No text is ever cut short: in a narrow place the table scrolls sideways.
        widths = []
        for column in range(self.columnCount()):
            items = [self.horizontalHeaderItem(column), *(self.item(row, column) for row in rows)]
            widest = max((metrics.horizontalAdvance(each.text()) for each in items if each), default=0)
            widths.append(widest + metrics.height())
        spare = max(self.viewport().width() - sum(widths), 0)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width + spare if column == self._wide else width)
