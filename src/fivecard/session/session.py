"""One game at the table: whose turn it is, undo, help, and what gets recorded."""

from __future__ import annotations

import threading
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, partial
from typing import TYPE_CHECKING, Generic, TypeVar

from fivecard.cards.shuffle import dice
from fivecard.engine.agents import Bot, Dice, Noticed, Opponent, Person, Program
from fivecard.engine.coach import Coach
from fivecard.engine.entry import Entry
from fivecard.engine.events import V
from fivecard.engine.log import GameLog
from fivecard.engine.rules import SHUFFLE, Move, Outcome, Seat, tallies_of
from fivecard.engine.timeline import Timeline
from fivecard.errors import IllegalMoveError
from fivecard.storage.recorder import Progress, Recorder

if TYPE_CHECKING:
    from fivecard.engine.advice import Advice, Chart

T = TypeVar("T")
Job = Callable[[], T]
"""Work that may be slow. It changes no game, so it may run on any thread, and be dropped."""

_USER_BOTS = threading.Lock()


class Session(Generic[V]):
    """The user sits at `seat`, and the game's opponent at the other, unless `agents` says.

    Undo and all help are that seat's alone. `PointOfView` checks that they may be asked for.
    A bot that is not built in is run only if `trusted`, since a stored game never runs code.
    """

    def __init__(
        self,
        entry: Entry[V],
        log: GameLog,
        recorder: Recorder | None = None,
        agents: Mapping[Seat, Person | Program[V]] | None = None,
        *,
        trusted: bool = False,
        seat: Seat = Seat.USER,
    ) -> None:
        self.entry, self.setup, self.recorder, self.seat = entry, log.setup, recorder, seat
        self.assisted = log.assisted or SHUFFLE in log.moves or log.position < len(log.moves)
        self._line, self._deal_shown = Timeline(entry, log, seat), log.deal_shown
        self._agents: dict[Seat, Person | Program[V]] = {seat: Person()}
        self.opponent: Opponent | None = None
        if entry.opponents and (name := log.setup.opponent) and (trusted or name in entry.opponents.built_in):
            self.opponent = Opponent(name, log.setup.memory)
            self._agents[seat.opponent] = entry.opponents.bot(self.opponent)
        self._agents |= agents or {}
        # A user's bot may be one object for all its games, and for the coach.
        self._lock = _USER_BOTS if trusted else threading.Lock()
        self._left_at_showdown = False
        if recorder:
            recorder.begin(len(log.moves), len(tallies_of(self._line.rules)))

    @property
    def id(self) -> str:
        """Of a game on the record. It outlasts branches and restarts, and gives nothing away."""
        return self.recorder.key if self.recorder else ""

    @property
    def version(self) -> int:
        """It grows with each stored change to the game."""
        return self.recorder.row.revision if self.recorder and self.recorder.row else 0

    @property
    def is_stale(self) -> bool:
        """Whether another copy has since played on in this game, or put another in its place. It is quick."""
        return bool(self.recorder and self.recorder.newer(self.setup.game))

    @property
    def log(self) -> GameLog:
        return GameLog(self.setup, tuple(self._line.moves), self.position, self.assisted, self._deal_shown)

    @property
    def position(self) -> int:
        return self._line.position

    def view(self, seat: Seat | None = None) -> V:
        return self._line.rules.view(seat or self.seat)

    def legal_moves(self) -> Iterable[Move]:
        return self._line.rules.legal_moves()

    @property
    def turn(self) -> Seat | None:
        return self._line.rules.turn

    @property
    def between_rounds(self) -> bool:
        return self._line.between_rounds

    @property
    def outcome(self) -> Outcome | None:
        return self._line.rules.outcome_for(self.seat)

    @property
    def score(self) -> int | None:
        return self._line.rules.score

    @property
    def deal_number(self) -> int | None:
        """None while it would give the hidden cards away."""
        return self.setup.deal_number if self._deal_shown or self.outcome else None

    @property
    def day(self) -> str | None:
        """The date, if this is a today's deal."""
        return self.recorder.day if self.recorder else None

    @property
    def decisions_made(self) -> int:
        """By the user, or for them, up to the current place."""
        return bisect_left(self._line.decisions, self.position)

    @property
    def can_undo(self) -> bool:
        return self.decisions_made > 0

    @property
    def can_redo(self) -> bool:
        return self.decisions_made < len(self._line.decisions)

    @property
    def in_demo(self) -> bool:
        return isinstance(self._agents[self.seat], _Demo) and not self.outcome

    @cached_property
    def coach(self) -> Coach[V]:
        """Only to be used within `alone`. Making it can be slow."""
        return self.entry.coach(self.opponent)

    def alone(self, work: Callable[[], T]) -> T:
        """Do work that may ask the opponent's strategy, once no other such work is under way."""
        with self._lock:
            return work()

    @contextmanager
    def restored_on_error(self) -> Iterator[None]:
        """If anything within raises, the game in memory is as it was."""
        log, between_rounds = self.log, self.between_rounds
        fields = {**vars(self), "_agents": dict(self._agents)}
        recorded = dict(vars(self.recorder)) if self.recorder else {}
        try:
            yield
        except BaseException:
            vars(self).update(fields)
            if self.recorder:
                vars(self.recorder).update(recorded)
            if (self.log, self.between_rounds) != (log, between_rounds):
                self._line = Timeline(self.entry, log, self.seat)
                if not between_rounds:
                    self._line.deal_on()
            raise

    def play(self, move: Move, seat: Seat | None = None) -> None:
        """A person's move. It ends any demo."""
        if move == SHUFFLE and not self.entry.shuffles:
            raise IllegalMoveError(f"There is no Shuffle in {self.entry.title}.")
        if self.turn is (seat or self.seat).opponent:
            raise IllegalMoveError("It is not your turn.")
        self._line.push(move)
        self.stop_demo()
        self.record(self.position - 1, helped=move == SHUFFLE)

    def deal(self) -> None:
        """Start the next round."""
        self._line.rules.deal()
        # A deal is not logged, so it changes nothing on record unless it settles the round by itself.
        if self.turn is None:
            self.record()

    def deal_to_the_end(self) -> None:
        """Of a game that is on record as over, whose last rounds needed no move."""
        self._line.deal_on()

    def next_step(self) -> Job[Move | None] | None:
        """What comes next without a person: a program's move, or a deal. Its result goes to `take`."""
        seat = self.turn
        if seat is None:
            return None if self.outcome else lambda: None
        if seat is self.seat.opponent and self.position < len(self._line.moves):
            logged = self._line.moves[self.position]
            return lambda: logged
        if not isinstance(agent := self._agents.get(seat), Program):
            return None
        choose = partial(agent.choose, self.view(seat), partial(dice, self.setup.deal_number))
        return partial(self.alone, choose)

    def take(self, move: Move | None) -> None:
        """Make the next step, as it was chosen."""
        if move is None:
            self.deal()
        elif self.turn is self.seat.opponent and self.position < len(self._line.moves):
            self._line.seek(self.position + 1)
            self.record()
        else:
            if self.recorder and self.turn is self.seat:
                # The coach's habits are not the user's.
                self.recorder.teaches = False
            self._line.push(move)
            self.record(self.position - 1)

    def play_on(self) -> None:
        """Take every step that is due, on this thread."""
        while step := self.next_step():
            self.take(step())

    def undo(self) -> None:
        """Go back to the user's previous decision."""
        self._go_back(self._line.decisions[self.decisions_made - 1])

    def redo(self) -> None:
        """Make the user's next logged move again, and the replies to it."""
        decisions, following = self._line.decisions, self.decisions_made + 1
        last = following == len(decisions)
        self._line.seek(len(self._line.moves) if last else decisions[following])
        if not (last and self._left_at_showdown):
            self._line.deal_on()
        self.record()

    def restart(self) -> None:
        """Go back to the first decision of the same deal."""
        if self.can_undo:
            self._go_back(self._line.decisions[0])
        else:
            self.record(helped=True)

    def show_deal_number(self) -> int:
        """Asking before the end is help."""
        if self.deal_number is None:
            self._deal_shown = True
            self.record(helped=True)
        return self.setup.deal_number

    def hint(self) -> Job[Advice]:
        view = self._help()
        return lambda: self.alone(lambda: self.coach.advise(view))

    def chart(self, player: str | None = None) -> Job[Chart]:
        view = self._help()
        return lambda: self.alone(lambda: self.coach.chart(view, player))

    def odds(self) -> Job[str]:
        """The odds line, which is help. In a today's deal it stays empty."""
        if self.day:
            return lambda: ""
        view = self._help()
        return lambda: self.alone(lambda: self.coach.odds(view))

    def report(self) -> Job[Noticed | None]:
        """What a learning opponent has made of the user."""
        bot, view = self._agents.get(self.seat.opponent), self.view(self.seat.opponent)
        return lambda: self.alone(lambda: bot.report(view)) if isinstance(bot, Bot) else None

    def start_demo(self) -> None:
        """Give the user's seat to the coach."""
        self._help()
        self._agents[self.seat] = _Demo(lambda: self.coach)

    def stop_demo(self) -> None:
        if isinstance(self._agents[self.seat], _Demo):
            self._agents[self.seat] = Person()

    def record(self, unchanged: int | None = None, *, helped: bool = False, seated: bool = False) -> None:
        """Store how the game stands. Help makes it assisted, for good."""
        self.assisted |= helped
        if not self.recorder:
            return
        line, outcome = self._line, self.outcome
        # A move within a round leaves an opponent's memory as it is.
        bot = (
            None if seated or (self.turn and unchanged is not None) else self._agents.get(self.seat.opponent)
        )
        progress = Progress(
            GameLog(self.setup, line.moves, line.position, self.assisted, self._deal_shown),
            self.entry.rules_version,
            played=bool(line.decisions or outcome),
            outcome=outcome,
            score=self.score if outcome else None,
            tallies=tallies_of(line.rules),
            memory=bot.memory(self.view(self.seat.opponent)) if isinstance(bot, Bot) else None,
        )
        unchanged = len(line.moves) if unchanged is None else unchanged
        self.assisted = self.recorder.write(progress, unchanged, seated=seated)

    def _help(self) -> V:
        if not self.assisted:
            self.record(helped=True)
        return self.view()

    def _go_back(self, decision: int) -> None:
        if self.position == len(self._line.moves):
            self._left_at_showdown = self.between_rounds
        self._line.seek(decision)
        self._line.deal_on()
        self.stop_demo()
        self.record(helped=True)


class _Demo(Program[V]):
    """The coach in a seat. It is made only when it must move, and so off the window's thread."""

    def __init__(self, coach: Callable[[], Coach[V]]) -> None:
        self._coach = coach

    def choose(self, view: V, dice: Dice) -> Move:
        return self._coach().choose(view, dice)
