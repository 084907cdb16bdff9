import pytest

from fivecard.presentation.friends import CLEAR_GAP, SMALL_GAP, PlayerTotals, verdict
from fivecard.presentation.position import Friend

BO = Friend("Bo", "")


def words(chips, luck, own, other, rounds=20, **ending):
    return verdict(
        (PlayerTotals(chips, own, luck, rounds), PlayerTotals(-chips, other, -luck, rounds)), BO, **ending
    ).words


def test_the_verdict_names_the_result_the_luck_and_the_better_game():
    assert words(-120, -160.2, 0.84, 0.71) == (
        "You lost 120 chips. The cards favoured Bo by 160. You played the better game: 84% to 71%."
    )
    assert words(1, 160.2, 0.71, 0.84) == (
        "You won 1 chip. The cards favoured you by 160. Bo played the better game: 84% to 71%."
    )
    assert words(0, 0.3, None, 0.5) == "You broke even. The cards favoured neither of you."
    assert words(20, 5, 0.8, 0.8, resigned=True).startswith("You were 20 chips ahead.")


@pytest.mark.parametrize(
    ("gap", "said"),
    [
        (SMALL_GAP - 1, "too close to call"),
        (SMALL_GAP, "You may have played"),
        (1 - CLEAR_GAP, "Bo may have played"),
        (CLEAR_GAP, "You played the better game"),
    ],
)
def test_a_small_gap_in_accuracy_is_worded_with_care(gap, said):
    assert said in words(10, 10, 0.7 + gap / 100, 0.7)


def test_a_short_match_gets_no_firm_verdict():
    assert "You may have played better: 98% to 81%." in words(10, 10, 0.98, 0.81, rounds=11)
