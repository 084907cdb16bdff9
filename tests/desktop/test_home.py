"""The first launch, the home screen, and what is reached from it."""

import pytest
from playing import play_on
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from fivecard.games.catalogue import GAMES
from fivecard.session.practice import PRACTISED_GAMES


def test_a_first_launch_is_a_quick_match_with_three_lines_that_can_be_dismissed(sit):
    player = sit(settings={"introduced": False})
    setup = player.session.setup
    assert (setup.game, setup.opponent, setup.options["double_every"]) == ("headsup", "classic", 10)
    assert "There is no draw" in player.text()
    player.click("Got it")
    assert ("There is no draw" in player.text(), player.room.settings.current.introduced) == (False, True)


def test_home_shows_progress_and_leads_to_each_game(sit):
    player = sit("squares")
    score = play_on(player.session).score
    play_on(player.room.start("poker"), 1)
    player.choose("home")
    assert f"Won 0 of 1  ·  best score {score}" in player.text()
    assert not player.table.isVisible()
    player.click("Poker: Continue")
    assert (player.table.setup.game, player.session.position) == ("poker", 1)
    player.choose("home")
    player.press(Qt.Key.Key_Escape)
    assert player.table.isVisible()


def test_todays_deal_ends_with_the_coachs_result_a_streak_and_a_line_to_copy(sit):
    player = sit("headsup")
    player.choose("home")
    player.click("Poker: Today")
    player.press("f")
    player.dialog.reject()
    assert "With the same cards, the coach" in player.text()
    player.click("&Copy result")
    assert QGuiApplication.clipboard().text().endswith(f": {player.session.outcome}. Streak: 1 day.")
    player.choose("home")
    assert "Streak of 1 day" in player.text()


@pytest.mark.parametrize("game", PRACTISED_GAMES)
def test_practice_grades_at_once_goes_on_by_keyboard_and_touches_no_game(sit, game):
    player = sit("squares", 7)
    player.choose("home")
    player.click(f"{GAMES[game].title}: Practice")
    mode = player.area.mode
    for words, pick in (("Right: ", max), ("No: ", min)):
        question = mode.question
        choices = question.coach.advise(question.exercise.view).choices
        assert (player.table.view, player.table.advice) == (question.exercise.view, None)
        player.table.moved.emit(pick(choices, key=lambda choice: choice.worth).move)
        player.wait()
        assert (mode.verdict.text().startswith(words), bool(player.table.advice)) == (True, True)
        player.press(Qt.Key.Key_Return)
        assert mode.question is not question
    player.click("Rating")
    player.dialog.reject()
    player.click("Done")
    assert "Rating " in player.text()
    assert [past.setup.game for past in player.room.history] == ["squares"]


def test_a_habit_leads_to_practice_on_it(sit):
    player = sit("headsup", 7, balance=9000)
    play_on(player.session, 200)
    player.choose("habits")
    assert player.dialog.habits.found[0].claim in player.text(player.dialog)
    player.click("Practise habit 1")
    assert "Find the best play" in player.text()
