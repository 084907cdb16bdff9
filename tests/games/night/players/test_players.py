from collections import Counter
from random import Random

import numpy as np
import pytest

from fivecard import Hand, OptionError
from fivecard.bots import night_player
from fivecard.games import Night
from fivecard.games.night.arena import Deals, estimate, winnings
from fivecard.games.night.betting import LIMITS, clockwise
from fivecard.games.night.players import spots, tables
from fivecard.games.night.players.expert import Expert, nearest_size
from fivecard.games.night.players.hands import EIGHTS, GROUPS
from fivecard.games.night.players.reading import _likely_hands as likely_hands
from fivecard.games.night.players.registry import BUILT_IN, CHARACTERS


def turns(names, hands):
    """Each view, its player and the move, at tables of any size, stacks and blinds."""
    dice = Random(1)
    for number in range(1, hands + 1):
        big = dice.choice([1, 2, 10, 10, 25])
        stacks = [int(big * 3000 ** dice.random() / 3) + 1 for _ in range(dice.randint(2, 6))]
        if len(stacks) > 2 and dice.random() < 0.3:
            stacks[dice.randrange(len(stacks))] = 0
        game = Night(stacks, (dice.randint(1, big), big), dice.choice(LIMITS), number)
        seated = [dice.choice(names) for _ in stacks]
        game.deal()
        while game.turn is not None:
            view, name = game.view(game.turn), seated[game.turn]
            move = night_player(name, number).move(view)
            yield view, name, move
            game.play(move)


def view_after(moves, cards, stacks=(1000, 1000), limit="no"):
    game = Night(stacks, limit=limit, deal_number=1)
    game.deal()
    for move in filter(None, moves.split(", ")):
        game.play(move)
    return game.view(game.turn)._replace(hand=Hand.parse(cards))


def share(word, view):
    """How often the Expert's move begins with this word."""
    return sum(night_player("expert", seed).move(view).startswith(word) for seed in range(60)) / 60


def test_every_player_moves_legally_and_by_its_view_and_seed_alone():
    seen = set()
    for view, name, move in turns([*BUILT_IN, "expert", "expert"], 250):
        seen.add(name)
        again = [night_player(name, seed).move(view) for seed in (5, 5)]
        assert again[0] == again[1]
        assert move != "fold" or view.to_call
    assert seen == set(BUILT_IN) > set(CHARACTERS)


def test_an_unknown_name_is_refused_and_never_loaded():
    with pytest.raises(OptionError, match="A player must be caller, folder"):
        night_player("bot.py:Bot")


def test_the_experts_picture_of_a_hand_agrees_with_the_rules():
    for view, _, _ in turns(["random", "always-call", "bluffer", "expert"], 250):
        state = Expert(1).follow(view).state
        order = [seat for seat in clockwise(view.button, len(view.stacks)) if view.starting_stacks[seat]]
        assert order[state[spots.TURN]] == view.seat
        assert (state[spots.POT], state[spots.STAGE] == spots.DRAW) == (view.pot, view.drawing)
        assert [state[spots.STACK + place] for place in range(len(order))] == [
            view.stacks[each] for each in order
        ]


def test_the_shipped_tables_fit_the_keys_and_the_size_limit():
    views = [view for view, _, _ in turns(["expert", "classic"], 200) if min(view.stacks) > view.blinds[1]]
    found = [Expert(1).follow(view).strategy() is not None for view in views]
    assert sum(found) > 0.97 * len(found) > 200
    assert tables.SHIPPED.stat().st_size < 5_000_000


def test_tables_give_back_what_was_written(tmp_path):
    first, second = bytes([15] * GROUPS), bytes([15] + [45] * (GROUPS - 1))
    cards = tables.shipped().cards
    tables.write(tmp_path / "t.zip", {7: (0b1000011, first + second), 7 + 256: (0b10, b"")}, cards)
    read = tables.Tables(tmp_path / "t.zip")
    assert all(map(np.array_equal, read.cards, cards))
    by_action = {action: each[:2].tolist() for action, each in read.get(7).by_action().items()}
    assert by_action == {0: [0.25, 0.25], 1: [0, 0.5], 6: [0.75, 0.25]}
    assert [read.get(7).action(1, roll) for roll in (0, 0.24, 0.25, 0.74, 0.75, 0.999)] == [0, 0, 1, 1, 6, 6]
    assert (read.get(7).action(0, 0.25), read.get(7 + 256).action(3, 0.5), read.get(8)) == (6, 1, None)


