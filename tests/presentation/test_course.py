"""Every lesson is played through the real rules, and its answers are put to the coach."""

import re
from functools import cache

import pytest
from learning import right_move

from fivecard.engine.agents import Opponent
from fivecard.engine.review import Grade
from fivecard.errors import IllegalMoveError, OptionError
from fivecard.games.catalogue import entry_of
from fivecard.presentation.learn import course
from fivecard.presentation.learn.dealing import PlayedDeal, deal_number_for
from fivecard.presentation.learn.exercises import DRAW, Deal, Play, Quiz
from fivecard.presentation.learn.lessons import BASICS, LESSONS
from fivecard.presentation.learn.steps import AtTheTable, WhichWins, step_of
from fivecard.presentation.practice import practice_menu
from fivecard.storage.settings import Settings

SEEDS = range(1, 5)
every_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


@cache
def coach_of(game, opponent):
    return entry_of(game).coach(Opponent(opponent))


def places(lesson):
    """Each step with a seed: the prepared ones once, and the fresh ones with several."""
    prepared = lesson._replace(fresh=()).steps
    return [(at, seed) for at in range(lesson.steps) for seed in (SEEDS if at >= prepared else SEEDS[:1])]


def ask(lesson, number, seed=1):
    return step_of(lesson, number, seed, Settings())


def moves_offered(step):
    if step.choices:
        return list(step.choices)
    if discarding := step.frame.discarding:
        return list(discarding.moves)
    sizes = step.frame.amounts.presets if step.frame.amounts else ()
    return list({button.move for button in (*step.frame.buttons, *sizes)} - {None})


@every_lesson
def test_every_answer_gets_a_reply_and_each_wrong_one_a_reason_of_its_own(lesson):
    for number, seed in places(lesson):
        question = ask(lesson, number, seed)
        step, right = question.step, right_move(question)
        offered = moves_offered(step)
        wrong = [question.reply(move) for move in offered if move != right and not is_all_in(step, move)]
        reply = question.reply(right)
        assert right in offered and reply.right
        assert wrong and not any(each.right or each.frames or each.scenes for each in wrong)
        reasons = {each.words for each in wrong}
        assert reply.words not in reasons
        if len(offered) <= 3:
            assert len(reasons) == len(wrong)
        for words in (step.say, step.task, reply.words, *reasons):
            assert re.fullmatch(r"[A-Z][^{}]*[.?!]", words)


def is_all_in(step, move):
    """Where the learner chooses the size, more than is asked for is right too."""
    return step.frame and step.frame.amounts and move == step.frame.amounts.stops[-1]


@every_lesson
def test_the_coach_passes_every_move_that_is_called_right_and_prefers_none_that_is_called_wrong(lesson):
    for number, seed in places(lesson):
        question = ask(lesson, number, seed)
        if not isinstance(question, AtTheTable) or not isinstance(play := question.question, Play):
            continue
        setup, view, right = question.position.setup, question.position.view, right_move(question)
        coach = coach_of(setup.game, setup.opponent)
        for move in [right] if play.move == DRAW else moves_offered(question.step):
            played = coach.judge(view, move).played
            if ask(lesson, number, seed).reply(move).right:
                assert played.passes, (number, seed, view.hand, played)
            else:
                assert played.value < coach.judge(view, right).played.value, (number, seed, view.hand, played)
                # With no help from the teacher, the choice must not be a close one.
                assert number < lesson._replace(fresh=()).steps or played.grade is not Grade.BEST


@every_lesson
def test_the_opponents_make_only_moves_that_they_really_make_with_those_cards(lesson):
    for deal in (each for each in (*lesson.prepared, *lesson.fresh) if isinstance(each, Deal)):
        played = PlayedDeal(deal, number := deal_number_for(deal, 1), Settings())
        while played.question:
            played.answer()
        bot, rules = (
            (entry := entry_of(deal.game)).opponents.bot(Opponent(deal.opponent)),
            entry.rules(deal_number=number),
        )
        rules.deal()
        for move in played.moves:
            if rules.turn is not played.seat:
                view = rules.view(rules.turn)
                assert move in {bot.choose(view, lambda *_, roll=roll: roll / 10) for roll in range(10)}
            rules.play(move)


