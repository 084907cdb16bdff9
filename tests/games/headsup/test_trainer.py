import re
from random import Random
from statistics import fmean

import pytest
from coaching import coach_against, facing
from planted_habits import HEADS_UP_HABITS, Flawed, heads_up_decisions

from fivecard import Category, OptionError, Seat
from fivecard.bots import strategy
from fivecard.engine.events import Action
from fivecard.engine.review import Decision
from fivecard.games.headsup.betting import action_of, pot_sized
from fivecard.games.headsup.entry import HEADS_UP
from fivecard.ranking.hand import short_name

TRAINER = HEADS_UP.trainer()


def answer_to(exercise):
    return action_of(coach_against(exercise.opponent).advise(exercise.view).best.move, exercise.view.to_call)


@pytest.mark.parametrize("habit", HEADS_UP_HABITS)
def test_a_planted_habit_is_found_within_200_rounds(habit):
    decisions = heads_up_decisions(Flawed(habit), "bluffer" if habit == "folding" else "classic", seed=1)
    found = {each.key: each for each in TRAINER.habits(decisions)[:3]}
    assert habit in found
    assert TRAINER.habits(decisions[:5]) == []
    if habit == "folding":
        assert re.match(
            r"You fold to \d+% of [\w -]+\. Above \d+%, any bluff beats you\.", found[habit].claim
        )


@pytest.mark.parametrize("opponent", ["classic", "expert"])
def test_the_expert_has_no_habit(opponent):
    assert TRAINER.habits(heads_up_decisions(strategy("expert"), opponent, seed=1)) == []


def test_folding_is_a_fault_only_against_someone_who_bluffs():
    views = [facing(f"{rank}c {rank}d Kh 9s 2c", 0, 10) for rank in "34567" * 4]

    def habits(*opponents):
        coaches = map(coach_against, opponents)
        return TRAINER.habits([Decision(view, coach.judge(view, 0)) for coach in coaches for view in views])

    assert habits("classic") == []
    (habit,) = habits("classic", "bluffer")
    assert habit.key == "folding" and "20 of 20" in habit.claim


@pytest.mark.parametrize("habit", [None, *HEADS_UP_HABITS])
def test_an_exercise_passes_one_kind_of_play_at_any_sensible_size(habit):
    dice, answers = Random(habit or 0), set()
    for _ in range(12 if habit else 50):
        exercise = TRAINER.exercise(dice.uniform(600, 2000), dice, habit)
        view, answer, coach = exercise.view, answer_to(exercise), coach_against(exercise.opponent)
        assert view.turn is Seat.USER and view.events and view.hand.category < Category.STRAIGHT
        for wager in {0, view.to_call, *(pot_sized(view.spot, size) for size in (0.5, 0.75, 1))}:
            assert coach.judge(view, wager).mistaken == (action_of(wager, view.to_call) is not answer)
        answers.add(answer)
    assert len(answers) > 1 if habit else answers == set(Action)


def test_exercises_get_harder_with_the_rating():
    dice = Random(2)
    easy, hard = (fmean(TRAINER.exercise(rating, dice).rating for _ in range(15)) for rating in (700, 1900))
    assert easy < 950 and hard > 1300


def test_an_unknown_habit_is_refused_with_the_known_ones():
    with pytest.raises(OptionError, match="folding, calling"):
        TRAINER.exercise(1000, Random(1), "tilting")


def test_a_mistake_comes_back_with_other_cards_and_the_same_answer():
    view, dice = facing("4c 4d Kh 9s 2c", 10), Random(3)
    code = TRAINER.code(view, "classic")
    assert code == "1/classic/10/190/200/10/4c 4d Kh 9s 2c"
    again = [TRAINER.vary(code, dice) for _ in range(8)]
    assert {(each.view.spot, short_name(each.view.hand), answer_to(each)) for each in again} == {
        (view.spot, "One pair, fours", Action.FOLD)
    }
    assert view.hand.strength not in {each.view.hand.strength for each in again}


def test_a_coin_flip_is_not_kept_and_a_learner_is_not_practised_against():
    assert TRAINER.code(facing("4c 4d Kh 9s 2c", 0, 10), "expert") is None
    for opponent in ("shark", "bot.py:Bot", None):
        assert TRAINER.code(facing("Ac Ad Kh Ks 2c", 0, 10), opponent).startswith("1/expert/")


@pytest.mark.parametrize(
    "code",
    [
        "",
        "2/classic/10/190/200/10/4c 4d Kh 9s 2c",
        "1/bot.py:Bot/10/190/200/10/4c 4d Kh 9s 2c",
        "1/classic/10/190/200/10 10/4c 4d Kh 9s 2c",
        "1/classic/10/190/200/10/4c",
    ],
)
def test_a_bad_code_is_refused(code):
    with pytest.raises(ValueError):
        TRAINER.vary(code, Random(1))
