"""What every game in the catalogue must do."""

import copy
import dataclasses
from itertools import pairwise

import pytest
from playing import plain_move, session_for

from fivecard import IllegalMoveError
from fivecard.engine.events import news
from fivecard.games.catalogue import GAMES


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


def test_the_coach_offers_only_legal_moves_and_does_not_mark_down_its_own(entry):
    session = session_for(entry.name, 9)
    view, advice = session.view(), session.hint()()
    assert len(advice.choices) > 1
    for choice in advice.choices:
        twin = session_for(entry.name, 9)
        twin.play(choice.move)
        assert twin.view() != view
    assert not session.coach.judge(view, advice.best.move).mistaken


def test_the_events_of_a_round_only_grow(entry):
    views = [rules.view() for _, rules in zip(range(40), states(entry.rules(deal_number=9)), strict=False)]
    for before, now in pairwise(views):
        if getattr(before, "round_number", 1) == getattr(now, "round_number", 1):
            assert news(before, now)
            assert before.events + news(before, now) == now.events
