"""Chain Duel for two agents, in PettingZoo's turn-by-turn (AEC) form.

Whoever's pair appears next places next, so an agent whose chain is running misses some turns.
"""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from orbcade.api.arguments import checked_number
from orbcade.api.duel import Duel, match_of
from orbcade.api.pictures import Picture, duel_picture
from orbcade.core.errors import SettingsError
from orbcade.envs import duel_coding as coding
from orbcade.envs.episodes import METADATA, Episodes, check_no_seed, checked_action, game_seed

__all__ = ["env", "raw_env"]

MAX_STEPS = 4000

_AGENTS = ("player_0", "player_1")
_Observation = dict[str, Any]


def _action_space() -> spaces.Space[Any]:
    return spaces.Discrete(len(coding.MOVES))


def _observation_space() -> spaces.Space[Any]:
    mask = spaces.Box(0, 1, (len(coding.MOVES),), np.int8)
    # One array, since trainers and wrappers for PettingZoo expect no more beside a mask.
    flat = spaces.Box(0, 1, (spaces.flatdim(coding.observation_space()),), np.float32)
    return spaces.Dict(action_mask=mask, observation=flat)


class TwoAgentDuel(Episodes[Duel], AECEnv[str, _Observation, int | None]):
    metadata = {**METADATA, "name": "chain_duel_v0", "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self, render_mode: str | None = None, garbage_reward: float = 0.0, **options: Any
    ) -> None:
        """`options` are those of `orbcade.Duel`."""
        self._set_render_mode(render_mode)
        check_no_seed(options)
        if "opponent" in options:
            raise SettingsError(
                "two_agents", "Both seats are agents here. For an opponent, use ChainDuel-v0."
            )
        # This refuses a bad option now.
        Duel("self", seed="0", **options)
        self._options = options
        self._garbage_reward = checked_number("garbage_reward", garbage_reward)
        self._rng, _ = seeding.np_random()
        self._steps = 0
        self.possible_agents = list(_AGENTS)
        self.action_spaces = {agent: _action_space() for agent in _AGENTS}
        self.observation_spaces = {agent: _observation_space() for agent in _AGENTS}

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng, _ = seeding.np_random(seed)
        self._game = Duel("self", seed=game_seed(seed, options, self._rng), **self._options)
        self._steps = 0
        self.agents = list(_AGENTS)
        self.agent_selection = _AGENTS[0]
        self.rewards = dict.fromkeys(_AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0.0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos = {agent: {} for agent in _AGENTS}
        self._show_to_human()

    def observe(self, agent: str) -> _Observation:
        seat, mask = _AGENTS.index(agent), np.zeros(len(coding.MOVES), np.int8)
        if seat == self.game.turn:
            mask[coding.legal_actions(self.game)] = 1
        parts = [part.ravel() for part in coding.observe(self.game, seat).values()]
        return {"action_mask": mask, "observation": np.concatenate(parts, dtype=np.float32)}

    def step(self, action: int | None) -> None:
        agent, duel = self.agent_selection, self.game
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        asked = checked_action(action, len(coding.MOVES))
        made = coding.nearest_legal(duel, asked)
        reward = coding.reward_of_seat_0(duel.move(coding.MOVES[made]), self._garbage_reward)
        self._steps += 1
        self.infos[agent] = {"illegal": made != asked}
        self._cumulative_rewards[agent] = 0.0
        self.rewards = dict(zip(_AGENTS, (reward, 0.0 - reward), strict=True))
        self._accumulate_rewards()
        if duel.turn is None:
            self.terminations = dict.fromkeys(_AGENTS, True)
        else:
            self.truncations = dict.fromkeys(_AGENTS, self._steps >= MAX_STEPS)
            self.agent_selection = _AGENTS[duel.turn]
        self._show_to_human()

    def close(self) -> None:
        """It holds no window or file. PettingZoo asks for this wherever there is a `render`."""

    def _actions_for(self, move: str) -> list[int]:
        return [coding.action_of(move)]

    def _picture(self) -> Picture:
        return duel_picture(match_of(self.game))


raw_env = TwoAgentDuel


def env(**arguments: Any) -> AECEnv[str, _Observation, int | None]:
    """`raw_env`, with a check that `reset` comes first."""
    return OrderEnforcingWrapper(raw_env(**arguments))
