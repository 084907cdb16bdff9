"""Reviews, charts, statistics and past games as text."""

from collections.abc import Sequence

from rich.text import Text

from fivecard.engine.log import GameLog
from fivecard.engine.replay import Replay
from fivecard.games.catalogue import game_title
from fivecard.games.headsup.coach.chart import Chart
from fivecard.session.review import Grade, Review
from fivecard.storage.statistics import DEALT_HEADINGS, RESULT_HEADINGS, Accuracy, Summary
from fivecard.terminal.screen import Screen
from fivecard.terminal.tables import table_for
from fivecard.text import count

_GRADE_COLOURS = dict(zip(Grade, ("green", "cyan", "yellow", "magenta", "bold red"), strict=True))


def print_review(screen: Screen, review: Review) -> None:
    screen.say(review.basis)
    rows = [
        (
            f"{decision.number:,}",
            str(decision.view.hand),
            decision.situation,
            decision.played.label,
            Text(decision.grade, style=_GRADE_COLOURS[decision.grade]),
            "" if decision.grade is Grade.BEST else decision.loss_in_words,
            "" if decision.grade is Grade.BEST else decision.advice.best.label,
        )
        for decision in review.decisions
    ]
    if rows:
        first = "Round" if review.split else "Move"
        screen.table((first, "Hand", "Spot", "You played", "Grade", "Lost", "Better"), rows, right=(0, 5))
    screen.say(review.summary, style="bold")
    if review.split:
        screen.say(review.split_in_words)


def print_chart(screen: Screen, name: str, chart: Chart) -> None:
    slices = len(chart.bands[0].shares)
    screen.say(f"What {name} would do in your place, from the weakest hands to the strongest:")
    rows = [
        (
            "your hand >" if at == int(chart.place * slices) else "",
            f"{at / slices:.0%} to {(at + 1) / slices:.0%}",
            *(f"{band.shares[at]:.0%}" if band.shares[at] >= 0.005 else "" for band in chart.bands),
        )
        for at in range(slices)
    ]
    headings = ("", "Hands", *(band.label for band in chart.bands))
    screen.table(headings, rows, right=range(1, len(headings)))
    screen.say(f"With your hand: {chart.with_hand}.", style="cyan")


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
    return "{:>5}  {:<16}  {:<24}  {:<20}  {:>6}  {:>8}  {}".format(game_id, *words)


def print_replay(screen: Screen, log: GameLog) -> None:
    table, replay = table_for(log.setup.game, screen), Replay(log)
    screen.say(game_title(log.setup.game, log.setup.opponent), style="bold")
    table.show(replay.view)
    while not replay.at_end:
        replay.forward()
        table.show(replay.view)
