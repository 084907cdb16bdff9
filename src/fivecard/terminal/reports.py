"""A review and a chart as text."""

from rich.text import Text

from fivecard.presentation.review import ChartPage, GameReview, ReviewRow
from fivecard.terminal.screen import Screen
from fivecard.text import printable

_COLOURS = {"good": "green", "info": "cyan", "warning": "yellow", "bad": "bold red"}
_ROWS_AT_ONCE = 60
_EXPLAINED = 3


def print_review(screen: Screen, review: GameReview) -> None:
    """A long review prints in parts, as it goes."""
    opening, printed = review.page(), 0
    screen.say(opening.title, style="bold")

    def print_rows(least: int) -> None:
        nonlocal printed
        if review.page().decisions - printed >= least:
            rows = [_cells(row, len(opening.headings)) for row in review.rows(printed)]
            screen.table((*opening.headings, "Better"), rows, right=(0, *range(5, len(opening.headings))))
            printed += len(rows)

    page = review.run(lambda done, total: print_rows(_ROWS_AT_ONCE))
    print_rows(1)
    for row in map(review.row, page.mistakes[:_EXPLAINED]):
        screen.heading(f"{row.title}. {row.holding}.")
        for line in (*row.action, row.answer):
            screen.say(line)
    screen.heading(page.summary)
    for line in filter(None, (page.par_note, page.basis, page.luck)):
        screen.say(line)


def _cells(row: ReviewRow, columns: int) -> tuple[str | Text, ...]:
    grade = Text(row.grade, style=_COLOURS[row.tone])
    spot = " ".join(row.cards), Text("\n".join(map(printable, row.action))), row.played
    return (*(row.number, *spot, grade, row.cost, row.share)[:columns], row.better)


def print_chart(screen: Screen, chart: ChartPage) -> None:
    screen.say(chart.subject)
    screen.say(chart.rule, style="bold")
    rows = [
        ("your hand >" if bar.yours else "", bar.label, *bar.figures, bar.held_figure) for bar in chart.bars
    ]
    headings = ("", "Hands", *(colour.label for colour in chart.colours), chart.held_subject)
    screen.table(headings, rows, right=range(2, len(headings)))
    screen.say(chart.reading)
    screen.say(chart.with_hand, style="cyan")
    screen.table(chart.costs.headings, chart.costs.rows, right=range(1, len(chart.costs.headings)))
    if chart.costs.note:
        screen.say(chart.costs.note, style="dim")
