from itertools import count

import pytest
from playing import deal_won_by, hands_of

from fivecard import Deck, IllegalMoveError, OptionError, Seat
from fivecard.games import Outcome, Poker


def test_a_replacement_is_the_next_card_and_may_be_spent_on_the_card_just_drawn():
    game, deck = Poker(7), Deck(7).draw(12)
    game.play(2)
    assert game.view().hand.cards == (*deck[:2], deck[10], *deck[3:5])
    game.play(2)
    view = game.view()
    assert view.hand.cards == (*deck[:2], deck[11], *deck[3:5])
    assert (view.discards, view.replacements_left) == ((deck[2], deck[10]), 0)
    assert view.opponent_hand.cards == tuple(deck[5:10])


def test_a_third_replacement_only_says_why():
    game = Poker(7)
    game.play(0)
    game.play(1)
    before = game.view()
    with pytest.raises(IllegalMoveError, match="Both replacements are used"):
        game.play(2)
    assert game.view() == before


@pytest.mark.parametrize("replacements", [0, 1, 2])
def test_find_winner_ends_the_deal(replacements):
    game = Poker(7)
    for position in range(replacements):
        game.play(position)
    game.play("find")
    view = game.view()
    assert view.outcome is (Outcome.WON if view.hand > view.opponent_hand else Outcome.LOST)
    with pytest.raises(IllegalMoveError, match="over"):
        game.play(0)


def test_face_down_cards_are_hidden_until_the_end():
    game = Poker(7, face_down=True)
    game.play(0)
    assert game.view().opponent_hand is None
    game.play("find")
    assert game.view().opponent_hand == hands_of(7)[1]


def outcome(number, ties):
    game = Poker(number, ties=ties)
    game.play("find")
    return game.outcome


def test_the_tie_rules():
    alike = next(n for n in count(1) if (h := hands_of(n))[0].category == h[1].category and h[0] > h[1])
    assert (outcome(alike, "strength"), outcome(alike, "category")) == (Outcome.WON, Outcome.TIED)
    assert outcome(deal_won_by(None), "strength") is Outcome.TIED
    assert outcome(deal_won_by(Seat.COMPUTER), "strength") is Outcome.LOST


@pytest.mark.parametrize("options", [{"ties": "suit"}, {"face_down": "no"}])
def test_bad_options_are_refused(options):
    with pytest.raises(OptionError):
        Poker(1, **options)
