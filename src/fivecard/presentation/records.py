"""The statistics and the history. They are dataclasses, so that their commands need not load msgspec."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import tzinfo
from typing import TYPE_CHECKING

from fivecard.errors import FivecardError
from fivecard.games.catalogue import entry_of, game_title
from fivecard.session.reviewing import Report
from fivecard.session.room import Room
from fivecard.session.statistics import CategoryCount, Results, accuracies_of, summary_of
from fivecard.storage.history import LEFT, PastGame
from fivecard.text import count, printable

if TYPE_CHECKING:
    from fivecard.presentation.frame import Tone

HISTORY_HEADINGS = ("Started", "Game", "Result", "Moves", "Accuracy", "Deal")
NO_GAMES = "No games are on record yet."
_MATCHES_OFFERED = 50
_ASSISTED = (
    "Undo, Restart, Shuffle, Hint, Demo, the chart, the odds line or a known deal number makes a game "
    "assisted. A game given up for another after your first move is left unfinished, and counts as not won."
)


@dataclass(frozen=True)
class HistoryLine:
    id: int
    cells: tuple[str, ...]
    """Under `HISTORY_HEADINGS`."""
    tone: "Tone"
    can_play_on: bool
    day: str = ""
    time: str = ""
    """For a list that has a heading for each day."""
    game: str = ""
    portrait: str = ""
    """Empty unless the opponent is a built-in one."""


def history_line(past: PastGame, zone: tzinfo | None = None) -> HistoryLine:
    """Times are in that zone, or else in this machine's."""
    start, (game, opponent) = past.start_time.astimezone(zone), (past.setup.game, past.setup.opponent or "")
    result = (past.outcome or (LEFT if past.left else "unfinished")).capitalize()
    title = printable(game_title(game, past.setup.opponent))
    cells = (
        f"{start:%Y-%m-%d %H:%M}",
        f"{title} (daily)" if past.day else title,
        f"{result}, assisted" if past.assisted else result,
        f"{past.moves:,}",
        "" if past.accuracy is None else f"{past.accuracy:.0%}",
        str(past.deal_number or "hidden"),
    )
    tone: Tone = "good" if past.outcome == "won" else "bad" if past.outcome == "lost" else ""
    opponents = entry_of(game).opponents
    portrait = opponent if opponents and opponent in opponents.built_in else ""
    day = f"{start:%A} {start.day} {start:%B %Y}"
    return HistoryLine(past.id, cells, tone, not past.outcome, day, f"{start:%H:%M}", game, portrait)


class HistoryLines:
    """The latest first. Each is read only when it is wanted, since there may be thousands."""

    def __init__(self, room: Room, zone: tzinfo | None = None) -> None:
        self._history, self._ids, self._zone = room.history, room.history.ids(), zone
        self.total = count(len(self._ids), "game")

    def __len__(self) -> int:
        return len(self._ids)

    def __getitem__(self, place: int) -> HistoryLine:
        if past := self._history.find(self._ids[place]):
            return history_line(past, self._zone)
        return HistoryLine(self._ids[place], ("", "This game cannot be read.", "", "", "", ""), "", False)


def forfeit_warning(room: Room, game: str, games: list[PastGame] | None = None) -> str:
    """What to ask before giving up those games, by default all that are at stake. It is empty for none."""
    games = room.at_stake(game) if games is None else games
    titles = (printable(game_title(game, past.setup.opponent)) for past in games if past.played)
    sentences = [f"Your unfinished game of {title} will count as left." for title in dict.fromkeys(titles)]
    if games and (run := room.run_at_stake(game)):
        sentences.append(f"Giving up the deal that you have seen ends your run of {count(run, 'win')}.")
    return " ".join(sentences)


def recover_games(room: Room) -> list[str]:
    """Merge back what can be read of the set-aside records, and say how it went with each."""
    from fivecard.storage.recovery import recover

    lines = []
    for path, added, known, fault in recover(room.database):
        line = (
            f"Cannot recover {path.name}: {fault}."
            if fault
            else f"Recovered {count(added, 'game')} from {path.name}."
        )
        lines.append(printable(f"{line} The history already had {known:,}." if known and not fault else line))
    return lines or ["No record has been set aside, so there is nothing to recover."]


