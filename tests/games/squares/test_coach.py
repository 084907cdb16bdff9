from random import Random

from fivecard.engine.review import Decision, Grade, Review
from fivecard.games.squares.entry import SQUARES

COACH = SQUARES.coach(None)


def reviewed(choose, number=1):
    game, decisions = SQUARES.rules(deal_number=number), []
    while (view := game.view()).card:
        game.play(cell := choose(view))
        decisions += [Decision(view, verdict)] if (verdict := COACH.judge(view, cell)) else []
    return Review(COACH.basis, tuple(decisions))


def test_the_coachs_own_placements_are_all_best():
    review = reviewed(lambda view: COACH.advise(view).best.move)
    assert (review.accuracy, review.mistakes(), len(review.decisions)) == (1, [], 24)


def test_random_placements_score_low_and_the_costliest_are_explained():
    dice = Random(1)
    review = reviewed(lambda view: dice.choice([cell for cell in range(25) if not view.grid[cell]]))
    assert review.accuracy < 0.35
    worst = review.decisions[review.mistakes()[0]].verdict
    assert worst.grade is Grade.BLUNDER and worst.cost > 8
    assert worst.reason.startswith(f"The best cell is {worst.best.label[-2:]}. It ")


def test_a_shuffle_is_not_graded():
    assert COACH.judge(SQUARES.rules(deal_number=1).view(), "shuffle") is None
