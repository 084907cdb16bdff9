"""An episode behind PettingZoo's interface for two agents, and Gymnasium's for one."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray
from pettingzoo import AECEnv

from fivecard.cards.shuffle import MAX_DEAL_NUMBER
from fivecard.checks import one_of
from fivecard.errors import IllegalMoveError
from fivecard.rl.episode import CALL, Episode, Observations
from fivecard.text import quoted

_AGENTS = "player_0", "player_1"


class TwoSeatEnvironment(AECEnv):  # type: ignore[misc]  # PettingZoo has no types.
    """One round between `player_0`, who acts first, and `player_1`."""

    def __init__(self, episodes: type[Episode], render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {
            "name": f"fivecard_{episodes.NAME}_v0",
            "render_modes": ["ansi"],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode and one_of("render_mode", render_mode, ["ansi"])
        self.possible_agents = list(_AGENTS)
        self.action_spaces = {agent: spaces.Discrete[np.int64](episodes.ACTIONS) for agent in _AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (episodes.FEATURES,), np.float32),
                action_mask=spaces.Box(0, 1, (episodes.ACTIONS,), np.int8),
            )
            for agent in _AGENTS
        }
        self._episodes, self._dice = episodes, np.random.default_rng()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._dice = np.random.default_rng(seed)
        self._episode = _deal(self._episodes, self._dice)
        self.agents, self.agent_selection = list(_AGENTS), _AGENTS[0]
        self.rewards, self._cumulative_rewards = dict.fromkeys(_AGENTS, 0.0), dict.fromkeys(_AGENTS, 0.0)
        self.terminations, self.truncations = dict.fromkeys(_AGENTS, False), dict.fromkeys(_AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        observation, mask = self._episode.observe(_AGENTS.index(agent))
        return {"observation": observation, "action_mask": mask}

    def step(self, action: Any) -> None:
        episode = self._episode
        if episode.turn is None:
            self._was_dead_step(action)
            return
        episode.act(_checked(action, episode))
        if episode.turn is not None:
            self.agent_selection = _AGENTS[episode.turn]
            return
        won = episode.reward(0)
        self.rewards = dict(zip(_AGENTS, (won, 0 - won), strict=True))
        self.terminations = dict.fromkeys(_AGENTS, True)
        self._accumulate_rewards()

    def render(self) -> str | None:
        return self._episode.describe(_AGENTS.index(self.agent_selection)) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""


class SoloEnvironment(gymnasium.Env[Observations, Any]):
    """One round against a bot, from either seat."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 Gymnasium reads it from the class.

    def __init__(self, episodes: type[Episode], opponent: Any, render_mode: str | None) -> None:
        self.render_mode = render_mode and one_of("render_mode", render_mode, ["ansi"])
        self.action_space = spaces.Discrete(episodes.ACTIONS)
        self.observation_space = spaces.Box(0, 1, (episodes.FEATURES,), np.float32)
        arguments = {"game": episodes.NAME, "opponent": opponent, "render_mode": render_mode}
        self.spec = EnvSpec(f"fivecard/{episodes.NAME}-v0", "fivecard.rl:solo_env", kwargs=arguments)
        self._episodes, self._opponent, self._reply = episodes, opponent, episodes.replies_of(opponent)
        self._episode: Episode | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is not None:
            # So that a bot that learns starts from nothing.
            self._reply = self._episodes.replies_of(self._opponent)
        self._episode = episode = _deal(self._episodes, self.np_random)
        self._seat = int(self.np_random.integers(2))
        observation = self._after_replies(episode)
        # A round that the bot folded at once must still be paid, so it takes one step.
        self._mask[CALL] |= episode.turn is None
        return observation, {"action_mask": self._mask}

    def step(self, action: Any) -> tuple[Observations, float, bool, bool, dict[str, Any]]:
        if not (episode := self._episode):
            raise IllegalMoveError("No round is under way. Call reset() first.")
        number = _checked(action, episode)
        if episode.turn is not None:
            episode.act(number)
        observation = self._after_replies(episode)
        if over := episode.turn is None:
            self._episode = None
        return (
            observation,
            episode.reward(self._seat) if over else 0.0,
            over,
            False,
            {"action_mask": self._mask},
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now."""
        return self._mask.astype(np.bool_)

    def render(self) -> Any:
        return self._shown.describe(self._seat) if self.render_mode else None

    def _after_replies(self, episode: Episode) -> Observations:
        while episode.turn == 1 - self._seat:
            self._reply(episode, self.np_random.random())
        self._shown = episode
        observation, self._mask = episode.observe(self._seat)
        return observation


def _deal(episodes: type[Episode], dice: np.random.Generator) -> Episode:
    return episodes(int(dice.integers(1, MAX_DEAL_NUMBER)))


def _checked(action: Any, episode: Episode) -> int:
    if np.ndim(action) or action not in range(episode.ACTIONS):
        raise IllegalMoveError(
            f"An action is a number from 0 to {episode.ACTIONS - 1}, not {quoted(action)}."
        )
    return int(action)
