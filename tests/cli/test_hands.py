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
        (["eval", "--uci", ROYAL], "--uci is for a file"),
        (["compare"], "two hands or more"),
        (["compare", ROYAL, ROYAL, "--file", "-"], "or --file"),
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
        assert (result.code, result.out) == (0, expected)
        assert result.err.endswith(", line 1: skipped the title 'Friday'.\n")


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_eval_reads_its_own_output(run, flags):
    printed = run("eval", "-", *flags, stdin=f"{ROYAL}\n{ACES_UP}\nAh Jh 9h 5h 3h").out
    result = run("eval", "-", *flags, stdin=printed)
    assert (result.code, result.out, result.err) == (0, printed, "")


@pytest.mark.parametrize(
    "data",
    [
        "1,1,2,13,3,10,4,2,1,2,1",
        "1 1 2 13 3 10 4 2 1 2",
        "1.0, 1.0, 2.0, 1.3e+01, 3.0, 10.0, 4.0, 2.0, 1.0, 2.0",
        "S1,C1,S2,C2,S3,C3,S4,C4,S5,C5,CLASS\n1,1,2,13,3,10,4,2,1,2,1",
        "id,S1,C1,S2,C2,S3,C3,S4,C4,S5,C5\n3,1,1,2,13,3,10,4,2,1,2",
        "rank1;suit1;rank2;suit2;rank3;suit3;rank4;suit4;rank5;suit5\n1;1;13;2;10;3;2;4;2;1",
        ",0,1,2,3,4,5,6,7,8,9,10\n0,1,1,2,13,3,10,4,2,1,2,1",
    ],
)
def test_the_uci_numbers_are_read_only_under_their_flag(run, data):
    assert run("eval", "--uci", "-", stdin=data).out == run("eval", "Ah Ks Td 2c 2h").out
    assert run("eval", "-", stdin=data).code == 2


@pytest.mark.parametrize(
    ("flags", "row", "message"),
    [
        ([], "1,10,1,11,1,13,1,12,1,1,9", "add --uci"),
        (["--uci"], "1,10,1,11,1,13,1,12,5,1,9", "'5,1' is not a UCI card"),
        (["--uci"], "1,10,1,11,1,13,1,12,1,-1,9", "'1,-1' is not a UCI card"),
        (["--uci"], "1,10,1,11,1,13,1,12,1,1,10", "not a UCI row"),
        (["--uci"], "1,10,1,11,1,13,1,12,1,10,9", "repeated"),
        (["--uci"], "1,2,,3,1,4,2,1,3,2,1", "not a UCI row"),
        (["--uci"], "NaN,10,1,11,1,13,1,12,1,1,9\n1,10,1,11,1,13,1,12,1,1,9", "line 1"),
        (["--uci"], ",2,1,3,1,4,2,1,3,2,1", "not a UCI row"),
        (["--uci"], ROYAL, "not a UCI row"),
    ],
)
def test_a_bad_row_of_numbers_is_refused(run, flags, row, message):
    assert_refused(run("eval", "-", *flags, stdin=row), message)


def test_a_bad_row_stops_the_run_after_the_rows_above_it(run):
    result = run("eval", "--file", "-", stdin=f"{ROYAL}\nAs Ks\n{ACES_UP}\n")
    assert_refused(result, "standard input, line 2: ")
    assert result.out == run("eval", ROYAL).out


