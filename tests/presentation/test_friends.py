import pytest

from fivecard.presentation.friends import PlayerTotals, verdict
from fivecard.presentation.position import Friend

BO = Friend("Bo", "")


def words(chips, luck, own, other, rounds=20, game="draw", **ending):
    totals = PlayerTotals(chips, own, luck, rounds, game), PlayerTotals(-chips, other, -luck, rounds, game)
    return verdict(totals, BO, **ending).words


def test_the_verdict_names_the_result_the_luck_and_the_better_game():
    assert words(-120, -160.2, 0.84, 0.61) == (
        "You lost 120 chips. The cards favoured Bo by 160. You played the better game: 84% to 61%."
    )
    assert words(1, 160.2, 0.61, 0.84) == (
        "You won 1 chip. The cards favoured you by 160. Bo played the better game: 84% to 61%."
    )
    assert words(0, 0.3, None, 0.5) == "You broke even. The cards favoured neither of you."
    assert words(20, 5, 0.8, 0.8, resigned=True).startswith("You were 20 chips ahead.")


@pytest.mark.parametrize(
    ("game", "gap", "said"),
    [
        ("draw", 9, "too close to call"),
        ("draw", 10, "You may have played"),
        ("draw", -19, "Bo may have played"),
        ("draw", 20, "You played the better game"),
        ("headsup", 19, "too close to call"),
        ("headsup", 34, "You may have played"),
        ("headsup", -35, "Bo played the better game"),
    ],
)
def test_a_small_gap_in_accuracy_is_worded_with_care(game, gap, said):
    assert said in words(10, 10, 0.5 + gap / 100, 0.5, game=game)


def test_a_short_match_gets_no_firm_verdict():
    assert "You may have played better: 98% to 71%." in words(10, 10, 0.98, 0.71, rounds=11)
