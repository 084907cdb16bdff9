"""A review and a chart as text."""

from rich.text import Text

from fivecard.engine.review import Grade
from fivecard.presentation.review import ChartPage, GameReview, ReviewRow
from fivecard.terminal.screen import Screen
from fivecard.text import capital

_COLOURS = {"good": "green", "info": "cyan", "warning": "yellow", "bad": "bold red"}
_EXPLAINED = 3
_TITLE_WIDTH = 12


def print_review(screen: Screen, review: GameReview) -> None:
    """Each decision is printed as soon as it is judged."""
    screen.say(review.page().title, style="bold")
    printed = 0

    def print_new_rows(*progress: float) -> None:
        nonlocal printed
        for row in review.rows(printed):
            _print_row(screen, row, review.verdict(row.at).cost_in_words)
            printed += 1

    page = review.run(print_new_rows)
    print_new_rows()
    for row in map(review.row, page.mistakes[:_EXPLAINED]):
        screen.heading(f"{row.title}. {row.holding}.")
        for line in (*row.action, row.answer):
            screen.say(line)
    screen.heading(page.summary)
    for line in filter(None, (page.par_note, page.basis, page.luck)):
        screen.say(line)


def _print_row(screen: Screen, row: ReviewRow, cost: str) -> None:
    """Not a table, whose eight columns would not fit in 80 letters."""
    margin = Text(" " * _TITLE_WIDTH)
    screen.say_beside(
        Text.assemble(row.title.ljust(_TITLE_WIDTH), screen.faces(row.cards), "  "), row.holding
    )
    screen.say_beside(margin, " ".join(row.action), "dim")
    verb = "" if row.grade is Grade.EXPLOIT else "costs "
    rest = (f"{row.played}.", cost and f"{capital(verb + cost)}.", row.better and f"Better: {row.better}.")
    grade = Text.assemble(margin, (f"{row.grade:<11}", _COLOURS[row.tone]))
    screen.say_beside(grade, " ".join(filter(None, rest)))


def print_chart(screen: Screen, chart: ChartPage) -> None:
    screen.say(chart.subject)
    screen.say(chart.rule, style="bold")
    rows = [("you >" if bar.yours else "", bar.label, *bar.figures, bar.held_figure) for bar in chart.bars]
    headings = ("", "Hands", *(colour.label for colour in chart.colours), chart.held_subject)
    screen.table(headings, rows, right=range(2, len(headings)))
    screen.say(chart.reading)
    screen.say(chart.with_hand, style="cyan")
    screen.table(chart.costs.headings, chart.costs.rows, right=range(1, len(chart.costs.headings)))
    if chart.costs.note:
        screen.say(chart.costs.note, style="dim")
