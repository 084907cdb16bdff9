"""Five-Card Draw in the terminal."""

from typing import ClassVar

from fivecard.engine.advice import Advice
from fivecard.engine.commentary import told
from fivecard.engine.events import Dealt, Drew, Event, Posted
from fivecard.engine.rules import Move, Seat
from fivecard.games.draw.commentary import move_label, round_reason, standing
from fivecard.games.draw.moves import discarded, draw_move
from fivecard.games.draw.parsing import read_bet, read_discards
from fivecard.games.draw.view import DrawView
from fivecard.terminal.tables.match import MatchTable
from fivecard.text import capital


class Table(MatchTable[DrawView]):
    moves: ClassVar = {
        "fold, check, call, bet, raise": "or just f, k, c, b or r; c checks too",
        "1 3 4, or 7c 2d": "at the draw, replace those cards, by position or by name",
        "keep 1 2": "replace all the others",
        "pat, all": "replace no card, or all five",
    }

    def show(self, view: DrawView) -> None:
        super().show(view)
        if view.drawing:
            self.screen.hand("Your hand", view.hand)
            self.screen.say(" " * 13, *(f"{position:>4} " for position in range(1, 6)))
        elif view.turn is Seat.USER:
            self.screen.say(f"Pot {view.pot}.")

    def prompt(self, view: DrawView) -> str:
        if view.drawing:
            return "cards to replace (as in 1 3 4, or by name), or pat >"
        *others, last = (move_label(view.spot, move).lower() for move in view.bets)
        return f"{', '.join(others)}, or {last} >"

    def read(self, line: str, view: DrawView) -> Move:
        assert view.hand
        if not view.drawing:
            return read_bet(line, view.spot)
        cards = read_discards(line, self.screen.settings.in_order(view.hand))
        return draw_move(map(view.hand.cards.index, cards))

    def show_advice(self, advice: Advice, view: DrawView) -> None:
        if not view.drawing:
            super().show_advice(advice, view)
            return
        self.screen.say(f"Hint: {advice.best.label}. {advice.why}", style="cyan")
        typed = (self._typed(choice.move, view) for choice in advice.choices)
        rows = [(words, *row) for words, row in zip(typed, advice.rows, strict=True)]
        self.screen.table(("Enter", *advice.headings), rows, right=(2,))

    def _typed(self, move: Move, view: DrawView) -> str:
        assert view.hand
        shown = self.screen.settings.in_order(view.hand)
        positions = sorted(shown.index(view.hand.cards[position]) + 1 for position in discarded(move))
        return " ".join(map(str, positions)) or "pat"

    def tell(self, event: Event, view: DrawView) -> None:
        screen, line = self.screen, told(event, self.opponent)
        match event:
            case Posted(seat) if seat is view.button:
                owner = "You have" if seat is Seat.USER else f"{capital(self.opponent)} has"
                screen.heading(f"Hand {view.round_number:,} of {view.hands:,}. {owner} the button.")
                screen.say(line)
            case Dealt():
                screen.hand("Your hand", view.dealt)
            case Drew(Seat.USER, count) if count:
                screen.say(line, " You threw away ", *(screen.card(card) + " " for card in view.discards))
                screen.hand("Your hand", view.hand)
            case _:
                super().tell(event, view)

    def reason(self, view: DrawView) -> str:
        return round_reason(view.rounds[-1], self.opponent)

    def standing(self, view: DrawView) -> str:
        return standing(view.winnings)
