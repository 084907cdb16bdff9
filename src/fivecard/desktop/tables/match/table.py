"""A table for two: the opponent, both hands and what has just happened."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, ClassVar, TypeVar

from PySide6.QtCore import QRectF

from fivecard.cards import Card
from fivecard.desktop.art import HINT
from fivecard.desktop.tables.base import BaseTable
from fivecard.desktop.tables.hands import ROW_WIDTH
from fivecard.desktop.tables.match import layout
from fivecard.desktop.tables.match.pacing import Pacing, Stage
from fivecard.desktop.tables.match.rounds import MatchView, Rounds, Settled
from fivecard.desktop.tables.match.sidebar import Sidebar, SidePanel
from fivecard.desktop.tables.scene import WHITE, Portrait, Scene
from fivecard.desktop.widgets.buttons import ignore_clicks_briefly
from fivecard.desktop.widgets.strip import spoken
from fivecard.engine.commentary import told
from fivecard.engine.events import Ended, Won
from fivecard.engine.rules import Outcome, Seat
from fivecard.games.catalogue import entry_of
from fivecard.ranking.hand import why_it_wins
from fivecard.text import capital

if TYPE_CHECKING:
    from fivecard.desktop.tables.match.result import ResultScreen


M = TypeVar("M", bound=MatchView)


_ODDS_HEIGHT = 0.42


class MatchTable(BaseTable[M]):
    noun: ClassVar[str]
    """What the game calls a round."""
    total: ClassVar[str]
    """What `Settled.total` is."""
    height_in_cards: ClassVar[float]

    def settled(self, view: M, index: int) -> Settled:
        raise NotImplementedError

    def summary(self) -> str:
        """Of the match that has ended."""
        raise NotImplementedError

    def lay_game(self, scene: Scene) -> None:
        """Add the chips and whatever else is this game's own, and bring its controls up to date."""
        raise NotImplementedError

    def focus_controls(self) -> None:
        raise NotImplementedError

    def build(self) -> None:
        self.result: ResultScreen | None = None
        self.sidebar = Sidebar(self, self.noun, self.opponent)
        self.pacing = Pacing(self)
        self.pacing.advanced.connect(self.redraw)
        self.pacing.advanced.connect(self.revealed)
        if self.playable:
            self.pacing.fold_seen.connect(self._move_on)

    @property
    def paid(self) -> bool:
        """False while the chips of a showdown are still in the middle."""
        return self.pacing.stage >= Stage.PAID

    @property
    def revealing(self) -> bool:
        return not self.paid

    @property
    def awaits_deal(self) -> bool:
        return self.paid and not (self.view.turn or self.view.outcome)

    def take_focus(self) -> None:
        if self.result:
            self.result.setFocus()
        elif self.playable:
            self.focus_controls()

    def show_view(self, view: M) -> None:
        if view != self.view:
            self._drop_result()
            self.pacing.begin(view, self.settings)
        super().show_view(view)

    def go_on(self) -> None:
        """What Enter does once a round is settled: hurry its showdown, or else deal the next."""
        if self.awaits_deal:
            self.asked.emit("round")
        elif not self.paid:
            self.pacing.skip_to(Stage.PAID)

    def compose(self, area: QRectF) -> Scene:
        odds = _ODDS_HEIGHT * self.settings.odds_line
        scene = Scene(
            area.adjusted(0, 0, -self._side().width(), 0), layout.ACROSS, self.height_in_cards + odds
        )
        scene.portraits.append(Portrait(layout.portrait_box(scene), self.setup.opponent or ""))
        self._lay_hands(scene)
        box = scene.box(layout.EDGE + 0.45, layout.NEWS, ROW_WIDTH - 0.9, 0.38)
        scene.write(box, self.refusal or self.news(), 0.14, WHITE, backed=True)
        box = scene.box(0.1, self.height_in_cards - 0.06, ROW_WIDTH + 0.2, odds)
        scene.write(box, self.odds if odds else "", 0.13, HINT)
        self.lay_game(scene)
        return scene

    def narrate(self) -> str:
        view = self.view
        if view.opponent_hand:
            shown = f"{capital(self.opponent)} shows {spoken(view.opponent_hand)}."
            return f"{self.sentences()[-1]} {shown} {self._verdict(in_full=True)}"
        if view.turn is Seat.USER and view.hand:
            return f"{self.news()} You hold {spoken(view.hand)}: {view.hand.describe()}."
        return self.news() if view.turn else self._verdict(in_full=True)

    def sentences(self) -> list[str]:
        """What the players have done this round."""
        moves = (event for event in self.view.events if not isinstance(event, Won | Ended))
        return [line for event in moves if (line := told(event, self.opponent))]

    def news(self) -> str:
        if self.view.turn or self.pacing.stage is Stage.TURNING:
            return " ".join(self.sentences()[-2:])
        # Who won the match is for the result screen to say, where there is one.
        return self._verdict(in_full=self.paid and not self.playable)

    def far_cards(self) -> tuple[Sequence[Card | None], Sequence[Hashable]]:
        """The opponent's, and the keys that follow them from one scene to the next."""
        other = self.view.opponent_hand
        keys = [(self.view.round_number, position) for position in range(5)]
        return self.settings.in_order(other) if other else [None] * 5, keys

    def under_far_cards(self) -> str:
        other = self.view.opponent_hand
        return other.describe() if other and self.pacing.stage >= Stage.MARKED else ""

    def _verdict(self, *, in_full: bool) -> str:
        hand, other = self.view.hand, self.view.opponent_hand
        reason = f"{capital(why_it_wins(hand, other))}." if hand and other else self.sentences()[-1]
        ends = [told(event, self.opponent) for event in self.view.events if isinstance(event, Won | Ended)]
        return " ".join([reason, *(ends if in_full else ends[:1])])

    def _move_on(self) -> None:
        # A click that was meant for the button which deals must not land on one that bets.
        ignore_clicks_briefly()
        self.asked.emit("round")

    def _lay_hands(self, scene: Scene) -> None:
        view = self.view
        hand, other = view.hand, view.opponent_hand
        assert hand
        ours = layout.near_row(scene, self.settings.in_order(hand), view.round_number)
        theirs = layout.far_row(scene, f"{capital(self.opponent)}'s", *self.far_cards())
        if other and self.pacing.stage >= Stage.MARKED:
            ours, theirs = layout.judged(ours, hand, other), layout.judged(theirs, other, hand)
        elif not (other or view.turn):
            won = self.settled(view, -1).winner is Seat.USER
            ours, theirs = (ours, layout.dimmed(theirs)) if won else (layout.dimmed(ours), theirs)
        scene.places += [*ours, *theirs]
        layout.write_under_hands(scene, self.under_far_cards(), hand)

    def _side(self) -> SidePanel:
        """The sidebar or the result screen, brought up to date."""
        view = self.view
        if view.outcome and self.playable and self.pacing.stage is Stage.DONE:
            result = self.result or self._open_result(view.outcome)
            result.show_noticed(self.noticed)
            result.fit(self, 29, 0.42)
            return result
        self.sidebar.fit(self, 25)
        rounds = Rounds(len(view.rounds) - (not self.paid), lambda at: self.settled(view, at))
        self.sidebar.show_page(rounds, self.advice)
        return self.sidebar

    def _open_result(self, outcome: Outcome) -> ResultScreen:
        from fivecard.desktop.tables.match.result import MatchResult, ResultScreen

        rounds = [self.settled(self.view, index) for index in range(len(self.view.rounds))]
        result = MatchResult(outcome, self.summary(), rounds, self.noun, self.total)
        opponents = entry_of(self.setup.game).opponents
        following = opponents.after(self.setup.opponent or "") if opponents else None
        self.result = ResultScreen(self, result, self.opponent, following, self.asked.emit)
        self.sidebar.hide()
        self.result.show()
        self.result.setFocus()
        ignore_clicks_briefly()
        return self.result

    def _drop_result(self) -> None:
        if self.result:
            self.result.hide()
            self.result.deleteLater()
            self.result = None
            self.sidebar.show()
