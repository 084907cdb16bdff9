"""Introductions, the home screen, and what is reached from it."""

import secrets
from datetime import date, timedelta

import pytest
from playing import play_on
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

from fivecard.games.catalogue import GAMES
from fivecard.presentation.practice import PRACTISED_GAMES, SET_SIZE

ENTER, ESCAPE = Qt.Key.Key_Return, Qt.Key.Key_Escape


def names(player):
    return [each.accessibleName() for each in player.shown(QLabel)]


def test_each_game_introduces_itself_until_it_is_dismissed(sit):
    player = sit(settings={"introduced_games": ()})
    assert "You each get five hidden cards" in player.text()
    player.click("Got it")
    assert "You each get five hidden cards" not in player.text()
    player.choose("draw")
    assert "\n".join(GAMES["draw"].introduction) in player.text()
    player.choose("headsup")
    assert "You each get five hidden cards" not in player.text()


def test_home_shows_progress_and_leads_to_each_game(sit):
    player = sit("squares")
    score = play_on(player.session).score
    play_on(player.room.start("poker", deal_number=7))
    play_on(player.room.start("poker"), 1)
    player.choose("home")
    assert all(words in player.text() for words in ("Won 0 of 1", f"Best score: {score}", "of 1 assisted"))
    assert not player.table.isVisible()
    player.click("Poker: Continue")
    assert (player.table.frame.game, player.session.position) == ("poker", 1)
    player.choose("home")
    player.press(ESCAPE)
    assert player.table.isVisible()


@pytest.mark.parametrize("screen", ["home", "ladder", "practice"])
def test_no_new_deal_gives_up_a_match_that_is_out_of_sight(sit, screen):
    player = sit("headsup", None, "always-call")
    player.press("0", ENTER)
    player.choose(screen)
    assert not any(player.actions[name].isEnabled() for name in ("new", "options", "numbered"))


@pytest.mark.parametrize(
    ("away", "button"), [(["ladder"], "Play The Folder"), (["today", "options"], "Start")]
)
def test_a_new_match_asks_before_it_gives_up_one_that_is_out_of_sight(sit, away, button):
    player = sit("headsup", None, "always-call")
    player.press("0", ENTER)
    own = player.room.waiting("headsup")
    for answer, waits in (("Cancel", own), ("Leave it", None)):
        for name in away:
            player.choose(name)
        player.click(button)
        assert "will count as left" in player.text(player.dialog)
        player.click(answer)
        assert player.room.waiting("headsup") == waits


def test_a_first_win_earns_a_trophy_and_moves_the_ladder_on(sit, monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", lambda limit: 0)
    player = sit("poker", 7)
    player.choose("home")
    player.click("Five-Card Draw: Ladder")
    player.press(ENTER)
    assert (player.session.setup.opponent, player.session.setup.options["hands"]) == ("caller", 20)

    def play_well(session):
        while not play_on(session, 0).outcome:
            session.play(session.coach.advise(session.view()).best.move)

    player.behind_the_table(play_well)
    assert ("The trophy is yours" in player.text(), "Trophy" in names(player)) == (True, True)
    player.choose("ladder")
    assert [name for name in names(player) if "trophy" in name] == ["The Caller, with a trophy"]
    player.click("Long match")
    player.click("Play The Folder")
    assert (player.session.setup.opponent, player.session.setup.options["hands"]) == ("folder", 60)


def test_the_ladder_offers_the_length_that_was_last_chosen(sit):
    player = sit("draw")
    player.choose("ladder")
    player.click("Long match")
    player.click("Play The Caller")
    player.choose("ladder")
    assert (player.session.setup.options["hands"], player.button("Long match").isChecked()) == (60, True)


def test_the_shark_can_be_made_to_forget(sit):
    player = sit("headsup", None, "shark", balance=2000)
    play_on(player.session, 6)
    player.choose("new")
    assert player.session.setup.memory
    player.choose("ladder")
    assert "Won 0 of 1" in player.text()
    player.click("Forget")
    player.press(Qt.Key.Key_Return)
    assert player.room.memories.of("headsup", "shark")
    player.click("Forget")
    player.click("Make it forget you")
    player.click("Play The Shark")
    assert (player.session.setup.memory, player.session.setup.options["double_every"]) == ("", 10)


def test_todays_deal_ends_with_a_line_to_share_and_its_tick_goes_at_midnight(sit):
    player, day = sit("headsup"), date(2031, 3, 14)
    player.room.today = lambda: day
    player.choose("home")
    player.click("Poker: Today")
    player.press(ENTER, "f")
    player.dialog.reject()
    assert "With the same cards, the coach" in player.text()
    player.click("&Copy result")
    line, marks = QGuiApplication.clipboard().text().splitlines()
    assert line in player.text() and line.endswith("Streak: 1 day.")
    assert len(player.area.today.marks.names) == len(marks) == 1
    player.click("Calendar")
    assert [name for name in names(player) if "played" in name] == ["14 March: played"]
    player.dialog.reject()
    player.choose("home")
    assert player.button("Poker: Today").text().endswith("✓")
    day += timedelta(1)
    assert player.area.mode.timer.isActive()
    player.area.mode.timer.timeout.emit()
    player.qtbot.waitUntil(lambda: player.button("Poker: Today").text() == "Today's deal")


@pytest.mark.parametrize("game", PRACTISED_GAMES)
def test_a_practice_set_is_graded_spot_by_spot_and_ends_in_a_summary(sit, game):
    player = sit("squares", 7)
    player.choose("home")
    player.click(f"{GAMES[game].title}: Practice")
    player.press(ENTER)
    mode, solved = player.area.mode, 0
    for number in range(1, SET_SIZE + 1):
        frame = player.table.frame
        assert (f"{number} of {SET_SIZE}" in player.text(), player.table.hint) == (True, None)
        assert player.window.windowTitle() == f"Practice: {frame.title} – fivecard"
        offered = frame.discarding.moves if frame.discarding else [each.move for each in frame.buttons]
        player.table.moved.emit(next(move for move in offered if move is not None))
        player.wait()
        assert player.table.hint and not (player.table.frame.question or player.pop_ups)
        solved += mode.verdict.text().startswith("Right")
        player.press(ENTER)
    assert f"You solved {solved} of {SET_SIZE}." in player.text()
    player.click("Done")
    assert player.area.mode.name == "Home"
    assert [past.setup.game for past in player.room.history] == ["squares"]


def test_a_habit_leads_to_practice_on_it(sit):
    player = sit("headsup", 7, balance=9000)
    play_on(player.session, 200)
    player.choose("habits")
    player.click("Practise: call or fold")
    assert "Find the best play" in player.text()
    player.press(ESCAPE)
    assert not player.area.mode
