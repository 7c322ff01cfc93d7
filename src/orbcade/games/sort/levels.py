"""Standard levels. A recipe and a seed rebuild the same level anywhere, forever."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from orbcade.core.rng import Rng
from orbcade.games.sort.grading import lower_bound, par_of, random_bot_wins
from orbcade.games.sort.rules import Step, Tubes, is_finished
from orbcade.games.sort.scramble import CAPACITY, Scramble, classic_scramble, steered_scramble

SIZES = (4, 6, 8, 10)
DEPTHS = {"easy": 18, "normal": 32, "hard": 52, "expert": 76}
"""The most reverse steps that a scramble takes."""

RANDOM_BOT_TRIES = 6


class LevelCriteria(NamedTuple):
    """What a steered scramble must reach. Changing a number here changes what level IDs mean."""

    least_par: int
    most_par: int
    shortfall: int = 0
    """How far the lower bound may lie under the band. At 0, the par comes from mixing alone,
    which gives the most varied levels; above, it may also come from lack of room."""
    random_bot_wins: int = RANDOM_BOT_TRIES
    """The most games, out of its tries, that the random bot may win."""


_CRITERIA = {
    (4, "easy"): LevelCriteria(7, 8, shortfall=3),
    (4, "normal"): LevelCriteria(10, 11, shortfall=2),
    (4, "hard"): LevelCriteria(12, 13, shortfall=2),
    (4, "expert"): LevelCriteria(15, 76, shortfall=1, random_bot_wins=5),
    (6, "easy"): LevelCriteria(10, 12),
    (6, "normal"): LevelCriteria(15, 17),
    (6, "hard"): LevelCriteria(19, 20, shortfall=2, random_bot_wins=4),
    (6, "expert"): LevelCriteria(22, 76, shortfall=1, random_bot_wins=2),
    (8, "easy"): LevelCriteria(13, 15),
    (8, "normal"): LevelCriteria(19, 21),
    (8, "hard"): LevelCriteria(24, 26, shortfall=2),
    (8, "expert"): LevelCriteria(29, 76, shortfall=1, random_bot_wins=0),
    (10, "easy"): LevelCriteria(16, 18),
    (10, "normal"): LevelCriteria(22, 25),
    (10, "hard"): LevelCriteria(30, 32, shortfall=2),
    (10, "expert"): LevelCriteria(36, 76, shortfall=1, random_bot_wins=0),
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
    def criteria(self) -> LevelCriteria:
        return _CRITERIA[self.colors, self.difficulty]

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
    least, most, shortfall, random_bot_wins = recipe.criteria
    scramble = steered_scramble(recipe.colors, _balls_to_move(recipe, rng), rng)
    tubes = scramble.tubes
    if (
        not least <= len(scramble.solution) <= recipe.depth
        or any(is_finished(tube, CAPACITY) for tube in tubes)
        or not least - shortfall <= lower_bound(tubes) <= most
        or _random_bot_wins_too_often(tubes, random_bot_wins, rng)
    ):
        return scramble, None
    par = par_of(tubes, most)
    return scramble, par if par is not None and par >= least else None


def _balls_to_move(recipe: Recipe, rng: Rng) -> int:
    (least, most, *_), (fewer, more) = recipe.criteria, _BALLS_AROUND_BAND
    all_balls = recipe.colors * CAPACITY
    if recipe.difficulty == "expert":
        return all_balls
    return rng.choice(range(max(least - fewer, recipe.colors), min(most + more, all_balls) + 1))


def _random_bot_wins_too_often(tubes: Tubes, most_wins: int, rng: Rng) -> bool:
    """Whether the bot wins too often. It stops playing once the answer is certain."""
    wins = losses = 0
    while wins <= most_wins and RANDOM_BOT_TRIES - losses > most_wins:
        if random_bot_wins(tubes, rng):
            wins += 1
        else:
            losses += 1
    return wins > most_wins
