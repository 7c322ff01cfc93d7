"""`Orbcade/OrbBattle-v0`: a step picks up an orb, moves it one cell, or drops it."""

from itertools import pairwise
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from orbcade.api.arguments import check_choice
from orbcade.api.pictures import Picture, battle_picture
from orbcade.api.play import Play, start, state_of
from orbcade.core.errors import IllegalMoveError
from orbcade.core.options import Whole
from orbcade.envs.episodes import MaskedEnv, one_hot, one_hot_table
from orbcade.games.battle.board import NEIGHBORS, dragged
from orbcade.games.battle.constants import (
    CELLS,
    COLS,
    HIT_EVERY,
    MAX_SWAPS,
    MODES,
    ORBS,
    PAR_SWAPS,
    PLAYER_HP,
    ROWS,
)
from orbcade.games.battle.notation import parse_drag
from orbcade.games.battle.score import orb_percent
from orbcade.games.battle.state import State, draw

UP, RIGHT, DOWN, LEFT, DROP = range(CELLS, CELLS + 5)
"""The actions below these pick up that cell's orb."""
DEATH_COST = 1.0

_OFFSETS = {UP: -COLS, RIGHT: 1, DOWN: COLS, LEFT: -1}
_WAY_OF = {offset: way for way, offset in _OFFSETS.items()}
_ORB_TABLE = one_hot_table("".join(ORBS))
_NUMBERS = 8
_MOST_ENEMY_HP = 5000
_MOST_COMBOS = CELLS // 3
_SWAP_MS, _MOVE_MS = 120, 4000
"""In the record, so that a replay can be followed."""


class OrbBattleEnv(MaskedEnv[Play, dict[str, NDArray[Any]]]):
    def __init__(
        self, render_mode: str | None = None, mode: str = "run", swaps: int = PAR_SWAPS
    ) -> None:
        check_choice("mode", mode, MODES)
        Whole("swaps", 1, MAX_SWAPS, PAR_SWAPS).check(swaps)
        self._mode, self._swaps = mode, swaps
        self._path: list[int] = []
        """The drag under way."""
        self._time_ms = 0
        observations = spaces.Dict(
            board=spaces.Box(0, 1, (ROWS, COLS, len(ORBS) + 1), np.int8),
            damage=spaces.Box(0, 1.5, (len(ORBS) - 1,), np.float32),
            numbers=spaces.Box(0, 1, (_NUMBERS,), np.float32),
        )
        super().__init__(DROP + 1, observations, render_mode)

    @property
    def _state(self) -> State:
        """As it was before the drag under way."""
        state: State = state_of(self.game)
        return state

    @property
    def _board(self) -> str:
        return dragged(self._state.board, self._path)

    @property
    def _most_swaps(self) -> int:
        return min(self._swaps, self._state.enemy.swap_limit)

    @property
    def _swaps_left(self) -> int:
        return self._most_swaps - max(len(self._path) - 1, 0)

    def _deal(self, seed: str) -> Play:
        self._path, self._time_ms = [], 0
        return start("battle", seed=seed, mode=self._mode, pace="relaxed")

    def _legal_actions(self) -> list[int]:
        if self.game.outcome:
            return []
        if not self._path:
            return list(range(CELLS))
        held = self._path[-1]
        ways = [way for way, offset in _OFFSETS.items() if held + offset in NEIGHBORS[held]]
        return [*ways, DROP] if self._board != self._state.board else ways

    def _act(self, action: int, is_legal: bool) -> float:
        if not is_legal:
            return 0.0
        if action != DROP:
            self._path.append(self._path[-1] + _OFFSETS[action] if self._path else action)
        return self._drop() if action == DROP or not self._swaps_left else 0.0

    def _actions_for(self, move: str) -> list[int]:
        path = parse_drag(move).path
        ways = [_WAY_OF[entered - left] for left, entered in pairwise(path)]
        if len(ways) > self._most_swaps:
            raise IllegalMoveError(
                "drag_too_long",
                "That drag has {swaps} swaps, and this environment allows {most}.",
                swaps=len(ways),
                most=self._most_swaps,
            )
        return [path[0], *ways, *[DROP] * (len(ways) < self._most_swaps)]

    def _drop(self) -> float:
        before, is_unchanged = self._state, self._board == self._state.board
        (first, *entered), self._path = self._path, []
        if is_unchanged:
            return 0.0
        steps = (f"{cell}@{swap * _SWAP_MS}" for swap, cell in enumerate(entered))
        self._time_ms += _MOVE_MS + _SWAP_MS * len(entered)
        self.game.move(",".join((str(first), *steps)), at=self._time_ms)
        after = self._state
        dealt = before.enemy_hp - (after.enemy_hp if after.stage == before.stage else 0)
        return dealt / before.enemy.hp - DEATH_COST * (after.hp == 0)

    def _observe(self) -> dict[str, NDArray[Any]]:
        state, enemy = self._state, self._state.enemy
        board = np.zeros((CELLS, len(ORBS) + 1), np.int8)
        board[:, :-1] = one_hot(self._board, _ORB_TABLE)
        board[self._path[-1:], -1] = 1
        numbers = (
            self._swaps_left / self._swaps,
            state.hp / PLAYER_HP,
            state.enemy_hp / enemy.hp,
            min(enemy.hp / _MOST_ENEMY_HP, 1),
            min(enemy.hit / PLAYER_HP, 1),
            state.countdown / HIT_EVERY,
            min(enemy.defense.shield / _MOST_COMBOS, 1),
            enemy.shifts,
        )
        damage = [orb_percent(orb, enemy.defense) / 100 for orb in ORBS[:-1]]
        return {
            "board": board.reshape(ROWS, COLS, -1),
            "damage": np.array(damage, np.float32),
            "numbers": np.array(numbers, np.float32),
        }

    def _text(self) -> str:
        holding = f"\nHolding cell {self._path[-1]}" if self._path else ""
        return draw(self._state._replace(board=self._board)) + holding

    def _picture(self) -> Picture:
        held = self._path[-1] if self._path else None
        return battle_picture(self._state._replace(board=self._board), held)
