import json
from contextlib import nullcontext

import pytest

ROYAL = "As Ks Qs Js Ts"
ACES_UP = "Ah Ad 2c 2s Kh"


def assert_refused(result, message):
    assert result.code == 2
    assert message in result.err
    assert result.err.count("\n") == 1


@pytest.mark.parametrize("words", [[ROYAL], ROYAL.split(), ["ace", "of", "spades,", "k♠️q♠️", "🂫", "10S"]])
def test_eval_takes_one_argument_or_several(run, words):
    result = run("eval", *words)
    assert (result.code, result.err) == (0, "")
    assert result.out == "As Ks Qs Js Ts  Royal flush (strength 7462 of 7462, score 684)\n"


def test_eval_as_json(run):
    assert json.loads(run("eval", "--json", ACES_UP).out) == {
        "cards": ["Ah", "Ad", "2c", "2s", "Kh"],
        "category": "two pair",
        "strength": 4874,
        "score": 310,
        "description": "Two pair, aces and twos, king kicker",
    }


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["eval", "As As Kd 7c 2h"], "ace of spades (As) is repeated"),
        (["eval", "As Ks Qs Js"], "has 4"),
        (["eval", "As Ks Qs Js 🃏"], "joker"),
        (["eval", "As Ks Qs Js \udcff"], "not a card"),
        (["eval", ""], "five cards"),
        (["eval"], "either a hand or --file"),
        (["eval", ROYAL, "--file", "-"], "either a hand or --file"),
        (["eval", "--file", "no such file"], "Cannot read no such file"),
        (["eval", "--file", "."], "Cannot read ."),
        (["compare", ROYAL], "two hands or more"),
        (["compare", ROYAL, "Ah Kh Qh Jh 1h"], "Hand 2: '1h' is not a card"),
        (["compare", *ROYAL.split()], "Put each hand in quotes"),
    ],
)
def test_bad_input_gets_one_line_and_exit_code_2(run, words, message):
    result = run(*words)
    assert_refused(result, message)
    assert result.out == ""


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_file_or_standard_input_gives_a_line_for_each_hand(run, tmp_path, flags):
    data = f"Friday\r\n{ROYAL}\r\n\r\n{ACES_UP}".encode("utf-16")
    path = tmp_path / "hands.txt"
    path.write_bytes(data)
    expected = run("eval", ROYAL, *flags).out + run("eval", ACES_UP, *flags).out
    for source in (["--file", path], ["--file", "-"], ["-"]):
        result = run("eval", *source, *flags, stdin=data)
        assert (result.code, result.out, result.err) == (0, expected, "")


def test_a_bad_row_stops_the_run_after_the_rows_above_it(run):
    result = run("eval", "--file", "-", stdin=f"{ROYAL}\nAs Ks\n{ACES_UP}\n")
    assert_refused(result, "standard input, line 2: ")
    assert result.out == run("eval", ROYAL).out


@pytest.mark.parametrize(("rows", "has_bar"), [(10, False), (20_000, True)])
def test_only_a_long_file_gets_a_progress_bar(run, tmp_path, monkeypatch, rows, has_bar):
    reports = []
    monkeypatch.setattr(
        "fivecard.cli.hands.progress", lambda label: nullcontext(lambda *at: reports.append(at))
    )
    path = tmp_path / "hands.txt"
    size = path.write_bytes(f"{ROYAL}\n".encode() * rows)
    assert run("eval", "--file", path).out.count("\n") == rows
    assert reports[-1:] == [(size, size)] * has_bar


@pytest.mark.parametrize(
    ("hands", "winners", "verdict"),
    [
        (
            ["As Ac 2d 2h Qs", ACES_UP],
            [1],
            "Hand 2 wins: both have two pair, aces and twos; the king kicker decides.",
        ),
        (
            ["7c 7d 7h 3s 4s", "8c 5d 4h 3d 2d", ACES_UP],
            [0],
            "Hand 1 wins, ahead of hand 3: three of a kind beats two pair.",
        ),
        ([ROYAL, "8c 5d 4h 3d 2d", "Ac Kc Qc Jc Tc"], [0, 2], "Hands 1 and 3 tie: both have a royal flush."),
        ([ROYAL, "AhKhQhJhTh", "AcKcQcJcTc"], [0, 1, 2], "Hands 1, 2 and 3 tie: all have a royal flush."),
    ],
)
def test_compare_says_who_wins_and_why(run, hands, winners, verdict):
    result = run("compare", *hands)
    listed = "".join(f"{number}. {run('eval', hand).out}" for number, hand in enumerate(hands, 1))
    assert (result.code, result.out, result.err) == (0, f"{listed}{verdict}\n", "")
    assert json.loads(run("compare", "--json", *hands).out) == {
        "winners": winners,
        "hands": [json.loads(run("eval", "--json", hand).out) for hand in hands],
    }


def test_a_shared_card_gets_a_warning_and_the_comparison_goes_on(run):
    result = run("compare", "--json", "As 2d 7c 8h 9h", ROYAL)
    assert result.err == "fivecard: warning: the ace of spades (As) is in hands 1 and 2.\n"
    assert (result.code, json.loads(result.out)["winners"]) == (0, [1])


@pytest.mark.parametrize("command", ["eval", "compare"])
def test_the_help_has_an_example(run, command):
    assert f"Example: fivecard {command} " in run(command, "--help").out
