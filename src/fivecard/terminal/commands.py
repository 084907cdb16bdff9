"""Playing in a terminal: a line of input for each move."""

import io
import sys
from collections.abc import Callable
from pathlib import Path

from fivecard.cards.shuffle import read_deal_number
from fivecard.checks import one_of
from fivecard.engine.rules import SHUFFLE
from fivecard.errors import FivecardError, IllegalMoveError, OptionError
from fivecard.games.catalogue import GAMES, coach_for, game_title
from fivecard.games.headsup.coach.chart import strategy_chart
from fivecard.games.headsup.opponents.registry import OPPONENTS, title
from fivecard.games.headsup.rules import HeadsUpView
from fivecard.parsing import read_number
from fivecard.session.dealer import Dealer
from fivecard.session.review import review
from fivecard.session.room import Room
from fivecard.storage.saves import with_suffix
from fivecard.terminal.reports import print_chart, print_review
from fivecard.terminal.screen import Screen
from fivecard.terminal.tables import table_for
from fivecard.text import quoted

_WHEN_OVER = "undo, redo, restart, new or quit"
_HELP = {
    "undo, redo": "go back to your previous decision, or forward again",
    "restart": "go back to the start of this deal",
    "new [NUMBER]": "deal a new game, or the one with that number",
    "hint": "what the coach would do",
    "demo [MOVES]": "let the coach play, to the end or for so many moves; Ctrl+C stops it",
    "review": "what your decisions cost",
    "deal": "show the deal number",
    "save FILE, open FILE": "write this game to a file, or read one",
    "game NAME": f"switch to {', '.join(GAMES)}",
    "rules, help, quit": "",
}


class Session:
    def __init__(self, room: Room, dealer: Dealer) -> None:
        self._room, self._dealer = room, dealer
        self._screen = Screen(room.settings.current)
        self._table = table_for(dealer.setup.game, self._screen)
        self._words: dict[str, Callable[[], None]] = {
            "undo": lambda: self._rewind(self._dealer.undo),
            "redo": lambda: self._rewind(self._dealer.redo),
            "restart": lambda: self._rewind(self._dealer.restart),
            SHUFFLE: self._shuffle,
            "hint": self._hint,
            "odds": self._switch_odds_line,
            "review": self._review,
            "deal": lambda: self._screen.say(f"Deal {self._dealer.show_deal_number()}."),
            "rules": self._rules,
            "help": self._help,
            "?": self._help,
        }
        self._phrases: dict[str, Callable[[str], None]] = {
            "new": lambda rest: self._sit(
                room.redeal(self._dealer, read_deal_number(rest) if rest else None)
            ),
            "game": lambda rest: self._sit(room.resume(one_of("The game", rest.lower(), list(GAMES)))),
            "open": lambda rest: self._sit(room.open(_file(rest))),
            "save": self._save,
            "demo": self._demo,
            "chart": self._chart,
        }

    def run(self) -> None:
        """Play until `quit` or the end of input."""
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        self._room.listen(self._screen.warn)
        self._sit(self._dealer)
        while True:
            # Outside the `try`: a bot's fault ends the program, where a bad line is only asked again.
            self._play_on()
            over = self._dealer.outcome
            line = self._screen.ask(f"{_WHEN_OVER} >" if over else self._table.prompt(self._dealer.view))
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
            self._dealer.play(self._table.read(line, self._dealer.view))
            self._show()

    def _need_a_turn(self) -> None:
        if self._dealer.outcome:
            raise IllegalMoveError(f"The game is over. Enter {_WHEN_OVER}.")

    def _show(self) -> None:
        self._table.show(self._dealer.view)
        if self._dealer.outcome:
            self._screen.say(
                f"That was deal {self._dealer.deal_number}{', assisted' * self._dealer.assisted}."
            )

    def _play_on(self) -> None:
        while self._dealer.step():
            self._show()

    def _show_afresh(self) -> None:
        self._table = table_for(self._dealer.setup.game, self._screen)
        self._show()

    def _sit(self, dealer: Dealer) -> None:
        self._dealer = dealer
        resumed = ", resumed" if dealer.can_undo else ""
        name = game_title(dealer.setup.game, dealer.setup.opponent)
        self._screen.say(f"{name}{resumed}. Enter help for the commands.", style="bold")
        self._show_afresh()

    def _rewind(self, step: Callable[[], None]) -> None:
        step()
        self._show_afresh()

    def _shuffle(self) -> None:
        self._dealer.play(SHUFFLE)
        self._show()

    def _hint(self) -> None:
        self._need_a_turn()
        coach, view = coach_for(self._dealer.setup.game), self._dealer.view
        self._dealer.assist()
        self._table.show_advice(coach.advise(view), view)

    def _demo(self, rest: str) -> None:
        self._need_a_turn()
        coach, moves = coach_for(self._dealer.setup.game), read_number(rest) if rest else sys.maxsize
        if moves is None or moves < 1:
            raise OptionError(f"demo takes a number of moves, or nothing, not {quoted(rest)}.")
        self._dealer.assist()
        try:
            while moves and not self._dealer.outcome:
                self._dealer.play(coach.best_move(self._dealer.view))
                self._show()
                self._play_on()
                moves -= 1
        except KeyboardInterrupt:
            self._screen.warn("Demo stopped.")
            self._show_afresh()

    def _heads_up(self, word: str) -> HeadsUpView:
        view = self._dealer.view
        if not isinstance(view, HeadsUpView):
            raise IllegalMoveError(f"{word} works in Heads-Up. Here, try hint.")
        return view

    def _switch_odds_line(self) -> None:
        self._heads_up("odds")
        self._room.settings.change(odds_line=not self._screen.settings.odds_line)
        self._screen.settings = self._room.settings.current
        self._screen.say(f"The odds line is {'on' if self._screen.settings.odds_line else 'off'}.")
        if self._dealer.turn:
            self._show()

    def _chart(self, rest: str) -> None:
        view = self._heads_up("chart")
        self._need_a_turn()
        name = one_of("The opponent", rest.lower() or "expert", list(OPPONENTS))
        assert view.spot and view.hand
        self._dealer.assist()
        print_chart(self._screen, title(name), strategy_chart(name, view.spot, view.hand, slices=20))

    def _review(self) -> None:
        result = review(self._dealer.log)
        if game_id := self._room.id_of(self._dealer):
            self._room.history.note_accuracy(game_id, result.accuracy)
        print_review(self._screen, result)

    def _save(self, rest: str) -> None:
        path = with_suffix(_file(rest))
        self._room.save(self._dealer, path)
        self._screen.say(f"Saved to {path}.")

    def _rules(self) -> None:
        for paragraph in self._dealer.entry.how_to_play:
            self._screen.say(paragraph)

    def _help(self) -> None:
        self._screen.table(("", ""), [*self._table.moves.items(), *_HELP.items()])


def _file(text: str) -> Path:
    if not (name := text.strip("\"'")):
        raise OptionError("Name the file too, as in: save match.fivecard")
    try:
        return Path(name).expanduser()
    except (RuntimeError, ValueError):
        return Path(name)
