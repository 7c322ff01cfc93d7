"""The claims that every standard level makes, checked on one level of each setting."""

from collections import Counter
from dataclasses import replace

from orbcade.games.sort.levels import RECIPES, Level, Recipe, make_level
from orbcade.games.sort.rules import COLORS, is_finished, is_solved, solves
from orbcade.games.sort.scramble import CAPACITY, SPARES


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


def selftest() -> dict[str, bool]:
    holds: dict[str, bool] = {}
    for recipe in (*RECIPES, *(replace(recipe, classic=True) for recipe in RECIPES)):
        for claim, is_true in claims_of(recipe, make_level(recipe, "0")).items():
            holds[claim] = holds.get(claim, True) and is_true
    return {f"in all {len(RECIPES)} settings, {claim}": held for claim, held in holds.items()}
