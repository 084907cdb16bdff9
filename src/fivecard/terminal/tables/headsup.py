"""Heads-Up in the terminal."""

from typing import ClassVar

from fivecard.engine.commentary import told
from fivecard.engine.events import Dealt, Ended, Posted, Shown, Won, news
from fivecard.engine.rules import Move, Seat
from fivecard.games.headsup.commentary import ante_outlook, round_reason
from fivecard.games.headsup.parsing import WORDS, read_wager
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.terminal.tables.base import BaseTable


class Table(BaseTable[HeadsUpView]):
    moves: ClassVar = {
        "a number": "add that many chips: 0 checks or folds, the amount to call calls, more raises",
        **WORDS,
    }
    _shown: HeadsUpView | None = None

    def show(self, view: HeadsUpView) -> None:
        screen = self.screen
        balances = f"You have {view.balance:,}, {self.opponent} has {view.opponent_balance:,}."
        for event in news(self._shown, view):
            line = told(event, self.opponent)
            match event:
                case Posted():
                    screen.heading(f"Round {view.round_number:,}")
                    screen.say(f"{line} {ante_outlook(view)}".strip())
                case Dealt():
                    screen.hand("Your hand", view.hand)
                case Shown(Seat.USER, hand):
                    screen.say("Showdown." if view.wagers else "The ante took the last chip. Showdown.")
                    self.show_down(Seat.USER, hand)
                case Shown(_, hand):
                    self.show_down(Seat.COMPUTER, hand)
                    screen.say(round_reason(view.rounds[-1], self.opponent))
                case Won(seat):
                    colour = {Seat.USER: "green", Seat.COMPUTER: "red", None: "default"}[seat]
                    screen.say(line, " ", balances, style=colour)
                case Ended():
                    screen.heading(line)
                case _:
                    screen.say(line)
        self._shown = view
        if view.turn is Seat.USER:
            screen.say(f"Pot {view.pot:,}. {balances}")

    def prompt(self, view: HeadsUpView) -> str:
        spot = view.spot
        assert spot
        if not spot.to_call:
            return f"check, or bet up to {spot.max_wager:,} >"
        if spot.max_wager == spot.to_call:
            return f"fold, or call {spot.to_call:,} >"
        return f"fold, call {spot.to_call:,}, or raise up to {spot.max_wager:,} >"

    def read(self, line: str, view: HeadsUpView) -> Move:
        assert view.spot
        return read_wager(line, view.spot)
