"""The three panels that ask the user: Your move, The computer raises, and Showdown."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from fivecard.desktop.tables.headsup.amount import AmountBox
from fivecard.desktop.widgets.buttons import button
from fivecard.desktop.widgets.layouts import column, row
from fivecard.desktop.widgets.strip import Strip
from fivecard.desktop.widgets.text import label
from fivecard.games.headsup import commentary
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.ranking.hand import short_name
from fivecard.storage.settings import Settings


class Prompt(QFrame):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = title
        self.setObjectName("panel")
        self.setAccessibleName(title)
        self.heading = label(tone="heading")
        self.heading.setObjectName("title")

    def show_view(self, view: HeadsUpView, settings: Settings, fresh: bool) -> None:
        """`fresh` is false if only the settings may have changed, so that what was typed should stay."""
        raise NotImplementedError


class WagerPrompt(Prompt):
    def __init__(self, title: str, wager: Callable[[int], None]) -> None:
        super().__init__(title)
        self._hand, self._name, self._facts = Strip("Your hand", 2.4), label(tone="soft"), label()
        self.amount = AmountBox(wager)
        held = row(self._hand, self._name, stretch=self._name)
        self.setLayout(column(self.heading, held, self._facts, self.amount))
        self.setFocusProxy(self.amount)

    def show_view(self, view: HeadsUpView, settings: Settings, fresh: bool) -> None:
        assert view.hand and view.spot
        self._hand.hold(view.hand, settings)
        if not fresh:
            return
        opened = commentary.wager_line(view, len(view.wagers) - 1) if view.wagers else "You open the betting."
        self.heading.setText(opened)
        self._name.setText(short_name(view.hand))
        self._facts.setText(f"Pot {view.pot:,}  ·  Your balance {view.balance:,}")
        self.amount.ask(view.spot)


class ShowdownPrompt(Prompt):
    def __init__(self, ask: Callable[[str], None]) -> None:
        super().__init__("Showdown")
        self._why = label()
        self._hands = {owner: (label(tone="soft"), Strip(owner, 2.4)) for owner in ("Computer", "You")}
        self._next = button("Next round", lambda: ask("round"), leading=True)
        self._rematch = button("Rematch", lambda: ask("new"), leading=True)
        self._review = button("Review", lambda: ask("review"))
        hands = (part for pair in self._hands.values() for part in pair)
        self.setLayout(column(self.heading, self._why, *hands, row(self._next, self._rematch, self._review)))

    def show_view(self, view: HeadsUpView, settings: Settings, fresh: bool) -> None:
        settled = view.rounds[-1]
        why = [commentary.wager_line(view, step) for step, left in enumerate(view.unmatched) if left]
        if not settled.wagers:
            why.append("The ante took the poster's last chip, so there is no betting.")
        why.append(commentary.round_reason(settled))
        if view.loser:
            why.append(commentary.round_winner(settled))
        self.heading.setText(
            commentary.match_result(view.loser) if view.loser else commentary.round_winner(settled)
        )
        self._why.setText(" ".join(why))
        for (owner, (name, strip)), hand in zip(
            self._hands.items(), (view.opponent_hand, view.hand), strict=True
        ):
            name.setVisible(hand is not None)
            strip.setVisible(hand is not None)
            if hand:
                name.setText(f"{owner}: {short_name(hand)}")
                strip.hold(hand, settings)
        self._next.setVisible(not view.loser)
        self._rematch.setVisible(bool(view.loser))
        self._review.setVisible(bool(view.loser))
        self.setFocusProxy(self._rematch if view.loser else self._next)
