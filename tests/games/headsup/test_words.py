import pytest

from fivecard import IllegalMoveError, OptionError
from fivecard.bots import Spot
from fivecard.cards.shuffle import read_deal_number
from fivecard.games.headsup.commentary import deed, wager_label
from fivecard.games.headsup.parsing import read_wager
from fivecard.parsing import read_number

OPEN, BET, RAISE = (Spot(10, 200, 190, wagers) for wagers in ((), (20,), (10, 30)))


@pytest.mark.parametrize(
    ("spot", "wager", "label"),
    [
        (OPEN, 0, "Check"),
        (OPEN, 200, "Bet 190"),
        (BET, 0, "Fold"),
        (BET, 20, "Call 20"),
        (BET, 60, "Raise to 60"),
        (RAISE, 20, "Call 20"),
    ],
)
def test_a_label_says_what_a_wager_does(spot, wager, label):
    assert wager_label(spot, wager) == label


def test_a_raise_is_told_both_ways():
    assert deed((10, 30)) == ("raise", " by 20, to 30")


@pytest.mark.parametrize(("text", "number"), [(" 12 ", 12), ("1,000", 1000), ("-3", -3), ("+4", 4)])
def test_numbers_are_read(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize("text", ["", "1,5", "1.0", "1e3", "1_0", "²", "9" * 5000])
def test_nothing_else_is_taken_for_a_number(text):
    assert read_number(text) is None
    with pytest.raises(OptionError):
        read_deal_number(text)


@pytest.mark.parametrize(
    ("text", "spot", "chips"),
    [("Fold", BET, 0), ("check", OPEN, 0), ("call", RAISE, 20), ("ALL-IN", BET, 200)],
)
def test_words_stand_for_wagers(text, spot, chips):
    assert read_wager(text, spot) == chips


@pytest.mark.parametrize(("text", "spot"), [("check", BET), ("fold", OPEN), ("all-in", RAISE), ("ten", OPEN)])
def test_a_word_that_does_not_fit_is_refused(text, spot):
    with pytest.raises(IllegalMoveError, match="Enter 0"):
        read_wager(text, spot)
