"""Standard levels. A recipe and a seed rebuild the same level anywhere, forever."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from orbcade.core.rng import Rng
from orbcade.games.sort.grading import careless_bot_wins, lower_bound, par_of
from orbcade.games.sort.rules import Step, Tubes, is_finished
from orbcade.games.sort.scramble import CAPACITY, Scramble, classic_scramble, steered_scramble

SIZES = (4, 6, 8, 10)
DEPTHS = {"easy": 18, "normal": 32, "hard": 52, "expert": 76}
"""The most reverse steps that a scramble takes."""

CARELESS_TRIES = 6


class Target(NamedTuple):
    """What a steered scramble must reach. Changing a number here changes what level IDs mean."""

    least_par: int
    most_par: int
    shortfall: int = 0
    """How far the lower bound may lie under the band. At 0, the par comes from mixing alone,
    which gives the most varied levels; above, it may also come from lack of room."""
    careless_wins: int = CARELESS_TRIES
    """The most games, out of its tries, that the careless bot may win."""


_TARGETS = {
    (4, "easy"): Target(7, 8, shortfall=3),
    (4, "normal"): Target(10, 11, shortfall=2),
    (4, "hard"): Target(12, 13, shortfall=2),
    (4, "expert"): Target(15, 76, shortfall=1, careless_wins=5),
    (6, "easy"): Target(10, 12),
    (6, "normal"): Target(15, 17),
    (6, "hard"): Target(19, 20, shortfall=2, careless_wins=4),
    (6, "expert"): Target(22, 76, shortfall=1, careless_wins=2),
    (8, "easy"): Target(13, 15),
    (8, "normal"): Target(19, 21),
    (8, "hard"): Target(24, 26, shortfall=2),
    (8, "expert"): Target(29, 76, shortfall=1, careless_wins=0),
    (10, "easy"): Target(16, 18),
    (10, "normal"): Target(22, 25),
    (10, "hard"): Target(30, 32, shortfall=2),
    (10, "expert"): Target(36, 76, shortfall=1, careless_wins=0),
}
_BALLS_AROUND_BAND = (5, 4)
"""A scramble moves from so many balls fewer than the band's bottom to so many more than its top."""


@dataclass(frozen=True, slots=True)
class Recipe:
    colors: int
    difficulty: str
    classic: bool = False

    @property
    def depth(self) -> int:
        return DEPTHS[self.difficulty]

    @property
    def target(self) -> Target:
        return _TARGETS[self.colors, self.difficulty]

    def level_id(self, seed: str) -> str:
        return f"{'classic-' if self.classic else ''}{self.colors}-{self.difficulty}-{seed}"


RECIPES = tuple(Recipe(colors, difficulty) for colors, difficulty in product(SIZES, DEPTHS))


@dataclass(frozen=True, slots=True)
class Level:
    id: str
    tubes: Tubes
    solution: tuple[Step, ...]
    """The scramble read backward. It is why the level is solvable, and is seldom a shortest way."""
    par: int


def make_level(recipe: Recipe, seed: str) -> Level:
    """The seed is a variant's number, or any other text, such as a daily's."""
    mix = "classic" if recipe.classic else "steered"
    rng = Rng.named(f"{recipe.colors}/{recipe.depth}/{seed}", mix)
    candidate = _classic_candidate if recipe.classic else _steered_candidate
    while True:
        scramble, par = candidate(recipe, rng)
        if par is not None:
            return Level(recipe.level_id(seed), scramble.tubes, scramble.solution, par)


def _classic_candidate(recipe: Recipe, rng: Rng) -> tuple[Scramble, int | None]:
    scramble = classic_scramble(recipe.colors, recipe.depth, rng)
    return scramble, par_of(scramble.tubes, recipe.depth)


def _steered_candidate(recipe: Recipe, rng: Rng) -> tuple[Scramble, int | None]:
    """A scramble, with its par if it makes a level. The cheapest checks come first."""
    least, most, shortfall, careless_wins = recipe.target
    scramble = steered_scramble(recipe.colors, _balls_to_move(recipe, rng), rng)
    tubes = scramble.tubes
    if (
        not least <= len(scramble.solution) <= recipe.depth
        or any(is_finished(tube, CAPACITY) for tube in tubes)
        or not least - shortfall <= lower_bound(tubes) <= most
        or _forgives_carelessness(tubes, careless_wins, rng)
    ):
        return scramble, None
    par = par_of(tubes, most)
    return scramble, par if par is not None and par >= least else None


def _balls_to_move(recipe: Recipe, rng: Rng) -> int:
    (least, most, *_), (fewer, more) = recipe.target, _BALLS_AROUND_BAND
    all_balls = recipe.colors * CAPACITY
    if recipe.difficulty == "expert":
        return all_balls
    return rng.choice(range(max(least - fewer, recipe.colors), min(most + more, all_balls) + 1))


def _forgives_carelessness(tubes: Tubes, most_wins: int, rng: Rng) -> bool:
    """Whether the bot wins too often. It stops playing once the answer is certain."""
    wins = losses = 0
    while wins <= most_wins and CARELESS_TRIES - losses > most_wins:
        if careless_bot_wins(tubes, rng):
            wins += 1
        else:
            losses += 1
    return wins > most_wins
