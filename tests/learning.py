"""The right answers of the course, for the tests that take it."""

from fivecard.presentation.learn.exercises import Quiz
from fivecard.presentation.learn.steps import WhichWins


def right_move(question):
    if isinstance(question, WhichWins):
        return max(question.hands, key=question.hands.get)
    asked = question.question
    return asked.right if isinstance(asked, Quiz) else question.played.right_move(asked)
