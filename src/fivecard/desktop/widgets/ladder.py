"""The opponents to choose from, each with a portrait, a line on its style and the user's record."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from fivecard.desktop import art
from fivecard.engine.agents import Profile
from fivecard.session.statistics import Results
from fivecard.text import capital, printable


class Ladder(QListWidget):
    def __init__(self, records: dict[Profile, Results], current: str) -> None:
        super().__init__()
        self._profiles, line = list(records), self.fontMetrics().height()
        self.setAccessibleName("Opponent, the easiest first")
        self.setIconSize(QSize(size := round(3.9 * line), size))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for profile, results in records.items():
            record = (
                f"You have won {results.won:,} of {results.played:,}" if results.played else "Not played yet"
            )
            lines = (printable(capital(profile.title)), profile.style, record)
            icon = QIcon()
            for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
                icon.addPixmap(art.portrait(profile.name, size, self.devicePixelRatioF()), mode)
            self.addItem(QListWidgetItem(icon, "\n".join(filter(None, lines))))
        self.setSpacing(2)
        self.setCurrentRow([profile.name for profile in records].index(current))
        rows = min(max(len(records), 3), 6) * (self.sizeHintForRow(0) + 4)
        self.setFixedSize(self.sizeHintForColumn(0) + line, rows + 2 * self.frameWidth() + 2)

    @property
    def chosen(self) -> Profile:
        return self._profiles[self.currentRow()]
