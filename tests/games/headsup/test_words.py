from dataclasses import replace

import pytest

from fivecard import Game, IllegalMoveError, OptionError
from fivecard.bots import Spot
from fivecard.cards.shuffle import read_deal_number
from fivecard.checks import read_number
from fivecard.games.catalogue import GAMES
from fivecard.games.headsup.moves import read_wager, wager_label
from fivecard.presentation.games import position_of
from fivecard.storage.settings import Settings

OPEN, BET, RAISE = (Spot(10, 200, 190, wagers) for wagers in ((), (20,), (10, 30)))


def position(view):
    return position_of(GAMES["headsup"].new_log().setup, view, Settings())


def ante_outlook(view):
    return position(view).frame().board.outlook


def wager_in_full(spot, wager):
    game = Game()
    game.deal()
    note = position(replace(game.view(), spot=spot)).explain(str(wager)).note
    return note.removeprefix("Press Enter to ").removesuffix(".")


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
    assert [wager_in_full(BET, wager) for wager in (20, 50)] == ["call 20", "raise by 30, to 50"]


def test_the_outlook_names_the_round_in_which_the_ante_does_rise():
    game, outlooks = Game(10_000, 10, 7, double_every=4), []
    for _ in range(9):
        game.deal()
        outlooks.append((game.view().ante, ante_outlook(game.view())))
        game.wager(0)
        game.wager(0)
    assert outlooks[0] == (10, "The ante rises to 20 in 4 rounds.")
    assert outlooks[3:5] == [
        (10, "The ante rises to 20 next round."),
        (20, "The ante rises to 40 in 4 rounds."),
    ]
    assert outlooks[8][0] == 40
    (game := Game()).deal()
    assert ante_outlook(game.view()) == ""


@pytest.mark.parametrize(("text", "number"), [(" 12 ", 12), ("1,000", 1000), ("-3", -3), ("+4", 4)])
def test_numbers_are_read(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize("text", ["", "1,5", "1.0", "1e3", "1_0", "²", "9" * 5000])
def test_nothing_else_is_taken_for_a_number(text):
    assert read_number(text) is None
    with pytest.raises(OptionError):
        read_deal_number(text)


@pytest.mark.parametrize(
    ("spot", "chips", "texts"),
    [
        (OPEN, 0, "0; check; K; x; c; call"),
        (OPEN, 20, "20; $20; 20 chips; bet 20; Bet  $20; b 20; b20; raise 20; raise to 20; bet up to 20"),
        (OPEN, 10, "pot; p; bet pot; bet the pot"),
        (OPEN, 5, "Half pot; half; 1/2 pot; bet half pot"),
        (BET, 0, "0; Fold; f"),
        (BET, 20, "20; call; c; call 20; Call $20"),
        (BET, 50, "50; raise 50; r 50; raise to 50; raise by 30; raise by 30, to 50.; bet 50"),
        (BET, 70, "pot; raise pot"),
        (BET, 200, "ALL-IN; all in; allin; a; raise all-in"),
        (RAISE, 20, "20; call; call 20"),
    ],
)
def test_wagers_are_read_as_people_type_them(spot, chips, texts):
    assert [text for text in texts.split("; ") if read_wager(text, spot) != chips] == []


@pytest.mark.parametrize("spot", [OPEN, BET, RAISE, Spot(10, 5000, 9000, (1200,))])
def test_whatever_a_button_or_a_note_says_can_be_typed(spot):
    for wager in {0, *range(spot.to_call, spot.max_wager + 1, 7)}:
        assert {read_wager(words(spot, wager), spot) for words in (wager_label, wager_in_full)} == {wager}


@pytest.mark.parametrize(
    ("text", "spot", "cause"),
    [
        ("check", BET, "cannot check"),
        ("fold", OPEN, "nobody folds"),
        ("fold 20", BET, "not a whole number"),
        ("ten", OPEN, "not a whole number"),
        ("bet 2.5", OPEN, "not a whole number"),
        ("call 5", BET, "The call is 20"),
        ("call 5", OPEN, "nothing to call"),
        ("raise", BET, "Say how much"),
        ("raise 20", BET, "more than the call"),
        ("raise 0", BET, "more than the call"),
        ("raise by -20", BET, "more than the call"),
        ("raise by 30, to 60", BET, "would be to 50"),
        ("bet 0", OPEN, "1 or more"),
        ("bet 999", OPEN, "only 200"),
        ("all-in", RAISE, "Nobody raises again"),
        ("pot", RAISE, "Nobody raises again"),
        ("raise 20", RAISE, "Nobody raises again"),
    ],
)
def test_words_that_do_not_fit_are_refused_with_the_cause_and_the_legal_amounts(text, spot, cause):
    with pytest.raises(IllegalMoveError, match=f"{cause}.*Enter 0"):
        read_wager(text, spot)
