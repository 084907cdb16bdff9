"""The Poker solitaire table."""

from dataclasses import replace
from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QKeyEvent

from fivecard.cards import Card
from fivecard.desktop.art import GOLD, HINT, TEXT_SOFT
from fivecard.desktop.tables.hands import PITCH, ROW_WIDTH, row_of
from fivecard.desktop.tables.scene import LEFT, WHITE, Place, Scene
from fivecard.desktop.tables.solitaire import SolitaireTable
from fivecard.desktop.widgets.buttons import button
from fivecard.desktop.widgets.strip import Strip, spoken
from fivecard.desktop.widgets.text import label
from fivecard.engine.rules import Outcome
from fivecard.games.poker.commentary import poker_result
from fivecard.games.poker.rules import FIND, PokerView
from fivecard.ranking.hand import deciding_cards
from fivecard.text import count

_ROW = 1.75
_COMPUTER, _MIDDLE, _USER = 0.22, 2.05, 3.05


class Table(SolitaireTable[PokerView]):
    keys: ClassVar = {
        "1 to 5": "Replace that card",
        "Arrow keys, then Space or Enter": "Choose a card and replace it",
        "F": "Find the winner",
    }

    def build(self) -> None:
        self._main_button = button("Find winner", self._press, leading=True)
        self._main_button.setParent(self)

    def compose(self, area: QRectF) -> Scene:
        scene = self.new_scene(area, 7.5, 5.05, _ROW - 0.1)
        self._lay_user(scene)
        self._lay_computer(scene)
        self._main_button.setVisible(self.playable and not self.result)
        if not self.result:
            self._lay_stock_and_discards(scene)
            self._lay_message(scene)
        return scene

    def outlines(self) -> list[tuple[QRectF, QColor]]:
        return [(place.rect, HINT) for place in self.scene.places[:5] if place.card == self._hinted_card()]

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
            strip = Strip(owner).hold(hand, self.settings, self._winning_cards())
            hands += [label(f"{owner}: {hand.describe()}", "heading"), strip]
        self.open_result(*poker_result(view), hands)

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

    def _hinted_card(self) -> Card | None:
        move = self.advice.best.move if self.advice else FIND
        return None if move == FIND else self.view.hand.cards[int(move)]

    def _deciding_cards(self) -> frozenset[Card]:
        """Of both hands, once they are compared."""
        hand, other = self.view.hand, self.view.opponent_hand
        if not self.view.outcome or not other:
            return frozenset()
        return deciding_cards(hand, other) | deciding_cards(other, hand)

    def _winning_cards(self) -> frozenset[Card]:
        view = self.view
        winner = {Outcome.WON: view.hand, Outcome.LOST: view.opponent_hand}.get(view.outcome or Outcome.TIED)
        return self._deciding_cards().intersection(winner or ())

    def _lay_user(self, scene: Scene) -> None:
        hand, advice = self.view.hand, self.advice if self.view.replacements_left else None
        cards = self.settings.in_order(hand)
        places = row_of(
            scene, (_ROW, _USER), "Your", cards, cards, self._deciding_cards(), self._winning_cards()
        )
        for position, (card, place) in enumerate(zip(cards, places, strict=True)):
            move, best = hand.cards.index(card), card == self._hinted_card()
            if advice:
                figure = advice.choice(move).figure
                place = replace(place, name=f"{place.name}. Replacing it is worth {figure}")
                box = scene.box(_ROW + PITCH * position, _USER + 1.46, 1, 0.26)
                scene.write(box, figure, 0.14, HINT if best else WHITE, bold=best, backed=True)
            scene.places.append(replace(place, move=move if self.playable else None))
        below = 1.72 if advice else 1.48
        scene.write(scene.box(_ROW, _USER + below, ROW_WIDTH, 0.28), hand.describe(), 0.17, WHITE, bold=True)

    def _lay_computer(self, scene: Scene) -> None:
        hand = self.view.opponent_hand
        cards = self.settings.in_order(hand) if hand else [None] * 5
        scene.places += row_of(
            scene,
            (_ROW, _COMPUTER),
            "The computer's",
            cards,
            range(5),
            self._deciding_cards(),
            self._winning_cards(),
        )
        name = f"Computer: {hand.describe()}" if hand else "The computer's cards are face down"
        scene.write(scene.box(_ROW, _COMPUTER + 1.46, ROW_WIDTH, 0.28), name, 0.15, TEXT_SOFT)

    def _lay_stock_and_discards(self, scene: Scene) -> None:
        scene.lay_stock(scene.card_box(0.3, _COMPUTER))
        scene.write(scene.box(0.2, _USER + 1.5, 1.2, 0.26), "Discards", 0.13)
        for turn, card in enumerate(self.view.discards):
            rect = scene.card_box(0.3 + 0.32 * turn, _USER + 0.45 * turn, 0.68)
            scene.places.append(Place(rect, f"Discarded {card.describe()}", card, card))
        if not self.view.discards:
            scene.places.append(Place(scene.card_box(0.3, _USER), "No discards yet"))

    def _lay_message(self, scene: Scene) -> None:
        scene.trays.append(scene.box(_ROW, _MIDDLE, ROW_WIDTH, 0.76))
        headline, detail = self._message()
        width = ROW_WIDTH - (1.8 if self.playable else 0.3)
        colour = HINT if self.advice and not self.refusal else WHITE
        scene.write(
            scene.box(_ROW + 0.15, _MIDDLE + 0.05, width, 0.28), headline, 0.17, colour, bold=True, align=LEFT
        )
        scene.write(scene.box(_ROW + 0.15, _MIDDLE + 0.32, width, 0.4), detail, 0.125, align=LEFT)
        self._main_button.setText("New deal" if self.view.outcome else "Find winner")
        self._main_button.setGeometry(scene.box(_ROW + ROW_WIDTH - 1.55, _MIDDLE + 0.17, 1.4, 0.42).toRect())
        style = f"background: {GOLD.name()}; color: #1c1a12; font: bold {round(0.15 * scene.unit)}px;"
        self._main_button.setStyleSheet(f"QPushButton {{ {style} padding: 0; }}")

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
