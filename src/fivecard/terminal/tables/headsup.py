"""Heads-Up in the terminal."""

from typing import ClassVar

from fivecard.engine.commentary import told
from fivecard.engine.events import Dealt, Event, Posted
from fivecard.engine.rules import Move, Seat
from fivecard.games.headsup.commentary import ante_outlook, round_reason
from fivecard.games.headsup.parsing import WORDS, read_wager
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.terminal.tables.match import MatchTable


class Table(MatchTable[HeadsUpView]):
    moves: ClassVar = {
        "a number": "add that many chips: 0 checks or folds, the amount to call calls, more raises",
        **WORDS,
    }

    def show(self, view: HeadsUpView) -> None:
        super().show(view)
        if view.turn is Seat.USER:
            self.screen.say(f"Pot {view.pot:,}. {self.standing(view)}")

    def tell(self, event: Event, view: HeadsUpView) -> None:
        match event:
            case Posted():
                self.screen.heading(f"Round {view.round_number:,}")
                self.screen.say(f"{told(event, self.opponent)} {ante_outlook(view)}".strip())
            case Dealt():
                self.screen.hand("Your hand", view.hand)
            case _:
                super().tell(event, view)

    def announce_showdown(self, view: HeadsUpView) -> None:
        self.screen.say("Showdown." if view.wagers else "The ante took the last chip. Showdown.")

    def reason(self, view: HeadsUpView) -> str:
        return round_reason(view.rounds[-1], self.opponent)

    def standing(self, view: HeadsUpView) -> str:
        return f"You have {view.balance:,}, {self.opponent} has {view.opponent_balance:,}."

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
