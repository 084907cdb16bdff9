"""A class's bots in one tournament."""

import csv
import json
import multiprocessing
import sys
from collections import Counter
from math import hypot

import pytest

from fivecard.engine.measures import Estimate, Study
from fivecard.engine.tournament import RANKINGS, Tournament
from fivecard.games.draw.exploit import arena as draw
from fivecard.games.headsup.exploit.arena import chips_per_round, entrant_named

SMALL = ("--balance", 13)
FUNCTION = "from fivecard.bots import from_function\n{}\n@from_function\ndef Bot(hand, spot):\n    {}\n"
BY_STRENGTH = "return min(spot.to_call + hand.strength % 3, spot.max_wager) if hand.strength > 2000 else 0"


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    return write


def standings(run, *words):
    before = set(multiprocessing.active_children())
    done = run("tournament", *words, "--json")
    assert (done.code, done.err, set(multiprocessing.active_children()) - before) == (0, "", set())
    return {row["bot"].replace("\\", "/"): row for row in json.loads(done.out)["standings"]}


def test_every_pair_is_as_the_arena_counts_it(run, write):
    write("bot.py", FUNCTION.format("", BY_STRENGTH))
    found = standings(run, "always-fold", "bot.py:Bot", "classic", *SMALL)
    assert list(found) == ["classic", "bot.py:Bot", "always-fold"]
    for name, row in found.items():
        exact = {
            other: chips_per_round(entrant_named(name), entrant_named(other), balance=13)
            for other in found.keys() - {name}
        }
        assert row["against"] == pytest.approx(exact, abs=1e-9)
        assert row["chips_per_round"] == pytest.approx(sum(exact.values()) / 2)
        assert (row["forfeit"], row["standard_error"]) == (None, 0)
    assert found["always-fold"]["leak"].startswith("It can be bluffed")
    assert found["always-fold"]["leak_cost"] == pytest.approx(2.5)


def test_a_folder_of_submissions_each_with_its_own_helper(run, write):
    for student, wager in (("ann", "spot.max_wager"), ("bob", "0")):
        write(f"class/{student}/bot.py", FUNCTION.format("import helper", "return helper.wager(spot)"))
        write(f"class/{student}/helper.py", f"def wager(spot):\n    return {wager}\n")
    write("class/bob/helper.py", "import tools.sizes\ndef wager(spot):\n    return tools.sizes.BET\n")
    write("class/bob/tools/sizes.py", "from .least import BET")
    write("class/bob/tools/least.py", "BET = 0")
    write("class/cy.py", "def Bot(hand, spot):\n    return 0\n")
    write("class/__MACOSX/._cy.py", "\0")
    write("class/ann/env/pyvenv.cfg", "")
    write("class/ann/env/site.py", "")
    found = standings(run, "class", *SMALL)
    assert [(name, row["rank"]) for name, row in found.items()] == [
        ("class/ann/bot.py:Bot", 1),
        ("class/bob/bot.py:Bot", 2),
        ("class/cy.py", None),
    ]
    assert found["class/ann/bot.py:Bot"]["chips_per_round"] == pytest.approx(5)
    assert "defines no bot" in found["class/cy.py"]["forfeit"]


FAULTS = {
    "raises": ("return 1 / 0", "ZeroDivisionError: division by zero (raises.py, line 5)"),
    "cheats": ("return 1000", "illegal wager 1000"),
    "exits": ("os._exit(3)", "its process ended, with exit code 3"),
    "asks": ("return int(input())", "EOFError"),
    "rolls": ("return spot.to_call if random.random() < 0.5 else 0", "Return probabilities"),
}
if sys.platform == "linux":
    FAULTS["eats"] = ("return bytes(3 << 30)[0]", "out of memory")


def test_a_fault_is_a_forfeit_and_spoils_nothing(run, write):
    for name, (code, _) in FAULTS.items():
        write(f"{name}.py", FUNCTION.format("import os, random", code))
    write("prints.py", FUNCTION.format("import os; os.write(1, b'{'); print(1)", "return spot.max_wager"))
    found = standings(run, *(f"{name}.py:Bot" for name in (*FAULTS, "prints")), "always-fold", *SMALL)
    assert [row["chips_per_round"] for row in found.values()] == pytest.approx([5, -5] + [None] * len(FAULTS))
    assert list(found["always-fold"]["against"]) == ["prints.py:Bot"]
    for name, (_, reason) in FAULTS.items():
        assert reason in found[f"{name}.py:Bot"]["forfeit"]


