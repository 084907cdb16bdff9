"""Today's deal: its calendar, a line to share, and what the coach makes of the same cards."""

from calendar import Calendar, day_abbr
from datetime import date, timedelta

from msgspec import Struct

from fivecard.engine.log import GameLog
from fivecard.engine.review import Grade
from fivecard.games.catalogue import entry_of
from fivecard.presentation.point_of_view import PointOfView
from fivecard.session import daily
from fivecard.session.room import Room
from fivecard.session.session import Job, Session
from fivecard.text import count

MARKS = {
    Grade.EXPLOIT: "⭐",
    Grade.BEST: "🟩",
    Grade.GOOD: "🟦",
    Grade.MISSED: "⬜",
    Grade.INACCURACY: "🟨",
    Grade.MISTAKE: "🟧",
    Grade.BLUNDER: "🟥",
}
WORKING = "The coach is going over your play, and playing the same cards…"


class DayResult(Struct, frozen=True):
    """It names no card and no deal number."""

    margin: str
    """As in "won by 35 chips"."""
    accuracy: float | None
    line: str
    marks: str
    """One for each decision's grade."""
    share: str
    """Both, to copy."""
    coach: str


def day_result(seat: PointOfView) -> Job[DayResult] | None:
    """None unless this is a today's deal that is over."""
    room, session = seat.room, seat.session
    if not (session.day and session.outcome):
        return None
    margin, reviewer = seat.position.margin(), room.reviewer(session)
    heading = f"fivecard {session.entry.title} {session.day}"
    result = f"{margin} (assisted)" if session.assisted else margin

    def work_out() -> DayResult:
        review, twin = reviewer.run(), Session(session.entry, GameLog(session.setup))
        twin.start_demo()
        twin.play_on()
        accuracy = "" if review.accuracy is None else f" Accuracy {review.accuracy:.0%}."
        line = f"{heading}: {result}.{accuracy} Streak: {count(daily.streak(room, seat.game), 'day')}."
        marks = "".join(MARKS[decision.verdict.grade] for decision in review.decisions)
        coach = f"With the same cards, the coach {PointOfView(room, twin).position.margin()}."
        return DayResult(margin, review.accuracy, line, marks, f"{line}\n{marks}".strip(), coach)

    return work_out


class Day(Struct, frozen=True):
    number: int
    name: str
    """For a screen reader."""
    done: bool
    is_today: bool
    is_future: bool


class Month(Struct, frozen=True):
    """The calendar of a game's daily deals."""

    game: str
    title: str
    streak: str
    weekdays: tuple[str, ...]
    weeks: tuple[tuple[Day | None, ...], ...]
    """None for a day of another month."""
    earlier: date | None
    later: date | None
    """The months to page to."""
    play: str
    """The label of the button that opens today's deal."""
    yesterday: date | None
    """Its date, if yesterday's deal is unfinished. It can still join the streak."""
    finish_yesterday: str = "Finish yesterday's deal"
    note: str = "Everybody gets the same cards today, and new ones tomorrow."


def calendar(room: Room, game: str, month: date | None = None) -> Month:
    today, done = room.today(), set(map(date.fromisoformat, room.history.days(entry_of(game).name)))
    earliest, latest = (day.replace(day=1) for day in (min({today, *done}), today))
    first = min(max((month or today).replace(day=1), earliest), latest)

    def shown(day: date) -> Day:
        name = f"{day.day} {day:%B}: played" if day in done else f"{day.day} {day:%B}"
        return Day(day.day, name, day in done, day == today, day > today)

    days = daily.streak(room, game)
    return Month(
        game,
        f"{first:%B %Y}",
        f"Your streak is {count(days, 'day')}." if days else "Finish today's deal to start a streak.",
        tuple(day_abbr),
        tuple(
            tuple(shown(day) if day.month == first.month else None for day in week)
            for week in Calendar().monthdatescalendar(first.year, first.month)
        ),
        (first - timedelta(1)).replace(day=1) if first > earliest else None,
        (first + timedelta(31)).replace(day=1) if first < latest else None,
        "See today's result" if today in done else "Play today's deal",
        daily.unfinished_yesterday(room, game),
    )
