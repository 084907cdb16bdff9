import json
import threading
import time
from itertools import accumulate
from random import Random
from statistics import fmean
from types import SimpleNamespace
from unittest.mock import Mock

import msgspec
import pytest
from playing import play_on

from fivecard import IllegalMoveError
from fivecard.engine.agents import Opponent
from fivecard.engine.trainer import exercise_for
from fivecard.presentation.practice import PracticeSet, habits_page, practice_menu
from fivecard.session.practice import (
    PRACTISED_GAMES,
    WAITS,
    ExerciseSet,
    _exercise,
    collect_mistakes,
    ratings,
    trainer_of,
)
from fivecard.session.reviewing import Reviewer
from fivecard.storage.learning import FIRST_RATING, PracticeRecord, rating_after

every_game = pytest.mark.parametrize("game", PRACTISED_GAMES)
YEAR = 365 * 24 * 3600
RELEASED_HABITS = {
    "headsup": "folding calling bluffing overbetting passive never-bluffing",
    "draw": "tight loose limping raising kickers standing-pat discards "
    "folding calling bluffing passive never-bluffing",
    "poker": "standing breaking chasing missing-draws wrong-card",
}


@pytest.fixture
def room(open_room):
    return open_room()


class Clock:
    now = 2e9

    def __call__(self):
        self.now += 1
        return self.now


def coach_for(practice, problem):
    opponent = problem.exercise.opponent
    return practice.entry.coach(Opponent(opponent) if opponent else None)


def next_problem(practice):
    place = practice.next_place()
    return SimpleNamespace(exercise=practice.exercise(place), mistake=practice.spots[place].mistake)


def choices_in(practice):
    problem = next_problem(practice)
    return coach_for(practice, problem).advise(problem.exercise.view).choices


def answer(practice, *, right):
    """The best play, or the worst."""
    problem, pick = next_problem(practice), max if right else min
    practice.attempt(practice.next_place(), pick(choices_in(practice), key=lambda choice: choice.value).move)
    assert (practice.attempts[-1].mark == "right") is right
    return problem


def starting_with(room, game, grade, clock):
    """A set whose first spot has a play that is `mistaken`, or one whose worst is only `missed`."""
    for seed in range(1, 50):
        practice = ExerciseSet(room, game, size=10, dice=Random(seed), clock=clock)
        if getattr(min(choices_in(practice), key=lambda choice: choice.value), grade):
            return practice
    raise AssertionError(f"No spot has a {grade} play.")


@every_game
def test_the_rating_follows_the_first_answer_only_and_is_kept(open_room, game):
    room = open_room()
    answer(starting_with(room, game, "mistaken", Clock()), right=True)
    practice = starting_with(room, game, "mistaken", Clock())
    best = max(choices_in(practice), key=lambda choice: choice.value)
    answer(practice, right=False)
    assert practice.attempt(0, best.move)[0] == practice.attempts[0]
    start, up, down = ratings(open_room(), game)
    assert start < up > down == practice.rating


@pytest.mark.parametrize("game", ["headsup", "draw"])
@pytest.mark.parametrize("right", [True, False])
def test_a_missed_chance_leaves_the_rating_alone_and_so_does_a_spot_that_cannot_be_failed(room, game, right):
    practice = starting_with(room, game, "missed", Clock())
    answer(practice, right=right)
    assert (practice.attempts[0].mark, practice.attempts[0].change) == ("right" if right else "missed", 0)
    assert ratings(room, game) == [FIRST_RATING] and not PracticeRecord(room.database, game).due(1e10)


@pytest.mark.parametrize("difficulty", [600, 1000, 1400])
def test_five_of_ten_costs_a_newcomer_little_but_guessing_on_and_on_does_not_stay_at_the_first_rating(
    difficulty,
):
    line = [
        *accumulate(
            [True, False] * 200,
            lambda rating, solved: rating_after(rating, difficulty, solved),
            initial=FIRST_RATING,
        )
    ]
    assert line[10] > FIRST_RATING - 50 and line[-1] < FIRST_RATING - (100 if difficulty > 1000 else 300)


@every_game
def test_a_set_goes_on_where_it_stood_in_another_room_and_after_another_theme(open_room, game):
    room, theme = open_room(), next(iter(trainer_of(game).themes))
    practice = ExerciseSet(room, game, theme)
    answer(practice, right=False)
    asked = next_problem(practice).exercise
    answer(ExerciseSet(room, game), right=True)
    _exercise.cache_clear()
    later = ExerciseSet(open_room(), game, theme)
    assert (later.attempts, next_problem(later).exercise) == (practice.attempts, asked)
    answer(later, right=True)
    assert practice.next_place() == 2 and practice.attempts == later.attempts
    assert "Go on with your set, from spot 3 of 10." in [
        each.about for each in practice_menu(room, game).themes
    ]


