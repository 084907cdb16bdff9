import json
import multiprocessing
import re
import subprocess
import sys

import pytest

from fivecard import Hand
from fivecard.errors import OptionError
from fivecard.games.headsup.exploit import best_response, matches

SOURCE = """
from fivecard.bots import from_function, strategy

print("loading")

@from_function
def caller(hand, spot):
    return spot.to_call

@from_function
def cheat(hand, spot):
    return spot.balance + 1

@from_function
def stubborn(hand, spot):
    while True:
        try:
            9**9**9
        except BaseException:
            pass

class Wakes:
    rounds = 0

    def observe(self, played):
        self.rounds += 1
        print("told", self.rounds)

    def policy(self, spot):
        return strategy("always-all-in" if self.rounds >= 4 else "always-fold").policy(spot)
"""


@pytest.fixture
def capsys(capfd):
    """A user's bot prints from a process of its own."""
    return capfd


@pytest.fixture
def bot_file(tmp_path):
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


@pytest.mark.parametrize(("rounds", "chips"), [(4, 0), (10, 3)])
def test_arena_measures_a_learner_over_its_first_rounds(run, bot_file, rounds, chips):
    # Against always-fold it breaks even for four rounds, and then wins 5 a round.
    words = (f"{bot_file}:Wakes", "always-fold", "--rounds", rounds, "--runs", 3, "--json")
    found = json.loads(run("arena", *words).out)
    assert (found["chips_per_round"], found["standard_error"]) == pytest.approx((chips, 0), abs=1e-9)
    assert (found["learning_rounds"], found["runs"]) == (rounds, 3)
    swapped = json.loads(run("arena", words[1], words[0], *words[2:]).out)
    assert swapped["chips_per_round"] == pytest.approx(-chips, abs=1e-9)


def test_a_learner_learns_in_matches_and_begins_each_afresh(run, bot_file):
    words = (f"{bot_file}:Wakes", "always-fold", "--rounds", 1, "--runs", 2, "--matches", 4, "--json")
    result = run("arena", *words)
    found, told = json.loads(result.out), re.findall(r"told (\d+)", result.err)
    assert (found["won"], len(told), told.count("1")) == (4, found["rounds"] + 2, 4 + 2)


def test_arena_gives_the_sharks_error_and_repeats_from_a_deal(run):
    words = ("arena", "shark", "always-call", "--rounds", 3, "--runs", 2, "--deal", 9)
    said = run(*words).out
    assert "first 3 rounds" in said and "standard error of" in said
    assert run(*words).out == said


def test_exploit_says_that_a_learner_has_seen_nothing(run):
    assert "before it has seen anything" in run("exploit", "shark", "--balance", 13).out


@pytest.mark.parametrize(
    ("words", "slow"),
    [
        ("exploit classic --all-amounts --balance 1000000", True),
        ("arena expert classic --matches 1000000", True),
        ("arena shark classic --rounds 10000 --runs 1000", True),
        ("exploit classic --all-amounts", False),
        ("exploit classic --balance 1000000", False),
        ("arena expert classic --matches 2000", False),
    ],
)
def test_hours_of_work_are_announced_before_they_start(run, monkeypatch, words, slow):
    def stop(*arguments, **options):
        raise OptionError("The work began.")

    for module, work in ((best_response, "exploit"), (matches, "play_matches"), (matches, "learn")):
        monkeypatch.setattr(module, work, stop)
    *warning, last = run(*words.split()).err.splitlines()
    assert "The work began." in last
    assert [bool(re.search(r"about [\d,]+ (hour|day)", line)) for line in warning] == [True] * slow


@pytest.mark.parametrize("words", [["exploit"], ["arena", "classic"]])
def test_a_bot_that_never_answers_is_stopped_with_the_spot(run, bot_file, words):
    result = run(*words, f"{bot_file}:stubborn", "--time-limit", 2)
    assert (result.code, result.out, multiprocessing.active_children()) == (2, "", [])
    assert re.search(r"stubborn failed in Spot\(ante=10.*: it gave no answer .* limit of 2 s", result.err)


def test_a_script_with_no_main_guard_can_measure_a_bot(bot_file, tmp_path):
    words = ["arena", f"{bot_file}:caller", "always-call", "--json"]
    (tmp_path / "script.py").write_text(f"from fivecard import Game\nGame.main({words!r})")
    assert json.loads(subprocess.check_output([sys.executable, tmp_path / "script.py"]))["ante"] == 10


def test_samples_are_the_hands_that_went_worst(run):
    words = ("arena", "always-call", "always-all-in", "--samples", 2, "--deal", 3)
    samples = json.loads(run(*words, "--json").out)["samples"]
    assert [sample["chips"] for sample in samples] == [-200, -200]
    for sample in samples:
        (ours,), (theirs,) = sample["hands"]
        assert Hand.parse(ours) < Hand.parse(theirs)
        assert sample["moves"] == [[1, "190 (bet)"], [0, "190 (call)"]]
        assert f"always-call loses 200 chips.\n  always-call    {ours}  " in run(*words).out


def test_what_a_custom_bot_prints_stays_out_of_the_json(run, bot_file):
    result = run("arena", f"{bot_file}:caller", "always-call", "--json")
    assert json.loads(result.out)["chips_per_round"] == 0
    assert result.err == "loading\n" * 2  # The check for dice loads a second copy.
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
        ("arena classic random --samples 201", "The number of samples must be"),
        ("arena classic random --time-limit 0", "--time-limit must be"),
        ("arena shark random --rounds 0", "The number of rounds must be"),
        ("arena shark random --runs 1", "The number of runs must be"),
        ("arena shark random --ante 0", "The ante must be"),
    ],
)
def test_bad_input_is_one_plain_line(run, words, complaint):
    result = run(*words.split())
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert complaint in result.err
