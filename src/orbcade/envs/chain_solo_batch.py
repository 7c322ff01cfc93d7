"""What `make_vec` gives for `Orbcade/ChainSolo-v0`: a `SyncVectorEnv`'s steps, in one kernel."""

import operator
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from orbcade.api.arguments import check_choice
from orbcade.api.record_files import FilePath, write_record
from orbcade.core.errors import IllegalMoveError, SettingsError, quoted
from orbcade.core.record import Record
from orbcade.core.rng import clean_seed
from orbcade.envs.duel_coding import MOVES, Observation
from orbcade.envs.episodes import METADATA, Mask, checked_action
from orbcade.envs.rgb import rgb_of
from orbcade.envs.solo_games import SoloGames, observation_space
from orbcade.envs.solo_kernel import START, STAY

_Values: TypeAlias = NDArray[Any]
"""One for each game."""

_RENDER_MODES = ["ansi", "rgb_array"]
_SEEDS_A_DRAW = 64


class _EpisodeSeeds:
    """For each game, the seeds that `episodes.game_seed` would draw, drawn many at once."""

    def __init__(self, count: int) -> None:
        self._rngs: dict[int, np.random.Generator] = {}
        self._drawn = np.zeros((count, _SEEDS_A_DRAW), np.int64)
        self._taken = np.full(count, _SEEDS_A_DRAW)

    def restart(self, seeds: Mapping[int, int]) -> None:
        self._rngs |= {game: seeding.np_random(seed)[0] for game, seed in seeds.items()}
        self._taken[list(seeds)] = _SEEDS_A_DRAW

    def take(self, games: NDArray[np.intp]) -> NDArray[np.int64]:
        taken = self._taken[games]
        for game in games[taken == _SEEDS_A_DRAW].tolist():
            if game not in self._rngs:
                self._rngs[game] = np.random.default_rng()
            self._drawn[game] = self._rngs[game].integers(2**32, size=_SEEDS_A_DRAW)
        taken %= _SEEDS_A_DRAW
        self._taken[games] = taken + 1
        return np.asarray(self._drawn[games, taken])


