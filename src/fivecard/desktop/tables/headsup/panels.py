"""The log of a match, and the coach's hint."""

from PySide6.QtWidgets import QFrame

from fivecard.desktop.theme import DARK
from fivecard.desktop.widgets.layouts import column, row
from fivecard.desktop.widgets.listing import Cells, Listing, Tinted
from fivecard.desktop.widgets.text import label
from fivecard.engine.advice import Advice
from fivecard.engine.log import Setup
from fivecard.engine.rules import Seat
from fivecard.games.headsup.opponents.registry import title
from fivecard.games.headsup.rules import HeadsUpView, Round
from fivecard.text import printable

_FIGURE_SPACE = "\u2007"


def _log_line(settled: Round, width: int) -> Cells:
    if settled.winner is None:
        story = "Split pot"
    elif settled.shown:
        story = f"{'Won with' if settled.winner is Seat.USER else 'Lost to'} {max(settled.shown).category}"
    else:
        story = "The computer folded" if settled.winner is Seat.USER else "You folded"
    gain = Tinted(f"{settled.gain:+,}", DARK.good if settled.gain > 0 else DARK.bad) if settled.gain else "0"
    return f"{str(settled.number).rjust(width, _FIGURE_SPACE)}   {story}", gain


class LogPanel(QFrame):
    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.setObjectName("shaded")
        self._opponent = printable(title(setup.opponent or ""))
        self._logged: tuple[int, Round | None] = (-1, None)
        self._round, self._stakes = label(tone="heading", wrap=False), label(tone="soft", wrap=False)
        self._stakes.setMinimumWidth(1)
        self.rounds = Listing(
            "Rounds of this match, the latest first", ("Round", "Chips"), right=(1,), spacing=1.7
        )
        self.rounds.setSelectionMode(Listing.SelectionMode.NoSelection)
        self.setLayout(column(row(self._round, None, self._stakes), self.rounds))

    def show_view(self, view: HeadsUpView) -> None:
        self._round.setText(f"Round {view.round_number:,}")
        self._stakes.setText(f"Ante {view.ante:,}  ·  {self._opponent}")
        rounds = view.rounds
        logged = (len(rounds), rounds[-1] if rounds else None)
        if logged != self._logged:
            self._logged = logged
            self.rounds.fill(len(rounds), lambda line: _log_line(rounds[-1 - line], len(str(len(rounds)))))


class HintPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("shaded")
        self._advice: Advice | None = None
        self._best, self._why = label(tone="heading"), label()
        self.options = Listing("What each option is worth", ("Option", "Expert plays", "Chips"), right=(1, 2))
        self.options.setToolTip(
            "The chips that each option wins on average, beyond what folding would leave you"
        )
        self.setLayout(column(self._best, self._why, self.options, None))
        self.hide()

    def show_advice(self, advice: Advice | None) -> None:
        if advice and advice is not self._advice:
            self._best.setText(f"Hint: {advice.best.label}")
            self._why.setText(advice.why)
            self.options.show_all(advice.rows)
        self._advice = advice
        self.setVisible(advice is not None)