def test_a_file_that_fails_to_load_forfeits_though_a_neighbour_imports_it(run, write):
    write("class/ann.py", "def Bot(hand, spot:\n")
    write("class/bob.py", FUNCTION.format("", "if not spot.ante:\n        import ann\n    return 0"))
    found = standings(run, "class", *SMALL)
    assert "SyntaxError" in found["class/ann.py"]["forfeit"] and found["class/bob.py:Bot"]["rank"] == 1


def test_copies_are_pointed_out_and_warnings_reach_the_teacher(run, write):
    write("copy.py", "from fivecard.bots import *\nclass Bot:\n    policy = strategy('classic').policy")
    write("a.py", FUNCTION.format("", BY_STRENGTH))
    write("b.py", FUNCTION.format("", f"if hand.category == 'pair': return 0\n    {BY_STRENGTH}"))
    write("near.py", FUNCTION.format("", BY_STRENGTH.replace("2000", "2001")))
    found = standings(run, ".", *SMALL)
    assert {name: row["same_as"] for name, row in found.items()} == {
        "copy.py:Bot": ["classic"],
        "a.py:Bot": ["b.py:Bot"],
        "b.py:Bot": ["a.py:Bot"],
        "near.py:Bot": [],
    }
    assert [name for name, row in found.items() if row["warnings"]] == ["b.py:Bot"]
    (warning,) = found["b.py:Bot"]["warnings"]
    assert warning.startswith("No category is called 'pair'") and warning.endswith("(b.py, line 5)")


def test_each_way_to_rank():
    played = Tournament(1, None)
    played.entered = ["fleecer", "sound", "safe", "weak"]
    gains = {(0, 1): -1, (0, 2): -1, (0, 3): 40, (1, 2): 0.1, (1, 3): 2, (2, 3): 1}
    for number, name in enumerate(played.entered):
        played.studies[name] = Study(None, [5, 0.2, 0.1, 4][number], number)
    for pairing, mean in zip(played.pairings, gains.values(), strict=True):
        played.record(pairing, Estimate(mean))
    assert {by: played.standings(by)[0].bot for by in RANKINGS} == {
        "mean": "fleecer",
        "wins": "sound",
        "exploitability": "safe",
    }
    played.record(played.pairings[3], Estimate(0.1, 0.06))
    assert [each.pairings_won for each in played.standings("wins")] == [2, 2, 1, 0]


def test_against_a_panel_no_figure_depends_on_a_classmate(run):
    words = (
        "--against",
        "always-call",
        "--against",
        "shark",
        *SMALL,
        "--rounds",
        2,
        "--runs",
        2,
        "--deal",
        9,
    )
    alone = standings(run, "classic", *words)
    together = standings(run, "always-call", "classic", *words)
    assert list(alone) == ["classic"] and set(together) == {"always-call", "classic"}
    assert alone["classic"]["against"] == together["classic"]["against"]
    assert list(alone["classic"]["against"]) == ["always-call", "shark"]
    assert together["always-call"]["against"]["always-call"] == 0


def test_a_fault_in_the_panel_ranks_nobody(run, write):
    write("bot.py", FUNCTION.format("", "return 1 / 0"))
    done = run("tournament", "classic", "--against", "bot.py", *SMALL)
    assert (done.code, done.out) == (2, "") and "bot.py:Bot of the panel failed" in done.err


def test_a_bot_that_hangs_forfeits_with_the_spot(run, write):
    write("bot.py", FUNCTION.format("", "while True: pass"))
    found = standings(run, "bot.py:Bot", "always-fold", "--time-limit", 2, *SMALL)
    assert "opponent_balance=3, wagers=()): it gave no answer within" in found["bot.py:Bot"]["forfeit"]
    assert found["always-fold"]["rank"] == 1


