"""Five-Card Draw in the terminal. Deal 7 gives the user 2h 2d Th 9s Tc, and the button."""

import pytest

from fivecard import Hand, IllegalMoveError
from fivecard.games.draw.betting import spot_at
from fivecard.games.draw.moves import read_bet, read_discards

SHOWN = Hand.parse("2h 2d Th 9s Tc").cards


@pytest.mark.parametrize(
    ("typed", "thrown"),
    [
        ("1 4", "2h 9s"),
        ("14", "2h 9s"),
        ("Discard 1, 4", "2h 9s"),
        ("draw 1 4", "2h 9s"),
        ("4", "9s"),
        ("2h 10c", "2h Tc"),
        ("nine of spades", "9s"),
        ("keep Th Tc", "2h 2d 9s"),
        ("all", "2h 2d Th 9s Tc"),
        ("stand  pat", ""),
        ("none", ""),
    ],
)
def test_discards_are_given_by_position_or_by_name(typed, thrown):
    assert " ".join(map(str, read_discards(typed, SHOWN))) == thrown


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("6", "from 1 to 5"),
        ("1 1", "two of hearts twice"),
        ("As", "do not hold the ace of spades"),
        ("draw 3", "not how many"),
        ("check", "not a list of positions or of cards"),
        ("keep", "by position"),
    ],
)
def test_a_bad_discard_says_why(typed, message):
    with pytest.raises(IllegalMoveError, match=message):
        read_discards(typed, SHOWN)


def test_bets_are_words_letters_or_the_prompts_own_labels():
    facing, free = spot_at("r"), spot_at("rc/33/")
    assert [read_bet(typed, facing) for typed in ("F", "c", "call 10", "r", "raise to 30")] == (
        ["fold", "call", "call", "raise", "raise"]
    )
    assert [read_bet(typed, free) for typed in ("c", "k", "b", "bet 20")] == ["check", "check", "bet", "bet"]
    with pytest.raises(IllegalMoveError, match="Enter bet, to bet 20"):
        read_bet("bet 50", free)


def test_a_hand_is_told_move_by_move(run):
    flags = ("--deal", 7, "--hands", 2, "--opponent", "always-call")
    done = run("play", "draw", "--terminal", *flags, stdin="k\nr\nhint\n9s\nb\n")
    assert (done.code, done.err) == (0, "")
    told = iter(done.out.splitlines())
    for words in (
        "Hand 1 of 2. You have the button.",
        "You cannot check: there is 5 to call.",
        "You raise by 10, to 20.",
        "Always-call stands pat.",
        "a full house (9%)",
        "You draw 1 card. You threw away   9",
        "You bet 20.",
        "You win the pot of 80. You are 40 ahead.",
        "Hand 2 of 2. Always-call has the button.",
    ):
        assert any(" ".join(words.split()) in " ".join(line.split()) for line in told), words
