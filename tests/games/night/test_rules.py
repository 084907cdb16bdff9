import copy
import random

import pytest
from nights import calling_move, random_move, stack_the_deck

from fivecard.errors import IllegalMoveError, OptionError
from fivecard.games import Night
from fivecard.games.night.events import Returned, Won

ACES, KINGS, QUEENS, JUNK = "Ac Ad 2c 3d 4h", "Kc Kd 2d 3h 4s", "Qc Qd 2h 3s 5c", "7c 8d 9h Js 2s"


def played(stacks, *moves, **options):
    game = Night(stacks=stacks, deal_number=7, **options)
    game.deal()
    for move in moves:
        game.play(move)
    return game


def called_down(game):
    while game.turn is not None:
        game.play(calling_move(game.view(game.turn)))
    return game.view(0)


def choices(game):
    view = game.view(game.turn)
    return game.turn, view.to_call, view.min_raise, view.max_raise


def events(view, kind):
    return [event for event in view.events if isinstance(event, kind)]


LIMPED = ("call", "call", "check", "draw", "draw", "draw")


@pytest.mark.parametrize(
    ("limit", "stacks", "moves", "expected"),
    [
        ("no", [1000] * 3, ["raise 30"], (1, 25, 50, 1000)),
        ("pot", [1000] * 4, [], (3, 10, 20, 35)),
        ("pot", [1000] * 4, ["raise 35"], (0, 35, 60, 120)),
        # An all-in for less than a full raise does not reopen the betting.
        ("no", [1000, 1000, 140], ["raise 100", "call", "raise 140"], (0, 40, None, None)),
        ("no", [1000, 1000, 140], ["raise 100", "call", "raise 140", "call"], (1, 40, None, None)),
        # Two of them together can.
        (
            "no",
            [1000, 140, 190, 1000],
            ["call", "raise 100", "raise 140", "raise 190", "call"],
            (0, 90, 280, 1000),
        ),
        ("no", [1000, 1000, 14], [*LIMPED, "check", "bet 4"], (0, 4, 14, 990)),
        ("no", [1000, 1000, 14], [*LIMPED, "check", "bet 4", "call"], (1, 4, None, None)),
        ("fixed", [1000, 1000, 35], [*LIMPED, "bet 20", "raise 25"], (0, 25, 45, 45)),
        ("fixed", [1000, 1000, 35], [*LIMPED, "bet 20", "raise 25", "call"], (1, 5, None, None)),
        # The big blind is one of the four bets, and a short all-in is none.
        ("fixed", [1000] * 3, ["raise 20", "raise 30"], (2, 20, 40, 40)),
        ("fixed", [1000] * 3, ["raise 20", "raise 30", "raise 40"], (0, 20, None, None)),
        (
            "fixed",
            [1000, 1000, 14],
            [*LIMPED, "check", "bet 4", "raise 24", "raise 44", "raise 64"],
            (1, 20, 84, 84),
        ),
        ("no", [1000, 1000, 4], [], (0, 10, 20, 1000)),
        ("no", [1000, 8], [], (0, 5, None, None)),
        ("no", [1000] * 3, ["call", "call"], (2, 0, 20, 1000)),
        ("no", [15, 1000, 1000], [], (0, 10, 15, 15)),
        ("no", [1000, 60, 1000], ["raise 100"], (1, 55, None, None)),
        # Nobody could answer a raise.
        ("no", [100, 1000, 100], ["raise 100"], (1, 95, None, None)),
        ("pot", [1000, 1000, 1000], [*LIMPED], (1, 0, 10, 30)),
    ],
)
def test_what_the_next_player_may_do(limit, stacks, moves, expected):
    assert choices(played(stacks, *moves, limit=limit)) == expected


def test_the_last_player_with_chips_is_not_asked_to_match_a_short_blind():
    game = played([1000, 1000, 4], "fold")
    view = game.view(1)
    assert (game.turn, view.drawing, view.stacks, view.pot) == (1, True, (1000, 996, 0), 8)
    assert events(view, Returned) == [Returned(1, 1)]


def test_all_ins_make_a_main_pot_and_a_side_pot_and_the_rest_goes_back(monkeypatch):
    stack_the_deck(monkeypatch, QUEENS, ACES, KINGS)
    view = called_down(played([300, 50, 120], "raise 300", "call", "call"))
    assert events(view, Returned) == [Returned(0, 180)]
    assert events(view, Won) == [Won(0, 150, (0, 1, 2), ((1, 150),)), Won(1, 140, (0, 2), ((2, 140),))]
    assert (view.stacks, view.gains, view.pot) == ((180, 150, 140), (-120, 100, 20), 0)


def test_odd_chips_go_one_each_from_the_buttons_left(monkeypatch):
    stack_the_deck(monkeypatch, "Ac Kd Qh Js Tc", "Ad Kh Qs Jc Td", "Ah Ks Qc Jd Th", "2c 3d 4h 5s 7c")
    assert called_down(played([2] * 4)).stacks == (2, 3, 3, 0)


def test_the_big_blind_moves_on_when_its_player_is_out(monkeypatch):
    stack_the_deck(monkeypatch, ACES, KINGS, JUNK, QUEENS)
    game = played([100, 100, 10, 100])
    assert called_down(game).stacks[2] == 0
    game.deal()
    view = game.view(2)
    assert (view.button, view.bets, view.hand, game.turn) == (0, (0, 5, 0, 10), None, 0)


