"""What every game in the catalogue must do."""

import copy
import dataclasses

import pytest
from playing import plain_move

from fivecard import IllegalMoveError
from fivecard.games.catalogue import GAMES, coach_for


@pytest.fixture(params=GAMES.values(), ids=GAMES)
def entry(request):
    return request.param


def states(rules):
    """The game before each move, to its end."""
    while not rules.outcome:
        if rules.turn is None:
            rules.deal()
            continue
        yield rules
        rules.play(plain_move(rules.view(rules.turn)))


def test_the_catalogues_defaults_are_the_rules_own(entry):
    listed, own = entry.rules(deal_number=9, **entry.complete({})), entry.rules(deal_number=9)
    assert [state.view() for state in states(listed)] == [state.view() for state in states(own)]
    assert listed.outcome == own.outcome is not None


def test_views_are_frozen_values(entry):
    view = next(states(entry.rules(deal_number=9))).view()
    assert hash(view) == hash(copy.deepcopy(view))
    with pytest.raises(AttributeError):
        setattr(view, dataclasses.fields(view)[0].name, None)


def test_a_copy_is_independent(entry):
    rules = next(states(entry.rules(deal_number=9)))
    before, twin = rules.view(), copy.deepcopy(rules)
    ending = list(states(twin))[-1].view()
    assert rules.view() == before
    assert list(states(rules))[-1].view() == ending


@pytest.mark.parametrize("move", [-1, 10**9, 0.5, None, "pass", True, [0]])
def test_a_refused_move_changes_nothing(entry, move):
    for _, rules in zip(range(30), states(entry.rules(deal_number=9)), strict=False):
        before = rules.view()
        with pytest.raises(IllegalMoveError):
            rules.play(move)
        assert rules.view() == before


def test_no_move_follows_the_end(entry):
    rules = list(states(entry.rules(deal_number=9)))[-1]
    assert rules.turn is None
    with pytest.raises(IllegalMoveError):
        rules.play(0)


def test_the_coachs_move_is_legal_and_is_the_one_that_it_marks(entry):
    rules, coach = next(states(entry.rules(deal_number=9))), coach_for(entry.name)
    view = rules.view(rules.turn)
    advice = coach.advise(view)
    assert advice.best.move == coach.best_move(view)
    assert advice.best in advice.choices
    rules.play(advice.best.move)
    assert rules.view() != view
