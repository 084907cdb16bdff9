"""A learning bot at the table: what it is told, and that its play can be repeated."""

import sys
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from playing import hands_of

from fivecard import Game, Seat
from fivecard.bots import Played, Spot, strategy
from fivecard.cards.shuffle import dice
from fivecard.engine.agents import Opponent
from fivecard.errors import BotError
from fivecard.games.headsup.exploit.arena import Entrant
from fivecard.games.headsup.exploit.matches import play_round, seated
from fivecard.games.headsup.opponents.agent import HeadsUpBot
from fivecard.games.headsup.opponents.played import played_by, remembered

SPOTS = [Spot(10, 200, 190), Spot(10, 190, 200, (0,)), Spot(10, 190, 200, (10,)), Spot(10, 200, 190, (0, 10))]
SOURCE = """
from fivecard.bots import strategy

class Learner:
    def __init__(self):
        self.seen = []

    def observe(self, played):
        self.seen.append(played)

    def policy(self, spot):
        return strategy("always-call" if len(self.seen) % 2 else "always-fold").policy(spot)

class Broken(Learner):
    def observe(self, played):
        raise KeyError("oops")
"""


@pytest.fixture
def bot_file(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    path = tmp_path / "bot.py"
    path.write_text(SOURCE)
    return path


def views_of(rounds, deal_number=3, names=("bluffer", "classic")):
    """The computer's view after each deal."""
    game, views = Game(100_000, 10, deal_number), []
    bots = {seat: HeadsUpBot(Opponent(name)) for seat, name in zip(Seat, names, strict=True)}
    for _ in range(rounds):
        game.deal()
        views.append(game.view(Seat.COMPUTER))
        while game.turn:
            game.wager(bots[game.turn].choose(game.view(game.turn), partial(dice, deal_number)))
    return views


@pytest.fixture(scope="module")
def views():
    return views_of(380)


def play_of(policy):
    return [(each.amounts, each.probabilities.tobytes()) for each in map(policy, SPOTS)]


def across(view):
    """Enough of the other seat's view for `policy`."""
    return replace(view, seat=view.seat.opponent)


def play_at(view, bot=None, memory=""):
    return play_of(partial((bot or HeadsUpBot(Opponent("shark", memory))).policy, across(view)))


def test_changing_a_folded_hand_changes_nothing():
    def after(deal_number, wagers):
        game = Game(200, 10, deal_number)
        for _ in range(6):
            game.deal()
            for wager in wagers:
                game.wager(wager)
        game.deal()
        view = game.view(Seat.COMPUTER)
        return play_at(view), HeadsUpBot(Opponent("shark")).memory(view)

    assert after(1, (10, 0)) == after(2, (10, 0))
    assert after(1, (1, 1))[0] != after(2, (1, 1))[0]
    assert Played(10, 190, 200, True, (10, 0), 5, 7000) == Played(10, 190, 200, True, (10, 0), 5, None)


def test_its_play_is_that_of_a_shark_told_every_round_however_it_came_there(views):
    shark, bot, wanted = strategy("shark"), HeadsUpBot(Opponent("shark")), {}
    for done, settled in enumerate(views[-1].rounds, 1):
        shark.observe(played_by(Seat.COMPUTER, settled))
        if done in (7, 239, 240, 241, 379):
            wanted[done] = play_of(shark.policy)
    for done in (7, 239, 240, 241, 379, 241, 7):
        assert play_at(views[done], bot) == wanted[done]


def test_another_line_after_an_undo_is_learned_afresh(views):
    bot, other = HeadsUpBot(Opponent("shark")), views_of(21, names=("folder", "classic"))[20]
    assert play_at(views[20], bot) != play_at(other, bot) == play_at(other)


def test_a_round_is_not_known_until_the_next_begins(views):
    assert play_at(replace(views[20], rounds=views[21].rounds)) == play_at(views[20])


@pytest.mark.parametrize("done", [30, 379])
def test_the_next_match_goes_on_from_its_memory(views, done):
    memory = HeadsUpBot(Opponent("shark")).memory(views[done])
    assert len(memory) < 10_000
    assert play_at(views[0], memory=memory) == play_at(views[done]) != play_at(views[0])
    later = HeadsUpBot(Opponent("shark", memory)).memory(views[5])
    assert remembered(later)[:-5] == remembered(memory)


@pytest.mark.parametrize(
    "memory",
    [
        "shark 2;10 190 200 0 1 2 20 20",
        "shark 1;",
        "shark 1;10 190 200 0 1 9999 20 20",
        "shark 1;10 190 200 0 1 2 20",
        "shark 1;10 190 200 0 1 2 20 20;\0 nan",
        "shark 1;" + "9" * 5000,
        "shark 1" + ";10 190 200 0 1 2 20 20" * 100_000,
    ],
    ids=range(7),
)
def test_a_damaged_memory_is_ignored(views, memory):
    assert play_at(views[0], memory=memory) == play_at(views[0])


def test_only_the_shark_remembers_or_notices(views, bot_file):
    for name in ("classic", "caller", f"{bot_file}:Learner"):
        bot = HeadsUpBot(Opponent(name))
        assert (bot.memory(views[50]), bot.report(views[50])) == (None, None)
    words, habit = HeadsUpBot(Opponent("shark")).report(views[200])
    assert "you bet too often" in words and habit == "bluffing"


@pytest.mark.parametrize("seat", Seat)
def test_the_shark_learns_of_the_other_player_from_either_seat(seat):
    game, bots = Game(100_000, 10, 3), {seat: HeadsUpBot(Opponent("shark"))}
    bots[seat.opponent] = HeadsUpBot(Opponent("always-fold"))
    for _ in range(50):
        game.deal()
        while game.turn:
            game.wager(bots[game.turn].choose(game.view(game.turn), partial(dice, 3)))
    assert bots[seat].report(game.view(seat)).habit in ("folding", "passive")
    bets = bots[seat].policy(game.view(seat.opponent), SPOTS[0])
    assert 0 not in bets.amounts or bets.probabilities[:, 0].mean() < 0.1


def test_a_users_bot_learns_and_unlearns(views, bot_file):
    bot = HeadsUpBot(Opponent(f"{bot_file}:Learner"))
    assert [bot.policy(across(views[done]), SPOTS[2]).amounts for done in (3, 4, 1)] == [(10,), (0,), (10,)]


def test_a_fault_in_observe_names_the_bot(views, bot_file):
    with pytest.raises(BotError, match=r"Broken failed to observe Played\(ante=10.*KeyError: 'oops'"):
        HeadsUpBot(Opponent(f"{bot_file}:Broken")).policy(views[1], SPOTS[0])


def test_each_bot_is_told_the_round_from_its_own_side(bot_file):
    learners = {seat: Entrant(strategy(f"{bot_file}:Learner"), "learner") for seat in Seat}
    game = Game((50, 80), 10, 7)
    play_round(game, 7, {seat: seated(entrant) for seat, entrant in learners.items()})
    user, computer = (game.view(seat).hand.strength for seat in (Seat.USER, Seat.COMPUTER))
    assert learners[Seat.USER].bot.seen == [Played(10, 40, 80, False, (0, 0), user, computer)]
    assert learners[Seat.COMPUTER].bot.seen == [Played(10, 80, 40, True, (0, 0), computer, user)]


def test_a_round_with_no_betting_teaches_nothing():
    game = Game((10, 80), 10, 7)
    game.deal()
    shark = strategy("shark")
    shark.observe(played_by(Seat.COMPUTER, game.view().rounds[0]))
    assert np.array_equal(
        shark.policy(SPOTS[0]).probabilities, strategy("shark").policy(SPOTS[0]).probabilities
    )


def test_a_users_bot_is_told_its_own_folded_hand_at_the_table(run, tmp_path):
    (tmp_path / "bot.py").write_text(
        "from fivecard.bots import strategy\n"
        "class Bot:\n"
        "    policy = staticmethod(strategy('always-min-raise').policy)\n"
        "    def observe(self, played):\n"
        "        open(__file__ + '.told', 'a').write(f'{played.strength} {played.opponent_strength}')\n"
    )
    run("play", "--terminal", "--deal", 7, "--opponent", f"{tmp_path / 'bot.py'}:Bot", stdin="fold\ncheck\n")
    assert (tmp_path / "bot.py.told").read_text().startswith(f"{hands_of(7)[1].strength} None")
