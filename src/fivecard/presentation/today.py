"""How today's deal went: a line to share, and what the coach makes of the same cards."""

from dataclasses import dataclass

from fivecard.engine.log import GameLog
from fivecard.engine.review import Grade
from fivecard.presentation.point_of_view import PointOfView
from fivecard.session import daily
from fivecard.session.session import Job, Session
from fivecard.text import count

MARKS = {
    Grade.EXPLOIT: "⭐",
    Grade.BEST: "🟩",
    Grade.GOOD: "🟦",
    Grade.INACCURACY: "🟨",
    Grade.MISTAKE: "🟧",
    Grade.BLUNDER: "🟥",
}
WORKING = "The coach is going over your play, and playing the same cards…"


@dataclass(frozen=True)
class DayResult:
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
