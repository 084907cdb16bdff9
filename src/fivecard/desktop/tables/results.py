"""The end of a game: a match's result screen, and the confetti for a win."""

import math
from functools import partial
from random import Random

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QLabel, QPushButton, QSizePolicy, QWidget

from fivecard.desktop import art
from fivecard.desktop.tables.scene_view import SceneView
from fivecard.desktop.tables.table import SidePanel, Table
from fivecard.desktop.widgets import announce, button, column, label, named, page, restyle, row
from fivecard.desktop.widgets.graph import Graph
from fivecard.engine.rules import Outcome
from fivecard.presentation.frame import MatchBoard, Notes, Offer, Result
from fivecard.presentation.sections import Plot

_CONFETTI_SECONDS, _PIECES = 2.2, 90
_CONFETTI_COLOURS = ("#f7d77f", "#f0b93e", "#fffdf8", "#e2574c", "#6cb8f0", "#f7d77f")


class Confetti(QWidget):
    """It bursts over the table, takes no click, and then deletes itself."""

    def __init__(self, table: Table, seconds: float) -> None:
        super().__init__(table)
        dice = Random(0)
        self._pieces = [
            (dice.uniform(-1, 1), dice.uniform(0.5, 1), dice.uniform(-9, 9)) for _ in range(_PIECES)
        ]
        """Each one's speed across, its speed up, and its spin."""
        self._progress, self._rects = 0.0, self._rects_at(0)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(table.rect())
        flight = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=round(1000 * seconds))
        flight.valueChanged.connect(self._advance)
        flight.finished.connect(self.deleteLater)
        flight.start()
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(min(1, 5 * (1 - self._progress)))
            for at, rect in enumerate(self._rects):
                painter.fillRect(rect, QColor(_CONFETTI_COLOURS[at % len(_CONFETTI_COLOURS)]))

    def _advance(self, progress: float) -> None:
        before, self._progress, self._rects = self._rects, progress, self._rects_at(progress)
        for old, new in zip(before, self._rects, strict=True):
            self.update(old.united(new).toAlignedRect())

    def _rects_at(self, time: float) -> list[QRectF]:
        """They are thrown up from the foot of the cards, are slowed by the air, and flutter down."""
        width, height, thrown = self.width(), self.height(), 1 - math.exp(-7 * time)
        size = height / 55
        return [
            QRectF(
                width * (0.33 + 0.33 * across * thrown + 0.01 * math.sin(spin * time * 2)),
                height * (1 - 1.05 * up * thrown + 0.55 * time**2),
                size * (0.2 + abs(math.cos(2 * spin * time))),
                size * (0.2 + abs(math.sin(3 * spin * time + up))) / 1.5,
            )
            for across, up, spin in self._pieces
        ]


def celebrate(table: Table, result: Result) -> None:
    if (
        result.fresh
        and result.outcome is Outcome.WON
        and (seconds := table.settings.paced(_CONFETTI_SECONDS))
    ):
        Confetti(table, seconds)


def offer_button(table: Table, offer: Offer) -> QPushButton:
    return button(offer.label, partial(table.chose.emit, offer), leading=offer.leading)


class MatchResult(SidePanel):
    """It stands beside the last hands. It takes the focus, so that a stray Enter presses nothing."""

    def __init__(self, table: Table, result: Result, board: MatchBoard) -> None:
        super().__init__(table)
        self.result, self._notes = result, Notes()
        self._trophy, self._portrait = named(QLabel(), "Trophy"), QLabel()
        self._earned, self._detail = label(result.trophy, "gold"), label(result.detail, "soft")
        words = column(None, label(result.headline, "headline"), label(result.summary), self._earned, None)
        self.graph = Graph(felt_ink="accent" if result.outcome is Outcome.WON else "soft")
        self.graph.draw(Plot(result.graph_title, f"{board.noun}s", {"": result.graph}))
        # In a low window it gives way to the words and the buttons.
        self.graph.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.graph.setMinimumHeight(1)
        self._report = label(tone="large")
        self._practise = button("", lambda: table.chose.emit(self._notes.practice), leading=True)
        self._noticed = page(
            column(label(f"{board.far.name}'s report", "gold"), self._report, self._practise), "panel"
        )
        parts = (row(self._trophy, words, stretch=words), self._noticed, self.graph, self._detail)
        layout = column(*parts, stretch=self.graph)
        self._buttons = {offer: offer_button(table, offer) for offer in result.offers}
        self._opponent = next((offer for offer in result.offers if offer.heading), None)
        if offer := self._opponent:
            about = column(label(offer.heading, "heading"), label(offer.note, "soft"), self._buttons[offer])
            layout.addLayout(row(self._portrait, about, stretch=about))
        layout.addLayout(row(*(made for offer, made in self._buttons.items() if not offer.heading)))
        self._panel = page(layout, "won" if result.outcome is Outcome.WON else "shaded")
        self.column.addWidget(self._panel)
        self._noticed.hide()
        for part in (self._trophy, self._earned):
            part.setVisible(bool(result.trophy))
        self.setAccessibleName(result.headline)
        self.setAccessibleDescription(f"{result.summary} {result.trophy or result.detail}")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        celebrate(table, result)

    def fit(self, table: SceneView, letters: int, share: float = 0) -> None:
        super().fit(table, letters, share)
        size, ratio = self.font_size, self.devicePixelRatioF()
        for box in self.findChildren(QBoxLayout):
            box.setSpacing(size * 2 // 5)
        self._panel.setMaximumHeight(max(46 * size, self.width()))
        if self.result.trophy:
            self._trophy.setPixmap(art.trophy(8 * size, ratio))
        if self._opponent:
            self._portrait.setPixmap(art.portrait(self._opponent.argument, 6 * size, ratio))

    def show_notes(self, notes: Notes) -> None:
        """A report takes the lead."""
        if not notes.report or notes == self._notes:
            return
        self._notes = notes
        self._report.setText(notes.report)
        self._practise.setText(notes.practice.label if notes.practice else "")
        self._practise.setVisible(bool(notes.practice))
        self._noticed.show()
        self._detail.hide()
        for offer, made in self._buttons.items():
            restyle(made, "leading", offer.leading and not notes.practice)
        announce(self, notes.report)
