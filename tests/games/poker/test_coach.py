import re
from dataclasses import replace
from random import Random

import pytest

from fivecard import Hand
from fivecard.engine.review import Decision, Grade, Review
from fivecard.games.poker.entry import POKER

COACH = POKER.coach(None)


def holding(mine, theirs=None):
    view = POKER.rules(deal_number=1).view()
    return replace(view, hand=Hand.parse(mine), opponent_hand=theirs and Hand.parse(theirs))


@pytest.mark.parametrize(
    ("move", "cost", "grade"),
    [(4, 0, Grade.BEST), (3, 0.100123, Grade.MISTAKE), ("find", 0.287605, Grade.BLUNDER)],
)
def test_costs_are_exact(move, cost, grade):
    verdict = COACH.judge(holding("Ah Kh 7h 2h 9c"), move)
    assert (verdict.cost, verdict.grade) == (pytest.approx(cost, abs=2e-6), grade)


def test_a_decided_deal_is_said_to_be_so():
    assert COACH.advise(holding("Ac Ad 7h 2h 9c", "Kc Kd 8h 3s 4c")).why.startswith("You are already ahead")
    assert COACH.advise(holding("Ac Qd 7h 2h 9s", "Kc Kd Kh Ks 4c")).why == "No card can save this deal."


def test_a_hint_says_how_its_figure_comes_from_wins_and_ties():
    advice = COACH.advise(replace(holding("Ah Kh 7h 3c 9c", "Qc Qd 8h 3s 4c"), ties="category"))
    wins, ties, figure = map(float, re.findall(r"([\d.]+)%", advice.why)[:3])
    assert f"{figure}%" == advice.best.figure and figure == pytest.approx(wins + ties / 2, abs=0.11)
    assert advice.choice("find").label == "Find winner"


def test_decided_deals_do_not_make_up_for_a_blunder():
    lost, open_ = holding("Ac Qd 7h 2h 9s", "Kc Kd Kh Ks 4c"), holding("Ah Kh 7h 2h 9c", "3c 3d 8s Js 4c")
    decisions = tuple(Decision(view, COACH.judge(view, "find")) for view in [open_] + [lost] * 9)
    assert Review("", decisions).accuracy < 0.05


def test_random_play_scores_low_and_the_coachs_own_scores_in_full_even_when_it_loses():
    def accuracy(choose):
        decisions, outcomes = [], set()
        for number in range(1, 31):
            game = POKER.rules(deal_number=number)
            while not game.outcome:
                view = game.view()
                game.play(move := choose(view) if view.replacements_left else "find")
                decisions += [Decision(view, verdict)] if (verdict := COACH.judge(view, move)) else []
            outcomes.add(game.outcome)
        assert "lost" in outcomes
        return Review("", tuple(decisions)).accuracy

    dice = Random(1)
    assert accuracy(lambda view: dice.choice(["find", 0, 1, 2, 3, 4])) < 0.35
    assert accuracy(lambda view: COACH.advise(view).best.move) == 1
