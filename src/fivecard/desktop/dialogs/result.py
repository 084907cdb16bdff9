"""The end of a solitaire."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSizeF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from fivecard.desktop.dialogs.base import Dialog
from fivecard.desktop.widgets.layouts import column, row
from fivecard.desktop.widgets.text import label

_ORDINARY_TABLE, _LARGEST_SCALE = QSizeF(1100, 650), 1.5


class ResultDialog(Dialog):
    """Stays in the part of the table that is kept clear for it, as a window or docked there."""

    def __init__(
        self,
        table: QWidget,
        result: str,
        reason: str,
        details: Sequence[QWidget],
        ask: Callable[[str], None],
        *,
        docked: bool,
    ) -> None:
        super().__init__(table, "Result")
        self._table, self._area = table, QRect()
        # Some desktops centre a modal dialog on its parent, and on Wayland no window chooses its place.
        docked = docked or QGuiApplication.platformName().startswith("wayland")
        self.setWindowFlags(Qt.WindowType.Widget if docked else Qt.WindowType.Tool)
        self.setObjectName("panel" if docked else "")
        self.setAccessibleDescription(f"{result}. {reason}")
        self._new_deal = self.leaver("New deal", lambda: ask("new"), leading=True)
        others = row(self.leaver("Review", lambda: ask("review")), self.closer())
        self._headline = label(result, wrap=False)
        self._headline.setObjectName("headline")
        layout = column(self._headline, label(reason), *details, self._new_deal, others)
        layout.setContentsMargins(14, 12, 14, 14)
        layout.setSpacing(8)
        self.setLayout(layout)
        table.window().installEventFilter(self)

    def open(self) -> None:
        self.show()
        self.activateWindow()
        self._new_deal.setFocus()
        self.finished.connect(self._table.activateWindow)

    def scale_to(self, table: QSizeF) -> None:
        """The text, and the small cards with it, grow on a large table."""
        scale = min(table.width() / _ORDINARY_TABLE.width(), table.height() / _ORDINARY_TABLE.height())
        size = round(self._table.fontInfo().pixelSize() * max(1, min(scale, _LARGEST_SCALE)))
        style = f"* {{ font-size: {size}px; }} #headline {{ font: bold {round(1.6 * size)}px; }}"
        if style != self.styleSheet():
            self.setStyleSheet(style)
            self.ensurePolished()

    def place(self, area: QRect) -> None:
        """Sit in the middle of an area of the table, as tall as the wrapped text needs."""
        self._area = area
        width = max(self.minimumSizeHint().width(), min(area.width(), 19 * self.fontMetrics().height()))
        self.setFixedSize(width, self.heightForWidth(width))
        corner = area.center() - QPoint(width // 2, self.height() // 2)
        self.setGeometry(QRect(self._table.mapToGlobal(corner) if self.isWindow() else corner, self.size()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Move:
            self.place(self._area)
        return False
