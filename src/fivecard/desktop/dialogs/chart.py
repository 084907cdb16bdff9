"""The strategy chart: what to do here with every hand."""

from PySide6.QtWidgets import QComboBox, QWidget

from fivecard.desktop.dialogs.base import Dialog
from fivecard.desktop.widgets.bars import Bars
from fivecard.desktop.widgets.layouts import column, row
from fivecard.desktop.widgets.text import announce, label
from fivecard.engine.advice import Chart
from fivecard.engine.events import View
from fivecard.session.session import Session


class ChartDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session[View]) -> None:
        super().__init__(parent, "Strategy Chart")
        self._session, self._worker = session, self.worker()
        self.player, self.plot = QComboBox(), Bars()
        self.rule, self._subject, self.with_hand = label(tone="heading"), label(tone="soft"), label()
        self.player.setAccessibleName("Whose play")
        self.player.addItem("The best play here", None)
        for profile in session.entry.opponents.ladder if session.entry.opponents else ():
            if not profile.learns:
                self.player.addItem(f"What {profile.title} would do", profile.name)
        words = (row(self.player, None), self.rule, self._subject)
        self.setLayout(
            column(
                *words,
                self.plot,
                row(self.with_hand, self.closer(), stretch=self.with_hand),
                stretch=self.plot,
            )
        )
        self.size_in_lines(50, 40)
        self._worker.failed.connect(lambda error: self.rule.setText(str(error)))
        self.player.currentIndexChanged.connect(self._work_out)
        self._work_out()

    def _work_out(self) -> None:
        self._worker.start(self._session.chart(self.player.currentData()), self._show)

    def _show(self, chart: Chart) -> None:
        self.plot.plot(chart)
        self.rule.setText(chart.rule)
        self._subject.setText(chart.subject)
        self.with_hand.setText(f"With your hand: {chart.with_hand}.")
        announce(self, f"{chart.rule} {self.with_hand.text()}")
