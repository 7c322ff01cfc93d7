"""Any number of solo games, as the arrays that the kernel steps."""

from collections import deque
from collections.abc import Mapping
from itertools import islice
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from orbcade.api.duel import Duel
from orbcade.api.duel_options import check_honored
from orbcade.api.pictures import Picture, field_picture
from orbcade.api.placements import INSTANT_PACE, record_of_placements
from orbcade.core.options import resolve
from orbcade.core.record import Record
from orbcade.core.rng import Stream
from orbcade.core.timeline import new_record
from orbcade.envs.duel_coding import FIELD_SHAPE, PAIRS_SHAPE
from orbcade.envs.episodes import Mask
from orbcade.envs.solo_kernel import (
    FACTS,
    MOVE,
    PAIRS_PLACED,
    Games,
    Seen,
    SoloRules,
    step_games,
)
from orbcade.envs.solo_seeding import begin_streams
from orbcade.games.chains.field import COLORS, PLACEMENTS, Pair, Placement
from orbcade.games.chains.notation import draw_field
from orbcade.games.chains.search.planes import unpack
from orbcade.games.chains.search.points import bonuses_of
from orbcade.games.duel import GAME
from orbcade.games.duel.progression import ROUNDS_STREAM
from orbcade.games.duel.settings import OPTIONS, rules_of
from orbcade.kernels.arrays import int16, int64, uint8, uint64, zeros
from orbcade.kernels.lanes import WIDTH

_OPTIONS = [option for option in OPTIONS if option.name in ("rules", "colors", "preview")]
_BALLS_KEPT = 8
"""With no deck, room for three pairs. The kernel needs a power of two, as a deck's size is."""


def observation_space() -> spaces.Space[Any]:
    """One side of the duel's, so that what an agent learns here can be used there."""
    return spaces.Dict(
        field=spaces.Box(0, 1, FIELD_SHAPE, np.int8), pairs=spaces.Box(0, 1, PAIRS_SHAPE, np.int8)
    )


class SoloGames:
    def __init__(self, count: int, options: Mapping[str, object]) -> None:
        resolve(_OPTIONS, options)
        check_honored(options)
        self._options: dict[str, Any] = dict(options)
        rules = rules_of(new_record(GAME, self._options, "0").settings)
        self._rule_set = rules.rule_set
        deck, scoring = rules.rule_set.deck, rules.rule_set.scoring
        self._rules = SoloRules(
            colors=len(rules.palette),
            pairs_shown=1 + rules.preview,
            hidden_rows=rules.rule_set.hidden_rows,
            opening_colors=deck.opening_colors if deck else 0,
            scores_points=int(scoring is not None),
        )
        bonuses = bonuses_of(scoring.table if scoring else None)
        self.earned_a_garbage = scoring.target if scoring else 1
        self.facts: Any = np.zeros((len(FACTS), count), np.int64)
        self._games = Games(
            fields=zeros((count, WIDTH), int16),
            streams=zeros(count, uint64),
            balls=zeros((count, deck.colors * deck.balls_a_color if deck else _BALLS_KEPT), uint8),
            facts=self.facts,
            queue=zeros(count, int64),
        )
        shapes = FIELD_SHAPE, PAIRS_SHAPE, (len(PLACEMENTS),)
        flags: list[Any] = [np.zeros((count, *shape), np.int8) for shape in shapes]
        self._seen = Seen._make([*flags, zeros((count, WIDTH), int16), zeros(count, int64)])
        # Numba takes microseconds to recognize a named tuple.
        self._arguments: list[Any] = [
            tuple(each) for each in (self._games, self._rules, bonuses, self._seen)
        ]
        self._seeds = np.empty(count, object)
        self._moves: deque[bytes] = deque()
        """Every game's move, for each of the latest steps."""

    def seed(self, game: int, seed: str) -> None:
        """Its next action must be `START`."""
        self._seeds[game] = seed
        self._games.streams[game] = Stream.named(seed, ROUNDS_STREAM).position

    def seed_by_number(self, games: Any, seeds: Any) -> None:
        """The same for an array of games, and one of numbers below 2**32."""
        self._seeds[games] = seeds
        begin_streams(self._games.streams, games, seeds)

    def seed_of(self, game: int) -> str:
        return str(self._seeds[game])

    def step(self, actions: Any) -> tuple[NDArray[np.int8], NDArray[np.int8], Mask]:
        """Returns the fields, the pairs and the masks, in new arrays that the caller may keep."""
        seen: Any = self._seen
        step_games(actions, *self._arguments)
        return seen.fields.copy(), seen.pairs.copy(), seen.masks.copy()

    def keep_moves(self) -> None:
        """For the records. Call it after each step in which pairs were placed."""
        self._moves.append(self.facts[MOVE].astype(np.uint8).tobytes())

    def forget_moves(self, *, but_latest: int = 0) -> None:
        for _ in range(len(self._moves) - but_latest):
            self._moves.popleft()

    def record(self, game: int) -> Record:
        options = {"mode": "solo", **self._options}
        return record_of_placements(options, self.seed_of(game), self.placements(game))

    def placements(self, game: int) -> list[Placement]:
        latest = islice(reversed(self._moves), self.facts.item(PAIRS_PLACED, game))
        return [PLACEMENTS[moves[game]] for moves in latest][::-1]

    def new_duel(self, game: int) -> Duel:
        """The same game in the library, at its start. This pace reaches every open placement."""
        return Duel(None, seed=self.seed_of(game), pace=INSTANT_PACE, **self._options)

    def text(self, game: int) -> str:
        pair, *upcoming = self._pairs(game)
        field = draw_field(unpack(self._games.fields, game), self._rule_set)
        return f"pair {pair}, next {' '.join(upcoming)}\n{field}\n{self._caption(game)}"

    def picture(self, game: int) -> Picture:
        field = unpack(self._games.fields, game)
        return field_picture(field, self._pairs(game), self._rule_set, self._caption(game))

    def _pairs(self, game: int) -> list[Pair]:
        letters = [COLORS[color] for color in self._games.balls[game].tolist()]
        first = self.facts.item(PAIRS_PLACED, game)
        starts = (2 * pair % len(letters) for pair in range(first, first + self._rules.pairs_shown))
        return ["".join(letters[start : start + 2]) for start in starts]

    def _caption(self, game: int) -> str:
        return f"Pairs placed: {self.facts.item(PAIRS_PLACED, game)}"
