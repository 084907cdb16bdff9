"""A game in progress as one seat has it: requests go in, and frames come out."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec.structs import replace

from fivecard.engine.agents import Noticed
from fivecard.engine.events import View
from fivecard.engine.rules import SHUFFLE, Move, Outcome
from fivecard.errors import IllegalMoveError
from fivecard.presentation import labels
from fivecard.presentation.frame import HELP, Command, Frame, Hint, Notes, Offer, Result
from fivecard.presentation.games import position_of
from fivecard.presentation.position import Position
from fivecard.session.room import Room
from fivecard.session.session import Job, Session
from fivecard.text import count

_DEMO_MOVE_SECONDS, _DEMO_DEAL_SECONDS, _QUICKEST_DEMO_SECONDS = 0.8, 2.4, 0.15
_OVER = "The game is over."
_GOING_BACK = (Command.UNDO, Command.RESTART)
_REVIEW, _HOME = Offer(labels.REVIEW, "review"), Offer(labels.HOME, "home")
ODDS_WARNING = "The odds line is help. While it is on, every match but today's deal counts as assisted."


class PointOfView:
    """What a front end holds. Every request is checked against what this seat may do.

    A method that gives a job does its checks at once. The job may be slow, and may run on any thread.
    """

    def __init__(self, room: Room, session: Session[View]) -> None:
        self.room, self.session = room, session
        self._last_view = session.view() if session.can_undo or session.outcome else None
        self._new_to_game = not (session.can_undo or room.history.recent(1, self.game, played=True))
        self.resumed = session.can_undo
        """Whether the player had moved before sitting down this time."""

    @property
    def game(self) -> str:
        return self.session.setup.game

    @property
    def position(self) -> Position[View]:
        """For reading what the player types, and for the older lines of the log."""
        return position_of(self.session.setup, self.session.view(), self.room.settings.current)

    def frame(self) -> Frame:
        """The table at rest."""
        return self._complete(self.position.frame())

    def news(self, *, afresh: bool = False) -> list[Frame]:
        """What has happened since the last call, or with `afresh` in the whole round, in order.

        There is always a frame, and the last is the table at rest.
        """
        position = self.position
        *earlier, last = position.frames(None if afresh else self._last_view)
        self._last_view = position.view
        # Until a last showdown has been played out, nothing may give its result away.
        status = self._status(over=False)
        return [*(replace(frame, **status) for frame in earlier), self._complete(last)]

    def skip_news(self) -> None:
        """Take all that has happened so far as shown."""
        self._last_view = self.session.view()

    def play(self, move: Move) -> None:
        if self.session.outcome:
            raise IllegalMoveError(_OVER)
        self.session.play(move)

    def send(self, command: Command) -> None:
        """Any command that needs no answer. The others are `hint`, `check` and `save`."""
        self.check(command)
        session = self.session
        actions: dict[Command, Callable[[], object]] = {
            Command.DEAL: session.deal,
            Command.UNDO: session.undo,
            Command.REDO: session.redo,
            Command.RESTART: session.restart,
            Command.SHUFFLE: lambda: session.play(SHUFFLE),
            Command.DEMO: session.start_demo,
            Command.STOP_DEMO: session.stop_demo,
            Command.SHOW_DEAL_NUMBER: session.show_deal_number,
            Command.DISMISS_INTRODUCTION: self._dismiss_introduction,
        }
        if command not in actions:
            raise IllegalMoveError(f"“{command}” gives an answer, so it is asked for in its own way.")
        actions[command]()

    def check(self, command: Command) -> None:
        """Refuse a command that this seat may not send now. The chart and the review begin with this."""
        if refusal := self._refusal(command):
            raise IllegalMoveError(refusal)

    def hint(self) -> Job[Hint]:
        self.check(Command.HINT)
        position, advise = self.position, self.session.hint()
        return lambda: position.hint(advise())

    def save(self, path: Path) -> Job[None]:
        self.check(Command.SAVE)
        log = self.session.log
        return lambda: self.room.save(log, path)

    def notes(self) -> Job[Notes] | None:
        """None if this frame has none. The odds line is help, so asking for it makes the game assisted."""
        session = self.session
        if not session.entry.opponents:
            return self._record(final=bool(session.outcome))
        if session.outcome:
            noticed = session.report()
            return lambda: _report(noticed())
        if not self.room.settings.current.odds_line or session.turn is not session.seat or session.day:
            return None
        first = "" if session.assisted else " The odds line is help, so this game counts as assisted."
        odds = session.odds()
        return lambda: Notes(odds=odds() + first)

    def play_on(self, until: Callable[[], bool] = lambda: False) -> Iterator[Frame]:
        """The news, and then each step's, until a person must move or the game is over."""
        yield from self.news()
        while not until() and (step := self.session.next_step()):
            self.session.take(step())
            yield from self.news()

    def demo(self, moves: int, stop: Callable[[], bool] = lambda: False) -> Iterator[Frame]:
        """Let the coach make so many moves."""
        self.send(Command.DEMO)
        last = self.session.decisions_made + moves
        try:
            yield from self.play_on(lambda: stop() or self.session.decisions_made >= last)
        finally:
            self.session.stop_demo()

    def to_next_decision(self) -> list[Frame]:
        """What `play_on` gives, but a demo stops after one move, since a page asks for each in turn."""
        if not self.session.in_demo:
            return [*self.play_on()]
        self.session.stop_demo()
        return [*map(self._at_demo_pace, (*self.demo(1), *self.play_on()))]

    def caught_up(self, *, same_game: bool = False) -> PointOfView:
        """This same one, unless the game has gone on, or given way to a new one, on another device.

        With `same_game`, a new one is not followed.
        """
        session = self.room.catch_up(self.session, same_game=same_game)
        return self if session is self.session else PointOfView(self.room, session)

    def new_deal(self, deal_number: int | None = None) -> PointOfView:
        """The same game again, or after today's deal, the player's own."""
        return PointOfView(self.room, self.room.redeal(self.session, deal_number))

    def against(self, opponent: str) -> PointOfView:
        """A new match with the same options."""
        setup = self.session.setup
        return PointOfView(self.room, self.room.start_as_chosen(setup.game, setup.options, opponent))

    def _refusal(self, command: Command) -> str:
        """Why this seat may not send the command now. It is empty if it may."""
        session, entry = self.session, self.session.entry
        match command:
            case Command.DISMISS_INTRODUCTION:
                return "" if self._introduction() else "No introduction is showing."
            case Command.UNDO:
                return "" if session.can_undo else "There is nothing to undo."
            case Command.REDO:
                return "" if session.can_redo else "There is nothing to redo."
            case Command.RESTART | Command.SHOW_DEAL_NUMBER | Command.REVIEW | Command.SAVE:
                return ""
            case Command.SHUFFLE if not entry.shuffles:
                return f"There is no Shuffle in {entry.title}."
            case Command.CHART if not entry.opponents:
                return "Only a game with an opponent has a chart. Here, try a hint."
            case _ if session.outcome:
                return _OVER
            case Command.DEAL:
                return (
                    "" if session.between_rounds and not session.in_demo else "This round is not settled yet."
                )
            case Command.DEMO:
                return "A demo is running." if session.in_demo else ""
            case Command.STOP_DEMO:
                return "" if session.in_demo else "No demo is running."
        return "" if session.turn is session.seat else "It is not your turn."

    def _complete(self, frame: Frame) -> Frame:
        """Add what the position alone cannot know."""
        session, warning = self.session, self._warning()
        return replace(
            self._at_demo_pace(frame) if session.in_demo else frame,
            result=frame.result and self._with_offers(frame.result),
            commands=tuple(command for command in Command if not self._refusal(command)),
            warning=warning,
            asks_first=() if not warning else _GOING_BACK if session.outcome else HELP,
            introduction=self._introduction(),
            **self._status(over=bool(session.outcome)),
        )

    def _at_demo_pace(self, frame: Frame) -> Frame:
        """A demo waits for nobody."""
        usual = self.room.settings.current.paced(
            _DEMO_DEAL_SECONDS if frame.next_round else _DEMO_MOVE_SECONDS
        )
        seconds = usual if frame.pause is None else frame.pause
        return frame if frame.result else replace(frame, pause=max(seconds, _QUICKEST_DEMO_SECONDS))

    def _warning(self) -> str:
        session = self.session
        if session.assisted:
            return ""
        if session.outcome:
            return "Your result stands. Going back plays on in an assisted copy, which History lists as well."
        if session.entry.opponents:
            return "With help, this game will count as assisted, and a win will earn no trophy."
        if session.score is None:
            return "With help, this game will count as assisted, and that ends a run."
        return "With help, this game will count as assisted, and cannot set a best score."

    def _status(self, *, over: bool) -> dict[str, object]:
        """The fields of a frame that say what kind of game this is."""
        session, day = self.session, self.session.day
        number = session.deal_number if over or not session.outcome else None
        flags = {"Demo": session.in_demo, "Assisted": session.assisted}
        today = f"The deal of {day}: everyone gets these cards, and your first try counts." if day else ""
        deal = f"Deal {number}" if number else "Deal number hidden until the end"
        return {"status": tuple(flag for flag, holds in flags.items() if holds), "deal": deal, "today": today}

    def _introduction(self) -> tuple[str, ...]:
        shows = self._new_to_game and self.game not in self.room.settings.current.introduced_games
        return self.session.entry.introduction if shows else ()

    def _dismiss_introduction(self) -> None:
        settings = self.room.settings
        settings.change(introduced_games=(*settings.current.introduced_games, self.game))

    def _with_offers(self, result: Result) -> Result:
        session, opponents = self.session, self.session.entry.opponents
        if session.day or not opponents:
            again = Offer("Your own game" if session.day else labels.NEW_DEAL, "new", leading=True)
            return replace(result, offers=(again, _REVIEW, _HOME), trophy=self._trophy())
        names, name = [each.name for each in opponents.ladder], session.setup.opponent
        step = {Outcome.WON: 1, Outcome.LOST: -1}.get(result.outcome)
        climb: tuple[Offer, ...] = ()
        if step and name in names and 0 <= (place := names.index(name) + step) < len(names):
            other = opponents.ladder[place]
            heading = f"Next opponent: {other.title}" if step > 0 else f"One step down: {other.title}"
            climb = (Offer(f"Play {other.title}", "opponent", other.name, step > 0, heading, other.style),)
        rematch = Offer("Rematch", "new", leading=not (climb and climb[0].leading))
        return replace(result, offers=(*climb, rematch, _REVIEW, _HOME), trophy=self._trophy())

    def _trophy(self) -> str:
        from fivecard.session.statistics import first_wins

        session = self.session
        if not (session.outcome is Outcome.WON and session.recorder and (row := session.recorder.row)):
            return ""
        if first_wins(self.room, session.entry).get(session.setup.opponent or "") != row.id:
            return ""
        return f"Your first win over {self.position.opponent}. The trophy is yours!"

    def _record(self, *, final: bool) -> Job[Notes]:
        """A solitaire's best score, or if it has no score, its run."""
        session, room = self.session, self.room
        score = session.score if final and not session.assisted else None

        def best_score() -> Notes:
            from fivecard.session.statistics import best_scores

            best = best_scores(room, session.setup)
            if len(best) > 1 and score == best[0] > best[1]:
                return Notes(record="A new best score!", new_record=True)
            return Notes(record=f"Best unassisted: {best[0]:,}" if best else "Best unassisted: none yet")

        def run() -> Notes:
            current, best = room.runs.of(self.game)
            if not best:
                return Notes(record="Win without help to start a run.")
            at_stake = " A new deal would end it." if current and not final else ""
            return Notes(record=f"Run: {count(current, 'win')}.{at_stake} Best run: {best:,}.")

        return run if session.score is None else best_score


def _report(noticed: Noticed | None) -> Notes:
    if not noticed:
        return Notes()
    practice = (
        Offer("Practise this habit", "practice", noticed.habit, leading=True) if noticed.habit else None
    )
    return Notes(report=noticed.words, practice=practice)