@pytest.mark.parametrize(("rows", "has_bar"), [(10, False), (20_000, True)])
def test_only_a_long_file_gets_a_progress_bar(run, tmp_path, monkeypatch, rows, has_bar):
    reports = []
    monkeypatch.setattr(
        "fivecard.cli.hand_files.progress",
        lambda label: nullcontext(lambda *at: reports.append(at)),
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


def test_compare_gives_each_rows_winner_and_then_the_totals(run):
    rows = [
        ["8c Ts Kc 9h 4s", "7d 2s 5d 3s Ac"],
        [ACES_UP, ROYAL, "7c 7d 7h 3s 4s"],
        [ROYAL, "Ah Kh Qh Jh Th"],
        [ROYAL, "As 2d 7c 8h 9h"],
    ]
    data = "\n".join(map(" ".join, rows))
    totals = "Total of 4 rows: hand 1 wins 1, hand 2 wins 2, hand 3 wins 0, 1 tie.\n"
    warning = "fivecard: warning: standard input, line 4: the ace of spades (As) is in hands 1 and 2.\n"
    lines = [f"{' | '.join(row)}  {run('compare', *row).out.splitlines()[-1]}\n" for row in rows]
    result = run("compare", "--file", "-", stdin=data)
    assert (result.code, result.out, result.err) == (0, "".join(lines) + totals, warning)
    result = run("compare", "--file", "-", "--json", stdin=data)
    assert result.out == "".join(run("compare", "--json", *row).out for row in rows)
    assert result.err == warning + totals
    assert run("compare", "-", "--json", stdin=result.out).out == result.out


@pytest.mark.parametrize(
    "data",
    [
        "AhAd2c2sKhAsKsQsJsTs",
        "Ah,Ad,2c,2s,Kh As,Ks,Qs,Js,Ts",
        "Ah,Ad,2c,2s,Kh,,As,Ks,Qs,Js,Ts",
        f"{ACES_UP} vs. {ROYAL}",
        f"Ann [{ACES_UP}] loses to Bob [{ROYAL}]",
        f"Black: {ACES_UP.upper()}  White: {ROYAL.upper()}",
        f"Player 1: {ACES_UP}; Player 2: {ROYAL}",
        f"Ann;Bob\n{ACES_UP};{ROYAL}",
        f"Hand 2,Hand 1\n{ROYAL},{ACES_UP}",
        ",".join(f"{who} card {n}" for n in "12345" for who in ("Ann", "Bob"))
        + "\nAh,As,Ad,Ks,2c,Qs,2s,Js,Kh,Ts",
        ",".join(f"card {n}" for n in "1234512345") + "\nAh,Ad,2c,2s,Kh,As,Ks,Qs,Js,Ts",
        f",0,1\n0,{ACES_UP},{ROYAL}",
        f"Hand,Player 1,Player 2,Winner\n1,{ACES_UP},{ROYAL},Bob\nTotal,1,1,",
        f"Player 1,Hand 1,Player 2,Hand 2,Winning hand\nAnn,{ACES_UP},Bob,{ROYAL},{ROYAL}",
        "Hand," + ",".join(f"Card {n}" for n in range(1, 11)) + "\n1,Ah,Ad,2c,2s,Kh,As,Ks,Qs,Js,Ts",
        "id," + ",".join(f"p{p}_c{n}" for p in "12" for n in "12345") + "\n1,Ah,Ad,2c,2s,Kh,As,Ks,Qs,Js,Ts",
    ],
)
def test_ways_to_write_a_row_of_two_hands(run, data):
    result = run("compare", "-", "--json", stdin=data)
    assert (result.code, result.out) == (0, run("compare", "--json", ACES_UP, ROYAL).out)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (ROYAL, "line 1: Expected two hands or more of five cards, but it has 5 cards"),
        (f"{ROYAL} {ACES_UP} 3c", "has 11 cards"),
        (f"As Ks Qs Js, Ts {ACES_UP}", "groups of 4, 6"),
        (f"Ann [As Ks Qs Js] Bob [Ts {ACES_UP}]", "groups of 4, 6"),
        (f"Black: As Ks Qs Js  White: Ts {ACES_UP}", "groups of 4, 6"),
        (f"Red: Ax Kx Qx Jx Tx  Black: {ROYAL}  White: {ACES_UP}", "'Ax' is not a card"),
        ("AsKs QsJs TsAh Ad2c 2sKh", "groups of 2, 2, 2, 2, 2"),
        (f"As As Qs Js Ts {ACES_UP}", "repeated"),
        (f"hand 1,hand 2,hand 3\n{ROYAL},,{ACES_UP}", "line 2: Column 2 is empty"),
        (f"1,{ROYAL},{ACES_UP}", "header that names 'hand 1'"),
    ],
)
def test_compare_never_guesses_whose_cards_are_whose(run, data, message):
    result = run("compare", "-", stdin=data)
    assert_refused(result, message)
    assert result.out == ""


@pytest.mark.parametrize("command", ["eval", "compare"])
def test_the_help_has_an_example(run, command):
    assert f"Example: fivecard {command} " in run(command, "--help").out


def test_compare_takes_a_row_of_labelled_hands_as_one_argument(run):
    done = run("compare", "Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C AH")
    assert done.out.endswith("Hand 2 wins: ace high beats king high.\n")
