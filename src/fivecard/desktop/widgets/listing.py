"""A read-only table of text that words only the rows in sight, so its length costs nothing."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableView

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_TEXT, _ALIGNMENT, _COLOUR = (
    int(role)
    for role in (
        Qt.ItemDataRole.DisplayRole,
        Qt.ItemDataRole.TextAlignmentRole,
        Qt.ItemDataRole.ForegroundRole,
    )
)


class Tinted(NamedTuple):
    """A cell in a colour of its own."""

    text: str
    colour: str


Cells = Sequence[str | Tinted]


class _Rows(QAbstractTableModel):
    def __init__(self, view: QTableView, headings: Sequence[str], right: Sequence[int]) -> None:
        super().__init__(view)
        self._headings = headings
        self._alignments = [
            Qt.AlignmentFlag.AlignVCenter
            | (Qt.AlignmentFlag.AlignRight if column in right else Qt.AlignmentFlag.AlignLeft)
            for column in range(len(headings))
        ]
        self._length = 0
        self._cells: Callable[[int], Cells] = lambda row: ()

    def fill(self, length: int, cells: Callable[[int], Cells]) -> None:
        self.beginResetModel()
        self._length, self._cells = length, lru_cache(256)(cells)
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._length

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT) -> Any:
        if orientation is Qt.Orientation.Vertical or role not in (_TEXT, _ALIGNMENT):
            return None
        return self._headings[section] if role == _TEXT else self._alignments[section]

    def data(self, index: Index, role: int = _TEXT) -> Any:
        if role == _ALIGNMENT:
            return self._alignments[index.column()]
        if role not in (_TEXT, _COLOUR):
            return None
        cell = self._cells(index.row())[index.column()]
        if isinstance(cell, str):
            return cell if role == _TEXT else None
        return cell.text if role == _TEXT else QColor(cell.colour)


class Listing(QTableView):
    """The columns in `right` are aligned to the right, and the `wide` one takes up any spare width."""

    moved_to = Signal(int)

    def __init__(
        self, name: str, headings: Sequence[str], *, right: Sequence[int] = (), wide: int = 0
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._rows, self._wide = _Rows(self, headings, right), wide
        self.setModel(self._rows)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setResizeContentsPrecision(40)
        self.horizontalHeader().setSectionResizeMode(wide, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().currentRowChanged.connect(lambda index: self.moved_to.emit(index.row()))

    def fill(self, length: int, cells: Callable[[int], Cells]) -> None:
        self._rows.fill(length, cells)
        self._fit_cells()

    def show_all(self, rows: Sequence[Cells]) -> None:
        """Fill a short table, which then asks for just the height that it needs."""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.fill(len(rows), rows.__getitem__)

    def sizeHint(self) -> QSize:
        rows = min(self._rows.rowCount(), 12) * self.verticalHeader().defaultSectionSize()
        return QSize(super().sizeHint().width(), self.horizontalHeader().sizeHint().height() + rows + 4)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit_cells()

    def _fit_cells(self) -> None:
        line = self.fontMetrics().height()
        self.verticalHeader().setDefaultSectionSize(round(1.35 * line))
        for column in range(self._rows.columnCount()):
            if column != self._wide:
                needed = max(self.sizeHintForColumn(column), self.horizontalHeader().sectionSizeHint(column))
                self.setColumnWidth(column, needed + line // 2)
        self.updateGeometry()
