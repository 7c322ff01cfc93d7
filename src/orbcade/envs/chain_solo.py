"""`Orbcade/ChainSolo-v0`: a step places one pair, with no opponent and no clock."""

from typing import Any

import gymnasium
import numpy as np

from orbcade.api.duel import Duel
from orbcade.api.pictures import Picture
from orbcade.api.record_files import FilePath, write_record
from orbcade.core.record import Record
from orbcade.core.rng import clean_seed
from orbcade.envs.duel_coding import MOVES, Observation, action_of
from orbcade.envs.episodes import METADATA, Episodes, Mask, checked_action, game_seed
from orbcade.envs.solo_games import SoloGames, observation_space
from orbcade.envs.solo_kernel import START, STAY
from orbcade.games.lab.turns import format_placement


class ChainSoloEnv(Episodes[Duel], gymnasium.Env[Observation, int]):
    """A batch of one, which is far quicker than the library's rules even so."""

    metadata = dict(METADATA)  # noqa: RUF012 (Gymnasium declares it so)

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        """`options` are `rules`, `colors` and `preview`."""
        self._set_render_mode(render_mode)
        self.action_space = gymnasium.spaces.Discrete(len(MOVES))  # type: ignore[assignment]
        self.observation_space = observation_space()
        self._games = SoloGames(1, options)
        self._action = np.zeros(1, np.int64)
        self._mask: Mask = np.zeros(len(MOVES), np.int8)
        self._has_begun = self._is_lost = False
        self._pairs_in_game = 0

    @property
    def game(self) -> Duel:
        """The library's game, which catches up with the episode only when it is asked for."""
        games = self._begun()
        if self._game is None:
            self._game, self._pairs_in_game = games.new_duel(0), 0
        for placement in games.placements(0)[self._pairs_in_game :]:
            self._game.move(format_placement(placement))
            self._pairs_in_game += 1
        return self._game

    @property
    def record(self) -> Record:
        return self._begun().record(0)

    def save(self, path: FilePath) -> None:
        write_record(self.record, path)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._games.seed(0, clean_seed(game_seed(seed, options, self.np_random)))
        self._games.forget_moves()
        self._has_begun, self._is_lost, self._game = True, False, None
        return self._advance(START), {"action_mask": self.action_masks()}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        games, index, was_lost = self._begun(), checked_action(action, len(MOVES)), self._is_lost
        observation = self._advance(STAY if was_lost else index)
        if not was_lost:
            games.keep_moves()
        [_], [move], [chain], [earned], [is_lost] = games.facts.tolist()
        self._is_lost = bool(is_lost)
        is_illegal = was_lost or move != index
        info = {"action_mask": self.action_masks(), "illegal": is_illegal, "chain": chain}
        return observation, earned / games.earned_a_garbage, self._is_lost, False, info

    def action_masks(self) -> Mask:
        """1 for each legal action, under the name that sb3-contrib looks for."""
        return self._mask.copy()

    def _advance(self, action: int) -> Observation:
        self._action[0] = action
        fields, pairs, masks = self._games.step(self._action)
        self._mask = masks[0]
        self._show_to_human()
        return {"field": fields[0], "pairs": pairs[0]}

    def _begun(self) -> SoloGames:
        if not self._has_begun:
            raise gymnasium.error.ResetNeeded("There is no episode until reset() is called.")
        return self._games

    def _text(self) -> str:
        return self._begun().text(0)

    def _actions_for(self, move: str) -> list[int]:
        return [action_of(move)]

    def _picture(self) -> Picture:
        return self._begun().picture(0)
