import csv
import json
import subprocess
import sys

import pytest
from playing import play_on

from fivecard.cli.commands import _COMMANDS


@pytest.fixture
def played(open_room):
    room = open_room()
    play_on(room.start("poker", deal_number=7))
    return room, play_on(room.start("headsup", {"balance": 900}), 4)


def lines(done):
    assert (done.code, done.err) == (0, "")
    return [json.loads(line) for line in done.out.splitlines()]


def test_history_lists_unfinished_games_without_their_deal_number(run, played):
    poker, match = lines(run("history", "--json"))
    assert (poker["game"], poker["moves"], poker["deal"], poker["assisted"]) == ("poker", 3, 7, True)
    assert (match["moves"], match["deal"], match["outcome"]) == (played[1].position, None, None)
    for flags in ((), ("--csv",), (match["id"],)):
        assert str(played[1].setup.deal_number) not in run("history", *flags).out


def test_history_steps_through_a_game(run, played):
    assert run("history", 2).out.count("Round ") == played[1].view().round_number
    assert run("history", 3).err == "fivecard: The history has no game 3.\n"


def test_a_bots_name_stays_text_in_csv_and_sql(run, open_room):
    room, name = open_room(), "=cmd|'; DROP TABLE games; --,\"\x1b.py:[b]Bot"
    room.custom_bots[name] = "headsup"
    room.start("headsup", opponent=name)
    assert run("stats").out == run("history").out == "No games are on record yet.\n"
    room.database.change("UPDATE games SET played = 1")
    (row,) = csv.DictReader(run("history", "--csv").out.splitlines())
    assert row["opponent"] == "'" + name.replace("\x1b", "\\x1b")
    assert "against [b]Bot" in run("stats").out
    assert lines(run("history", "--json"))[0]["opponent"] == name


def test_stats_has_a_line_for_each_game_and_opponent(run, played):
    match, poker = lines(run("stats", "--json"))
    assert (poker["assisted"]["played"], poker["unassisted"]["played"], poker["hands"]) == (1, 0, 1)
    assert match["balances"] == [each.after[0] for each in played[1].view().rounds]
    assert "1 in 649,740" in run("stats").out


def test_review_takes_the_last_game_a_file_or_an_id(run, played, tmp_path):
    room, match = played
    room.save(match.log, tmp_path / "match.fivecard")
    room.start("poker")
    (last,) = lines(run("review", "--json"))
    assert (last["game"], len(last["decisions"])) == ("headsup", 4)
    assert lines(run("review", tmp_path / "match.fivecard", "--json")) == [last]
    assert "Luck accounts for" in run("review").out
    assert len(lines(run("review", "--id", 1, "--json"))[0]["decisions"]) == 2
    match, poker = (each["accuracy"] for each in lines(run("stats", "--json")))
    assert (match["unassisted"], len(poker["assisted"])) == ([], 1), "Only finished games count."


def test_an_empty_record_says_so(run):
    assert run("stats").out == run("history").out == "No games are on record yet.\n"
    assert (run("review").code, run("history", "--json", "--csv").code) == (2, 2)


@pytest.mark.parametrize("command", _COMMANDS)
def test_every_help_has_an_example(run, command):
    done = run(command, "--help")
    assert (done.code, f"fivecard {command}" in done.out.partition("Example")[2]) == (0, True)


def test_the_shell_gets_completions(run, monkeypatch):
    for name, value in (
        ("_FIVECARD_COMPLETE", "complete_bash"),
        ("COMP_WORDS", "fivecard h"),
        ("COMP_CWORD", "1"),
    ):
        monkeypatch.setenv(name, value)
    assert run().out.split() == ["habits", "history"]


@pytest.mark.parametrize("words", [["--help"], ["--version"], ["history"], ["play", "poker", "--terminal"]])
def test_only_the_window_loads_qt(words):
    command = [sys.executable, "-X", "importtime", "-m", "fivecard", *words]
    done = subprocess.run(command, input="", capture_output=True, text=True, errors="replace", check=True)
    assert "fivecard.cli" in done.stderr
    assert "PySide6" not in done.stderr


def test_a_long_deal_number_is_also_given_as_text(run, open_room):
    play_on(open_room().start("poker", deal_number=2**63 - 1))
    assert lines(run("history", "--json"))[0]["deal_text"] == "9223372036854775807"
    assert (
        next(csv.DictReader(run("history", "--csv").out.splitlines()))["deal_text"] == "#9223372036854775807"
    )
