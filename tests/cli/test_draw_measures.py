import json

import pytest

from fivecard import Hand

SPADES = """
import numpy as np
from fivecard.bots import draw_strategy

class Spades:
    def policy(self, history, hands):
        print("thinking")
        if history:
            return draw_strategy("always-fold").policy(history, hands)
        return np.eye(3)[(hands == 51).any(axis=1) * 2]
"""


def test_the_arena_counts_in_big_blinds(run):
    found = json.loads(run("arena", "always-raise", "always-fold", "--game", "draw", "--json").out)
    fields = ("big_blinds_per_hand", "chips_per_round", "real_deck", "as_button", "as_big_blind")
    assert [found[field] for field in fields] == pytest.approx([0.75, 0.75, 0.75, 1, 0.5])
    assert found["exact"]


def test_samples_show_each_hand_before_and_after_the_draw(run):
    words = ("arena", "always-call", "classic", "--game", "draw", "--samples", 5, "--deal", 2, "--json")
    samples = json.loads(run(*words).out)["samples"]
    assert len(samples) == 5 and any(len(sample["hands"][1]) == 2 for sample in samples)
    for sample in samples:
        (ours,), theirs = sample["hands"]
        assert sample["chips"] <= -40 and Hand.parse(ours) < Hand.parse(theirs[-1])
        thrown = " ".join(card for card in theirs[0].split() if card not in theirs[-1])
        assert [0, "pat"] in sample["moves"]
        assert [1, f"discard {thrown}" if thrown else "pat"] in sample["moves"]


def test_exploit_gives_both_figures_and_the_games_value(run):
    found = json.loads(run("exploit", "always-fold", "--game", "draw", "--json").out)
    assert (found["exploitability"], found["real_deck_lower_bound"]) == pytest.approx((0.75, 0.75))
    assert found["real_deck_error"] == 0
    assert found["leaks"][0]["description"].startswith("Before the draw, it folds hands that should call")
    assert 0.057 < found["game_value"] < 0.065


def test_a_bot_that_cannot_be_counted_exactly_is_told_so(run, tmp_path):
    (tmp_path / "bot.py").write_text(SPADES)
    done = run("arena", f"{tmp_path}/bot.py:Spades", "always-raise", "--game", "draw")
    assert "Spades loses" in done.out
    assert "only approximate" in done.out and "thinking" not in done.out


@pytest.mark.parametrize(
    "words",
    [
        ("arena", "classic", "expert", "--ante", 10),
        ("arena", "classic", "expert", "--matches", 2),
        ("exploit", "classic", "--balance", 0),
        ("exploit", "classic", "--all-amounts"),
    ],
)
def test_heads_ups_flags_are_refused(run, words):
    done = run(*words, "--game", "draw")
    flag = next(word for word in words if str(word).startswith("--"))
    assert (done.code, done.out) == (2, "")
    assert f"{flag} is only for Heads-Up" in done.err
