"""The claims that every level makes, checked on one level of each setting and shape."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import cycle

from orbcade.games.sort.journey.chapters import FIRST_LEVELS, stop_at, trail_level
from orbcade.games.sort.levels import RECIPES, Level, Recipe, make_level
from orbcade.games.sort.rules import COLORS, is_finished, is_solved, solves
from orbcade.games.sort.scramble import CAPACITY, SPARES
from orbcade.games.sort.variants.levels import AIMS, variant_level
from orbcade.games.sort.variants.shape import Shape

_EACH_TWIST = (
    Shape(14),
    Shape(12),
    Shape(6, capacity=5),
    Shape(6, capacity=6),
    Shape(8, spares=1),
    Shape(8, pour=True),
    Shape(8, hidden=True),
    Shape(6, capacity=5, spares=1, pour=True, hidden=True),
)


def claims_of(recipe: Recipe, level: Level) -> dict[str, bool]:
    tubes = level.tubes
    claims = {
        "the number of tubes is right": len(tubes) == recipe.colors + SPARES,
        "no tube is over capacity": max(map(len, tubes)) <= CAPACITY,
        "no level is already solved": not is_solved(tubes, CAPACITY),
        "each color has exactly four balls": (
            Counter("".join(tubes)) == dict.fromkeys(COLORS[: recipe.colors], CAPACITY)
        ),
        "the kept solution is no longer than the depth": len(level.solution) <= recipe.depth,
        "the kept solution replays to a solved level": solves(tubes, level.solution),
    }
    if recipe.classic:
        return claims
    least, most, *_ = recipe.criteria
    return claims | {
        "steered levels start with two tubes empty and none sorted": (
            tubes.count("") == SPARES and not any(is_finished(tube, CAPACITY) for tube in tubes)
        ),
        "steered levels have their par in its band": least <= level.par <= most,
    }


def variant_claims(shape: Shape, level: Level) -> dict[str, bool]:
    tubes, capacity = level.tubes, shape.capacity
    return {
        "the color tubes are full and the spares empty": (
            [*map(len, tubes)] == [capacity] * shape.colors + [0] * shape.spares
        ),
        "no tube is already sorted": not any(is_finished(tube, capacity) for tube in tubes),
        "each color fills exactly one tube": (
            Counter("".join(tubes)) == dict.fromkeys(COLORS[: shape.colors], capacity)
        ),
        "the kept solution is no longer than the depth": len(level.solution) <= shape.depth,
        "the kept solution replays to a solved level under its own rule": solves(
            tubes, level.solution, pour=shape.pour, capacity=capacity
        ),
        "par is no more than the kept solution, where it is shown": (
            shape.hidden or 0 < level.par <= len(level.solution)
        ),
    }


def _held_by_all(scope: str, levels: Iterable[dict[str, bool]]) -> dict[str, bool]:
    holds: dict[str, bool] = {}
    for claims in levels:
        for claim, is_true in claims.items():
            holds[claim] = holds.get(claim, True) and is_true
    return {f"{scope}, {claim}": held for claim, held in holds.items()}


def selftest() -> dict[str, bool]:
    recipes = (*RECIPES, *(replace(recipe, classic=True) for recipe in RECIPES))
    # The first level of each shape, and the first of the endless ones.
    stops = {stop_at(number).shape: number for number in range(FIRST_LEVELS[-1] - 1, 0, -1)}
    numbers = (*stops.values(), FIRST_LEVELS[-1])
    free = list(zip(_EACH_TWIST, cycle(AIMS)))
    return {
        **_held_by_all(
            f"in all {len(RECIPES)} settings",
            (claims_of(recipe, make_level(recipe, "0")) for recipe in recipes),
        ),
        **_held_by_all(
            f"in all {len(stops)} kinds of level on the journey",
            (variant_claims(stop_at(number).shape, trail_level(number)) for number in numbers),
        ),
        **_held_by_all(
            "in free play with each twist",
            (variant_claims(shape, variant_level(shape, aim, "0")) for shape, aim in free),
        ),
    }
