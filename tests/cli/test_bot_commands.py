import json
import re
import sys
from pathlib import Path

import pytest

from fivecard.games.headsup.exploit import matches

SOURCE = """
from fivecard.bots import from_function

print("loading")

@from_function
def caller(hand, spot):
    return spot.to_call

@from_function
def cheat(hand, spot):
    return spot.balance + 1
"""


@pytest.fixture
def bot_file(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    path = tmp_path / "bot.py"
    path.write_text(SOURCE)
    return path


def test_exploit_calls_the_grid_a_lower_bound_and_says_where_it_leaks(run):
    result = run("exploit", "always-fold")
    assert result.code == 0
    assert "at least 50.00% of the ante" in result.out
    assert "lower bound" in result.out
    assert "25.00%  It can be bluffed: it folds 100% of the time to an opening bet of 1." in result.out


def test_exploit_with_all_amounts_is_exact(run):
    result = run("exploit", "always-fold", "--balance", 60, "--ante", 4, "--all-amounts")
    assert "wins 50.00% of the ante from always-fold: 2.000 chips a round" in result.out
    assert "lower bound" not in result.out


def test_exploit_as_json(run):
    found = json.loads(run("exploit", "always-fold", "--balance", 20, "--json").out)
    assert found["exploitability"] == pytest.approx(0.5)
    assert found["lower_bound"] is False
    assert found["leaks"][0]["cost"] == pytest.approx(0.25)


def test_arena_in_words(run):
    assert "always-fold loses 5.000 chips a round" in run("arena", "always-fold", "always-all-in").out
    assert "breaks even" in run("arena", "always-call", "always-all-in").out


def test_arena_matches(run):
    words = ("arena", "always-all-in", "always-fold", "--balance", 30, "--matches", 10, "--deal", 7)
    assert "It won 10 of 10 matches from deal 7: a win rate of 100.0% (95% interval" in run(*words).out
    found = json.loads(run(*words, "--json").out)
    assert (found["chips_per_round"], found["win_rate"], found["deal"]) == pytest.approx((5, 1, 7))
    assert 0.4 < found["interval"][0] < found["interval"][1] == 1


def test_arena_says_when_matches_were_stopped(run, monkeypatch):
    monkeypatch.setattr(matches, "MAX_ROUNDS", 5)
    assert "2 had not ended after 5 rounds" in run("arena", "always-call", "always-call", "--matches", 2).out


def test_the_manuals_first_bot_is_ten_lines_and_plays_legally(run, bot_file):
    page = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
    source = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    assert len([line for line in source.splitlines() if line]) <= 10
    bot_file.write_text(source)
    name = f"{bot_file}:Steady"
    assert json.loads(run("arena", name, "always-call", "--json").out)["chips_per_round"] > 0
    assert json.loads(run("exploit", name, "--balance", 25, "--json").out)["exploitability"] > 0


def test_what_a_custom_bot_prints_stays_out_of_the_json(run, bot_file):
    result = run("arena", f"{bot_file}:caller", "always-call", "--json")
    assert json.loads(result.out)["chips_per_round"] == 0
    assert result.err == "loading\n"
    assert json.loads(run("exploit", f"{bot_file}:caller", "--balance", 12, "--json").out)["leaks"]


@pytest.mark.parametrize("words", [["exploit"], ["arena", "classic"], ["arena", "--matches", 2, "classic"]])
def test_an_illegal_wager_names_the_bot_and_the_spot(run, bot_file, words):
    result = run(*words, f"{bot_file}:cheat")
    assert (result.code, result.out) == (2, "")
    assert "bot.py:cheat made the illegal wager" in result.err
    assert "Spot(ante=10, balance=" in result.err


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("exploit nobody", "no bot called 'nobody'"),
        ("exploit classic --ante 0", "The ante must be"),
        ("exploit classic --balance 1000001", "A balance must be"),
        ("arena classic random --balance -3", "A balance must be"),
        ("arena classic random --matches 0", "The number of matches must be"),
        ("arena classic random --matches 2 --deal 0", "A deal number must be"),
        ("arena classic random --deal 5", "--deal needs --matches"),
    ],
)
def test_bad_input_is_one_plain_line(run, words, complaint):
    result = run(*words.split())
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert complaint in result.err