class ChainSoloBatch(VectorEnv[Observation, ArrayLike, _Values]):
    metadata = {  # noqa: RUF012 (Gymnasium declares it so)
        **METADATA,
        "render_modes": _RENDER_MODES,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self, num_envs: int, max_episode_steps: int, render_mode: str | None = None, **options: Any
    ) -> None:
        if render_mode is not None:
            check_choice("render_mode", render_mode, _RENDER_MODES)
        self.render_mode = render_mode
        self.num_envs = _positive("num_envs", num_envs)
        self.single_action_space = gymnasium.spaces.Discrete(len(MOVES))
        self.single_observation_space = observation_space()
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self._most_pairs = _positive("max_episode_steps", max_episode_steps)
        self._games = SoloGames(self.num_envs, options)
        self._later_seeds = _EpisodeSeeds(self.num_envs)
        self._every_game = np.ones(self.num_envs, np.bool_)
        self._has_ended = np.zeros(self.num_envs, np.bool_)
        self._masks: Mask = np.zeros((self.num_envs, len(MOVES)), np.int8)
        self._has_begun = False

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        seeds, is_reset = self._seeds(seed), self._chosen_for_reset(options)
        super().reset(seed=seeds[0])
        # Whatever can be refused comes before any game changes.
        chosen, named = np.flatnonzero(is_reset).tolist(), (options or {}).get("seed")
        given = {game: own for game in chosen if (own := seeds[game]) is not None}
        dealt_from = given if named is None else dict.fromkeys(chosen, named)
        texts = {game: clean_seed(str(own)) for game, own in dealt_from.items()}
        self._later_seeds.restart(given)
        for game, text in texts.items():
            self._games.seed(game, text)
        self._seed_afresh(np.array([game for game in chosen if game not in texts], np.intp))
        self._has_ended &= ~is_reset
        self._has_begun = True
        observations = self._advance(np.where(is_reset, START, STAY))
        return observations, {"action_mask": self.action_masks(), "_action_mask": is_reset}

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, _Values, _Values, _Values, dict[str, Any]]:
        """A game that has just ended ignores its action, and begins again."""
        games, chosen, is_playing = self._begun(), self._checked(actions), ~self._has_ended
        (ended,) = self._has_ended.nonzero()
        self._seed_afresh(ended)
        chosen[ended] = START
        observations = self._advance(chosen)
        games.keep_moves()
        pairs_placed, moves, chains, earned, is_lost = games.facts
        games.forget_moves(but_latest=pairs_placed.max())
        terminated, truncated = is_lost != 0, pairs_placed >= self._most_pairs
        self._has_ended = terminated | truncated
        info = {
            "action_mask": self.action_masks(),
            "_action_mask": self._every_game.copy(),
            "illegal": is_playing & (moves != chosen),
            "_illegal": is_playing,
            "chain": chains.copy(),
            "_chain": is_playing.copy(),
        }
        return observations, earned / games.earned_a_garbage, terminated, truncated, info

    def action_masks(self) -> Mask:
        return self._masks.copy()

    def render(self) -> tuple[Any, ...] | None:
        games, each = self._begun(), range(self.num_envs)
        if self.render_mode == "rgb_array":
            return tuple(rgb_of(games.picture(game)) for game in each)
        return tuple(map(games.text, each)) if self.render_mode == "ansi" else None

    def record_of(self, game: int) -> Record:
        """That game's episode so far. One that has ended stays until the next step."""
        if not -self.num_envs <= game < self.num_envs:
            raise IndexError(f"There is no game {game}; the games are 0 to {self.num_envs - 1}.")
        return self._begun().record(range(self.num_envs)[game])

    def save(self, game: int, path: FilePath) -> None:
        write_record(self.record_of(game), path)

    def _seed_afresh(self, games: NDArray[np.intp]) -> None:
        self._games.seed_by_number(games, self._later_seeds.take(games))

    def _advance(self, actions: NDArray[np.int64]) -> Observation:
        fields, pairs, self._masks = self._games.step(actions)
        return {"field": fields, "pairs": pairs}

    def _begun(self) -> SoloGames:
        if not self._has_begun:
            raise gymnasium.error.ResetNeeded("There is no episode until reset() is called.")
        return self._games

    def _seeds(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, int | np.integer):
            return range(seed, int(seed) + self.num_envs)
        if len(seed) != self.num_envs:
            raise self._not_one_a_game("seeds", len(seed))
        return seed

    def _chosen_for_reset(self, options: dict[str, Any] | None) -> NDArray[np.bool_]:
        if "reset_mask" not in (options := options or {}):
            return self._every_game.copy()
        self._begun()
        chosen = np.array(options["reset_mask"], np.bool_)
        if chosen.shape != (self.num_envs,):
            raise self._not_one_a_game("entries of reset_mask", chosen.shape)
        return chosen

    def _checked(self, actions: ArrayLike) -> NDArray[np.int64]:
        """A copy that is safe to give to the kernel."""
        given = np.asarray(actions)
        if given.shape != (self.num_envs,):
            raise IllegalMoveError(
                "bad_actions",
                "The actions must have the shape ({games},), not {shape}.",
                games=self.num_envs,
                shape=str(given.shape),
            )
        # Read as unsigned, a negative action is too large as well.
        if given.dtype.kind not in "iu" or given.astype(np.uint64).max() >= len(MOVES):
            for action in given.tolist():
                checked_action(action, len(MOVES))
        return given.astype(np.int64)

    def _not_one_a_game(self, what: str, found: object) -> SettingsError:
        return SettingsError(
            "not_one_a_game",
            "There must be {games} {what}, one for each game, not {found}.",
            games=self.num_envs,
            what=what,
            found=str(found),
        )


def _positive(name: str, value: object) -> int:
    if isinstance(value, int | np.integer) and value >= 1:
        return operator.index(value)
    raise SettingsError(
        "not_positive",
        "{name} must be a whole number of 1 or more, not {value}.",
        name=name,
        value=quoted(value),
    )
