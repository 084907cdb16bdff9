"""The environments for reinforcement learning, and a trained policy as a bot."""

import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from fivecard import IllegalMoveError, OptionError, rl
from fivecard.bots import Policy
from fivecard.cards import deck
from fivecard.games import Draw, Game, Poker, Squares
from fivecard.games.draw.exploit import arena as draw
from fivecard.games.draw.exploit.real_deck import both_seats, counts_exactly, deal
from fivecard.games.headsup.exploit import arena as headsup

both_games = pytest.mark.parametrize("game", ["headsup", "draw"])


@both_games
# PettingZoo warns of its own usual dict, in any environment that is not on its list.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy", "ignore:Observation space for each agent")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.filterwarnings("ignore:The old environment creation API")
def test_the_libraries_own_checks_pass(game):
    from pettingzoo.test import api_test, seed_test

    api_test(rl.env(game), 200)
    seed_test(lambda: rl.env(game), 200)
    check_env(rl.solo_env(game, "expert"))


def policy_that_reads_everything(env):
    """Its chances depend on every feature, and go to masked actions too."""
    weights = np.random.default_rng(3).normal(size=(env.observation_space.shape[0], env.action_space.n))

    def choose(observations, masks):
        chances = np.exp(1.5 * observations @ weights + masks)
        return chances / chances.sum(axis=1, keepdims=True)

    return choose


@both_games
def test_a_policy_earns_in_the_environment_what_it_does_in_the_arena(game):
    env, dice = rl.solo_env(game, "classic"), np.random.default_rng(1)
    choose, rewards = policy_that_reads_everything(env), []
    for done in range(3000):
        (seen, _), over = env.reset(seed=None if done else 1), False
        while not over:
            chances = choose(seen[None], env.action_masks()[None])[0]
            seen, reward, over, _, _ = env.step(np.searchsorted(chances.cumsum(), dice.random()))
        rewards.append(reward)
    bot = rl.as_bot(game, choose)
    if game == "headsup":
        mean = headsup.chips_per_round(headsup.Entrant(bot, "bot"), headsup.entrant_named("classic")) / 10
    else:
        mean = both_seats(draw.Entrant(bot, "bot"), draw.entrant_named("classic"), deal(20_000, dice)).mean
        assert counts_exactly(draw.Entrant(bot, "bot"))
    error = np.std(rewards) / np.sqrt(len(rewards))
    assert np.mean(rewards) == pytest.approx(mean, abs=3 * error) and abs(mean) > 4 * error


@both_games
def test_a_bot_is_shown_exactly_what_the_agent_was(game):
    env, dice, asked = rl.env(game), np.random.default_rng(2), []

    def choose(observations, masks):
        asked[:] = observations, masks
        return masks / masks.sum(axis=1, keepdims=True)

    bot = rl.as_bot(game, choose)
    for seed in range(60):
        env.reset(seed)
        while (seat := env._episode.turn) is not None:
            seen, episode = env.last()[0], env._episode
            if game == "headsup":
                bot.policy(episode._spot)
                row = episode._strengths[seat] - 1
            else:
                cards = [card.index for card in episode._hands[seat]]
                bot.policy(episode._spot.history, [dice.permutation(cards)])
                row = 0
            assert [each[row].tolist() for each in asked] == [each.tolist() for each in seen.values()]
            env.step(dice.choice(np.flatnonzero(seen["action_mask"])))


@both_games
def test_an_observation_holds_nothing_hidden(game, monkeypatch):
    """The user's seat sees the same, to the end, when every card that it does not get is another."""
    agent, draw_cards = "player_1" if game == "headsup" else "player_0", deck.Deck.draw

    def seen_in(seed):
        env, seen = rl.env(game, render_mode="ansi"), []
        env.reset(seed)
        while not all(env.terminations.values()):
            env.step(5 if env.last()[0]["action_mask"][3] and game == "draw" else 1)
            seen.append([each.tolist() for each in env.observe(agent).values()])
        return seen, env.rewards[agent]

    def with_other_cards(self, count=1):
        cards = draw_cards(self, 30)
        return (cards[:5] + cards[20:25] + cards[10:15] + cards[25:])[:count]

    first = [seen_in(seed) for seed in range(20)]
    monkeypatch.setattr(deck.Deck, "draw", with_other_cards)
    second = [seen_in(seed) for seed in range(20)]
    assert [seen for seen, _ in first] == [seen for seen, _ in second]
    assert [won for _, won in first] != [won for _, won in second]


def test_a_round_that_the_opponent_folds_at_once_is_still_paid():
    env, rewards = rl.solo_env("draw", "always-fold"), set()
    for seed in range(10):
        env.reset(seed=seed)
        if env.action_masks().tolist() == [False, True] + [False] * 8:
            rewards.add(env.step(1)[1:3])
    assert rewards == {(0.5, True)}


def test_an_opponent_that_learns_hears_of_each_round():
    class Listener:
        heard = 0

        def policy(self, spot):
            return Policy([spot.to_call], np.ones((7462, 1)))

        def observe(self, played):
            self.heard += 1

    env = rl.solo_env("headsup", listener := Listener())
    for _ in range(5):
        env.reset()
        assert env.step(1)[2]
    assert listener.heard == 4


def test_bad_input_is_named():
    with pytest.raises(OptionError, match="headsup or draw"):
        rl.env("night")
    env = rl.solo_env("headsup")
    with pytest.raises(IllegalMoveError, match="reset"):
        env.step(1)
    env.reset()
    with pytest.raises(IllegalMoveError, match="from 0 to 5, not -1"):
        env.step(-1)


def test_without_the_extra_the_import_says_how_to_get_it():
    code = "import sys; sys.modules['pettingzoo'] = None; import fivecard.rl"
    assert (
        "pip install '.[rl]'"
        in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    )


def test_the_example_learns_to_beat_classic(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "learner.py"))
    example["train"](12_000)
    assert (
        headsup.chips_per_round(headsup.Entrant(example["Learner"], ""), headsup.entrant_named("classic")) > 0
    )


@pytest.mark.parametrize("rules", [Game, Draw, Poker, Squares])
def test_legal_moves_are_a_sequence(rules):
    game = rules(deal_number=1)
    if game.turn is None:
        game.deal()
    assert len(game.legal_moves()) > 1
    game.play(game.legal_moves()[-1])
