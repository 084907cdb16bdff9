"""Poker solitaire in the terminal."""

from typing import ClassVar

from fivecard.engine.advice import Advice
from fivecard.engine.rules import Move
from fivecard.errors import IllegalMoveError
from fivecard.games.poker.commentary import poker_result
from fivecard.games.poker.rules import FIND, PokerView
from fivecard.parsing import read_number
from fivecard.terminal.tables.base import BaseTable
from fivecard.text import count, quoted


class Table(BaseTable[PokerView]):
    moves: ClassVar = {"1 to 5": "replace the card in that position", "find": "find the winner"}

    def show(self, view: PokerView) -> None:
        screen = self.screen
        screen.say()
        screen.hand("Computer", view.opponent_hand)
        screen.hand("You", view.hand)
        if view.outcome:
            headline, reason = poker_result(view)
            screen.heading(f"{headline}. {reason}")
            return
        screen.say(" " * 13, *(f"{position:>4} " for position in range(1, 6)))
        if view.discards:
            screen.say("  Discarded   ", *(screen.card(card) + " " for card in view.discards))

    def prompt(self, view: PokerView) -> str:
        if not view.replacements_left:
            return "No replacements left: find >"
        return f"{count(view.replacements_left, 'replacement')} left: 1 to 5, or find >"

    def read(self, line: str, view: PokerView) -> Move:
        if line.lower() in (FIND, "find winner"):
            return FIND
        position = read_number(line)
        if position is None or not 1 <= position <= 5:
            raise IllegalMoveError(f"{quoted(line)} is not a move. Enter a position from 1 to 5, or find.")
        return view.hand.cards.index(self.screen.settings.in_order(view.hand)[position - 1])

    def show_advice(self, advice: Advice, view: PokerView) -> None:
        super().show_advice(advice, view)
        typed: dict[str, Move] = {FIND: FIND}
        if view.replacements_left:
            typed |= {str(position): self.read(str(position), view) for position in range(1, 6)}
        rows = [(word, advice.choice(move).label, advice.choice(move).figure) for word, move in typed.items()]
        self.screen.table(("Enter", "To", "Equity"), rows, right=(2,))
