"""The cards and chips of Heads-Up."""

from typing import ClassVar

from PySide6.QtCore import QRectF

from fivecard.desktop.art import GOLD
from fivecard.desktop.tables.base import BaseTable
from fivecard.desktop.tables.hands import ROW_WIDTH, hand_name, row_of
from fivecard.desktop.tables.headsup.sidebar import Sidebar
from fivecard.desktop.tables.scene import LEFT, WHITE, Pile, Scene
from fivecard.desktop.widgets.strip import spoken
from fivecard.engine.rules import Seat
from fivecard.games.headsup import commentary
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.ranking.hand import deciding_cards

_EDGE = 0.2
_COMPUTER, _CHIPS, _USER = 0.2, 1.95, 3.3


class Table(BaseTable[HeadsUpView]):
    keys: ClassVar = {
        "An amount, then Enter": "Add that many chips: 0 checks or folds",
        "fold, check, call or all-in, then Enter": "The same, in words",
        "Up, Down": "Change the amount",
        "Enter": "Deal the next round, after a showdown",
    }

    def build(self) -> None:
        self.sidebar = Sidebar(self)

    def take_focus(self) -> None:
        self.sidebar.take_focus()

    def compose(self, area: QRectF) -> Scene:
        self.sidebar.update_panels()
        scene = Scene(area.adjusted(0, 0, -self.sidebar.width(), 0), ROW_WIDTH + 2 * _EDGE, 5.3)
        self._lay_hands(scene)
        self._lay_chips(scene)
        news = self.refusal or self._news()
        scene.write(
            scene.box(_EDGE + 0.1, _CHIPS + 0.84, ROW_WIDTH - 0.2, 0.34), news, 0.135, WHITE, backed=True
        )
        if self.settings.odds_line and self.odds:
            scene.write(scene.box(0.05, _USER + 1.72, ROW_WIDTH + 0.3, 0.22), self.odds, 0.125, GOLD)
        return scene

    def narrate(self) -> str:
        view = self.view
        assert view.hand
        if view.turn is Seat.USER:
            held = f"You hold {spoken(view.hand)}: {view.hand.describe()}."
            return f"{self._news()} The pot is {view.pot:,}. {held}"
        if view.turn:
            return self._news()
        ending = f" {commentary.match_result(view.loser)}." if view.loser else ""
        return (
            f"{commentary.round_reason(view.rounds[-1])} {commentary.round_winner(view.rounds[-1])}{ending}"
        )

    def _news(self) -> str:
        view = self.view
        if view.loser:
            return f"{commentary.match_result(view.loser)}."
        if not view.wagers:
            return commentary.ante_line(view)
        last = commentary.wager_line(view, len(view.wagers) - 1)
        return last if view.turn else f"{last} {commentary.round_winner(view.rounds[-1])}"

    def _lay_hands(self, scene: Scene) -> None:
        view = self.view
        hand, other = view.hand, view.opponent_hand
        assert hand
        ours = self.settings.in_order(hand)
        theirs = self.settings.in_order(other) if other else [None] * 5
        lifted = [*deciding_cards(hand, other), *deciding_cards(other, hand)] if other else []
        losing = theirs if other and hand > other else ours if other and hand < other else ()
        marked = [card for card in lifted if card not in losing]
        for owner, cards, top, keys in (
            ("Your", ours, _USER, [(view.round_number, card) for card in ours]),
            ("The computer's", theirs, _COMPUTER, [(view.round_number, place) for place in range(5)]),
        ):
            scene.places += row_of(scene, (_EDGE, top), owner, cards, keys, lifted, marked)
        scene.write(
            scene.box(_EDGE, _COMPUTER + 1.45, ROW_WIDTH, 0.26), hand_name(other), 0.16, WHITE, bold=True
        )
        scene.write(scene.box(_EDGE, _USER + 1.46, ROW_WIDTH, 0.26), hand_name(hand), 0.16, WHITE, bold=True)

    def _lay_chips(self, scene: Scene) -> None:
        view = self.view
        piles = (("Computer", view.opponent_balance), ("Pot", view.pot), ("You", view.balance))
        scene.trays.append(scene.box(_EDGE + 1.85, _CHIPS, 1.7, 0.78))
        for place, (owner, chips) in enumerate(piles):
            x = _EDGE + (0, 1.88, 3.72)[place]
            scene.piles.append(Pile(scene.box(x, _CHIPS + 0.04, 0.95, 0.665), chips))
            scene.write(scene.box(x + 0.98, _CHIPS + 0.14, 0.8, 0.2), owner, 0.125, align=LEFT)
            box, colour = scene.box(x + 0.98, _CHIPS + 0.32, 0.66, 0.32), GOLD if owner == "Pot" else WHITE
            scene.write(box, f"{chips:,}", 0.23, colour, bold=True, align=LEFT)
