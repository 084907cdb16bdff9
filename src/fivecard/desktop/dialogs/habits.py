"""The Habits window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QComboBox, QProgressBar, QScrollArea, QWidget

from fivecard.desktop.dialogs.base import Dialog
from fivecard.desktop.widgets.layouts import column, page, row
from fivecard.desktop.widgets.text import announce, label
from fivecard.games.catalogue import GAMES
from fivecard.session.habits import Habits, find_habits
from fivecard.session.practice import PRACTISED_GAMES
from fivecard.session.room import Room


class HabitsDialog(Dialog):
    def __init__(self, parent: QWidget, room: Room, game: str, practise: Callable[[str, str], None]) -> None:
        super().__init__(parent, "Habits")
        self._room, self._practise, self._worker = room, practise, self.worker()
        self.habits: Habits | None = None
        self.game, self._summary, self._progress, self._list = (
            QComboBox(),
            label(tone="soft"),
            QProgressBar(),
            QScrollArea(),
        )
        self.game.setAccessibleName("Game")
        for name in PRACTISED_GAMES:
            self.game.addItem(GAMES[name].title, name)
        self.game.setCurrentIndex(max(self.game.findData(game), 0))
        self._progress.setAccessibleName("Progress of the search")
        self._progress.setTextVisible(False)
        self._list.setAccessibleName("Your habits")
        self._list.setWidgetResizable(True)
        self._list.setFrameShape(QScrollArea.Shape.NoFrame)
        parts = (self.game, self._summary, self._progress, self._list, row(None, self.closer()))
        self.setLayout(column(*parts, stretch=self._list))
        self.size_in_lines(44, 28)
        self._worker.progressed.connect(lambda done, total: self._progress.setValue(100 * done // total))
        self._worker.failed.connect(lambda error: self._summary.setText(str(error)))
        self.game.currentIndexChanged.connect(self._search)
        self._search()

    def _search(self) -> None:
        self._summary.setText("Looking over your recent play…")
        self._list.setWidget(QWidget())
        self._progress.setValue(0)
        self._progress.show()
        self._worker.start(
            partial(find_habits, self._room, self.game.currentData(), self._worker.report), self._show
        )

    def _show(self, habits: Habits) -> None:
        self.habits, rows = habits, []
        self._progress.hide()
        self._summary.setText(habits.summary)
        for number, habit in enumerate(habits.found, 1):
            words = column(
                label(f"{number}. {habit.claim}", "heading"),
                label(habit.cure),
                label(f"What it has cost you: {habit.cost_in_words}.", "soft"),
            )
            words.setSpacing(3)
            practise = self.leaver("Practise", partial(self._practise, habits.game, habit.key), leading=True)
            practise.setAccessibleName(f"Practise habit {number}")
            rows.append(row(words, practise, stretch=words))
        listed = column(*rows, None)
        listed.setSpacing(20)
        self._list.setWidget(page(listed))
        announce(self, " ".join([habits.summary, *(habit.claim for habit in habits.found)]))
