"""What the terminal's tables share in a match against an opponent."""

from abc import abstractmethod

from fivecard.engine.commentary import told
from fivecard.engine.events import Ended, Event, Shown, V, Won, news
from fivecard.engine.rules import Seat
from fivecard.terminal.tables.base import BaseTable
from fivecard.text import capital


class MatchTable(BaseTable[V]):
    _shown: V | None = None

    @abstractmethod
    def reason(self, view: V) -> str:
        """Why the showdown went as it did."""

    @abstractmethod
    def standing(self, view: V) -> str: ...

    def announce_showdown(self, view: V) -> None:
        self.screen.say("Showdown.")

    def show(self, view: V) -> None:
        for event in news(self._shown, view):
            self.tell(event, view)
        self._shown = view

    def tell(self, event: Event, view: V) -> None:
        screen, line = self.screen, told(event, self.opponent)
        match event:
            case Shown(Seat.USER, hand):
                self.announce_showdown(view)
                # The two hands' cards line up, however long the opponent's name.
                screen.hand("You", hand, len(self.opponent))
            case Shown(_, hand):
                screen.hand(capital(self.opponent), hand)
                screen.say(self.reason(view))
            case Won(seat):
                colour = {Seat.USER: "green", Seat.COMPUTER: "red", None: "default"}[seat]
                screen.say(line, " ", self.standing(view), style=colour)
            case Ended():
                screen.heading(line)
            case _:
                screen.say(line)