@dataclass(frozen=True)
class Pairing:
    game: str
    opponent: str | None
    title: str


def pairings(room: Room, *first: tuple[str, str | None]) -> list[Pairing]:
    """Each game and opponent on record."""
    pairs = dict.fromkeys([*first, *room.totals.pairings()])
    return [Pairing(game, opponent, printable(game_title(game, opponent))) for game, opponent in pairs]


@dataclass(frozen=True)
class Figures:
    """A table whose first column names the rows."""

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    note: str


@dataclass(frozen=True)
class Statistics:
    title: str
    results: Figures
    dealt: Figures | None
    matches: tuple[tuple[int, str], ...]
    """The latest, each as an id for `chips_graph`, and a label."""


def statistics(room: Room, game: str, opponent: str | None, zone: tzinfo | None = None) -> Statistics:
    summary = summary_of(room.totals, game, opponent)
    plain, assisted = _in_words(summary.unassisted), _in_words(summary.assisted)
    results = tuple((name, plain[name], assisted[name]) for name in plain)
    dealt = Figures(
        ("Dealt", "You", "Computer", "Expected", "True odds"),
        tuple(_dealt_row(each, summary.hands) for each in summary.dealt),
        f"{count(summary.hands, 'hand')} each, as first dealt, folded ones too. "
        "With a fair shuffle, both sides stay near the expected number.",
    )
    recent = room.history.recent(_MATCHES_OFFERED, game, opponent) if opponent else []
    matches = [history_line(past, zone) for past in recent]
    return Statistics(
        printable(game_title(game, opponent)),
        Figures(("", "Unassisted", "Assisted"), results, _ASSISTED),
        dealt if dealt.rows else None,
        tuple((line.id, f"{line.cells[0]} · {line.cells[2]}") for line in matches),
    )


def _in_words(results: Results) -> dict[str, str]:
    streak = results.current_streak
    return {
        "Played": f"{results.played:,}",
        "Won": f"{results.won:,} ({results.won / results.played:.0%})" if results.played else "0",
        "Lost": f"{results.lost:,}",
        "Tied": f"{results.tied:,}",
        "Left unfinished": f"{results.left:,}",
        "Longest winning streak": f"{results.winning_streak:,}",
        "Longest losing streak": f"{results.losing_streak:,}",
        "Current streak": count(streak, "win") if streak > 0 else f"{-streak:,} lost" if streak else "none",
    }


def _dealt_row(dealt: CategoryCount, hands: int) -> tuple[str, ...]:
    sides = (f"{times:,} ({times / hands:.1%})" if times else "0" for times in (dealt.user, dealt.computer))
    odds = f"{dealt.odds:.1%}" if dealt.odds > 0.01 else f"1 in {1 / dealt.odds:,.0f}"
    return (str(dealt.category).capitalize(), *sides, f"{dealt.expected:,.1f}", odds)


@dataclass(frozen=True)
class Plot:
    title: str
    across: str
    empty: str
    """What to say while there is nothing to draw."""
    series: dict[str, list[float]]
    first: int
    """The number of each series' first point."""
    unit: str = ""


def chips_graph(room: Room, game_id: int) -> Plot:
    past, balances = room.history.find(game_id), room.totals.balances(game_id)
    opening = past.setup.options.get("balance", 0) if past else None
    start = [opening] if balances and isinstance(opening, int) else []
    return Plot(
        "Your chips", "Round", "No round is settled yet.", {"Chips": [*start, *balances]}, 1 - len(start)
    )


def accuracy_graph(room: Room, game: str, opponent: str | None) -> Plot:
    plain, assisted = ([100 * share for share in each] for each in accuracies_of(room.totals, game, opponent))
    empty = "Finish a game, and its accuracy appears here."
    return Plot("Accuracy", "Game", empty, {"Unassisted": plain, "Assisted": assisted}, 1, "%")


def review_waiting(
    room: Room, game: str, opponent: str | None, report: Report = lambda done, total: None
) -> Iterator[str]:
    """Review the games that have no accuracy, or an outdated one. Before each, it says how many are left."""
    waiting = room.history.unreviewed(game, opponent)
    while waiting:
        yield f"Reviewing {count(len(waiting), 'game')}…"
        with suppress(FivecardError):
            room.reviewer(waiting.pop()).run(report)