def test_a_garbled_set_starts_again(room):
    answer(ExerciseSet(room, "poker"), right=True)
    room.database.change("UPDATE practice_sets SET spots = '[7'")
    assert ExerciseSet(room, "poker").next_place() == 0


@every_game
def test_a_mistake_comes_back_changed_at_growing_intervals_until_it_is_learned(open_room, game):
    room, clock = open_room(), Clock()

    def visit(seed, *, right):
        return answer(ExerciseSet(room, game, size=10, dice=Random(seed), clock=clock), right=right)

    first, hands = answer(starting_with(room, game, "mistaken", clock), right=False), set()
    for seed, wait in enumerate(WAITS):
        clock.now += 0.8 * wait
        assert next_problem(ExerciseSet(room, game, size=10, dice=Random(9), clock=clock)).mistake is None
        clock.now += 0.3 * wait
        again = visit(seed, right=True)
        assert again.mistake.streak == seed
        hands.add(again.exercise.view.hand)
    assert hands - {first.exercise.view.hand}
    clock.now += 1000 * WAITS[-1]
    assert visit(5, right=True).mistake is None


@every_game
def test_a_set_has_ten_different_spots_though_every_miss_falls_due_within_it(open_room, game):
    clock = Clock()
    practice = ExerciseSet(open_room(), game, dice=Random(1), clock=clock)
    while practice.next_place() is not None:
        answer(practice, right=False)
        clock.now += 2 * WAITS[0]
    assert len({practice.exercise(place).key for place in range(10)}) == 10
    assert not any(spot.mistake for spot in practice.spots)


@pytest.mark.parametrize(("game", "move"), [("headsup", 0), ("draw", "fold")])
def test_always_folding_in_a_drill_on_calling_earns_no_rating(open_room, game, move):
    room, dice = open_room(), Random(1)
    for _ in range(3):
        practice = ExerciseSet(room, game, "calling", dice=dice)
        before = practice.rating
        while (place := practice.next_place()) is not None:
            practice.attempt(place, move)
        assert [attempt.mark for attempt in practice.attempts].count("right") == 5
    assert practice.rating < before < FIRST_RATING


@pytest.mark.parametrize(
    ("game", "theme"), [(game, theme) for game in PRACTISED_GAMES for theme in trainer_of(game).themes]
)
def test_every_theme_fills_a_set_that_is_graded_as_a_game_is(open_room, game, theme):
    practice = ExerciseSet(open_room(), game, theme, dice=Random(1))
    while practice.next_place() is not None:
        problem = answer(practice, right=True)
        view, coach = problem.exercise.view, coach_for(practice, problem)
        listed = [choice.move for choice in coach.advise(view).choices]
        passing = {move for move in listed if coach.judge(view, move).passes}
        assert set(problem.exercise.solution.passing) == passing != set(listed)


@every_game
def test_the_released_habits_each_have_a_theme(game):
    trainer = trainer_of(game)
    assert " ".join(trainer.habit_kinds) == RELEASED_HABITS[game]
    assert {kind.theme for kind in trainer.habit_kinds.values()} <= trainer.themes.keys()


def test_two_sittings_at_once_both_count(open_room):
    sittings = [ExerciseSet(open_room(), "poker", size=10, dice=Random(seed)) for seed in (1, 2)]
    for practice in sittings * 2:
        answer(practice, right=True)
    line = ratings(open_room(), "poker")
    assert len(line) == 5 and line == sorted(set(line))
    assert line[-1] - line[0] == pytest.approx(sum(each.change for one in sittings for each in one.attempts))


def test_a_sitting_with_the_clock_a_year_ahead_holds_nothing_up(open_room, monkeypatch):
    room, now = open_room(), time.time()
    with monkeypatch.context() as ahead:
        ahead.setattr(time, "time", lambda: now + YEAR)
        answer(ExerciseSet(room, "poker", dice=Random(1), clock=time.time), right=False)
    today = ExerciseSet(room, "poker", size=10, dice=Random(2))
    assert answer(today, right=True).mistake
    assert ExerciseSet(room, "poker").rating == today.rating > ratings(room, "poker")[1]


@every_game
def test_exercises_get_harder_with_the_rating(game):
    dice = Random(2)
    lessons = trainer_of(game).lessons(None, 16, dice)
    easy, hard = (
        fmean(exercise_for(each, rating, dice).rating for each in lessons) for rating in (700, 1900)
    )
    assert hard > easy + 200


