import random

import pytest

from fivecard import Hand
from fivecard.cards.card import CARDS
from fivecard.cli.hand_lines import FEWEST_ROWS, JSON, TEXT, evaluate_plain

ROYAL = "As Ks Qs Js Ts"
MANY = [ROYAL] * FEWEST_ROWS


@pytest.mark.parametrize("style", [TEXT, JSON])
def test_a_block_gives_the_lines_that_its_hands_give_one_by_one(style):
    dice = random.Random(1)
    spellings = [
        str,
        str.upper,
        str.lower,
        lambda row: row.replace("T", "10").replace("s", "♠").replace("d", "♦"),
    ]
    rows = [
        dice.choice(spellings)(
            dice.choice([" ", ", ", ";", "\t", '","', ""]).join(map(str, dice.sample(CARDS, 5)))
        )
        for _ in range(2 * FEWEST_ROWS)
    ]
    expected = [style.line(Hand.parse(row)) for row in rows]
    assert evaluate_plain(["", *rows, ",,,,"], style).splitlines() == expected


@pytest.mark.parametrize(
    "row",
    [
        "As Ks Qs Js",
        "As As Qs Js Ts",
        "A s Ks Qs Js Ts",
        "As Ks Qs Js 1 0s",
        "As Ks Qs Js 110s",
        "c c c c c",
        "é",
    ],
)
def test_a_bad_row_far_down_is_named_after_the_rows_above_it(run, row):
    result = run("eval", "-", stdin="\n".join([*MANY * 6, row, *MANY]))
    assert (result.code, result.out.count("\n")) == (2, 6 * FEWEST_ROWS)
    assert f"line {6 * FEWEST_ROWS + 1}: " in result.err


def test_a_card_is_never_lent_to_the_next_row():
    assert evaluate_plain([*MANY, "As Ks Qs Js", "Ts 2c 3c 4c 5c 7c"], TEXT) is None


def test_other_notations_keep_their_place_among_plain_rows(run):
    result = run("eval", "-", stdin="\n".join([*MANY * 6, "D4 S8 H4 D7 C8", *MANY * 6]))
    royals = [run("eval", ROYAL).out.strip()] * (6 * FEWEST_ROWS)
    assert result.out.splitlines() == [*royals, run("eval", "4d 8s 4h 7d 8c").out.strip(), *royals]


def test_cards_in_another_column_are_not_taken_for_the_hand(run):
    result = run("eval", "-", stdin=f"hand,note\n{ROYAL},\n" + f",{ROYAL}\n" * FEWEST_ROWS)
    assert (result.code, result.out.count("\n")) == (2, 1)
