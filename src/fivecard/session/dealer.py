"""The dealer, who runs any game for any front end."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from typing import Any

from fivecard.cards.shuffle import dice
from fivecard.engine.log import GameLog
from fivecard.engine.rules import SHUFFLE, Move, Outcome, Seat, Tally
from fivecard.engine.timeline import Timeline
from fivecard.errors import BotError, IllegalMoveError
from fivecard.games.catalogue import entry_of
from fivecard.games.headsup.opponents.policy import Strategy
from fivecard.games.headsup.opponents.registry import BUILT_IN, strategy
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.text import quoted


def not_named(opponent: str) -> BotError:
    return BotError(
        f"This match is against the bot {quoted(opponent, 200)}. A stored game never runs code, "
        "so to go on, name the bot again with --opponent."
    )


class Dealer:
    """Takes the user's moves, makes the computer's, and undoes, redoes and restarts.

    A built-in opponent is found by its name in the log. Any other must be handed in as `bot`.
    """

    def __init__(self, log: GameLog, bot: Strategy | None = None) -> None:
        self.setup = log.setup
        self.entry = entry_of(log.setup.game)
        self.on_change: Callable[[int], None] = lambda unchanged: None
        """Called after each change, with how many moves at the start of the log are as they were."""
        self._line = Timeline(log)
        self._bot = bot
        self.assisted = log.assisted or SHUFFLE in log.moves or log.position < len(log.moves)
        self.deal_shown = log.deal_shown
        self._left_at_showdown = False

    @property
    def log(self) -> GameLog:
        return GameLog(self.setup, tuple(self._line.moves), self.position, self.assisted, self.deal_shown)

    @property
    def position(self) -> int:
        return self._line.position

    @property
    def length(self) -> int:
        """How many moves are logged, those to redo included."""
        return len(self._line.moves)

    @property
    def view(self) -> Any:
        """What the user can see. Its type is the game's own."""
        return self._line.rules.view(Seat.USER)

    @property
    def turn(self) -> Seat | None:
        return self._line.rules.turn

    @property
    def between_rounds(self) -> bool:
        return self._line.between_rounds

    @property
    def outcome(self) -> Outcome | None:
        return self._line.rules.outcome

    @property
    def deal_number(self) -> int | None:
        """None while it would give the hidden cards away."""
        return self.setup.deal_number if self.deal_shown or self.outcome else None

    @property
    def can_undo(self) -> bool:
        return bool(self._line.decisions) and self._line.decisions[0] < self.position

    @property
    def can_redo(self) -> bool:
        return bool(self._line.decisions) and self._line.decisions[-1] >= self.position

    @property
    def tallies(self) -> Sequence[Tally]:
        """The settled rounds, for the record."""
        return self._line.rules._tallies

    def moves_from(self, start: int) -> list[Move]:
        return self._line.moves[start:]

    def play(self, move: Move) -> None:
        """Make the user's move."""
        if move == SHUFFLE and not self.entry.shuffles:
            raise IllegalMoveError(f"There is no Shuffle in {self.entry.title}.")
        if self.turn is Seat.COMPUTER:
            raise IllegalMoveError("It is the computer's turn.")
        self._line.push(move)
        self.assisted |= move == SHUFFLE
        self.on_change(self.position - 1)

    def deal(self) -> None:
        """Start the next round."""
        self._line.rules.deal()
        # A deal is not logged, so it changes nothing on record unless the ante alone settles the round.
        if self.turn is None:
            self._changed()

    def ponder(self) -> Callable[[], Move]:
        """The work of choosing the computer's move. It changes nothing, so it may run on another thread."""
        if self.position < self.length:
            logged = self._line.moves[self.position]
            return lambda: logged
        view: HeadsUpView = self._line.rules.view(Seat.COMPUTER)
        spot, hand, name = view.spot, view.hand, self.setup.opponent
        assert spot and hand and name and self.turn is Seat.COMPUTER
        roll = dice(self.setup.deal_number, view.round_number, len(spot.wagers))

        def choose() -> Move:
            from fivecard.games.headsup.opponents.policy import consult, sample

            # The strategy gets the public spot alone. Only the dealer looks up the row of the real hand.
            return sample(consult(self._opponent(name), name, spot), hand.strength, roll)

        return choose

    def reply(self, move: Move) -> None:
        """Make the computer's move, as `ponder` chose it."""
        if self.position < self.length:
            self._line.seek(self.position + 1)
            self._changed()
        else:
            self._line.push(move)
            self.on_change(self.position - 1)

    def step(self) -> bool:
        """Deal or reply, if either is due. False once it is the user's turn or the game is over."""
        if self.between_rounds:
            self.deal()
        elif self.turn is Seat.COMPUTER:
            self.reply(self.ponder()())
        else:
            return False
        return True

    def undo(self) -> None:
        """Go back to the user's previous decision."""
        if not self.can_undo:
            raise IllegalMoveError("There is nothing to undo.")
        decisions = self._line.decisions
        self._go_back(decisions[bisect_left(decisions, self.position) - 1])

    def redo(self) -> None:
        """Make the user's next logged move again, and the replies to it."""
        if not self.can_redo:
            raise IllegalMoveError("There is nothing to redo.")
        decisions = self._line.decisions
        following = bisect_right(decisions, decisions[bisect_left(decisions, self.position)])
        last = following == len(decisions)
        self._line.seek(self.length if last else decisions[following])
        if not (last and self._left_at_showdown):
            self._line.deal_on()
        self._changed()

    def restart(self) -> None:
        """Go back to the first decision of the same deal."""
        if self.can_undo:
            self._go_back(self._line.decisions[0])
        else:
            self.assist()

    def assist(self) -> None:
        """Mark the game as assisted, for good."""
        self.assisted = True
        self._changed()

    def show_deal_number(self) -> int:
        """The deal number. Asking before the end makes the game assisted."""
        if self.deal_number is None:
            self.deal_shown = True
            self.assist()
        return self.setup.deal_number

    def _go_back(self, decision: int) -> None:
        if self.position == self.length:
            self._left_at_showdown = self.between_rounds
        self._line.seek(decision)
        self._line.deal_on()
        self.assist()

    def _changed(self) -> None:
        self.on_change(self.length)

    def _opponent(self, name: str) -> Strategy:
        if self._bot is None:
            if name not in BUILT_IN:
                raise not_named(name)
            self._bot = strategy(name)
        return self._bot
