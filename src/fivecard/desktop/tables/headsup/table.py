"""The chips and the prompts of Heads-Up."""

from typing import ClassVar

from fivecard.desktop.tables.headsup.keyboard import KeyRouter
from fivecard.desktop.tables.headsup.prompt_holder import PromptHolder
from fivecard.desktop.tables.match import layout
from fivecard.desktop.tables.match.rounds import Settled
from fivecard.desktop.tables.match.table import MatchTable
from fivecard.desktop.tables.scene import Scene
from fivecard.desktop.widgets.buttons import MOVE_KEYS
from fivecard.engine.events import Posted, Wagered
from fivecard.engine.rules import Seat
from fivecard.games.headsup.commentary import ante_outlook
from fivecard.games.headsup.parsing import WORDS
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.text import capital, count


class Table(MatchTable[HeadsUpView]):
    keys: ClassVar = {
        **MOVE_KEYS,
        "An amount, then Enter": "Add that many chips: 0 checks or folds",
        **{words: capital(meaning) for words, meaning in WORDS.items()},
        "Up, Down": "Change the amount",
        "Enter": "Deal the next round",
    }
    noun, total, height_in_cards = "Round", "Your chips", layout.UNDER_USER + 0.56

    def build(self) -> None:
        super().build()
        self.prompts = PromptHolder(self.opponent, self.moved.emit, self.go_on)
        self.sidebar.column.addWidget(self.prompts)
        self.prompts.setVisible(self.playable)
        if self.playable:
            KeyRouter(self, self.prompts, self.go_on)

    def settled(self, view: HeadsUpView, index: int) -> Settled:
        played = view.rounds[index]
        best = max(played.shown) if played.shown else None
        return Settled(played.number, played.winner, played.pot, played.gain, played.after[0], best)

    def summary(self) -> str:
        view = self.view
        loser = "You ran" if view.loser is Seat.USER else f"{capital(self.opponent)} ran"
        return f"{loser} out of chips after {count(view.round_number, 'round')}."

    def focus_controls(self) -> None:
        self.prompts.take_focus()

    def narrate(self) -> str:
        return super().narrate() + f" The pot is {self.view.pot:,}." * (self.view.turn is Seat.USER)

    def lay_game(self, scene: Scene) -> None:
        view = self.view
        ours, pot, theirs = view.balance, view.pot, view.opponent_balance
        if not self.paid:
            ours, theirs = map(self._left_after_betting, Seat)
            pot = view.rounds[-1].pot
        layout.write_plate(scene, layout.UNDER_OPPONENT, capital(self.opponent))
        layout.write_plate(scene, layout.UNDER_USER, "You")
        for place, (name, chips) in enumerate((("Their chips", theirs), ("Pot", pot), ("Your chips", ours))):
            scene.piles.append(layout.lay_chips(scene, place, name, f"{chips:,}", chips))
        self.sidebar.show_heading(f"Round {view.round_number:,}", f"Ante {view.ante:,}", ante_outlook(view))
        if self.playable:
            asks = view.turn is Seat.USER or self.awaits_deal
            self.prompts.show_view(view if asks else None, self.settings)

    def _left_after_betting(self, seat: Seat) -> int:
        paid = (event for event in self.view.events if isinstance(event, Posted | Wagered))
        return self.view.rounds[-1].before[seat.value] - sum(each.chips for each in paid if each.seat is seat)
