import re
from types import SimpleNamespace

import numpy as np
import pytest

from fivecard import Card
from fivecard.bots import draw_strategy, from_draw_function
from fivecard.engine.agents import Opponent
from fivecard.errors import BotError
from fivecard.games import Draw
from fivecard.games.draw.opponents.agent import DrawBot
from fivecard.games.draw.opponents.policy import consult, sample

HANDS = np.array([[51, 0, 47, 9, 22]])


def answering(move, history):
    return consult(from_draw_function(lambda hand, history: move), "mine", history, HANDS)[0]


@pytest.mark.parametrize(
    ("move", "history", "chances"),
    [
        ("fold", "", [1, 0, 0]),
        ("fold", "c", [0, 1, 0]),
        ("bet", "rc/33/", [0, 0, 1]),
        ("raise", "rrr", [0, 1, 0]),
        ({"fold": 0.25, "check": 0.25, "raise": 0.5}, "c", [0, 0.5, 0.5]),
    ],
)
def test_a_function_bets_in_words(move, history, chances):
    assert answering(move, history).tolist() == chances


def test_a_function_discards_cards():
    two, ace = Card.parse("2c"), Card.parse("As")
    assert answering([two, ace], "rc/").argmax() == 0b00011
    assert answering({(): 0.75, (two,): 0.25}, "rc/3")[[0, 2]].tolist() == [0.75, 0.25]


@pytest.mark.parametrize(
    ("move", "history", "message"),
    [
        ("check", "r", "with As 2c Ks 4d 7h, 'check' is not a move here"),
        (None, "", "None is not a move here"),
        ("call", "rc/", "'call' is not a discard"),
        ([Card.parse("3c")], "rc/", "is not a discard"),
        (3, "rc/", "3 is not a discard"),
        ([5], "rc/", "is not a discard"),
        ([-1], "rc/", "is not a discard"),
        ([1, 0, 0, 1, 1], "rc/", "is not a discard"),
        ([True, False], "rc/", "is not a discard"),
        ("As 3c", "rc/", "is not a discard"),
        ({"call": 0.5}, "", "sum to 1"),
    ],
)
def test_a_functions_bad_move_is_named(move, history, message):
    with pytest.raises(BotError, match=message):
        answering(move, history)


@pytest.mark.parametrize(
    ("answer", "history", "message"),
    [
        ([[1, 0, 0]], "c", "folds with nothing to call, with As 2c Ks 4d 7h at the history 'c'"),
        ([[0, 0, 1]], "rrr", "raises when the betting is capped"),
        ([[0, 1, 0]], "rc/", r"the shape \(1, 3\) .* not numbers in the shape \(1, 32\)"),
        ("call", "", "returned 'call'"),
        ([[-1, 1, 1]], "", "0 or more"),
        ([[np.nan, 1, 0]], "", "sum to 1"),
        ([[np.inf, -np.inf, 1]], "", "sum to 1"),
    ],
)
def test_a_bad_policy_is_refused(answer, history, message):
    with pytest.raises(BotError, match=message):
        consult(SimpleNamespace(policy=lambda history, hands: answer), "mine", history, HANDS)


def test_a_bot_in_a_file_is_told_where_it_failed(tmp_path):
    file = tmp_path / "mine.py"
    file.write_text("class Mine:\n    def policy(self, history, hands):\n        return 1 / 0\n")
    with pytest.raises(BotError, match=r"at the history 'r': ZeroDivisionError.*\(mine.py, line 3\)"):
        consult(draw_strategy(f"{file}:Mine"), "Mine", "r", HANDS)


@pytest.mark.parametrize(
    ("move", "column"),
    [
        *((move, 0b01001) for move in ([0, 3], {3, 0}, np.array([0, 3]), "0 3", "draw 0, 3")),
        *((move, 0b01001) for move in ("As 4d", "4♦ A♠", ["As", "4d"], {"As 4d": 1})),
        *((move, 0) for move in ("pat", "Stand pat", "", "draw", ())),
        (range(5), 31),
        (Card.parse("Ks"), 4),
    ],
)
def test_discards_as_people_write_them(move, column):
    assert answering(move, "rc/")[column] == 1


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("{}[hand[0]]", r"KeyError \(mine.py, line 2\). The details could give"),
        ("hand[0]", "an answer that is not allowed"),
        ("{'call': 0.5}", "for its hand at the history '' must be 0 or more"),
        ("1 / 0", "with its hand, ZeroDivisionError: division by zero"),
    ],
)
def test_a_fault_at_the_table_keeps_the_hand_hidden(tmp_path, code, said):
    (tmp_path / "mine.py").write_text(
        f"from fivecard.bots import from_draw_function\nMine = from_draw_function(lambda hand, _: {code})"
    )
    game = Draw(deal_number=7)
    game.deal()
    view, name = game.view(), f"{tmp_path / 'mine.py'}:Mine"
    with pytest.raises(BotError, match=said) as caught:
        DrawBot(Opponent(name)).choose(view, lambda *_: 0)
    assert not re.search(r"\b[2-9TJQKA][cdhs]\b", str(caught.value).replace(name, ""))


def test_a_roll_never_picks_a_move_without_a_chance():
    chances = np.array([0, 0.25, 0, 0.75, 0])
    assert [sample(chances, roll) for roll in (0, 0.2499, 0.25, 1 - 2**-53)] == [1, 1, 3, 3]
