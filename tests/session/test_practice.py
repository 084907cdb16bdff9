import json
from random import Random

import pytest
from playing import play_on

from fivecard.session.habits import find_habits
from fivecard.session.practice import PRACTISED_GAMES, WAITS, Practice

every_game = pytest.mark.parametrize("game", PRACTISED_GAMES)


class Clock:
    now = 2e9

    def __call__(self):
        self.now += 1
        return self.now


def move(question, *, right):
    view, coach = question.exercise.view, question.coach
    advice = coach.advise(view)
    return advice.best.move if right else min(advice.choices, key=lambda choice: choice.worth).move


def answer(practice, *, right):
    question = practice.ask()
    found = practice.answer(question, move(question, right=right))
    assert found.verdict.mistaken is not right
    return question


@every_game
def test_the_rating_follows_the_first_answer_only_and_is_kept(open_room, game):
    practice = Practice(open_room(), game, dice=Random(1), clock=Clock())
    answer(practice, right=True)
    question = answer(practice, right=False)
    assert practice.answer(question, move(question, right=True)).change == 0
    start, up, down = practice.ratings
    assert start < up > down
    assert Practice(open_room(), game).ratings == [start, up, down]


@every_game
def test_a_mistake_comes_back_changed_at_growing_intervals_until_it_is_learned(open_room, game):
    room, clock = open_room(), Clock()

    def visit(seed, *, right):
        return answer(Practice(room, game, dice=Random(seed), clock=clock), right=right)

    first, hands = visit(1, right=False), set()
    for seed, wait in enumerate(WAITS):
        clock.now += 0.8 * wait
        assert Practice(room, game, dice=Random(9), clock=clock).ask().mistake is None
        clock.now += 0.3 * wait
        again = visit(seed, right=True)
        assert again.mistake.streak == seed
        hands.add(again.exercise.view.hand)
    assert hands - {first.exercise.view.hand}
    clock.now += 1000 * WAITS[-1]
    assert visit(5, right=True).mistake is None


def test_a_mistake_in_a_real_game_is_practised(open_room):
    room = open_room()
    session = room.start("poker", deal_number=142)
    session.play("find")
    practice = Practice(room, "poker", dice=Random(1))
    assert practice.ask().mistake is None
    practice.collect_mistakes()
    assert practice.ask().mistake is not None


@every_game
def test_a_garbled_mistake_is_passed_over(open_room, game):
    room = open_room()
    room.database.change("INSERT INTO mistakes VALUES (?, 'rubbish', 'x', 0)", game)
    assert Practice(room, game, dice=Random(1)).ask().mistake is None


def test_a_habit_in_the_record_is_named_and_leads_to_practice(open_room, run):
    room = open_room()
    assert "Play some Heads-Up" in run("habits").out
    play_on(room.start("headsup", {"balance": 9000}, "classic", 7), 3)
    assert find_habits(room, "headsup").found == []
    play_on(room.resume("headsup"), 200)
    (found,) = map(json.loads, run("habits", "--json").out.splitlines())
    command = run("habits").out.split("To practise: fivecard ")[1].splitlines()[0].split()
    assert command == ["practice", "headsup", "--habit", found["habits"][0]["habit"]]
    done = run(*command, "--count", 2, stdin="nonsense\n0\n0\n0\n")
    assert (done.code, done.out.count("Rating "), "of 2." in done.out) == (0, 2, True)


@pytest.mark.parametrize("words", [["squares"], ["bridge"], ["--habit", "biting-nails"], ["--count", "0"]])
def test_practice_refuses_what_it_lacks(run, words):
    done = run("practice", *words)
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
