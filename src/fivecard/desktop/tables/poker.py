"""The Poker solitaire table."""

from dataclasses import replace
from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent

from fivecard.desktop.art import GOLD, TEXT_SOFT
from fivecard.desktop.dialogs.result import ResultDialog
from fivecard.desktop.tables.base import BaseTable
from fivecard.desktop.tables.hands import PITCH, ROW_WIDTH, hand_name, row_of
from fivecard.desktop.tables.scene import LEFT, WHITE, Place, Scene
from fivecard.desktop.widgets.buttons import button
from fivecard.desktop.widgets.strip import Strip, spoken
from fivecard.desktop.widgets.text import label
from fivecard.engine.rules import Outcome
from fivecard.games.poker.commentary import poker_result
from fivecard.games.poker.rules import FIND, REPLACEMENTS, PokerView
from fivecard.ranking.hand import deciding_cards
from fivecard.text import count

_ROW = 1.75
_COMPUTER, _MIDDLE, _USER = 0.22, 2.05, 3.05


class Table(BaseTable[PokerView]):
    keys: ClassVar = {
        "1 to 5": "Replace that card",
        "Arrow keys, then Space or Enter": "Choose a card and replace it",
        "F": "Find the winner",
    }

    def build(self) -> None:
        self._main_button = button("Find winner", self._press, leading=True)
        self._main_button.setParent(self)
        self._main_button.setVisible(self.playable)

    def compose(self, area: QRectF) -> Scene:
        view, scene = self.view, Scene(area, 7.5, 5.05)
        self._lay_hands(scene)
        scene.lay_stock(scene.card_box(0.3, _COMPUTER))
        scene.write(scene.box(0.2, _USER + 1.5, 1.2, 0.26), "Discards", 0.13)
        for turn in range(REPLACEMENTS):
            rect = scene.card_box(0.3 + 0.32 * turn, _USER + 0.45 * turn, 0.68)
            for card in view.discards[turn : turn + 1]:
                scene.places.append(Place(rect, f"Discarded {card.describe()}", card, card))
        if not view.discards:
            scene.places.append(Place(scene.card_box(0.3, _USER), "No discards yet"))

        scene.trays.append(scene.box(_ROW, _MIDDLE, ROW_WIDTH, 0.76))
        headline, detail = self._message()
        width = ROW_WIDTH - (1.8 if self.playable else 0.3)
        scene.write(
            scene.box(_ROW + 0.15, _MIDDLE + 0.05, width, 0.28), headline, 0.17, GOLD, bold=True, align=LEFT
        )
        scene.write(scene.box(_ROW + 0.15, _MIDDLE + 0.32, width, 0.4), detail, 0.125, align=LEFT)
        self._main_button.setText("New deal" if view.outcome else "Find winner")
        self._main_button.setGeometry(scene.box(_ROW + ROW_WIDTH - 1.55, _MIDDLE + 0.17, 1.4, 0.42).toRect())
        style = f"background: {GOLD.name()}; color: #1c1a12; font: bold {round(0.15 * scene.unit)}px;"
        self._main_button.setStyleSheet(f"QPushButton {{ {style} padding: 0; }}")
        return scene

    def narrate(self) -> str:
        view = self.view
        theirs = view.opponent_hand.describe() if view.opponent_hand else "five cards face down"
        state = ". ".join(poker_result(view)) if view.outcome else self._replacements()
        return f"You hold {spoken(view.hand)}: {view.hand.describe()}. The computer: {theirs}. {state}"

    def game_ended(self) -> None:
        view = self.view
        assert view.opponent_hand
        hands = []
        for owner, hand in (("You", view.hand), ("The computer", view.opponent_hand)):
            hands += [label(f"{owner}: {hand.describe()}"), Strip(owner, 4).hold(hand, self.settings)]
        ResultDialog(self, *poker_result(view), hands, self.asked.emit, reviewed=True).open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = "" if event.isAutoRepeat() or not self.playable else event.text().lower()
        if typed == "f":
            self.moved.emit(FIND)
        elif typed in ("1", "2", "3", "4", "5"):
            self.buttons[int(typed) - 1].click()
        else:
            super().keyPressEvent(event)

    def _press(self) -> None:
        if self.view.outcome:
            self.asked.emit("new")
        else:
            self.moved.emit(FIND)

    def _lay_hands(self, scene: Scene) -> None:
        view, advice = self.view, self.advice
        hand, other = view.hand, view.opponent_hand
        ours = self.settings.in_order(hand)
        theirs = self.settings.in_order(other) if other else [None] * 5
        lifted = (
            [*deciding_cards(hand, other), *deciding_cards(other, hand)] if view.outcome and other else []
        )
        winning = {Outcome.WON: ours, Outcome.LOST: theirs}.get(view.outcome or Outcome.TIED, ())
        marked = [card for card in lifted if card in winning]
        if advice:
            lifted = marked = [card for move, card in enumerate(hand) if move == advice.best.move]
        for card, place in zip(
            ours, row_of(scene, (_ROW, _USER), "Your", ours, ours, lifted, marked), strict=True
        ):
            move = hand.cards.index(card)
            if advice and view.replacements_left:
                figure = advice.choice(move).figure
                place = replace(place, name=f"{place.name}. Replacing it is worth {figure}")
                box = scene.box(_ROW + PITCH * ours.index(card), _USER + 1.43, 1, 0.26)
                scene.write(
                    box, figure, 0.14, GOLD if place.marked else WHITE, bold=place.marked, backed=True
                )
            scene.places.append(replace(place, move=move if self.playable else None))
        scene.places += row_of(scene, (_ROW, _COMPUTER), "The computer's", theirs, range(5), lifted, marked)
        name = f"Computer: {hand_name(other)}" if other else "The computer's cards are face down"
        scene.write(scene.box(_ROW, _COMPUTER + 1.46, ROW_WIDTH, 0.28), name, 0.15, TEXT_SOFT)
        below = 1.7 if advice and view.replacements_left else 1.48
        scene.write(scene.box(_ROW, _USER + below, ROW_WIDTH, 0.28), hand_name(hand), 0.17, WHITE, bold=True)

    def _replacements(self) -> str:
        left = self.view.replacements_left
        return f"{count(left, 'replacement')} left" if left else "No replacements left"

    def _message(self) -> tuple[str, str]:
        view = self.view
        if view.outcome:
            headline, reason = poker_result(view)
            return headline, self.refusal or reason
        if self.refusal:
            return self._replacements(), self.refusal
        if self.advice:
            return f"Hint: {self.advice.best.label}", self.advice.why
        advice = (
            "Click a card to replace it, or find the winner."
            if view.replacements_left
            else "Find the winner."
        )
        ties = " Hands in the same category tie." * (view.ties == "category")
        return self._replacements(), advice * self.playable + ties
