"""The statistics and the history. They are dataclasses, so that their commands need not load msgspec."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import tzinfo
from typing import TYPE_CHECKING

from fivecard.errors import FivecardError
from fivecard.games.catalogue import entry_of, game_title
from fivecard.presentation.sections import Plot, Section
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


def pairings(room: Room, *first: tuple[str, str | None]) -> dict[tuple[str, str | None], str]:
    """The title of each game and opponent that has been played."""
    return {pairing: printable(game_title(*pairing)) for pairing in (*first, *room.totals.pairings())}


def statistics(
    room: Room, game: str, opponent: str | None, match: int | None = None, zone: tzinfo | None = None
) -> list[Section]:
    """The chips are those of that match, or of the latest. The last section is the accuracy."""
    summary = summary_of(room.totals, game, opponent)
    plain, assisted = _in_words(summary.unassisted), _in_words(summary.assisted)
    results = (("", "Unassisted", "Assisted"), *((name, plain[name], assisted[name]) for name in plain))
    rows = [_dealt_row(each, summary.hands) for each in summary.dealt]
    fairness = (
        f"{count(summary.hands, 'hand')} each, as first dealt, folded ones too. "
        "With a fair shuffle, both sides stay near the expected number."
    )
    dealt = Section("Hands dealt", table=(("", "You", "Computer", "Expected"), *rows), note=fairness)
    recent = room.history.recent(_MATCHES_OFFERED, game, opponent, played=True) if opponent else []
    return [
        Section("Results", table=results, note=_ASSISTED),
        *([dealt] if rows else []),
        *_chips(room, recent, match, zone),
        accuracy(room, game, opponent),
    ]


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
    return (str(dealt.category).capitalize(), *sides, f"{dealt.expected:,.1f} ({odds})")


def _chips(room: Room, recent: list[PastGame], match: int | None, zone: tzinfo | None) -> list[Section]:
    if not (games := {past.id: past for past in recent}):
        return []
    past = games.get(match or 0) or next(iter(games.values()))
    balances, opening = room.totals.balances(past.id), past.setup.options.get("balance", 0)
    start = [opening] if balances and isinstance(opening, int) else []
    line = [*enumerate([*start, *balances], 1 - len(start))]
    lines = (history_line(each, zone) for each in games.values())
    names = tuple((line.id, f"{line.cells[0]} · {line.cells[2]}") for line in lines)
    plot = Plot("Your chips", "Round", {"": line}, empty="No round is settled yet.")
    return [Section(plot.title, plot=plot, matches=names, match=past.id)]


def accuracy(room: Room, game: str, opponent: str | None) -> Section:
    """Of the games that have been reviewed. Its note says how many are still waiting."""
    shares = accuracies_of(room.totals, game, opponent)._asdict()
    lines = {kind.capitalize(): [*enumerate((100 * each for each in shares[kind]), 1)] for kind in shares}
    plot = Plot("Accuracy", "Game", lines, "%", "Finish a game, and its accuracy appears here.", (0, 100))
    waiting = len(room.history.unreviewed(game, opponent))
    return Section(plot.title, plot=plot, note=f"Reviewing {count(waiting, 'game')}…" if waiting else "")


def review_games(room: Room, ids: list[int], report: Report = lambda done, total: None) -> None:
    """Grade those games by today's rule, the last first. It is slow."""
    for game_id in reversed(ids):
        with suppress(FivecardError):
            room.reviewer(game_id).run(report)
