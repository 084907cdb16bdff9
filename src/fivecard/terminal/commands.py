"""Playing in a terminal: a line of input for each move or command."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from fivecard.cards.shuffle import read_deal_number
from fivecard.checks import one_of
from fivecard.engine.agents import Opponents
from fivecard.engine.events import View
from fivecard.engine.rules import SHUFFLE, Seat
from fivecard.errors import BotError, FivecardError, IllegalMoveError, OptionError
from fivecard.games.catalogue import GAMES, game_title
from fivecard.parsing import read_number
from fivecard.session import daily
from fivecard.session.room import Room
from fivecard.session.session import Session
from fivecard.session.statistics import best_score, unassisted_results
from fivecard.storage.saves import with_suffix
from fivecard.terminal.interrupts import noting_interrupts
from fivecard.terminal.reports import print_chart, print_review
from fivecard.terminal.screen import Screen
from fivecard.terminal.tables.registry import table_for
from fivecard.text import capital, quoted

_WHEN_OVER = "undo, redo, restart, new or quit"
_MATCH_HELP = {
    "odds": "switch the odds line on or off",
    "chart [OPPONENT]": "the best play here with every hand, or what that opponent would do",
    "opponent [NAME]": "list the opponents, or start a match against one",
    "forget": "make an opponent who learns forget you",
}
_HELP = {
    "undo, redo": "go back to your previous decision, or forward again",
    "restart": "go back to the start of this deal",
    "new [NUMBER]": "deal a new game, or the one with that number",
    "today": "play today's deal",
    "hint": "what the coach would do",
    "demo [MOVES]": "let the coach play, to the end or for so many moves; Ctrl+C stops it",
    "review": "what your decisions cost",
    "deal": "show the deal number",
    "save FILE, open FILE": "write this game to a file, or read one",
    "game NAME": f"switch to {', '.join(GAMES)}",
    "rules, help, quit": "",
}


class Terminal:
    def __init__(self, room: Room, session: Session[View]) -> None:
        self._room, self._session = room, session
        self._screen = Screen(room.settings.current)
        self._table = table_for(session.setup, self._screen)
        self._words: dict[str, Callable[[], None]] = {
            "undo": lambda: self._rewind(self._session.undo),
            "redo": lambda: self._rewind(self._session.redo),
            "restart": lambda: self._rewind(self._session.restart),
            "today": lambda: self._sit(daily.todays_deal(room, self._session.setup.game)),
            SHUFFLE: self._shuffle,
            "hint": self._hint,
            "odds": self._switch_odds_line,
            "forget": self._forget,
            "review": lambda: print_review(self._screen, room.reviewer(self._session)),
            "deal": lambda: self._screen.say(f"Deal {self._session.show_deal_number()}."),
            "rules": self._rules,
            "help": self._help,
            "?": self._help,
        }
        self._phrases: dict[str, Callable[[str], None]] = {
            "new": lambda rest: self._sit(
                room.redeal(self._session, read_deal_number(rest) if rest else None)
            ),
            "game": lambda rest: self._sit(room.resume(rest.lower())),
            "open": lambda rest: self._sit(room.open(_file(rest))),
            "opponent": self._choose_opponent,
            "save": self._save,
            "demo": self._demo,
            "chart": self._chart,
        }

    def run(self) -> None:
        """Play until `quit` or the end of input."""
        self._room.listen(self._screen.warn)
        self._sit(self._session)
        while True:
            # Outside the `try`: a bot's fault ends the program, where a bad line is only asked again.
            self._play_on()
            session = self._session
            line = self._screen.ask(
                f"{_WHEN_OVER} >" if session.outcome else self._table.prompt(session.view())
            )
            if line is None or line.lower() in ("quit", "exit"):
                return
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
            self._session.play(self._table.read(line, self._session.view()))
            self._show()

    def _need_a_turn(self) -> None:
        if self._session.outcome:
            raise IllegalMoveError(f"The game is over. Enter {_WHEN_OVER}.")

    def _opponents(self, word: str) -> Opponents[View]:
        if not self._session.entry.opponents:
            raise IllegalMoveError(f"{word} works in a game with an opponent. Here, try hint.")
        return self._session.entry.opponents

    def _show(self) -> None:
        session = self._session
        self._table.show(session.view())
        if session.outcome:
            self._show_ending()
        elif session.turn is Seat.USER and session.entry.opponents and self._screen.settings.odds_line:
            try:
                self._screen.say(session.odds()(), style="cyan")
            except BotError as error:
                self._screen.warn(str(error))

    def _show_ending(self) -> None:
        session, say = self._session, self._screen.say
        if noticed := session.noticed()():
            say(noticed, style="cyan")
        if (best := best_score(self._room, session.setup)) is not None:
            say(f"Your best unassisted score is {best:,}.")
        say(f"That was deal {session.deal_number}{', assisted' * session.assisted}.")
        if session.day:
            say(daily.coachs_result(session)(), style="cyan")
            say(daily.result_line(self._room, session), style="bold")

    def _play_on(self, stop: Callable[[], bool] = lambda: False) -> None:
        while not stop() and (step := self._session.next_step()):
            self._session.take(step.choose())
            self._show()

    def _show_afresh(self) -> None:
        self._table = table_for(self._session.setup, self._screen)
        self._show()

    def _sit(self, session: Session[View]) -> None:
        self._session = session
        name = game_title(session.setup.game, session.setup.opponent)
        if day := session.day:
            name += f", the deal of {day}"
        self._screen.say(
            f"{name}{', resumed' * session.can_undo}. Enter help for the commands.", style="bold"
        )
        self._show_afresh()

    def _rewind(self, step: Callable[[], None]) -> None:
        step()
        self._show_afresh()

    def _shuffle(self) -> None:
        self._session.play(SHUFFLE)
        self._show()

    def _hint(self) -> None:
        self._need_a_turn()
        self._table.show_advice(self._session.hint()(), self._session.view())

    def _demo(self, rest: str) -> None:
        self._need_a_turn()
        session, moves = self._session, read_number(rest) if rest else sys.maxsize
        if moves is None or moves < 1:
            raise OptionError(f"demo takes a number of moves, or nothing, not {quoted(rest)}.")
        last = session.decisions_made + moves
        try:
            with noting_interrupts() as interrupted:
                session.start_demo()
                self._play_on(lambda: interrupted() or session.decisions_made >= last)
        finally:
            session.stop_demo()
        if interrupted():
            self._screen.warn("Demo stopped.")

    def _switch_odds_line(self) -> None:
        self._opponents("odds")
        self._room.settings.change(odds_line=not self._screen.settings.odds_line)
        self._screen.settings = self._room.settings.current
        self._screen.say(f"The odds line is {'on' if self._screen.settings.odds_line else 'off'}.")
        if self._session.turn:
            self._show()

    def _chart(self, rest: str) -> None:
        names = [profile.name for profile in self._opponents("chart").ladder]
        self._need_a_turn()
        print_chart(
            self._screen, self._session.chart(one_of("The opponent", rest.lower(), names) if rest else None)()
        )

    def _choose_opponent(self, rest: str) -> None:
        ladder, setup = self._opponents("opponent").ladder, self._session.setup
        if rest:
            name = one_of("The opponent", rest.lower().removeprefix("the "), [each.name for each in ladder])
            self._sit(self._room.start(setup.game, setup.options, name))
            return
        records = (unassisted_results(self._room.totals, setup.game, each.name).in_brief() for each in ladder)
        self._screen.table(
            ("", "", ""), [(each.name, each.style, won) for each, won in zip(ladder, records, strict=True)]
        )

    def _forget(self) -> None:
        learners = [profile for profile in self._opponents("forget").ladder if profile.learns]
        for profile in learners:
            self._room.memories.forget(self._session.setup.game, profile.name)
            self._screen.say(f"{capital(profile.title)} will begin its next match knowing nothing of you.")
        if not learners:
            self._screen.say("No opponent in this game remembers you.")

    def _save(self, rest: str) -> None:
        path = with_suffix(_file(rest))
        # A script cannot be asked: its next line is a move.
        if sys.stdin.isatty() and os.path.exists(path):  # noqa: PTH110  # Path's own can raise.
            answer = self._screen.ask(f"{path} already exists. Replace it? yes or no >") or ""
            if answer.lower() not in ("y", "yes"):
                raise OptionError("Not saved.")
        self._room.save(self._session.log, path)
        self._screen.say(f"Saved to {path}.")

    def _rules(self) -> None:
        for paragraph in self._session.entry.how_to_play:
            self._screen.say(paragraph)

    def _help(self) -> None:
        lines = self._table.moves | (_MATCH_HELP if self._session.entry.opponents else {}) | _HELP
        self._screen.table(("", ""), lines.items())


def _file(text: str) -> Path:
    if not (name := text.strip("\"'")):
        raise OptionError("Name the file too, as in: save match.fivecard")
    try:
        return Path(name).expanduser()
    except (RuntimeError, ValueError):
        return Path(name)
