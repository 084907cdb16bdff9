"""A student's first bots: their neighbours, their dice and their mistakes."""

import sys

import pytest

from fivecard import Hand
from fivecard.bots import Spot, draw_strategy, strategy
from fivecard.engine import bot_process
from fivecard.engine.user_bots import bots_in, helpers_among
from fivecard.errors import BotError
from fivecard.games.draw.exploit import arena as draw
from fivecard.games.headsup.exploit.arena import chips_per_round, entrant_named

OPENING = Spot(10, 200, 190)
FUNCTION = "from fivecard.bots import from_function\n{}\n@from_function\ndef Bot(hand, spot):\n    {}\n"


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
        return f"{tmp_path / name}:Bot"

    return write


@pytest.mark.parametrize(
    ("top", "code"),
    [
        ("import helper", "return helper.bet()"),
        ("from helper import bet", "return bet()"),
        ("", "import helper; return helper.bet()"),
        ("import tools.sizes", "return tools.sizes.BET"),
        ("import importlib; sizes = importlib.import_module('tools.sizes')", "return sizes.BET"),
        (
            "import os, sys; sys.path.insert(0, os.path.dirname(__file__))\nimport helper",
            "return helper.bet()",
        ),
    ],
)
def test_each_bot_has_its_own_neighbours(write, top, code):
    bots = []
    for bet in (1, 2):
        write(f"{bet}/helper.py", "def bet():\n    from tools import sizes\n    return sizes.BET")
        write(f"{bet}/tools/sizes.py", f"BET = {bet}")
        bots.append(strategy(write(f"{bet}/bot.py", FUNCTION.format(top, code))))
    assert [bot.policy(OPENING).amounts for bot in bots] == [(1,), (2,)]


def test_a_missing_helper_is_not_borrowed_from_another_bot(write):
    write("a/helper.py", "")
    strategy(write("a/bot.py", FUNCTION.format("import helper", "return 0")))
    with pytest.raises(BotError, match="No module named 'helper'"):
        strategy(write("b/bot.py", FUNCTION.format("import helper", "return 0")))


def test_a_pickle_finds_its_class_beside_the_bot(write):
    write("model.py", "class Model:\n    bet = 7")
    top = r"import pickle; model = pickle.loads(b'cmodel\nModel\n.')"
    assert strategy(write("bot.py", FUNCTION.format(top, "return model.bet"))).policy(OPENING).amounts == (7,)
    assert "model" not in sys.modules


def test_a_files_bots_are_those_that_it_defines_and_does_not_build_on(write):
    write("other.py", FUNCTION.format("", "return 0"))
    file = write(
        "bot.py",
        "from fivecard.bots import Strategy, from_function, strategy\n"
        "from other import Bot as Theirs\n"
        "classic = strategy('classic')\n"
        "class Base:\n    policy = classic.policy\n"
        "class Child(Base): pass\n"
        "class Sized(Base): pass\n"
        "small, _spare = Sized(), Sized()\n"
        "plain = from_function(lambda hand, spot: 0)\n",
    ).removesuffix(":Bot")
    assert bots_in(file) == [f"{file}:{name}" for name in ("Child", "small", "plain")]
    renamed = write("renamed.py", "from fivecard.bots import *\nBot = strategy('expert')")
    assert bots_in(renamed.removesuffix(":Bot")) == [renamed]


def test_only_a_file_that_another_really_imports_is_a_helper(write, tmp_path):
    helpers = ["bots/late.py", "bots/second.py", "bots/tools/sizes.py"]
    for name in (*helpers, "bots/strategy.py", "bots/random.py", "bots/old.py"):
        write(name, "")
    imports = "from fivecard.bots import strategy\nimport random as r, second\nfrom tools.sizes import BET\n"
    write("bots/ann.py", imports + "# import old\ndef bet():\n    import late")
    assert helpers_among(list(tmp_path.rglob("*.py"))) == {
        tmp_path / name: tmp_path / "bots" for name in helpers
    }


def test_a_slip_in_the_name_is_put_right(write):
    file = write("bot.py", FUNCTION.format("", "return 0")).removesuffix(":Bot")
    with pytest.raises(BotError, match=r"as in .*bot\.py:Name"):
        strategy(file)
    with pytest.raises(BotError, match=r"defines no bot\. It has Bot\."):
        strategy(f"{file}:bot")


LOOK_UPS = ["5 * ({} in BETS)", "5 * ({} in {{{key}}})", "BETS.get({}, 0)", "5 * ({} in set([{key}]))"]


@pytest.mark.parametrize("code", LOOK_UPS)
def test_a_category_is_found_among_names(write, code):
    line = code.format("hand.category", key="'flush'")
    bot = strategy(write("bot.py", FUNCTION.format("BETS = {'flush': 5}", f"return {line}")))
    assert [bot(Hand.parse(f"As Ks Qs Js {last}"), OPENING) for last in ("9s", "9h")] == [5, 0]


