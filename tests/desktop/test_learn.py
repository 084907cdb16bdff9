"""The course in the window, and the question of a first launch."""

import pytest
from learning import right_move
from playing import play_on
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QToolTip

from fivecard.desktop import launch
from fivecard.desktop.tables.headsup import HeadsUpTable
from fivecard.desktop.widgets.explained import Explained
from fivecard.presentation.learn.course import course
from fivecard.presentation.learn.lessons import LESSONS

ENTER, ESCAPE = Qt.Key.Key_Return, Qt.Key.Key_Escape


def answer(player, move=None):
    """With the table's or the teacher's own controls. By default it is the right answer."""
    mode = player.area.mode
    step, move = mode.question.step, right_move(mode.question) if move is None else move
    if step.choices:
        next(each for each in player.shown(QPushButton, mode.teacher) if each.text() == move).click()
    elif discarding := step.frame.discarding:
        marks = discarding.moves.index(move)
        player.press("".join(str(at + 1) for at in range(5) if marks >> at & 1), ENTER)
    elif step.frame.amounts:
        player.press(str(move), ENTER)
    else:
        player.wait(lambda: not isinstance(mode.table, HeadsUpTable) or mode.table.prompts.amount.isVisible())
        player.click(next(each.label for each in step.frame.buttons if each.move == move))


def test_the_whole_course_is_taken_from_home_and_ends_at_the_caller(sit):
    player = sit()
    player.choose("home")
    assert "New to poker? Start here." in player.text()
    player.click("Learn: Start")
    player.click("Start")
    for lesson in LESSONS.values():
        for number in range(lesson.steps):
            assert (player.area.mode.name, player.area.mode.question.step.number) == (lesson.title, number)
            answer(player)
            player.press(ENTER)
        assert lesson.learned in player.text()
        player.press(ENTER)
    assert (player.area.mode, player.table.frame.title) == (None, "Heads-Up against the Caller")
    assert course(player.room).next is None


def test_a_wrong_answer_gets_its_reason_and_another_try_and_the_place_is_kept(sit):
    player = sit()
    player.choose("learn")
    player.click("Lesson 1:")
    player.click("Top hand, card 3")
    assert "no two of its cards match" in player.text() and "Continue" not in player.text()
    player.press(ENTER)
    player.click("Bottom hand, card 1")
    assert "Yes. One pair beats high card." in player.text()
    player.press(ESCAPE)
    player.click("Continue")
    assert "Step 2 of 8" in player.text()


@pytest.mark.parametrize(("lesson", "title"), [("hands", "Poker"), ("value", "Practice")])
def test_a_lesson_leads_to_what_suits_it(sit, lesson, title):
    player = sit()
    player.window.menus.commands.follow(LESSONS[lesson].lead)
    player.wait(lambda: player.window.windowTitle().startswith(title))


@pytest.mark.parametrize(
    ("choice", "title"), [("Yes", "Which hand wins"), ("No", "Heads-Up against Classic")]
)
def test_the_first_question_leads_to_the_first_lesson_or_to_the_table(sit, choice, title):
    player = sit()
    player.window.menus.commands.welcome()
    assert "New to poker?" in player.text() and player.room.settings.current.welcomed
    player.click(choice)
    assert player.window.windowTitle().startswith(title)


@pytest.mark.parametrize(
    ("words", "before", "asked"),
    [
        ((), lambda room: None, True),
        (("play",), lambda room: None, True),
        (("play", "headsup"), lambda room: None, False),
        (("play", "--opponent", "expert"), lambda room: None, False),
        ((), lambda room: room.settings.change(welcomed=True), False),
        ((), lambda room: play_on(room.start("poker")), False),
    ],
)
def test_only_a_plain_first_launch_asks(run, open_room, monkeypatch, words, before, asked):
    before(open_room())
    opened = []
    monkeypatch.setattr(launch, "open_window", lambda *_, welcome: opened.append(welcome))
    assert (run(*words).code, opened) == (0, [asked])


def test_in_a_lesson_the_rules_are_those_of_its_game(sit):
    player = sit("poker")
    player.window.menus.commands.lesson("draw")
    player.choose("rules")
    assert player.dialog.windowTitle() == "Rules of Five-Card Draw"


def test_the_rules_explain_their_words_and_give_the_points(sit):
    player = sit("headsup")
    player.choose("rules")
    ante = next(each for each in player.shown(Explained, player.dialog) if each.text().startswith("Ante"))
    ante.linkHovered.emit("Ante")
    assert "paid before the cards are dealt" in QToolTip.text()
    player.dialog.reject()
    player.choose("squares")
    player.choose("rules")
    assert "Straight\n15\n12" in player.text(player.dialog)


def test_a_sentence_with_markup_in_it_stays_text(qtbot):
    shown = Explained("<b>Fold</b> & go")
    qtbot.addWidget(shown)
    assert '&lt;b&gt;<a href="Fold">Fold</a>&lt;/b&gt; &amp; go' in shown.property("text")
