import json

import pytest

from fivecard import Card, Hand
from fivecard.games.poker.odds import poker_odds

HAND, AGAINST = "Ah Kh 7h 2h 9c", "Qs Qd 8c 5d 3s"


def test_json_gives_equities_in_the_order_typed(run):
    found = json.loads(run("odds", "9c Ah 7h Kh 2h", "--against", AGAINST, "--json").out)
    assert found["stand"] == 0
    assert found["replace"] == pytest.approx([0.592334, 0.209059, 0.317073, 0.209059, 0.317073], abs=5e-7)
    assert found["chances"]["stand"] == {"win": 0, "tie": 0, "loss": 1}


def test_the_hand_needs_no_quotes(run):
    assert run("odds", *HAND.split(), "--against", AGAINST).out.startswith(f"{HAND} against {AGAINST},")


def test_the_table_marks_the_best_move(run):
    lines = run("odds", HAND).out.splitlines()
    assert [line.split() for line in lines if line.endswith("best")] == [
        ["Replace", "9c", "75.51%", "0.01%", "24.48%", "75.52%", "best"]
    ]


def test_the_tie_rule_and_a_discard_reach_the_odds(run):
    found = json.loads(run("odds", HAND, "--ties", "category", "--discarded", "3h", "--json").out)
    expected = poker_odds(Hand.parse(HAND), None, [Card.parse("3h")], "category")
    assert found["replace"] == [move.equity for move in expected.replace]


def test_after_two_discards_only_standing_is_left(run):
    words = ["odds", HAND, "--discarded", "3h", "--discarded", "4h"]
    assert json.loads(run(*words, "--json").out)["replace"] == []
    assert "Both replacements are used" in run(*words).out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--against", "Ah Qd 8c 5d 3s"], "Ah is in both"),
        (["--against", ""], "five"),
        (["--discarded", "Kh"], "Kh is in both"),
        (["--discarded", "Zz"], "Zz"),
        (["--ties", "score"], "strength or category"),
    ],
)
def test_bad_input_is_one_plain_line(run, words, cause):
    result = run("odds", HAND, *words)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err
