"""The end of a match. It stands beside the last hands, which stay on the table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QSizePolicy, QWidget

from fivecard.desktop.art import portrait
from fivecard.desktop.tables.match.rounds import Settled, story
from fivecard.desktop.tables.match.sidebar import SidePanel
from fivecard.desktop.widgets.buttons import button
from fivecard.desktop.widgets.graph import Graph, Series
from fivecard.desktop.widgets.layouts import column, row
from fivecard.desktop.widgets.text import announce, label
from fivecard.engine.agents import Profile
from fivecard.engine.commentary import told
from fivecard.engine.events import Ended
from fivecard.engine.rules import Outcome
from fivecard.text import capital


class MatchResult(NamedTuple):
    outcome: Outcome
    summary: str
    rounds: Sequence[Settled]
    noun: str
    """What the game calls a round."""
    total: str
    """What the graph shows."""


def _graph(result: MatchResult) -> Graph:
    graph, first = Graph(result.total, f"{result.noun}s", ""), result.rounds[0]
    graph.plot(Series("You", [first.total - first.gain, *(each.total for each in result.rounds)]))
    # In a low window it gives way to the words and the buttons.
    graph.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    graph.setMinimumHeight(1)
    return graph


def _biggest_pot(result: MatchResult, opponent: str) -> str:
    biggest = max(result.rounds, key=lambda each: each.pot)
    when = f"{result.noun.lower()} {biggest.number:,}"
    return f"Biggest pot: {biggest.pot:,}, in {when}. {story(biggest, opponent)}."


class ResultScreen(SidePanel):
    """It takes the focus itself, so that the Enter which dealt the rounds presses nothing."""

    def __init__(
        self,
        table: QWidget,
        result: MatchResult,
        opponent: str,
        following: Profile | None,
        ask: Callable[[str], None],
    ) -> None:
        super().__init__(table)
        self._following, self._portrait, self._noticed = following, QLabel(), label()
        self._noticed.hide()
        headline = label(told(Ended(result.outcome), opponent).removesuffix("."), "heading")
        headline.setObjectName("headline")
        self.graph, pot = _graph(result), _biggest_pot(result, opponent)
        words = (headline, label(result.summary), self.graph, label(pot), self._noticed)
        layout = column(*words, stretch=self.graph)
        climbs = following is not None and result.outcome is Outcome.WON
        if following:
            invitation = column(
                label(f"Next opponent: {capital(following.title)}", "heading"),
                label(following.style, "soft"),
                button(f"Play {following.title}", partial(ask, "next opponent"), leading=climbs),
            )
            layout.addLayout(row(self._portrait, invitation, stretch=invitation))
        again = button("Rematch", partial(ask, "new"), leading=not climbs)
        review, home = button("Review", partial(ask, "review")), button("Home", partial(ask, "home"))
        layout.addLayout(row(again, review, home))
        self._panel = QFrame()
        self._panel.setObjectName("panel")
        self._panel.setLayout(layout)
        self.column.addWidget(self._panel)
        self.setAccessibleName(headline.text())
        self.setAccessibleDescription(f"{result.summary} {pot}")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def fit(self, table: QWidget, letters: int, share: float = 0) -> None:
        super().fit(table, letters, share)
        for box in self.findChildren(QBoxLayout):
            box.setSpacing(self.font_size * 2 // 5)
        self._panel.setMaximumHeight(max(42 * self.font_size, self.width()))
        if self._following:
            self._portrait.setPixmap(
                portrait(self._following.name, 6 * self.font_size, self.devicePixelRatioF())
            )

    def show_noticed(self, words: str) -> None:
        if words != self._noticed.text():
            self._noticed.setText(words)
            self._noticed.setVisible(bool(words))
            announce(self, words)