def test_a_size_between_two_trained_ones_is_taken_for_each_by_chance():
    reading = Expert(1).follow(view_after("raise 30, call, draw 0 1 2, draw 0 1 2", "Ac Ad 4h 7s 9c"))
    state, strategy = reading.state, reading.strategy()
    taken = {
        bet: Counter(nearest_size(state, strategy, bet, (roll + 0.5) / 70) for roll in range(70))
        for bet in (10, 45, 60, 970)
    }
    assert taken[45] == {spots.HALF_POT: 30, spots.WHOLE_POT: 40}
    assert [list(taken[bet]) for bet in (10, 60, 970)] == [[spots.LEAST], [spots.WHOLE_POT], [spots.MOST]]


@pytest.mark.parametrize("limit", LIMITS)
def test_the_expert_goes_by_position(limit):
    first, button = (
        view_after(moves, "Jc Jd 4h 7s 2c", [1000] * 6, limit) for moves in ("", "fold, fold, fold")
    )
    assert share("fold", first) > 0.7 and share("fold", button) < 0.1


def test_the_expert_goes_by_the_price():
    least, all_in = (view_after(f"raise {total}", "9c 9d 4h 7s 2c") for total in (20, 1000))
    assert share("fold", least) < 0.1 and share("fold", all_in) == 1


def test_the_expert_never_folds_to_a_trifle():
    view = view_after("raise 999, call, draw, draw 0 1 2, bet 1", "7c 5d 4h 3s 2c")
    assert share("call", view) == 1


@pytest.mark.parametrize(("cards", "move"), [("Jc Jd 4h 4s 2c", "raise"), ("Jc 9d 6h 4s 2c", "fold")])
def test_after_several_callers_the_expert_plays_its_cards(cards, move):
    assert share(move, view_after("call, call, call", cards, [1000] * 6)) == 1


def test_two_maniacs_cannot_squeeze_the_expert_out_at_fixed_limit():
    players = [night_player(name, 1) for name in ("expert", "always-raise", "always-raise")]
    mean, error = estimate(winnings(Deals((1000,) * 3, "fixed", 1, 150), lambda: players)[0])
    assert mean > error


def test_the_expert_reads_the_draw():
    three, pat = (
        view_after(f"raise 20, call, draw 0 1 2, {draw}, check, bet 20", "9c 9d 4h 4s 2c", limit="fixed")
        for draw in ("draw 0 1 2", "draw")
    )
    assert share("fold", three) == 0 and share("raise", pat) < 0.2


def test_the_expert_bluffs_with_a_missed_draw():
    view = view_after("raise 20, call, draw 0 1 2, draw 0, check", "9c 7c 4c 3c 2d", limit="fixed")
    assert share("bet", view) > 0.1


@pytest.mark.parametrize("bet", [20, 45, 137, 400])
def test_after_the_draw_no_size_of_bluff_wins_by_itself_and_none_is_paid_off_by_every_hand(bet):
    """A pat hand is mostly strong, but one who stands pat with nothing must gain little by it."""
    view = view_after(f"raise 20, call, draw, draw 0 1 2, bet {bet}", "9c 9d 4h 4s 2c", (5000, 5000))
    reading = Expert(1).follow(view)
    held = likely_hands(reading.tables, [choice for choice in reading.choices if choice.seat == reading.seat])
    folds = held @ reading.strategy().by_action()[spots.FOLD] / held.sum()
    breaks_even = bet / (40 + bet)
    assert breaks_even - 0.1 < folds < breaks_even + 0.1


def test_a_short_stack_plays_for_less_than_a_deep_one_would():
    short, deep = (view_after(f"raise {stack}", "Kc Kd 4h 7s 2c", (stack, stack)) for stack in (80, 1000))
    assert share("call", short) > 0.9 and share("call", deep) < 0.5


@pytest.mark.parametrize(("cards", "move"), [("Ac Ad Ah 7s 2c", "fold"), ("Ac Ad Ah 7s 7c", "call")])
def test_beyond_the_trained_depths_only_a_great_hand_calls(cards, move):
    assert share(move, view_after("raise 1000000", cards, (1_000_000,) * 2)) == 1


@pytest.mark.parametrize("rival", ["always-call", "always-fold", "always-raise", "random"])
def test_the_expert_beats_the_baselines(rival):
    players = [night_player("expert", 1), night_player(rival, 1)]
    mean, error = estimate(winnings(Deals((1000, 1000), "fixed", 1, 400), lambda: players)[0])
    assert mean > error


def test_each_character_has_its_leak():
    folds, bluffs = Counter(), Counter()
    for view, _, _ in turns(["classic", "always-call", "bluffer"], 300):
        for name in ("caller", "folder", "bluffer", "classic"):
            move = night_player(name, 1).move(view)
            folds[name] += move == "fold"
            bluffs[name] += move.startswith(("bet", "raise")) and view.hand.strength < EIGHTS
    assert 2 * folds["caller"] < folds["classic"] < 0.9 * folds["folder"]
    assert bluffs["bluffer"] > 4 * bluffs["classic"] > 0 == bluffs["caller"] == bluffs["folder"]
