from random import Random

import pytest
from planted_habits import POKER_HABITS, poker_decisions

from fivecard import Hand
from fivecard.engine.trainer import exercise_for
from fivecard.games.poker.entry import POKER
from fivecard.games.poker.trainer import MOVES, leaves_a_draw
from fivecard.ranking.hand import short_name

TRAINER, COACH = POKER.trainer(), POKER.coach(None)


def right_moves(view):
    return {move for move in MOVES if not COACH.judge(view, move).mistaken}


@pytest.mark.parametrize("habit", POKER_HABITS)
def test_a_planted_habit_is_found_within_200_deals(habit):
    decisions = poker_decisions(habit, seed=1)
    assert habit in [found.key for found in TRAINER.habits(decisions)[:3]]
    assert TRAINER.habits(decisions[:4]) == []


def test_the_coach_has_no_habit():
    assert TRAINER.habits(poker_decisions(None, seed=1, deals=60)) == []


@pytest.mark.parametrize(
    ("cards", "draws"),
    [("Ah 2c 3d 4s 9h", [4]), ("Kh Ac 2d 3s 9h", []), ("2h 7h 9h Qc Kh", [3]), ("5c 5d 6h 7s 9c", [0, 1])],
)
def test_draws(cards, draws):
    assert [move for move in MOVES if leaves_a_draw(Hand.parse(cards), move)] == draws


@pytest.mark.parametrize("lesson", TRAINER.lessons(None, 8, Random(1)))
def test_an_exercise_has_few_right_moves_and_could_be_dealt(lesson):
    exercise = exercise_for(lesson, 1200, Random(1))
    view = exercise.view
    cards = [*view.hand, *(view.opponent_hand or ()), *view.discards]
    assert len(set(cards)) == len(cards) and view.replacements_left == 2 - len(view.discards)
    assert exercise.options["face_down"] == (view.opponent_hand is None)
    assert right_moves(view) == set(exercise.solution.passing) and len(exercise.solution.passing) <= 3


def test_a_mistake_comes_back_with_other_cards_and_the_same_answer():
    dice, other_kickers = Random(3), 0
    for lesson in TRAINER.lessons(None, 8, dice):
        view = exercise_for(lesson, 1200, dice).view
        again = TRAINER.vary(
            TRAINER.code(view, None, min(set(MOVES) - right_moves(view), key=str)), dice
        ).view
        assert again.hand != view.hand and short_name(again.hand) == short_name(view.hand)
        assert right_moves(again) == right_moves(view)
        other_kickers += again.hand.strength != view.hand.strength
    assert other_kickers >= 5


def test_a_code_of_the_first_version_still_reads():
    view = TRAINER.vary("1/strength/Ah Kh 7h 2h 9c/3c 3d 3s Js 4c//4/800", Random(1)).view
    assert right_moves(view) == {4}


@pytest.mark.parametrize(
    "code",
    [
        "",
        "2/strength/Ah Kh 7h 2h 9c///4/800",
        "1/luck/Ah Kh 7h 2h 9c//2c/4/800",
        "1/strength/Ah Kh 7h 2h 9c//Ah/4/800",
    ],
)
def test_a_bad_code_is_refused(code):
    with pytest.raises(ValueError):
        TRAINER.vary(code, Random(1))