def test_the_better_hand_is_the_stronger_and_is_not_always_in_one_place():
    lesson, winners = LESSONS["hands"], []
    for number, seed in places(lesson):
        question = ask(lesson, number, seed)
        assert isinstance(question, WhichWins)
        board = question.step.frame.board
        assert not (board.near.caption or board.far.caption)
        (winner,) = [side for side in (board.near, board.far) if question.reply(side.cards[0].move).right]
        assert question.hands[winner.name] == max(question.hands.values())
        winners.append(winner.name)
    assert len(set(winners[: len(lesson.prepared)])) == 2


def test_the_figures_of_a_table_of_six_are_those_of_the_rules():
    def pots_after(number):
        question = ask(LESSONS["six"], number)
        assert isinstance(question.question, Quiz) and question.reply(right_move(question)).right
        return question.played.game.view(0)

    assert [pot.chips for pot in pots_after(0).pots] == [155, 140]
    assert pots_after(2).gains == (140 - 120, -5, -120, 0, 155 - 50, 0)
    assert pots_after(4).pots[1].chips == 120


@every_lesson
def test_prepared_cards_never_change_and_fresh_ones_do(lesson):
    def table(number, seed):
        step = ask(lesson, number, seed).step
        return step.frame or step.scene

    assert table(0, 1) == table(0, 2)
    assert len(lesson.fresh) >= 2
    assert table(lesson.steps - 1, 1) == table(lesson.steps - 1, 1) != table(lesson.steps - 1, 2)


def test_the_basics_are_five_minutes_of_reading():
    words = 0
    for lesson in list(LESSONS.values())[:BASICS]:
        for question in (ask(lesson, number) for number in range(lesson.steps)):
            said = question.step.say, question.step.task, question.reply(right_move(question)).words
            words += len(" ".join(said).split())
    assert words < 5 * 200


def test_what_is_no_answer_is_refused():
    with pytest.raises(IllegalMoveError, match="not one of the answers"):
        ask(LESSONS["hands"], 0).reply("fold")
    with pytest.raises(IllegalMoveError):
        ask(LESSONS["moves"], 0).reply(9999)
    with pytest.raises(OptionError, match="steps 1 to 8"):
        ask(LESSONS["hands"], 8)
    assert ask(LESSONS["moves"], 1).reply(3).words == "In this spot, the amount is 20."


def test_each_lesson_leads_somewhere_real_and_the_course_ends_at_the_caller(open_room):
    room = open_room()
    for lesson in LESSONS.values():
        _, action, game, argument = lesson.lead
        if action == "practice":
            assert argument in [theme.key for theme in practice_menu(room, game).themes]
        elif action == "opponent":
            assert argument in [each.name for each in entry_of(game).opponents.ladder]
    endings = [course.ending(lesson) for lesson in LESSONS.values()]
    assert [each.next for each in endings] == [*list(LESSONS)[1:], ""]
    assert endings[-1].leads[0].argument == "caller"


def test_progress_is_stored_never_shrinks_and_touches_no_statistics(open_room):
    room, hands = open_room(), LESSONS["hands"]
    assert course.course(room).is_start and course.course(room).next.badge == "Start here"
    assert not room.database.path.exists()
    course.note_step_done(room, hands, 3)
    course.note_step_done(open_room(), hands, 0)
    assert course.first_step(open_room(), hands) == 4
    course.note_step_done(room, hands, hands.steps - 1)
    course.note_step_done(room, hands, 1)
    shown = course.course(open_room())
    assert shown.summary == "1 of 10 lessons done. Next: Check, bet, call, raise, fold."
    assert course.first_step(room, hands) == 0
    tables = [name for (name,) in room.database.rows("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    assert [name for name in tables if room.database.rows(f"SELECT 1 FROM {name}")] == ["lessons"]
