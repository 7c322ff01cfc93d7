"""Making a level of a shape: scrambles are tried until one is as hard as it should be."""

from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from orbcade.core.rng import Rng
from orbcade.games.sort.levels import Level
from orbcade.games.sort.rules import is_finished
from orbcade.games.sort.scramble import Scramble
from orbcade.games.sort.variants.hasty_bot import hasty_wins
from orbcade.games.sort.variants.par import borders_in, par_within
from orbcade.games.sort.variants.scramble import scramble
from orbcade.games.sort.variants.shape import Shape
from orbcade.games.sort.variants.sound_player import sound_solution

_CANDIDATES = 40
_PAR_BUDGET = 4000
_LEAST_MIXED_PERCENT = {2: 75, 1: 60}
"""By spares: the share of all possible borders that a level has if it leaves no pairs."""


class Aim(NamedTuple):
    pair_percent: int
    """How often the scramble leaves a ball on its own color."""
    hasty_percent: int
    """How often the hasty bot should win. A shape comes as near as it can."""


AIMS = {"easy": Aim(45, 100), "normal": Aim(30, 50), "hard": Aim(15, 20), "expert": Aim(5, 0)}


def variant_level(shape: Shape, difficulty: str, seed: str) -> Level:
    level_id = "-".join([*shape.twists, str(shape.colors), difficulty, seed])
    return aimed_level(level_id, shape, AIMS[difficulty])


def aimed_level(level_id: str, shape: Shape, aim: Aim) -> Level:
    """With hidden balls, `par` is what the sound player needs."""
    rng = Rng.named(level_id, "variant")
    tolerance = 1 + aim.hasty_percent // 8

    def miss(candidate: Scramble, hundreds: int) -> int:
        wins = hasty_wins(candidate.tubes, shape.capacity, 100 * hundreds, rng)
        return abs(wins - aim.hasty_percent * hundreds) // hundreds

    def nearest_first() -> Iterator[Scramble]:
        """One that is near enough comes at once. It is tried twice, since few games can flatter."""
        others = []
        for _ in range(_CANDIDATES):
            candidate = _candidate(shape, aim, rng)
            off_by = miss(candidate, 1)
            if off_by <= 2 * tolerance and (off_by := miss(candidate, 2)) <= tolerance:
                yield candidate
            else:
                others.append((off_by, candidate))
        yield from (candidate for _, candidate in sorted(others, key=itemgetter(0)))

    while True:
        for candidate in nearest_first():
            if (par := _par(candidate, shape)) is not None:
                return Level(level_id, candidate.tubes, candidate.solution, par)


def _candidate(shape: Shape, aim: Aim, rng: Rng) -> Scramble:
    percent = _LEAST_MIXED_PERCENT[shape.spares] - aim.pair_percent * shape.spares // 2
    # Taller tubes leave more balls undug, since there is no more room to dig them into.
    percent -= 5 * (shape.capacity - 4)
    least_borders = shape.colors * (shape.capacity - 1) * percent // 100
    while True:
        found = scramble(shape, aim.pair_percent, rng)
        if (
            found
            and len(found.solution) <= shape.depth
            and sum(map(borders_in, found.tubes)) >= least_borders
            and not any(is_finished(tube, shape.capacity) for tube in found.tubes)
        ):
            return found


def _par(candidate: Scramble, shape: Shape) -> int | None:
    if shape.hidden:
        return len(sound_solution(candidate.tubes, shape.capacity, shape.pour))
    return par_within(candidate.tubes, shape.capacity, shape.pour, _PAR_BUDGET)
