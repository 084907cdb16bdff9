"""Habits and practice in Five-Card Draw."""

from random import Random

import pytest
from drawing import coach_against, holding, reviewed

from fivecard import Category
from fivecard.games.draw.entry import FIVE_CARD_DRAW

TRAINER = FIVE_CARD_DRAW.trainer()


def never_draws(view):
    return "draw" if view.drawing else None


def never_raises_early(view):
    return "call" if "/" not in view.history and view.hand.category > Category.HIGH_CARD else None


def calls_down(view):
    return "call" if view.spot.drawn and view.to_call and view.hand.category < Category.TWO_PAIR else None


@pytest.mark.parametrize(
    ("quirk", "hands", "key"),
    [(never_draws, 20, "standing-pat"), (never_raises_early, 40, "limping"), (calls_down, 120, "calling")],
)
def test_a_planted_habit_is_named_with_its_numbers(quirk, hands, key):
    habit = TRAINER.habits(reviewed("expert", "expert", hands, quirk=quirk).decisions)[0]
    assert (habit.key, habit.cost > 0) == (key, True)
    assert " of " in habit.claim


def test_nothing_is_claimed_of_the_expert_or_of_a_few_hands():
    assert TRAINER.habits(reviewed("expert", "classic", 40).decisions) == []
    assert TRAINER.habits(reviewed("always-call", "classic", 4).decisions) == []


def test_a_mistake_comes_back_with_other_cards_and_the_same_answer():
    view = holding("Ac Ad Qh 5s 2c", "c")
    code, dice = TRAINER.code(view, "classic"), Random(1)
    again = [TRAINER.vary(code, dice) for _ in range(4)]
    assert {coach_against(each.opponent).advise(each.view).best.move for each in again} == {"raise"}
    assert all(each.view.hand.score == view.hand.score for each in again)
    assert any(each.view.hand.strength != view.hand.strength for each in again)


def test_a_coin_flip_is_not_kept():
    assert TRAINER.code(holding("7c 5d 4h 3s 2c", ""), "always-fold") is None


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
