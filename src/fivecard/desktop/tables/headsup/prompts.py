"""The three panels that ask the user: Your move, The computer raises, and Showdown."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from fivecard.desktop.tables.headsup.amount import AmountBox
from fivecard.desktop.widgets.buttons import MoveButton
from fivecard.desktop.widgets.layouts import column, row
from fivecard.desktop.widgets.strip import Strip
from fivecard.desktop.widgets.text import label
from fivecard.engine.commentary import told
from fivecard.engine.events import Wagered, Won
from fivecard.games.headsup.commentary import round_reason
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.ranking.hand import deciding_cards, short_name
from fivecard.storage.settings import Settings
from fivecard.text import capital

_CARD_LINES = 2.1


class Prompt(QFrame):
    amount: AmountBox | None = None

    def __init__(self, title: str, opponent: str) -> None:
        super().__init__()
        self.title, self._opponent = title, opponent
        self.setObjectName("panel")
        self.setAccessibleName(title)
        self.heading = label(tone="heading")
        self.heading.setObjectName("title")

    def show_view(self, view: HeadsUpView, settings: Settings, fresh: bool) -> None:
        """`fresh` is false if only the settings may have changed, so that what was typed should stay."""
        raise NotImplementedError


class WagerPrompt(Prompt):
    amount: AmountBox

    def __init__(self, title: str, opponent: str, wager: Callable[[int], None]) -> None:
        super().__init__(title, opponent)
        self._hand, self._facts = Strip("Your hand", _CARD_LINES), label()
        self.amount = AmountBox(wager)
        self.setLayout(column(self.heading, row(self._hand, self._facts, stretch=self._facts), self.amount))
        self.setFocusProxy(self.amount)

    def show_view(self, view: HeadsUpView, settings: Settings, fresh: bool) -> None:
        assert view.hand and view.spot
        self._hand.hold(view.hand, settings)
        if fresh:
            self.heading.setText(told(view.events[-1], self._opponent) or "You open the betting.")
            self._facts.setText(f"Pot {view.pot:,}\nYou have {view.balance:,}")
            self.amount.ask(view.spot)


class ShowdownPrompt(Prompt):
    def __init__(self, title: str, opponent: str, deal: Callable[[], None]) -> None:
        super().__init__(title, opponent)
        self._why = label()
        owners = (capital(opponent), "You")
        self._hands = [(owner, label(tone="soft"), Strip(owner, _CARD_LINES)) for owner in owners]
        deals = MoveButton("Enter", deal)
        deals.setText("Next round")
        deals.setProperty("leading", True)
        hands = (row(strip, name, stretch=name) for _, name, strip in self._hands)
        self.setLayout(column(self.heading, self._why, *hands, deals))
        self.setFocusProxy(deals)

    def show_view(self, view: HeadsUpView, settings: Settings, fresh: bool) -> None:
        settled = view.rounds[-1]
        why = [
            told(each, self._opponent) for each in view.events if isinstance(each, Wagered) and each.unmatched
        ]
        if not settled.wagers:
            why.append("The ante took a player's last chip, so there is no betting.")
        self.heading.setText(told(Won(settled.winner, settled.pot), self._opponent))
        self._why.setText(" ".join([*why, round_reason(settled, self._opponent)]))
        hands = (view.opponent_hand, view.hand)
        for (owner, name, strip), hand, other in zip(self._hands, hands, reversed(hands), strict=True):
            name.setVisible(hand is not None)
            strip.setVisible(hand is not None)
            if hand:
                name.setText(f"{owner}: {short_name(hand).lower()}")
                strip.hold(hand, settings, deciding_cards(hand, other) if other and hand >= other else ())
