"""Habits and practice in Five-Card Draw."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from drawing import coach_against, holding, reviewed
from planted_habits import DRAW_HABITS

from fivecard import Seat
from fivecard.engine.review import Decision
from fivecard.games.draw.entry import FIVE_CARD_DRAW

TRAINER = FIVE_CARD_DRAW.trainer()


@pytest.mark.parametrize(("key", "hands"), [("standing-pat", 20), ("limping", 40), ("calling", 120)])
def test_a_planted_habit_is_named_with_its_numbers(key, hands):
    habit = TRAINER.habits(reviewed("expert", "expert", hands, quirk=DRAW_HABITS[key]).decisions)[0]
    assert (habit.key, habit.cost > 0) == (key, True)
    assert " of " in habit.claim


def test_the_costliest_habit_comes_first():
    habits = TRAINER.habits(reviewed("always-call", "classic", 60).decisions)
    assert len(habits) > 1 and all(one.cost > other.cost for one, other in pairwise(habits))


def test_nothing_is_claimed_of_the_expert_or_of_a_few_hands():
    assert TRAINER.habits(reviewed("expert", "classic", 40).decisions) == []
    assert TRAINER.habits(reviewed("always-call", "classic", 4).decisions) == []


def test_a_mistake_comes_back_with_other_cards_and_the_same_answer():
    view = holding("Ac Ad Qh 5s 2c", "c")
    code, dice = TRAINER.code(view, "classic", "check"), Random(1)
    again = [TRAINER.vary(code, dice) for _ in range(4)]
    assert {coach_against(each.opponent).advise(each.view).best.move for each in again} == {"raise"}
    assert all(each.view.hand.score == view.hand.score for each in again)
    assert any(each.view.hand.strength != view.hand.strength for each in again)


def test_the_expert_is_not_given_a_friends_play_that_it_never_makes():
    assert TRAINER.code(holding("Ac Ad Ah As 2c", "rrrc/50/r"), None, "fold") is None
    assert TRAINER.code(holding("Ac Ad Ah As 2c", "rrc/30/r"), None, "fold").startswith("1;expert;")


def test_the_second_seats_mistakes_are_practised_from_the_first():
    view = replace(holding("Ac Ad Ah 5s 2c", "r"), seat=Seat.COMPUTER, round_number=1)
    (code,) = TRAINER.worst_mistakes([Decision(view, FIVE_CARD_DRAW.coach(None).judge(view, "fold"))], None)
    again = TRAINER.vary(code, Random(1)).view
    assert (again.turn, again.history, again.role) == (Seat.USER, "r", view.role)


@pytest.mark.parametrize(
    "code",
    [
        "",
        "2;classic;c;Ac Ad Qh 5s 2c;Ac Ad Qh 5s 2c",
        "1;bot.py:Mine;c;Ac Ad Qh 5s 2c;Ac Ad Qh 5s 2c",
        "1;classic;f;Ac Ad Qh 5s 2c;Ac Ad Qh 5s 2c",
        "1;classic;c;Ac Ad;Ac Ad",
    ],
)
def test_a_bad_code_is_refused(code):
    with pytest.raises(ValueError, match=r"."):
        TRAINER.vary(code, Random(1))
