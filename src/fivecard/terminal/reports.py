"""Reviews, charts, habits, statistics and past games as text."""

from collections.abc import Sequence

from rich.text import Text

from fivecard.engine.advice import Chart
from fivecard.engine.events import View
from fivecard.engine.log import GameLog
from fivecard.engine.replay import Replay
from fivecard.engine.review import Grade, Verdict
from fivecard.games.catalogue import entry_of, game_title
from fivecard.session.habits import Habits
from fivecard.session.reviewing import Reviewer
from fivecard.session.statistics import DEALT_HEADINGS, RESULT_HEADINGS, Accuracy, Summary
from fivecard.terminal.screen import Screen
from fivecard.terminal.tables.registry import table_for
from fivecard.text import count

_GRADE_COLOURS = dict(
    zip(Grade, ("bold green", "green", "cyan", "yellow", "magenta", "bold red"), strict=True)
)
_ROWS_AT_ONCE = 60
_COSTLIEST = 3


def print_review(screen: Screen, reviewer: Reviewer[View]) -> None:
    """A long review prints in parts, as it goes."""
    first, printed = "Round" if reviewer.entry.opponents else "Move", 0

    def print_rows(least: int) -> None:
        nonlocal printed
        if len(reviewer.decisions) - printed >= least:
            rows = [_review_row(decision.verdict) for decision in reviewer.decisions[printed:]]
            screen.table(
                (first, "Cards", "Spot", "You played", "Grade", "Cost", "Better"), rows, right=(0, 5)
            )
            printed += len(rows)

    review = reviewer.run(lambda done, total: print_rows(_ROWS_AT_ONCE))
    print_rows(1)
    for place in review.mistakes()[:_COSTLIEST]:
        verdict = review.decisions[place].verdict
        screen.say(
            f"{first} {verdict.number:,}, “{verdict.played.label}”, cost {verdict.cost}. {verdict.reason}"
        )
    screen.say(review.basis)
    screen.say(review.summary, style="bold")
    if review.split:
        screen.say(review.split.in_words())


def _review_row(verdict: Verdict) -> tuple[str | Text, ...]:
    better = verdict.best.label if verdict.grade not in (Grade.EXPLOIT, Grade.BEST) else ""
    grade = Text(verdict.grade, style=_GRADE_COLOURS[verdict.grade])
    cards = " ".join(map(str, verdict.cards))
    return f"{verdict.number:,}", cards, verdict.situation, verdict.played.label, grade, verdict.cost, better


def print_chart(screen: Screen, chart: Chart) -> None:
    screen.say(chart.subject)
    screen.say(chart.rule, style="bold")
    rows = [
        ("your hand >" * (at == chart.yours), label, *(f"{share:.0%}" * (share >= 0.005) for share in shares))
        for at, (label, shares) in enumerate(chart.groups)
    ]
    headings = ("", "Hands", *(play.label for play in chart.plays))
    screen.table(headings, rows, right=range(2, len(headings)))
    screen.say(f"With your hand: {chart.with_hand}.", style="cyan")


def print_habits(screen: Screen, habits: Habits) -> None:
    screen.heading(entry_of(habits.game).title)
    screen.say(habits.summary)
    for number, habit in enumerate(habits.found, 1):
        screen.say(f"{number}. {habit.claim}", style="bold")
        screen.say(f"   {habit.cure} What it has cost you: {habit.cost_in_words}.")
        screen.say(f"   To practise: fivecard practice {habits.game} --habit {habit.key}", style="cyan")


def print_summary(screen: Screen, summary: Summary, balances: Sequence[int], accuracy: Accuracy) -> None:
    screen.heading(game_title(summary.game, summary.opponent))
    screen.table(RESULT_HEADINGS, summary.result_rows(), (1, 2))
    if summary.dealt:
        screen.say()
        screen.table(DEALT_HEADINGS, [dealt.in_words(summary.hands) for dealt in summary.dealt], (1, 2, 3, 4))
    if balances:
        screen.say()
        points = [balances[index * (len(balances) - 1) // 11] for index in range(12)]
        shown = ", ".join(f"{balance:,}" for balance in (points if len(balances) > 12 else balances))
        screen.say(f"  Your balance over the latest match, {count(len(balances), 'round')}: {shown}")
    for kind, shares in accuracy._asdict().items():
        if shown := ", ".join(f"{share:.0%}" for share in shares[-12:]):
            screen.say(f"  Accuracy in the latest {kind} games that you reviewed, oldest first: {shown}")


def history_line(game_id: object, words: Sequence[str]) -> str:
    """Fixed columns, so that a long history prints as it is read."""
    return "{:>5}  {:<16}  {:<34}  {:<20}  {:>6}  {:>8}  {}".format(game_id, *words)


def print_replay(screen: Screen, log: GameLog) -> None:
    table, replay = table_for(log.setup, screen), Replay(entry_of(log.setup.game), log)
    screen.say(game_title(log.setup.game, log.setup.opponent), style="bold")
    table.show(replay.view)
    while not replay.at_end:
        replay.forward()
        table.show(replay.view)
