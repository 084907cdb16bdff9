import json
import re

import pytest

from fivecard.games import Squares


@pytest.mark.parametrize("scoring", ["american", "english"])
def test_each_grid_can_be_played_from_its_deal_for_its_score(run, scoring):
    result = run("demo", "squares", "--deal", 7, "--count", 2, "--scoring", scoring, "--json")
    deals = [json.loads(line) for line in result.out.splitlines()]
    assert [deal["deal"] for deal in deals] == [7, 8]
    for deal in deals:
        squares = Squares(deal["deal"], scoring=scoring)
        while card := squares.view().card:
            squares.play(deal["grid"].index(str(card)))
        assert squares.view().score == deal["score"]


def test_people_see_the_same_grids_and_their_mean(run):
    words = ["demo", "squares", "--deal", 7, "--count", 2]
    one, other = (json.loads(line) for line in run(*words, "--json").out.splitlines())
    text = run(*words).out
    assert re.findall(r"\b[2-9TJQKA][cdhs]\b", text) == one["grid"] + other["grid"]
    assert f"Deal 7: {one['score']} points" in text
    assert f"Mean of 2 deals: {(one['score'] + other['score']) / 2:.1f} points" in text


def test_without_a_number_it_plays_one_new_deal(run):
    one, other = (json.loads(run("demo", "squares", "--json").out) for _ in range(2))
    assert one["deal"] != other["deal"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["poker"], "must be squares"),
        (["squares", "--deal", 0], "deal number"),
        (["squares", "--count", 0], "count"),
        (["squares", "--deal", 2**63 - 1, "--count", 2], "count"),
        (["squares", "--scoring", "french"], "american or english"),
    ],
)
def test_bad_input_is_one_plain_line(run, words, cause):
    result = run("demo", *words)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert cause in result.err
