"""`Orbcade/BallSort-v0`: a step is one move, from a tube to a tube."""

import gymnasium
import numpy as np
from numpy.typing import NDArray

from orbcade.api.pictures import Picture, sort_picture
from orbcade.api.play import Play, start, state_of
from orbcade.envs.episodes import MaskedEnv, check_no_seed, one_hot, one_hot_table
from orbcade.games.sort.borders import BorderSearch, floors_of
from orbcade.games.sort.notation import format_step, parse_step
from orbcade.games.sort.play import State
from orbcade.games.sort.rules import HIDDEN, is_finished, legal_steps

STEP_COST = 0.002
"""Over the longest episode, this adds up to the cost of a dead end."""
DEAD_END_COST = 1.0

_MOVE_MS = 700
"""In the record, so that a replay can be followed."""


class BallSortEnv(MaskedEnv[Play, NDArray[np.int8]]):
    def __init__(self, render_mode: str | None = None, **options: bool | int | str) -> None:
        check_no_seed(options)
        self._options = options
        # The options fix the shape of a level, whatever the seed.
        sample: State = state_of(self._deal("0"))
        balls = "".join(sample.tubes)
        colors = "".join(sorted(set(balls)))
        self._tubes, self._full_tubes = len(sample.tubes), len(balls) // sample.capacity
        self._table = one_hot_table(colors + HIDDEN)
        self._shape = (self._tubes, sample.capacity, len(colors) + 1)
        observations = gymnasium.spaces.Box(0, 1, self._shape, np.int8)
        super().__init__(self._tubes**2, observations, render_mode)

    @property
    def _state(self) -> State:
        state: State = state_of(self.game)
        return state

    def _deal(self, seed: str) -> Play:
        self._is_dead_end = False
        return start("sort", seed=seed, **self._options)

    def _legal_actions(self) -> list[int]:
        is_over = self.game.outcome or self._is_dead_end
        steps = () if is_over else legal_steps(self._state.tubes, self._state.capacity)
        return [source * self._tubes + target for source, target in steps]

    def _act(self, action: int, is_legal: bool) -> float:
        if not is_legal:
            return -STEP_COST
        finished_before = self._finished_tubes()
        at = _MOVE_MS * (self._state.moves + 1)
        self.game.move(format_step(divmod(action, self._tubes)), at=at)
        progress = (self._finished_tubes() - finished_before) / self._full_tubes
        tubes = self._state.tubes
        self._is_dead_end = not self.game.outcome and BorderSearch(tubes).is_stuck(floors_of(tubes))
        return progress - STEP_COST - DEAD_END_COST * self._is_dead_end

    def _actions_for(self, move: str) -> list[int]:
        source, target = parse_step(move)
        # The rules name a tube that does not exist, which would pass for another action.
        self.game.copy().move(move)
        return [source * self._tubes + target]

    def _finished_tubes(self) -> int:
        state = self._state
        return sum(is_finished(tube, state.capacity) for tube in state.tubes)

    def _observe(self) -> NDArray[np.int8]:
        state = self._state
        slots = "".join([tube.ljust(state.capacity) for tube in state.seen])
        return one_hot(slots, self._table).reshape(self._shape)

    def _picture(self) -> Picture:
        return sort_picture(self._state)