def test_mistakes_in_a_game_that_was_never_reviewed_join_a_set_under_way(open_room):
    room = open_room()
    room.start("poker", deal_number=142).play("find")
    practice = ExerciseSet(room, "poker", dice=Random(1))
    assert answer(practice, right=True).mistake is None
    collect_mistakes(room, "poker")
    assert next_problem(practice).mistake is not None


def test_of_a_very_long_match_only_the_end_is_searched(open_room, monkeypatch):
    monkeypatch.setattr("fivecard.session.practice.RECENT_DECISIONS", 30)
    room, judged = open_room(), []
    play_on(room.start("headsup", {"balance": 9000}, "classic", 7), 100)
    collect_mistakes(room, "headsup", lambda done, total: judged.append(done))
    assert len(judged) == 30
    assert next_problem(ExerciseSet(room, "headsup", dice=Random(1))).mistake is not None


def test_the_terminal_does_not_wait_for_a_review(open_room, run, monkeypatch):
    def endless(reviewer, report):
        started.set()
        for _ in range(6000):
            report(0, 1)
            threading.Event().wait(0.01)
        finished.set()

    started, finished = threading.Event(), threading.Event()
    monkeypatch.setattr(Reviewer, "run", endless)
    open_room().start("poker", deal_number=142).play("find")
    assert "of 2." in run("practice", "poker", "--count", 2, stdin="1\n1\n").out
    assert started.is_set() and not finished.is_set()


@every_game
def test_a_garbled_mistake_is_passed_over(open_room, game):
    room = open_room()
    room.database.change("INSERT INTO mistakes VALUES (?, 'rubbish', 'x', 0)", game)
    assert next_problem(ExerciseSet(room, game, dice=Random(1))).mistake is None


@every_game
def test_a_set_is_plain_data_from_its_menu_to_its_summary(open_room, game):
    room = open_room()
    menu = practice_menu(room, game)
    drill, sent = PracticeSet(room, game, menu.themes[1].key, size=2, dice=Random(1)), [menu]
    while question := drill.ask():
        assert drill.ask() == question and question.progress == f"{question.number} of 2"
        with pytest.raises(IllegalMoveError):
            drill.answer(question.number, "nonsense")
        frame = question.frame
        moves = frame.discarding.moves if frame.discarding else [button.move for button in frame.buttons]
        marked = drill.answer(question.number, next(move for move in moves if move is not None))
        assert not marked.frame.question and marked.marks[question.number - 1] == marked.mark
        sent += [question, marked]
    summary = drill.summary()
    assert [spot.mark for spot in summary.spots] == list(marked.marks)
    assert summary.rating.startswith(practice_menu(room, game).rating)
    for each in [*sent, summary]:
        assert msgspec.json.decode(msgspec.json.encode(each))


def test_a_habit_in_the_record_is_named_and_leads_to_practice(open_room, run):
    room = open_room()
    assert "Play some Heads-Up" in run("habits").out
    play_on(room.start("headsup", {"balance": 9000}, "classic", 7), 3)
    assert habits_page(room, "headsup").habits == []
    play_on(room.resume("headsup"), 200)
    (found,) = map(json.loads, run("habits", "--json").out.splitlines())
    assert list(found["habits"][0]) == ["habit", "claim", "cure", "cost"]
    command = run("habits").out.split("To practise: fivecard ")[1].splitlines()[0].split()
    assert command == ["practice", "headsup", "--habit", found["habits"][0]["habit"]]
    done = run(*command, "--count", 2, stdin="nonsense\n0\n0\n0\n")
    assert (done.code, done.out.count("Spot "), "of 2." in done.out) == (0, 2, True)


@pytest.mark.parametrize(
    ("words", "person", "typed", "sets"),
    [
        ([], True, "1\n" * 10 + "no\n1\n", [10]),
        ([], True, "1\n" * 10 + "yes\n1\nquit\n", [10, 1]),
        ([], False, "1\n" * 12, [10, 2]),
        (["--count", 12], True, "1\n" * 20, [10, 2]),
    ],
    ids=["no", "yes", "piped", "count"],
)
def test_the_terminal_sums_up_each_set_and_asks_only_a_person_whether_to_go_on(
    run, monkeypatch, words, person, typed, sets
):
    monkeypatch.setattr("fivecard.terminal.practice.sys", Mock(**{"stdin.isatty.return_value": person}))
    lines = run("practice", "poker", *words, stdin=typed).out.splitlines()
    assert [int(line.split()[4].rstrip(".")) for line in lines if line.startswith("You solved")] == sets


@pytest.mark.parametrize("words", [["squares"], ["bridge"], ["--habit", "biting-nails"], ["--count", "0"]])
def test_practice_refuses_what_it_lacks(run, words):
    done = run("practice", *words)
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
