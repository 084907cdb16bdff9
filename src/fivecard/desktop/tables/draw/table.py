"""The cards, blinds and bets of Five-Card Draw."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QColor, QKeyEvent

from fivecard.cards import Card
from fivecard.desktop.art import HINT
from fivecard.desktop.tables.draw.chips import lay_bets
from fivecard.desktop.tables.draw.controls import Controls
from fivecard.desktop.tables.hands import PITCH, ROW_WIDTH
from fivecard.desktop.tables.match import layout
from fivecard.desktop.tables.match.rounds import Settled
from fivecard.desktop.tables.match.table import MatchTable
from fivecard.desktop.tables.scene import WHITE, Place, Scene
from fivecard.desktop.widgets.buttons import ENTER, MOVE_KEYS, bind_key
from fivecard.engine.advice import Advice
from fivecard.engine.rules import Move, Seat
from fivecard.games.draw.betting import FIRST_BET, SECOND_BET
from fivecard.games.draw.commentary import draw_label, standing
from fivecard.games.draw.moves import discarded, draw_move
from fivecard.games.draw.view import DrawView
from fivecard.ranking.hand import sorted_cards
from fivecard.text import count

_BUTTONS = layout.UNDER_USER + 0.52


class Table(MatchTable[DrawView]):
    keys: ClassVar = {
        **MOVE_KEYS,
        "1 to 5": "Mark that card to discard, or unmark it",
        "Arrow keys, then Space": "Choose a card and mark it",
        "Enter": "Draw or stand pat, or deal the next hand",
    }
    noun, total, height_in_cards = "Hand", "Your winnings", _BUTTONS + 0.68

    def build(self) -> None:
        super().build()
        self._discards: set[int] = set()
        """The marked positions in the hand."""
        self._offered: tuple[DrawView, bool] | None = None
        self.controls = Controls(self, self.moved.emit, self._proceed)
        self.controls.setVisible(self.playable)
        for key, each in zip(MOVE_KEYS, self.controls.bets, strict=True):
            bind_key(self, key, each.press)
        for place in range(5):
            bind_key(self, str(place + 1), partial(self._mark_at, place))

    def settled(self, view: DrawView, index: int) -> Settled:
        hand = view.rounds[index]
        best = hand.opponent_hand and max(hand.hand, hand.opponent_hand)
        return Settled(hand.number, hand.winner, hand.pot, hand.gain, hand.winnings, best)

    def summary(self) -> str:
        winnings, hands = self.view.winnings, count(self.view.hands, "hand")
        margin = (
            f"{count(abs(winnings), 'chip')} {'ahead' if winnings > 0 else 'behind'}" if winnings else "level"
        )
        return f"You finish {margin} after {hands} against {self.opponent}."

    def focus_controls(self) -> None:
        self.setFocus()

    def show_view(self, view: DrawView) -> None:
        if view != self.view:
            self._discards = set()
        super().show_view(view)

    def show_advice(self, advice: Advice | None) -> None:
        if self.view.drawing:
            self._discards = set(discarded(advice.best.move) if advice else ())
        super().show_advice(advice)

    def pick(self, move: Move) -> None:
        self._discards ^= {int(move)}
        self.redraw()

    def outlines(self) -> list[tuple[QRectF, QColor]]:
        return [(place.rect, HINT) for place in self.scene.places[:5] if place.card in self._advised_cards()]

    def narrate(self) -> str:
        return super().narrate() + f" The pot is {self.view.pot}." * (self.view.turn is Seat.USER)

    def news(self) -> str:
        if self.view.drawing and self.playable:
            return f"{self.sentences()[-1]} Pick the cards to discard."
        return super().news()

    def far_cards(self) -> tuple[Sequence[Card | None], Sequence[Hashable]]:
        # Which cards it drew is its secret, so they leave from the right, and its hand is shown sorted.
        view, drawn = self.view, self.view.drawn_by(Seat.COMPUTER) or 0
        keys = [(view.round_number, position + 5 * (position >= 5 - drawn)) for position in range(5)]
        return sorted_cards(view.opponent_hand) if view.opponent_hand else [None] * 5, keys

    def under_far_cards(self) -> str:
        drawn = self.view.drawn_by(Seat.COMPUTER)
        words = "" if drawn is None else f"Drew {count(drawn, 'card')}" if drawn else "Stood pat"
        return "  ·  ".join(filter(None, (words, super().under_far_cards())))

    def lay_game(self, scene: Scene) -> None:
        view = self.view
        winnings = view.winnings - (0 if self.paid else view.rounds[-1].gain)
        lay_bets(scene, view, self.opponent, winnings, settled=self.paid and not view.turn)
        self._lay_discards(scene)
        if view.drawing:
            scene.places[:5] = [
                self._to_choose(scene, at, place) for at, place in enumerate(scene.places[:5])
            ]
        self.sidebar.show_heading(
            f"Hand {view.round_number:,} of {view.hands:,}",
            f"Bets {FIRST_BET}, then {SECOND_BET}",
            standing(winnings),
        )
        main = draw_label(len(self._discards)) if view.drawing else "Next hand" * self.awaits_deal
        self.controls.place(scene.box(layout.EDGE, _BUTTONS, ROW_WIDTH, 0.54))
        self.controls.offer(view, main, self.advice.best.move if self.advice else None)
        # A button that goes away would pass the focus to the next, where a stray Enter would bet.
        if self._offered != (view, self.paid):
            self._offered = view, self.paid
            self.take_focus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Enter draws even while a card has the focus.
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and event.key() in ENTER:
            self.keyPressEvent(event)
            return True
        return super().eventFilter(watched, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif self.playable and not event.isAutoRepeat():
            self._proceed()

    def _proceed(self) -> None:
        if self.view.drawing:
            self.moved.emit(draw_move(self._discards))
        else:
            self.go_on()

    def _mark_at(self, place: int) -> None:
        if self.buttons:
            self.buttons[place].click()

    def _advised_cards(self) -> list[Card]:
        """Those that a hint keeps."""
        if not (self.advice and self.view.drawing and self.view.hand):
            return []
        return [card for at, card in enumerate(self.view.hand) if at not in discarded(self.advice.best.move)]

    def _to_choose(self, scene: Scene, at: int, place: Place) -> Place:
        assert self.view.hand and place.card
        position = self.view.hand.cards.index(place.card)
        goes, advised = position in self._discards, place.card in self._advised_cards()
        tag = f"{at + 1}  " * self.playable + ("Discard" if goes else "Keep" * advised)
        box = scene.box(layout.EDGE + PITCH * at, layout.USER + 1.24, 1, 0.22)
        scene.write(box, tag.strip(), 0.125, HINT if advised and not goes else WHITE, bold=True, backed=True)
        if goes:
            place = replace(layout.lifted(place), dimmed=True, name=f"{place.name}, marked to discard")
        return replace(place, move=position, chosen=goes) if self.playable else place

    def _lay_discards(self, scene: Scene) -> None:
        """They slide to the middle of the table."""
        number, drawn = self.view.round_number, self.view.drawn_by(Seat.COMPUTER) or 0
        for at, card in enumerate(self.view.discards):
            rect = scene.card_box(2 + 0.2 * at, layout.CHIPS - 0.2)
            scene.leaving.append(Place(rect, "Your discard", card, (number, card)))
        for at in range(drawn):
            rect = scene.card_box(2.2 + 0.2 * at, layout.CHIPS, layout.FAR_SCALE)
            scene.leaving.append(Place(rect, "Face-down card", key=(number, 5 - drawn + at)))
