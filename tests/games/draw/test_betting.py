import pytest

from fivecard.errors import IllegalMoveError
from fivecard.games.draw.betting import LINES, START, Phase, Role, spot_at, steps_to

BUTTON, BIG_BLIND = Role


@pytest.mark.parametrize(
    ("history", "comparison", "won"),
    [
        ("f", 1, -5),
        ("rf", -1, 10),
        ("cc/33/cc", 1, 10),
        ("rc/31/rf", 1, -20),
        ("rrrc/00/rrrrc", -1, -120),
        ("crc/05/crc", 0, 0),
    ],
)
def test_what_the_button_wins(history, comparison, won):
    end = spot_at(history)
    assert end.over and not end.steps
    assert (end.winnings(BUTTON, comparison), end.winnings(BIG_BLIND, -comparison)) == (won, -won)


@pytest.mark.parametrize(
    ("history", "actor", "pot", "moves"),
    [
        ("", BUTTON, 15, {"fold": 0, "call": 5, "raise": 15}),
        ("c", BIG_BLIND, 20, {"check": 0, "raise": 10}),
        ("rrr", BIG_BLIND, 70, {"fold": 0, "call": 10}),
        ("crrr", BUTTON, 70, {"fold": 0, "call": 10}),
        ("rc/31/", BIG_BLIND, 40, {"check": 0, "bet": 20}),
        ("rc/31/cr", BIG_BLIND, 60, {"fold": 0, "call": 20, "raise": 40}),
        ("rc/31/rrr", BUTTON, 140, {"fold": 0, "call": 20, "raise": 40}),
        ("rc/31/rrrr", BIG_BLIND, 180, {"fold": 0, "call": 20}),
    ],
)
def test_who_may_do_what(history, actor, pot, moves):
    spot = spot_at(history)
    assert (spot.actor, spot.pot) == (actor, pot)
    assert {spot.word(step): spot.cost(step) for step in spot.steps} == moves


def test_the_big_blind_draws_first():
    first, second = spot_at("rc/"), spot_at("rc/3")
    assert (first.phase, first.actor, second.phase, second.actor) == (
        Phase.DRAW,
        BIG_BLIND,
        Phase.DRAW,
        BUTTON,
    )
    assert [second.drawn_by(role) for role in Role] == [None, 3]
    assert second.after("1").history == "rc/31/"
    assert second.after("1").drawn_by(BUTTON) == 1


def test_seven_first_bettings_lead_to_the_draw():
    assert {line.history for line in LINES} == {"cc/", "crc/", "crrc/", "crrrc/", "rc/", "rrc/", "rrrc/"}
    assert spot_at("crc/25/cr").line.history == "crc/"


def test_the_steps_to_a_spot():
    path = [(spot.history, step) for spot, step in steps_to(spot_at("rc/31/c"))]
    assert path == [("", "r"), ("r", "c"), ("rc/", "3"), ("rc/3", "1"), ("rc/31/", "c")]
    assert steps_to(START) == []


@pytest.mark.parametrize(
    "history", ["cf", "rrrr", "fc", "rc", "r/c", "/", "rc/6", "rc/31", "rc/311/", "rc/31/f", "R", None, ["r"]]
)
def test_what_is_no_history_is_refused(history):
    with pytest.raises(IllegalMoveError, match="history"):
        spot_at(history)
