"""Playing in a terminal: a line for each move or command. A command loads what only it needs."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from fivecard.cards.shuffle import read_deal_number
from fivecard.checks import one_of, read_number
from fivecard.engine.events import View
from fivecard.errors import BotError, FivecardError, IllegalMoveError, OptionError
from fivecard.games.catalogue import GAMES
from fivecard.presentation.frame import Command
from fivecard.presentation.point_of_view import PointOfView
from fivecard.presentation.today import day_result
from fivecard.session.daily import todays_deal
from fivecard.session.room import Room
from fivecard.session.session import Session
from fivecard.terminal.screen import Screen
from fivecard.terminal.table import Table
from fivecard.text import quoted

if TYPE_CHECKING:
    from fivecard.presentation.home import Ladder

_WHEN_OVER = "undo, redo, restart, new or quit"
_MATCH_HELP = {
    "odds": "switch the odds line on or off",
    "chart [OPPONENT]": "the best play here with every hand, or what that opponent would do",
    "opponent [NAME]": "show the ladder, or start a match against someone on it",
    "forget": "make an opponent who learns forget you",
    "remarks": "switch the opponents' remarks on or off",
}
_HELP = {
    "undo, redo": "go back to your previous decision, or forward again",
    "restart": "go back to the start of this deal",
    "new [NUMBER]": "deal a new game, or the one with that number",
    "today, calendar": "play today's deal, or show the days that you have played",
    "hint": "what the coach would do",
    "demo [MOVES]": "let the coach play, to the end or for so many moves; Ctrl+C stops it",
    "review": "what your decisions cost",
    "deal": "show the deal number",
    "save FILE, open FILE": "write this game to a file, or read one",
    "game NAME": f"switch to {', '.join(GAMES)}",
    "help WORD": "what one of poker's words means, such as kicker",
    "rules, help, quit": "",
}


class Terminal:
    def __init__(self, room: Room, session: Session[View]) -> None:
        self._room, self._seat = room, PointOfView(room, session)
        self._screen = Screen(room.settings.current)
        self._table = Table(self._screen)
        self._changed = True
        """Whether the game has changed since the last prompt."""
        self._words: dict[str, Callable[[], None]] = {
            **{word: partial(self._rewind, word) for word in (Command.UNDO, Command.REDO, Command.RESTART)},
            "today": lambda: self._take_up(todays_deal(room, self._seat.game)),
            "calendar": self._calendar,
            "shuffle": self._shuffle,
            "hint": self._hint,
            "odds": self._switch_odds_line,
            "remarks": self._switch_remarks,
            "forget": self._forget,
            "review": self._review,
            "deal": self._show_deal_number,
            "rules": self._rules,
        }
        self._phrases: dict[str, Callable[[str], None]] = {
            "new": lambda rest: self._sit(self._seat.new_deal(read_deal_number(rest) if rest else None)),
            "game": lambda rest: self._take_up(room.resume(rest.lower())),
            "open": lambda rest: self._take_up(room.open(_file(rest))),
            "opponent": self._choose_opponent,
            "save": self._save,
            "demo": self._demo,
            "chart": self._chart,
            "help": self._help,
            "?": self._help,
        }

    def run(self) -> None:
        """Play until `quit` or the end of input."""
        self._room.listen(self._screen.warn)
        self._sit(self._seat)
        while True:
            # Outside the `try`: a bot's fault ends the program, where a bad line is only asked again.
            self._play_on()
            line = self._screen.ask(f"{self._seat.frame().question or _WHEN_OVER} >")
            if line is None or line.lower() in ("quit", "exit"):
                return
            if (latest := self._seat.caught_up(same_game=True)) is not self._seat:
                self._screen.warn("This game has gone on elsewhere, so that line was not used.")
                self._sit(latest)
                continue
            try:
                self._obey(line)
            except FivecardError as error:
                self._screen.warn(str(error))

    def _obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        if command := self._words.get(line.lower()):
            command()
        elif phrase := self._phrases.get(word.lower()):
            phrase(rest.strip())
        elif not line:
            raise IllegalMoveError("Enter a move, or help.")
        else:
            self._need_a_turn()
            self._seat.play(self._seat.position.read(line))
            self._changed = True

    def _need_a_turn(self) -> None:
        if self._seat.frame().result:
            raise IllegalMoveError(f"The game is over. Enter {_WHEN_OVER}.")

    def _ladder(self, word: str) -> "Ladder":
        from fivecard.presentation.home import ladder

        if not GAMES[self._seat.game].opponents:
            raise IllegalMoveError(f"{word} works in a game with an opponent. Here, try hint.")
        return ladder(self._room, self._seat.game)

    def _play_on(self) -> None:
        if not self._changed:
            return
        self._changed, seat, say = False, self._seat, self._screen.say
        self._table.show(seat.play_on())
        frame = seat.frame()
        if (frame.result or frame.board.kind == "match") and (work := seat.notes()):
            try:
                notes = work()
            except BotError as error:
                self._screen.warn(str(error))
            else:
                for line in filter(None, (notes.odds, notes.report, notes.record)):
                    say(line, style="cyan")
                if notes.practice:
                    say(f"To practise: fivecard practice {seat.game} --habit {notes.practice.argument}")
        if not frame.result:
            return
        if frame.result.trophy:
            say(frame.result.trophy, style="bold green")
        for offer in frame.result.offers:
            if offer.action == "opponent":
                say(f"{offer.heading}. Enter: opponent {offer.argument}")
        number = seat.session.deal_number
        say(f"That was deal {number}, assisted." if seat.session.assisted else f"That was deal {number}.")
        if today := day_result(seat):
            day = today()
            say(day.coach, style="cyan")
            say(day.line, style="bold")
            say(day.marks)

    def _take_up(self, session: Session[View]) -> None:
        self._sit(PointOfView(self._room, session))

    def _sit(self, seat: PointOfView) -> None:
        self._seat, frame = seat, seat.frame()
        title = f"{frame.title}, the deal of {seat.session.day}" if frame.today else frame.title
        title = f"{title}, resumed" if seat.resumed else title
        self._screen.say(f"{title}. Enter help for the commands.", style="bold")
        for line in frame.introduction:
            self._screen.say(line, style="dim")
        self._show_afresh()

    def _show_afresh(self) -> None:
        self._table, self._changed = Table(self._screen), True
        self._table.show(self._seat.news(afresh=True))

    def _admit(self, command: Command) -> None:
        """Check a command, and say so if it is the game's first help."""
        self._seat.check(command)
        if command in (frame := self._seat.frame()).asks_first:
            self._screen.say(frame.warning, style="dim")

    def _rewind(self, command: Command) -> None:
        self._admit(command)
        self._seat.send(command)
        self._show_afresh()

    def _shuffle(self) -> None:
        self._admit(Command.SHUFFLE)
        self._seat.send(Command.SHUFFLE)
        self._changed = True

    def _show_deal_number(self) -> None:
        self._admit(Command.SHOW_DEAL_NUMBER)
        self._seat.send(Command.SHOW_DEAL_NUMBER)
        self._screen.say(f"Deal {self._seat.session.deal_number}.")

    def _hint(self) -> None:
        self._need_a_turn()
        self._admit(Command.HINT)
        self._table.show_hint(self._seat.hint()())

    def _demo(self, rest: str) -> None:
        self._need_a_turn()
        moves = read_number(rest) if rest else sys.maxsize
        if moves is None or moves < 1:
            raise OptionError(f"demo takes a number of moves, or nothing, not {quoted(rest)}.")
        self._changed = True
        self._admit(Command.DEMO)
        with _noting_interrupts() as interrupted:
            self._table.show(self._seat.demo(moves, interrupted))
        if interrupted():
            self._screen.warn("Demo stopped.")

    def _switch_odds_line(self) -> None:
        self._ladder("odds")
        self._room.settings.change(odds_line=(on := not self._room.settings.current.odds_line))
        self._screen.say("The odds line is on, except in today's deal." if on else "The odds line is off.")
        self._changed = not self._seat.frame().result

    def _switch_remarks(self) -> None:
        self._room.settings.change(remarks=(on := not self._room.settings.current.remarks))
        self._screen.say("The opponents will speak." if on else "The opponents will keep quiet.")

    def _calendar(self) -> None:
        from fivecard.terminal.records import print_calendar

        print_calendar(self._screen, self._room, self._seat.game)

    def _review(self) -> None:
        from fivecard.presentation.review import GameReview
        from fivecard.terminal.reports import print_review

        room = self._room
        print_review(self._screen, GameReview(room.reviewer(self._seat.session), room.settings.current))

    def _chart(self, rest: str) -> None:
        from fivecard.presentation.review import chart_page
        from fivecard.terminal.reports import print_chart

        names = [each.name for each in self._ladder("chart").opponents]
        self._need_a_turn()
        player = one_of("The opponent", rest.lower(), names) if rest else None
        self._admit(Command.CHART)
        print_chart(self._screen, chart_page(self._seat, player or "")())

    def _choose_opponent(self, rest: str) -> None:
        ladder = self._ladder("opponent")
        if rest:
            names = [each.name for each in ladder.opponents]
            self._sit(self._seat.against(one_of("The opponent", rest.lower().removeprefix("the "), names)))
            return
        self._screen.table(
            ("",) * 4, [(each.name, each.style, each.record, each.badge) for each in ladder.opponents]
        )
        self._screen.say(ladder.summary)

    def _forget(self) -> None:
        learners = [each for each in self._ladder("forget").opponents if each.learns]
        for learner in learners:
            self._room.memories.forget(self._seat.game, learner.name)
            self._screen.say(f"{learner.title} will begin its next match knowing nothing of you.")
        if not learners:
            self._screen.say("No opponent in this game remembers you.")

    def _save(self, rest: str) -> None:
        from fivecard.storage.saves import with_suffix

        path = with_suffix(_file(rest))
        # A script cannot be asked: its next line is a move.
        if sys.stdin.isatty() and os.path.exists(path):  # noqa: PTH110  # Path's own can raise.
            answer = self._screen.ask(f"{path} already exists. Replace it? yes or no >") or ""
            if answer.lower() not in ("y", "yes"):
                raise OptionError("Not saved.")
        self._seat.save(path)()
        self._screen.say(f"Saved to {path}.")

    def _rules(self) -> None:
        for paragraph in GAMES[self._seat.game].how_to_play:
            self._screen.say(paragraph)

    def _help(self, word: str) -> None:
        from fivecard.presentation.glossary import look_up

        if word:
            term = look_up(word)
            self._screen.say(f"{term.word}: {term.meaning}")
            return
        lines = self._seat.position.typing | (_MATCH_HELP if GAMES[self._seat.game].opponents else {}) | _HELP
        self._screen.table(("", ""), lines.items())


def _file(text: str) -> Path:
    if not (name := text.strip("\"'")):
        raise OptionError("Name the file too, as in: save match.fivecard")
    try:
        return Path(name).expanduser()
    except (RuntimeError, ValueError):
        return Path(name)


@contextmanager
def _noting_interrupts() -> Iterator[Callable[[], bool]]:
    """Gives a function that says whether Ctrl+C was pressed. A second press interrupts as usual."""
    presses = 0

    def note(*_: object) -> None:
        nonlocal presses
        presses += 1
        if presses > 1:
            raise KeyboardInterrupt

    if threading.current_thread() is not threading.main_thread():
        yield lambda: False
        return
    before = signal.signal(signal.SIGINT, note)
    try:
        yield lambda: presses > 0
    finally:
        signal.signal(signal.SIGINT, before)