def test_with_two_players_the_button_posts_the_small_blind_and_is_last_after_the_draw():
    game = played([0, 100, 0, 100], "call", "check", "draw 0", "draw 1 2", "check", "check")
    assert [seat for seat, _ in game.view(0).history] == [1, 3, 3, 1, 3, 1]
    game.deal()
    assert (game.view(0).button, game.view(0).bets) == (3, (0, 10, 0, 5))


def test_the_last_player_left_wins_without_showing():
    view = played([1000] * 3, "bet 40", "fold", "fold").view(1)
    assert (view.stacks, view.shown, view.pot) == ((1015, 995, 990), (None,) * 3, 0)
    assert view.history == ((0, "raise 40"), (1, "fold"), (2, "fold"))


def test_a_draw_replaces_just_those_cards_and_the_others_see_how_many():
    game = played([1000] * 2, "call", "check")
    before = game.view(1).hand
    game.play("draw 4 0 3")
    after, other = game.view(1).hand, game.view(0)
    assert [old == new for old, new in zip(before, after, strict=True)] == [False, True, True, False, False]
    assert (other.drawn, other.history[-1]) == ((None, 3), (1, "drew 3"))


@pytest.mark.parametrize("deal_number", range(1, 30))
def test_when_the_deck_runs_out_nobody_gets_their_own_cards_back(deal_number):
    game = Night(deal_number=deal_number)
    game.deal()
    for move in ["fold" if deal_number % 2 else "call"] + ["call"] * 4 + ["check"]:
        game.play(move)
    while game.view(0).drawing:
        game.play("draw 0 1 2 3 4")
    views = [view for view in map(game.view, range(6)) if view.playing[view.seat]]
    assert len({card for view in views for card in view.hand}) == 5 * len(views)
    assert all(set(view.hand).isdisjoint(view.dealt) for view in views)


def test_a_deal_number_gives_the_same_cards_in_every_release():
    game = played([1000] * 6, *["call"] * 5, "check", *["draw 0 1 2 3 4"] * 6)
    assert (str(game.view(0).dealt), str(game.view(0).hand)) == ("2h 2d Th 9s Tc", "6d 5c 3s Qs Kh")


@pytest.mark.parametrize(
    ("moves", "move", "words"),
    [
        ([], "raise 15", "15 is too little. You can fold, call 10 or raise to anything from 20 to 1000."),
        ([], "raise 1001", "too much"),
        ([], "raise", "names your total"),
        ([], "raise 20.5", "names your total"),
        ([], "check", "cannot check"),
        ([], "draw", "not a move here"),
        ([], 20, "not a move here"),
        ([], None, "not a move here"),
        ([], ["fold"], "not a move here"),
        (["call", "call"], "fold", "nobody folds"),
        (["raise 1000"], "raise 1000", "too few chips"),
        (LIMPED[:3], "draw 5", "0 to 4"),
        (LIMPED[:3], "draw 1 1", "at most once"),
        (LIMPED[:3], "check", "time to draw"),
        (LIMPED[:3], ["draw"], "time to draw"),
        (["fold", "fold"], "check", "settled"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(moves, move, words):
    game = played([1000] * 3, *moves)
    before = [game.view(seat) for seat in range(3)]
    with pytest.raises(IllegalMoveError, match=words):
        game.play(move)
    assert [game.view(seat) for seat in range(3)] == before


@pytest.mark.parametrize(
    "options",
    [
        *(
            {"stacks": stacks}
            for stacks in ([5], [5] * 7, [5, -1], [5, 1_000_001], [5, 2.5], [5, True], 9, "55")
        ),
        *({"blinds": blinds} for blinds in ((10, 5), (0, 0), (5,), 10, "12", (5, None))),
        {"limit": "none"},
        {"deal_number": 0},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(OptionError):
        Night(**options)


def test_a_hand_is_dealt_only_between_hands_and_to_two_players():
    with pytest.raises(IllegalMoveError, match="not settled"):
        played([100, 100]).deal()
    with pytest.raises(IllegalMoveError, match="two players"):
        played([100, 0])
    with pytest.raises(IllegalMoveError, match="Deal a hand first"):
        Night().play("fold")
    assert (Night([7, 8]).view(1).stacks, Night().view(1).hand, Night().turn) == ((7, 8), None, None)


def test_a_copy_is_a_game_of_its_own():
    game = played([100, 100], "call")
    assert called_down(copy.deepcopy(game)) == called_down(played([100, 100], "call"))
    assert game.view(0) == played([100, 100], "call").view(0)


@pytest.mark.parametrize("seed", range(25))
def test_one_players_unshown_cards_change_no_other_view(monkeypatch, seed):
    def others_views(hidden):
        stack_the_deck(monkeypatch, ACES, hidden, KINGS)
        # Neither hand has a card that a draw will reach.
        game, dice, seen = played([200, 1000, 90]), random.Random(seed), []
        while game.turn is not None:
            view = game.view(game.turn)
            game.play(random_move(view, dice, folding=0.5))
            if game.view(0).shown[1]:
                break
            seen.append((game.view(0), game.view(2)))
        return seen

    one = others_views("As Ks Qs Js Ts")
    assert one and one == others_views("Ah Kh Qd Jc Th")
