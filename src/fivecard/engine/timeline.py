"""Moving back and forth along a game's moves, to play on or to watch."""

import copy
from bisect import bisect_left
from typing import Generic

from fivecard.engine.entry import Entry
from fivecard.engine.events import V
from fivecard.engine.log import GameLog
from fivecard.engine.rules import Move, Rules, Seat
from fivecard.errors import IllegalMoveError

# A copy of the game is kept every so many moves near the current place, and a few more along the way to it.
# Going back then replays a few hundred moves, or seldom a few thousand, however long the match.
_SPACING = 256
_REACH = 8 * _SPACING
_FAR_COPIES = 32


class Timeline(Generic[V]):
    """A game's moves, and its rules as they stand after `position` of them.

    Building one plays the whole log through, so an illegal log is refused before anything depends on it.
    """

    def __init__(self, entry: Entry[V], log: GameLog, seat: Seat = Seat.USER) -> None:
        self._seat = seat
        self.rules: Rules[V] = entry.rules(
            deal_number=log.setup.deal_number, **entry.complete(log.setup.options)
        )
        self.moves: list[Move] = list(log.moves)
        self.position = 0
        self.decisions: list[int] = []
        """The positions at which `seat` made a move."""
        if not 0 <= log.position <= len(self.moves):
            raise IllegalMoveError(f"The place in the game must be from 0 to {len(self.moves):,}.")
        if self.between_rounds:
            self.rules.deal()
        self._copies = {0: copy.deepcopy(self.rules)}
        try:
            self.seek(len(self.moves))
        except IllegalMoveError as error:
            raise IllegalMoveError(f"Move {self.position + 1:,} is illegal. {error}") from None
        if log.position != self.position:
            self.seek(log.position)

    @property
    def between_rounds(self) -> bool:
        return self.rules.turn is None and self.rules.outcome is None

    def deal_on(self) -> None:
        """Deal until somebody must move or the game is over."""
        while self.between_rounds:
            self.rules.deal()

    def push(self, move: Move) -> None:
        """Make a new move, in place of any that were there to redo."""
        mover = self.rules.turn
        self.rules.play(move)
        del self.moves[self.position :]
        del self.decisions[bisect_left(self.decisions, self.position) :]
        if mover is self._seat:
            self.decisions.append(self.position)
        self.moves.append(move)
        self._copies = {at: rules for at, rules in self._copies.items() if self._keeps(at, self.position)}
        self.position += 1
        if self.position % _SPACING == 0:
            self._copies[self.position] = copy.deepcopy(self.rules)

    def seek(self, position: int) -> None:
        """Go to just after that many moves, before any deal that follows them."""
        if position <= self.position:
            self.position = max(at for at in self._copies if at <= position)
            self.rules = copy.deepcopy(self._copies[self.position])
        rules, decisions = self.rules, self.decisions
        for at in range(self.position, position):
            turn = rules.turn
            if turn is None:
                self.deal_on()
                turn = rules.turn
            rules.play(self.moves[at])
            if turn is self._seat and (not decisions or decisions[-1] < at):
                decisions.append(at)
            self.position = at + 1
            if self.position % _SPACING == 0 and self._keeps(self.position, position):
                self._copies[self.position] = copy.deepcopy(rules)

    def _keeps(self, copy_at: int, position: int) -> bool:
        far = _REACH << (position // (_FAR_COPIES * _REACH)).bit_length()
        return copy_at <= position and (position - copy_at <= _REACH or copy_at % far == 0)
