"""Heads-Up in the terminal."""

from typing import ClassVar

from fivecard.engine.coach import Advice
from fivecard.engine.rules import Move, Seat
from fivecard.games.headsup import commentary
from fivecard.games.headsup.coach.advice import option_rows
from fivecard.games.headsup.coach.odds_line import odds_line
from fivecard.games.headsup.parsing import read_wager
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.terminal.screen import Screen
from fivecard.terminal.tables import BaseTable


class Table(BaseTable[HeadsUpView]):
    moves: ClassVar = {
        "a number": "add that many chips: 0 checks or folds, the amount to call calls, more raises",
        "fold, check, call, all-in": "the same, in words",
        "odds": "switch the odds line on or off",
        "chart [classic|expert]": "what that opponent would do here with every hand",
    }

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._round_told = 0
        self._wagers_told = 0

    def show(self, view: HeadsUpView) -> None:
        say = self.screen.say
        if view.round_number != self._round_told:
            self._round_told, self._wagers_told = view.round_number, 0
            self.screen.heading(f"Round {view.round_number:,}")
            say(commentary.ante_line(view))
            self.screen.hand("Your hand", view.hand)
        for step in range(self._wagers_told, len(view.wagers)):
            say(commentary.wager_line(view, step))
        self._wagers_told = len(view.wagers)
        balances = f"You have {view.balance:,}, the computer has {view.opponent_balance:,}."
        if view.turn is Seat.USER:
            say(f"Pot {view.pot:,}. {balances}")
            if self.screen.settings.odds_line:
                say(odds_line(view), style="cyan")
        elif view.turn is None:
            self._show_settled(view, balances)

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

    def show_advice(self, advice: Advice, view: HeadsUpView) -> None:
        super().show_advice(advice, view)
        self.screen.table(
            ("Option", "The Expert plays it", "Worth in chips"), option_rows(advice), right=(1, 2)
        )

    def _show_settled(self, view: HeadsUpView, balances: str) -> None:
        settled = view.rounds[-1]
        if settled.shown:
            self.screen.say("Showdown." if settled.wagers else "That was the poster's last chip. Showdown.")
            self.screen.hand("You", view.hand)
            self.screen.hand("Computer", view.opponent_hand)
            self.screen.say(commentary.round_reason(settled))
        colour = {Seat.USER: "green", Seat.COMPUTER: "red", None: "default"}[settled.winner]
        self.screen.say(commentary.round_winner(settled), " ", balances, style=colour)
        if view.loser:
            self.screen.heading(commentary.match_result(view.loser))
