"""Practice in a terminal."""

from fivecard.errors import FivecardError
from fivecard.games.catalogue import game_title
from fivecard.session.practice import Answer, Practice, Question
from fivecard.terminal.screen import Screen
from fivecard.terminal.tables.registry import table_for

_RATINGS_SHOWN = 12


def practise(screen: Screen, practice: Practice, most: int) -> None:
    """Ask until `quit`, the end of input, or that many answers."""
    question, solved, asked = practice.ask(), 0, 0
    screen.say(f"Your rating is {practice.ratings[-1]:,.0f}. Enter quit to stop.", style="bold")
    while answer := _pose(screen, practice, question, asked + 1):
        right = not answer.verdict.mistaken
        solved, asked = solved + right, asked + 1
        screen.say(answer.headline, style="bold green" if right else "bold red")
        screen.say(answer.verdict.reason)
        screen.say(f"Rating {answer.rating:,.0f} ({answer.change:+z.0f}).")
        if asked == most:
            break
        question = practice.ask()
    ratings = practice.ratings
    places = sorted({at * (len(ratings) - 1) // (_RATINGS_SHOWN - 1) for at in range(_RATINGS_SHOWN)})
    screen.heading(f"You solved {solved:,} of {asked:,}.")
    screen.say("Your rating over time: ", ", ".join(f"{ratings[at]:.0f}" for at in places))


def _pose(screen: Screen, practice: Practice, question: Question, number: int) -> Answer | None:
    setup, view = question.setup, question.exercise.view
    again = " You got one like this wrong before." * bool(question.mistake)
    screen.heading(f"Spot {number:,}: {game_title(setup.game, setup.opponent)}.{again}")
    table = table_for(setup, screen)
    table.show(view)
    while (line := screen.ask(table.prompt(view))) is not None and line.lower() not in ("quit", "exit"):
        try:
            return practice.answer(question, table.read(line, view))
        except FivecardError as error:
            screen.warn(str(error))
    return None
