"""What every built-in strategy promises."""

import subprocess
import sys

import numpy as np
import pytest
from hands import random_hands

from fivecard import strengths
from fivecard.bots import draw_strategy
from fivecard.errors import BotError, CardError, IllegalMoveError
from fivecard.games.draw.betting import START, round_from, spot_at
from fivecard.games.draw.discards import BITS, THROWN
from fivecard.games.draw.kinds import hand_of_each_strength
from fivecard.games.draw.opponents.registry import BUILT_IN

# A short deck is rich in pairs and better.
HANDS = np.vstack([random_hands(1500), random_hands(1500, deck=24)])
FIRST_BETTING = [spot.history for spot in round_from(START)[0]]
DRAWS = ["cc/", "rc/", "rrc/", "crrrc/", "rc/0", "rc/3", "rrc/1", "crc/5"]
SECOND_BETTING = [spot.history for start in ("rc/31/", "crrrc/50/") for spot in round_from(spot_at(start))[0]]


@pytest.fixture(params=BUILT_IN)
def bot(request):
    return draw_strategy(request.param)


def test_rows_are_chances_of_legal_moves(bot):
    for history in FIRST_BETTING + DRAWS + SECOND_BETTING:
        policy = bot.policy(history, HANDS)
        assert policy.shape == (len(HANDS), 32 if history in DRAWS else 3)
        assert policy.min() >= 0 and np.allclose(policy.sum(axis=1), 1)
        if history not in DRAWS:
            assert not policy[:, [step not in spot_at(history).steps for step in "fcr"]].any()


def test_suits_and_the_order_of_the_cards_do_not_matter(bot):
    order, suits = [3, 0, 4, 2, 1], np.array([2, 3, 1, 0])
    renamed = (HANDS // 4 * 4 + suits[HANDS % 4])[:, order]
    for history in FIRST_BETTING:
        assert np.array_equal(bot.policy(history, HANDS), bot.policy(history, renamed))
    for history in DRAWS:
        assert np.allclose(
            bot.policy(history, HANDS), bot.policy(history, renamed)[:, THROWN[:, order] @ BITS]
        )


def test_after_the_draw_only_strength_matters(bot):
    equals = hand_of_each_strength()[strengths(HANDS) - 1]
    for history in SECOND_BETTING:
        assert np.array_equal(bot.policy(history, HANDS), bot.policy(history, equals))


def test_any_number_of_hands_in_any_container(bot):
    for history, moves in (("r", 3), ("rc/", 32), ("rc/31/", 3)):
        assert bot.policy(history, np.empty((0, 5), int)).shape == (0, moves)
        for hands in (HANDS[:3].tolist(), HANDS[:3].astype(np.uint8)):
            assert np.array_equal(bot.policy(history, hands), bot.policy(history, HANDS)[:3])


def test_bad_questions_are_refused(bot):
    with pytest.raises(IllegalMoveError, match="the hand is over"):
        bot.policy("rf", HANDS)
    with pytest.raises(IllegalMoveError, match="not a history"):
        bot.policy("rc/7", HANDS)
    with pytest.raises(CardError, match="repeated"):
        bot.policy("", [[0, 1, 2, 3, 3]])


def test_an_unknown_name_gets_the_list():
    with pytest.raises(
        BotError, match=r"no bot called 'shark'\. Name one of caller, .*, expert, always-fold"
    ):
        draw_strategy("shark")


@pytest.mark.parametrize(
    ("module", "unloaded"),
    [
        ("fivecard.games.draw.opponents.registry", "numpy"),
        ("fivecard.bots", "fivecard.games.draw.opponents.expert"),
    ],
)
def test_nothing_loads_before_it_is_wanted(module, unloaded):
    code = f"import sys, {module}; sys.exit({unloaded!r} in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