def test_a_bot_is_asked_each_question_twice_however_many_it_plays(run, write, tmp_path):
    note = "if hand.strength == 7462: print(spot.wagers, file=LOG, flush=True)\n    "
    write("bot.py", FUNCTION.format("LOG = open('asked', 'a')", note + BY_STRENGTH))
    standings(run, "bot.py:Bot", "random", "always-all-in", "always-min-raise", "--balance", 16)
    asked = Counter((tmp_path / "asked").read_text().splitlines())
    assert len(asked) > 8 and set(asked.values()) == {2}


def test_a_bot_that_learns_gets_an_error_and_the_arenas_figure(run):
    words = (*SMALL, "--rounds", 3, "--runs", 2, "--deal", 9)
    found = standings(run, "shark", "always-call", "classic", *words)
    alone = json.loads(run("arena", "shark", "always-call", *words, "--json").out)
    shark = found["shark"]
    assert shark["against"]["always-call"] == pytest.approx(alone["chips_per_round"])
    assert shark["standard_error"] == pytest.approx(hypot(*shark["errors"].values()) / 2)
    assert found["classic"]["errors"]["always-call"] == 0 < shark["standard_error"]


def test_the_tables_for_people_and_spreadsheets(run, write):
    write("=sum.py", "raise ValueError('\\x1b[2J')")
    words = ("tournament", "always-call", "=sum.py", "always-fold", "always-all-in", *SMALL)
    said = [" ".join(line.split()) for line in run(*words).out.splitlines()]
    leaky = json.loads(run("exploit", "always-all-in", *SMALL, "--json").out)["exploitability"]
    assert {f"1 always-all-in +2.500 1 of 2 {leaky:.2%} of the ante", "3 always-fold -5.00 +0.00 ·"} <= set(
        said
    )
    assert said[-1] == r"=sum.py Cannot load =sum.py: ValueError: \x1b[2J (=sum.py, line 1)"
    first, *_, last = csv.DictReader(run(*words, "--csv").out.splitlines())
    assert (first["bot"], float(first["against always-fold"])) == ("always-all-in", pytest.approx(5))
    assert (last["bot"], last["rank"], last["chips_per_round"]) == ("'=sum.py", "", "")


def test_draw_is_counted_exactly_where_it_can_be_and_sampled_elsewhere(run, write):
    write(
        "bot.py",
        "import numpy as np\n"
        "from fivecard.bots import draw_strategy\n"
        "class Left:\n"
        "    def policy(self, history, hands):\n"
        "        if history.count('/') == 1:\n"
        "            return np.eye(32)[[7] * len(hands)]\n"
        "        return draw_strategy('always-call').policy(history, hands)\n",
    )
    found = standings(run, "classic", "always-raise", "bot.py:Left", "--game", "draw", "--deal", 1)
    classic, raiser = map(draw.entrant_named, ("classic", "always-raise"))
    exact = (draw.button_winnings(classic, raiser) - draw.button_winnings(raiser, classic)) / 2
    against, errors = found["classic"]["against"], found["classic"]["errors"]
    assert (against["always-raise"], errors["always-raise"]) == pytest.approx((exact, 0), abs=1e-9)
    # Throwing any three cards leaves a hand as random as standing pat does.
    assert against["bot.py:Left"] == pytest.approx(1.03, abs=4 * errors["bot.py:Left"])
    assert 0 < errors["bot.py:Left"] < 0.02
    assert "can be bluffed" in found["classic"]["leak"]
    assert found["classic"]["exploitability"] == pytest.approx(0.4872, abs=1e-4)
    assert found["classic"]["real_deck_lower_bound"] == pytest.approx(0.49, abs=0.04)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("classic", "two bots or more, and found 1"),
        ("classic classic", "two bots or more"),
        ("classic clasic", "no bot, Python file or folder called 'clasic'"),
        ("classic .", "no Python file in"),
        ("classic expert --rank-by luck", "must be mean, wins or exploitability"),
        ("classic expert --json --csv", "not both"),
        ("classic expert --time-limit nan", "more than 0 seconds"),
        ("classic expert --ante 0", "The ante must be"),
        ("classic expert --game draw --ante 5", "--ante is only for Heads-Up"),
        ("classic expert --game squares", "must be headsup or draw"),
    ],
)
def test_bad_input_is_one_plain_line(run, write, words, complaint):
    done = run("tournament", *words.split())
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
    assert complaint in done.err
