"""A review and a chart as text."""

from rich.text import Text

from fivecard.presentation.review import EVERY_DECISION, LEARN_FROM, ChartPage, GameReview, ReviewRow
from fivecard.terminal.screen import Screen

_COLOURS = {"good": "green", "info": "cyan", "warning": "yellow", "bad": "bold red"}
_TITLE_WIDTH = 11
_MARGIN = Text(" " * _TITLE_WIDTH)


def print_review(screen: Screen, review: GameReview) -> None:
    """How the player did, the decisions to learn from, and then a line for every decision."""
    page = review.run()
    screen.say(page.title, style="bold")
    screen.say(page.summary)
    if not page.scores:
        return
    screen.say("   ".join(f"{score.name}: {score.figure}" for score in page.scores), style="bold")
    if page.to_learn_from:
        screen.heading(LEARN_FROM)
    for row in map(review.row, page.to_learn_from):
        screen.say()
        screen.say_beside(
            Text.assemble(row.title.ljust(_TITLE_WIDTH), screen.faces(row.cards), "  "), row.holding
        )
        screen.say_beside(_MARGIN, " ".join(row.action), "dim")
        screen.say_beside(_MARGIN, row.answer)
    screen.heading(EVERY_DECISION)
    for row in review.rows():
        _print_row(screen, row)
    screen.say()
    for line in filter(None, (page.luck, page.basis)):
        screen.say(line)
    if page.game_id:
        screen.say(f"To see the replay: fivecard history --id {page.game_id}", style="dim")


def _print_row(screen: Screen, row: ReviewRow) -> None:
    """One line that fits in 80 letters, and under a play that does not pass, its spot and the better play."""
    cards, grade = (
        Text().join(map(screen.face, row.cards)),
        Text(f"{row.grade_label:<14}", _COLOURS[row.tone]),
    )
    screen.say(row.title.ljust(_TITLE_WIDTH), cards, f" {row.played:<19} ", grade, row.cost)
    if row.question:
        screen.say_beside(_MARGIN, f"{row.action[-1]} Better: {row.better}.", "dim")


def print_chart(screen: Screen, chart: ChartPage) -> None:
    screen.say(chart.subject)
    screen.say(chart.rule, style="bold")
    rows = [
        ("you >" if bar.yours else "", bar.label, *bar.figures, bar.likelihood_figure) for bar in chart.bars
    ]
    headings = ("", "Hands", *(colour.label for colour in chart.colours), chart.likelihood_subject)
    screen.table(headings, rows, right=range(2, len(headings)))
    screen.say(chart.reading)
    screen.say(chart.with_hand, style="cyan")
    screen.table(chart.costs.headings, chart.costs.rows, right=range(1, len(chart.costs.headings)))
    if chart.costs.note:
        screen.say(chart.costs.note, style="dim")