@pytest.mark.parametrize("code", [*LOOK_UPS, "BETS[{}]"])
@pytest.mark.parametrize(("key", "found"), [("5", "5"), ("2 + 3", "5"), ("'Flush'", "'Flush'")])
def test_a_key_that_equals_a_category_but_would_not_find_it_is_an_error(write, code, key, found):
    def ask(kind):
        body = f"kind = {kind}; return {code.format('kind', key=key)}"
        bot = strategy(write("bot.py", FUNCTION.format(f"BETS = dict.fromkeys([{key}], 5)", body)))
        return bot(Hand.parse("As Ks Qs Js 9s"), OPENING)

    with pytest.raises(BotError, match=rf"not by {found}\. Use"):
        ask("hand.category")
    assert ask("int(hand.category)" if found == "5" else "str(hand.category).title()") == 5


def test_a_decorated_function_can_still_be_called(write):
    hand = Hand.parse("As Ks Qs Js Ts")
    assert strategy(write("a.py", FUNCTION.format("", "return hand[0].rank")))(hand, OPENING) == 14
    assert draw_strategy(write("b.py", DRAW_BOT.format("lambda hand, history: history")))(hand, "r") == "r"


LARGE = "spot.to_call == 3 and hand.strength == 7462"


def against_a_raiser(name):
    return chips_per_round(entrant_named(name), entrant_named("random"), balance=13)


@pytest.mark.parametrize(
    ("top", "roll"),
    [
        ("import random", "random.random() < 1e-9"),
        ("import random; random.seed(1)", "len(spot.wagers) == 2 and random.random() < 0.5"),
        ("import numpy; dice = numpy.random.default_rng()", "dice.random() < 1e-9"),
        ("import numpy", "numpy.random.rand() < 1e-9"),
        ("import secrets", "spot.to_call and secrets.randbelow(2)"),
        # Only against the largest bet, with one hand, and hardly ever changing the answer.
        ("import random", f"{LARGE} and random.Random().random() < 1e-9"),
        ("import numpy", f"{LARGE} and numpy.random.default_rng().random() < 1e-9"),
        ("import os", f"{LARGE} and os.urandom(4) == bytes(4)"),
        ("import time", "spot.to_call == 3 and time.perf_counter_ns() // 1000 % 2"),
        ("import itertools; asked = itertools.count()", "spot.to_call == 3 and next(asked) % 5 == 0"),
        ("import random; LEAST = random.sample(range(7462), 50)", "spot.to_call and hand.strength in LEAST"),
    ],
)
def test_a_bot_with_dice_of_its_own_is_told_to_return_probabilities(write, top, roll):
    name = write("bot.py", FUNCTION.format(top, f"return 0 if {roll} else spot.to_call"))
    with pytest.raises(BotError, match=r"uses random numbers.* Return probabilities instead, such as \{0"):
        against_a_raiser(name)


def test_dice_that_are_seeded_by_the_question_are_exact(write):
    code = "return spot.to_call if hand.strength > 9 else random.seed(5) or random.choice([0, spot.to_call])"
    name = write("bot.py", FUNCTION.format("import random", code))
    assert against_a_raiser(name) == against_a_raiser(name)


DRAW_BOT = "from fivecard.bots import from_draw_function\nimport random\nBot = from_draw_function({})"


def test_a_draw_bot_with_dice_is_told_too(write):
    bot = draw.entrant_named(write("bot.py", DRAW_BOT.format("lambda *_: random.choice(['call', 'raise'])")))
    with pytest.raises(BotError, match="at the history '', so no figure"):
        draw.button_winnings(bot, bot)


def test_a_bot_for_the_other_game_is_told_so(write):
    with pytest.raises(BotError, match=r"not a Heads-Up bot.*add --game draw"):
        strategy(write("draw.py", DRAW_BOT.format("lambda hand, history: 'call'")))
    with pytest.raises(BotError, match=r"not a Five-Card Draw bot.*leave out --game draw"):
        draw_strategy(write("headsup.py", FUNCTION.format("", "return 0")))


def test_an_exception_that_cannot_be_printed_is_still_named(write):
    top = "class Odd(Exception):\n    def __str__(self): return self.missing"
    with pytest.raises(BotError, match=r"Odd \(bot.py, line 6\)$"):
        against_a_raiser(write("bot.py", FUNCTION.format(top, "raise Odd")))


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("headsup", FUNCTION.format("", "while True: pass")),
        ("draw", DRAW_BOT.format("lambda *_: __import__('time').sleep(999)")),
        ("headsup", "while True: pass"),
    ],
)
def test_a_bot_that_never_answers_at_the_table_is_stopped(run, write, monkeypatch, game, text):
    monkeypatch.setattr(bot_process, "TIME_LIMIT", 2)
    done = run("play", game, "--terminal", "--opponent", write("bot.py", text), stdin="call\nquit\n")
    assert "no answer within the time limit of 2 s" in " ".join((done.out + done.err).split())
