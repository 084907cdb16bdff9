import json

import pytest

PLAYERS = """
class Caller:
    def move(self, view):
        print("thinking")
        return "draw" if view.drawing else "call"

class Crasher:
    def move(self, view):
        return 1 / 0

class Cheat:
    def move(self, view):
        return "raise 5000"

class Mute:
    def move(self, view):
        pass

class Sleeper:
    def move(self, view):
        while True:
            pass
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "players.py").write_text(PLAYERS)
    return tmp_path / "players.py"


def arena(run, *words):
    return run("arena", "--game", "night", "--deal", 7, *words)


def test_each_deal_is_played_from_every_seat(run):
    found = json.loads(arena(run, "always-raise", "always-fold", "always-fold", "--hands", 10, "--json").out)
    # The raiser takes both blinds from the button, and one from each of the blinds' seats.
    assert found["players"][0] == {"bot": "always-raise", "big_blinds_per_100": 100, "standard_error": 0}
    assert (found["hands"], found["limit"], found["balance"], found["deal"]) == (12, "no", 1000, 7)


def test_results_sum_to_nothing_and_a_deal_repeats_them(run):
    words = ("expert", "caller", "folder", "bluffer", "classic", "random", "--limit", "pot", "--hands", 60)
    players = json.loads(arena(run, *words, "--balance", 150, "--json").out)["players"]
    assert sum(player["big_blinds_per_100"] for player in players) == pytest.approx(0)
    assert all(player["standard_error"] > 0 for player in players)
    shown = arena(run, *words, "--balance", 150).out
    assert f"{players[1]['big_blinds_per_100']:+,.1f} ± {players[1]['standard_error']:,.1f}" in shown
    assert "60 hands at pot limit, with 150 chips each" in shown


def test_a_file_with_one_player_needs_no_name(run, tmp_path):
    (tmp_path / "mine.py").write_text(PLAYERS.partition("class Crasher")[0])
    found = json.loads(arena(run, tmp_path / "mine.py", "always-fold", "--hands", 4, "--json").out)
    assert found["players"][0]["bot"] == str(tmp_path / "mine.py")


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        (":Crasher", "ZeroDivisionError: division by zero (players.py, line 9)"),
        (":Cheat", "made the illegal move 'raise 5000' in hand 1"),
        (":Mute", "a move is text"),
        (":Sleeper", "no answer within the time limit"),
        ("", "defines several players"),
    ],
)
def test_a_faulty_player_is_named(run, file, name, fault):
    result = arena(run, "always-call", f"{file}{name}", "--time-limit", 0.5 if name == ":Sleeper" else 10)
    assert (result.code, result.out) == (2, "")
    assert f"{file}{name}" in result.err and fault in result.err and "Traceback" not in result.err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--game night expert", "takes 2 to 6 players, not 1"),
        ("--game night" + " expert" * 7, "takes 2 to 6 players, not 7"),
        ("--game night expert caller --limit half", "--limit must be no, pot or fixed"),
        ("--game night expert caller --hands 0", "The number of hands must be"),
        ("--game night expert caller --balance 0", "A balance must be"),
        ("--game night expert caller --ante 5", "--ante is only for"),
        ("expert caller --hands 5", "--hands is only for Poker Night"),
        ("--game draw expert caller classic", "takes two bots, not 3"),
    ],
)
def test_bad_options_are_refused(run, words, message):
    result = run("arena", *words.split())
    assert result.code == 2 and message in result.err
