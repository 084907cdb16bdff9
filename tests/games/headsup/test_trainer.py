import re
from dataclasses import replace
from random import Random

import pytest
from coaching import coach_against, facing
from planted_habits import HEADS_UP_HABITS, Flawed, heads_up_decisions

from fivecard import Game, Hand, Seat
from fivecard.bots import Spot, strategy
from fivecard.engine.events import Action
from fivecard.engine.groups import DEALT
from fivecard.engine.review import Decision
from fivecard.games.headsup.betting import action_of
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
        assert re.search(
            r"You fold to \d+% of [\w -]+\. A bluff .* only \d+% of the time", found[habit].claim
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


def test_a_mistake_comes_back_with_other_cards_and_the_same_answer():
    view, dice = facing("Qc 4d Jh 9s 2c", 10), Random(3)
    code = TRAINER.code(view, "classic", 10)
    assert code == "1/classic/10/190/200/10/Qc 4d Jh 9s 2c"
    assert TRAINER.code(facing("4c 4d Kh 9s 2c", 10), "classic", 10) is None, "A missed chance is no mistake."
    again = [TRAINER.vary(code, dice) for _ in range(8)]
    assert {(each.view.spot, short_name(each.view.hand), answer_to(each)) for each in again} == {
        (view.spot, "High card, queen", Action.FOLD)
    }
    assert view.hand.strength not in {each.view.hand.strength for each in again}


@pytest.mark.parametrize("opponent", ["shark", "bot.py:Bot", None])
def test_a_mistake_moves_to_the_expert_only_if_it_is_one_there_too(opponent):
    assert TRAINER.code(facing("Ac Ad Kh Ks 2c", 0, 10), opponent, 0).startswith("1/expert/")
    assert TRAINER.code(facing("4c 4d Kh 9s 2c", 0, 10), opponent, 0) is None


@pytest.mark.parametrize("wagers", ["1", "0 1", "0 2", "0 20", "189", "10 11", "10 12"])
def test_the_expert_is_given_only_bets_that_it_makes_with_good_hands_too(wagers):
    view = TRAINER.vary(f"1/expert/10/190/200/{wagers}/5c 5d Kh 9s 2c", Random(1)).view
    *earlier, bet = view.wagers
    policy = strategy("expert").policy(Spot(10, 200, 190, tuple(earlier)))
    holds = DEALT * policy.probabilities[:, policy.amounts.index(bet)]
    assert holds.sum() > 0.002 and holds[view.hand.strength :].sum() > 0.5 * holds.sum()


def test_the_second_seats_mistakes_against_a_friend_are_practised_from_the_first():
    game, coach = Game(deal_number=1), HEADS_UP.coach(None)
    game.deal()
    game.wager(0)
    game.wager(13)
    view = replace(game.view(Seat.COMPUTER), hand=Hand.parse("Ac Ad Kh Ks 2c"))
    (code,) = TRAINER.worst_mistakes([Decision(view, coach.judge(view, 0))], None)
    again = TRAINER.vary(code, Random(1))
    assert (again.view.turn, again.opponent, answer_to(again)) == (Seat.USER, "expert", Action.CALL)


def test_a_habit_costs_what_review_says_that_its_decisions_cost():
    views, coach = [facing(f"{rank}c Jd Th 7s 2c", 10) for rank in "345" * 4], coach_against("caller")
    decisions = [Decision(view, coach.judge(view, 10)) for view in views]
    (habit,) = TRAINER.habits(decisions)
    assert (habit.key, habit.cost) == ("calling", pytest.approx(sum(each.verdict.cost for each in decisions)))


def test_a_missed_chance_is_no_habit():
    views, coach = [facing(f"{rank}c {rank}d Kh 9s 2c", 10) for rank in "345" * 8], coach_against("classic")
    decisions = [Decision(view, coach.judge(view, 10)) for view in views]
    assert all(decision.verdict.missed for decision in decisions)
    assert TRAINER.habits(decisions) == TRAINER.worst_mistakes(decisions, "classic") == []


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
