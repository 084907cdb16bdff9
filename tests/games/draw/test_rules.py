"""The rules of Five-Card Draw."""

import copy
from itertools import count

import pytest

from fivecard import Deck, Hand, IllegalMoveError, OptionError, Seat
from fivecard.engine.commentary import told
from fivecard.engine.events import Shown, news
from fivecard.engine.rules import tallies_of
from fivecard.games import Draw, Outcome
from fivecard.games.draw.moves import move_label


def played(moves, deal_number=7, hands=20):
    """A match after these moves, with a deal wherever one is due."""
    game = Draw(deal_number=deal_number, hands=hands)
    game.deal()
    for move in filter(None, moves.split(", ")):
        if game.turn is None:
            game.deal()
        game.play(move)
    return game


def deal_with_lead(lead):
    """The first deal in which the user's first hand is the better (1), the worse (-1) or equal (0)."""
    for number in count(1):
        cards = Deck(number).draw(10)
        user, computer = Hand(cards[:5]), Hand(cards[5:])
        if (user > computer) - (user < computer) == lead:
            return number
    raise AssertionError


@pytest.mark.parametrize(
    ("moves", "leads", "won"),
    [
        ("fold", (1, -1), -5),
        ("raise, fold", (1, -1), 10),
        ("call, check, draw, draw, check, check", (1,), 10),
        ("raise, call, draw, draw, bet, fold", (1, -1), -20),
        ("raise, raise, raise, call, draw, draw, bet, raise, raise, raise, call", (-1,), -120),
        ("raise, call, draw, draw, bet, call", (0,), 0),
    ],
)
def test_what_the_button_wins(moves, leads, won):
    for lead in leads:
        game = played(moves, deal_with_lead(lead))
        user, computer = game.view(Seat.USER), game.view(Seat.COMPUTER)
        assert (game.turn, user.pot, user.winnings, computer.winnings) == (None, 0, won, -won)
        assert (user.rounds[0].gain, computer.rounds[0].gain) == (won, -won)
        assert user.opponent_hand == (None if "fold" in moves else computer.hand)


def test_the_button_alternates_and_acts_first_only_before_the_draw():
    game = Draw(deal_number=7)
    for button in (Seat.USER, Seat.COMPUTER, Seat.USER):
        game.deal()
        view = game.view(button)
        assert (view.button, view.pot, view.to_call) == (button, 15, 5)
        assert (view.paid_by(button), view.paid_by(button.opponent)) == (5, 10)
        turns = []
        for move in ("call", "check", "draw", "draw", "check", "check"):
            turns.append(game.turn is button)
            game.play(move)
        assert turns == [True, False, False, True, False, True]


@pytest.mark.parametrize("other", ["draw", "draw 1", "draw 0 1 2 3 4"])
def test_each_seat_has_its_own_replacements_and_they_fill_from_the_left(other):
    deck = Deck(7).draw(20)
    game = played(f"raise, call, {other}, draw 4 0 3")
    assert game.view().hand.cards == (deck[10], deck[1], deck[2], deck[11], deck[12])
    assert game.view().discards == (deck[0], deck[3], deck[4])
    game = played(f"raise, call, draw 2 3, {other}")
    assert game.view(Seat.COMPUTER).hand.cards == (deck[5], deck[6], deck[15], deck[16], deck[9])


def test_the_history_has_the_big_blinds_draw_first():
    view = played("raise, call, draw 0 1 2, draw 4, check").view()
    assert (view.history, view.drawn_by(Seat.COMPUTER), view.drawn_by(Seat.USER)) == ("rc/31/c", 3, 1)


def test_a_view_does_not_tell_which_cards_the_other_seat_threw():
    one, other = (played(f"call, check, {draw}, draw, bet, fold") for draw in ("draw 0 1", "draw 3 4"))
    assert one.view() == other.view()
    assert not any(isinstance(event, Shown) for event in one.view().events)


@pytest.mark.parametrize(
    ("moves", "move", "message"),
    [
        ("", "check", "there is 5 to call. You can fold, call or raise"),
        ("", "draw", "'draw' is not a move here"),
        ("call", "fold", "nobody folds. You can check or raise"),
        ("raise, raise, raise", "raise", "capped at 4 bets. You can fold or call"),
        ("call, check", "check", "time to draw"),
        ("call, check", "draw 5", "positions from 0 to 4"),
        ("call, check", "draw -1", "positions from 0 to 4"),
        ("call, check", "draw 1 1", "at most once"),
        ("call, check", 3, "time to draw"),
        ("call, check, draw, draw, bet, raise, raise, raise", "raise", "capped"),
        ("fold", "call", "Deal the next hand"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(moves, move, message):
    game = played(moves)
    before = game.view()
    with pytest.raises(IllegalMoveError, match=message):
        game.play(move)
    assert game.view() == before


def test_a_hand_is_dealt_only_between_hands():
    assert (Draw().view().hand, Draw().turn, Draw().view().events) == (None, None, ())
    with pytest.raises(IllegalMoveError, match="not settled"):
        played("call").deal()
    with pytest.raises(IllegalMoveError, match="over"):
        played("fold, fold", hands=2).deal()


@pytest.mark.parametrize("hands", [0, 1, 7, 10_002, 2.0, "20", True])
def test_a_match_is_an_even_number_of_hands(hands):
    with pytest.raises(OptionError, match="number of hands"):
        Draw(hands=hands)


@pytest.mark.parametrize(
    ("moves", "outcome", "winnings"),
    [
        ("fold, fold", Outcome.TIED, [-5, 0]),
        ("raise, fold, fold", Outcome.WON, [10, 15]),
        ("fold, raise, fold", Outcome.LOST, [-5, -15]),
        ("fold, raise", None, [-5]),
    ],
)
def test_whoever_is_ahead_after_the_last_hand_wins(moves, outcome, winnings):
    game = played(moves, hands=2)
    assert game.outcome is game.view().outcome is outcome
    assert [settled.winnings for settled in game.view().rounds] == winnings
    assert [tally.balance for tally in tallies_of(game)] == winnings


def test_a_copy_draws_without_touching_the_original():
    game = played("call, check")
    before = game.view(Seat.COMPUTER)
    copy.deepcopy(game).play("draw 0 1")
    assert game.view(Seat.COMPUTER) == before


def test_labels_and_events_say_the_amounts():
    game, labels, lines, before = played(""), [], [], None
    for move in ("call", "raise", "call", "draw 0 1 2", "draw", "check", "bet", "raise", "fold"):
        labels.append(move_label(game.view().spot, move))
        game.play(move)
        lines += filter(None, (told(event, "Classic") for event in news(before, game.view())))
        before = game.view()
    assert " / ".join(labels) == (
        "Call 5 / Raise to 20 / Call 10 / Draw 3 / Stand pat / Check / Bet 20 / Raise to 40 / Fold"
    )
    assert " ".join(lines) == (
        "You pay the small blind of 5. Classic pays the big blind of 10. You call 5. "
        "Classic raises by 10, to 20. You call 10. Classic draws 3 cards. You stand pat. Classic checks. "
        "You bet 20. Classic raises by 20, to 40. You fold. Classic wins the pot of 100."
    )
