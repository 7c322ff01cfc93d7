"""What the environments share: seeding, rendering, checking an action, and saving a record."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, SupportsIndex, TypeAlias, TypeVar

import gymnasium
import numpy as np
from numpy.typing import NDArray

from orbcade.api.arguments import check_choice, check_move_text
from orbcade.api.duel import Duel
from orbcade.api.pictures import Picture
from orbcade.api.play import Play
from orbcade.api.record_files import FilePath
from orbcade.core.errors import IllegalMoveError, SettingsError, quoted
from orbcade.core.record import Record
from orbcade.envs.rgb import rgb_of

Mask: TypeAlias = NDArray[np.int8]
Frame: TypeAlias = str | NDArray[np.uint8] | None

METADATA: dict[str, Any] = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 4}

_Game = TypeVar("_Game", Play, Duel)
_Observation = TypeVar("_Observation")


def game_seed(seed: int | None, options: Mapping[str, Any] | None, rng: np.random.Generator) -> str:
    """`reset(seed=7)` deals the game that the library and the page deal from the seed 7."""
    named = (options or {}).get("seed")
    chosen = seed if named is None else named
    return str(rng.integers(2**32) if chosen is None else chosen)


def check_no_seed(options: Mapping[str, object]) -> None:
    """The library's functions take one, but an environment deals many games."""
    if "seed" in options:
        raise SettingsError("seed_at_reset", "An environment takes its seed in reset(seed=...).")


def checked_action(action: SupportsIndex | None, actions: int) -> int:
    try:
        if action is not None and 0 <= (index := operator.index(action)) < actions:
            return index
    except TypeError:
        pass
    raise IllegalMoveError(
        "bad_action",
        "An action is a whole number from 0 to {most}, not {action}.",
        most=actions - 1,
        action=quoted(action),
    )


def one_hot_table(letters: str) -> NDArray[np.int8]:
    """For each byte, a row with a 1 at that letter's place. Any other byte gets only zeros."""
    table = np.zeros((256, len(letters)), np.int8)
    table[list(letters.encode()), range(len(letters))] = 1
    return table


def one_hot(text: str, table: NDArray[np.int8]) -> NDArray[np.int8]:
    return table.take(np.frombuffer(text.encode(), np.uint8), axis=0)


class Episodes(ABC, Generic[_Game]):
    """An environment whose episode is one game of the library."""

    render_mode: str | None
    _game: _Game | None = None

    @property
    def game(self) -> _Game:
        if self._game is None:
            raise gymnasium.error.ResetNeeded("There is no episode until reset() is called.")
        return self._game

    @property
    def record(self) -> Record:
        return self.game.record

    def save(self, path: FilePath) -> None:
        """Write the episode so far as a file that the page replays."""
        self.game.save(path)

    def actions_for(self, move: str) -> list[int]:
        """The steps that make one of the library's moves, such as a hint. They are not taken."""
        check_move_text(move)
        return self._actions_for(move)

    def render(self) -> Frame:
        if self.render_mode == "rgb_array":
            return rgb_of(self._picture())
        if self.render_mode == "ansi":
            return self._text()
        if self.render_mode == "human":
            print(self._text(), end="\n\n")
        return None

    def _set_render_mode(self, render_mode: str | None) -> None:
        if render_mode is not None:
            check_choice("render_mode", render_mode, METADATA["render_modes"])
        self.render_mode = render_mode

    def _show_to_human(self) -> None:
        if self.render_mode == "human":
            self.render()

    def _text(self) -> str:
        return str(self.game)

    @abstractmethod
    def _actions_for(self, move: str) -> list[int]: ...

    @abstractmethod
    def _picture(self) -> Picture: ...


class MaskedEnv(Episodes[_Game], gymnasium.Env[_Observation, int]):
    """A Gymnasium environment with numbered actions, of which a mask marks the legal ones."""

    metadata = METADATA

    def __init__(
        self, actions: int, observations: gymnasium.Space[Any], render_mode: str | None
    ) -> None:
        self._set_render_mode(render_mode)
        self.action_space = gymnasium.spaces.Discrete(actions)  # type: ignore[assignment]
        self.observation_space = observations
        self._mask: Mask = np.zeros(actions, np.int8)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._game = self._deal(game_seed(seed, options, self.np_random))
        return self._look()

    def step(self, action: int) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        index = checked_action(action, len(self._mask))
        is_legal = bool(self._mask[index])
        reward = self._act(index, is_legal) if is_legal or self._mask.any() else 0.0
        observation, info = self._look()
        return observation, reward, not self._mask.any(), False, {**info, "illegal": not is_legal}

    def action_masks(self) -> Mask:
        """1 for each legal action, under the name that sb3-contrib looks for."""
        return self._mask.copy()

    def _look(self) -> tuple[_Observation, dict[str, Any]]:
        self._mask = np.zeros_like(self._mask)
        self._mask[self._legal_actions()] = 1
        self._show_to_human()
        return self._observe(), {"action_mask": self.action_masks()}

    @abstractmethod
    def _deal(self, seed: str) -> _Game: ...

    @abstractmethod
    def _legal_actions(self) -> list[int]:
        """The episode ends when there is none."""

    @abstractmethod
    def _act(self, action: int, is_legal: bool) -> float:
        """Returns the reward."""

    @abstractmethod
    def _observe(self) -> _Observation: ...
