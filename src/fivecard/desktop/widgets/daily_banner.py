"""The bar above today's deal, which afterwards says how it went."""

from PySide6.QtGui import QGuiApplication

from fivecard.desktop.widgets.banner import Banner
from fivecard.desktop.widgets.buttons import button
from fivecard.desktop.widgets.layouts import column, row
from fivecard.desktop.widgets.text import announce, label
from fivecard.desktop.workers import Worker
from fivecard.engine.events import View
from fivecard.session import daily
from fivecard.session.room import Room
from fivecard.session.session import Session


class DailyBanner(Banner):
    def __init__(self, room: Room) -> None:
        super().__init__()
        self._room, self._worker = room, Worker(self)
        self._shown: tuple[Session[View], bool] | None = None
        self._result, self._coach = label(tone="heading"), label()
        self._copy = button("&Copy result", self._copy_result, leading=True)
        words = column(self._result, self._coach)
        words.setSpacing(0)
        self.setLayout(row(words, self._copy, stretch=words))

    def follow(self, session: Session[View] | None) -> None:
        day = session and session.day
        self.setVisible(bool(day))
        if not (session and day) or self._shown == (session, bool(session.outcome)):
            return
        self._shown = session, bool(session.outcome)
        self._worker.drop()
        self._copy.setText("&Copy result")
        self._copy.setVisible(bool(session.outcome))
        self._coach.setVisible(bool(session.outcome))
        if session.outcome:
            self._result.setText(daily.result_line(self._room, session))
            self._coach.setText("The coach is playing the same cards…")
            self._worker.start(daily.coachs_result(session), self._show_coach)
        else:
            self._result.setText(f"The deal of {day}: everyone gets these cards, and your first try counts.")

    def _show_coach(self, words: str) -> None:
        self._coach.setText(words)
        announce(self, words)

    def _copy_result(self) -> None:
        QGuiApplication.clipboard().setText(self._result.text())
        self._copy.setText("&Copied")
