"""Making puzzles from a seed: play a chain backwards, then prove that the result is a fair one."""

from typing import NamedTuple

from orbcade.core.rng import Rng
from orbcade.games.chains.field import COLORS, EMPTY, GARBAGE, WIDTH, Field, Pair, Placement
from orbcade.games.lab.goals import Goal
from orbcade.games.lab.reverse_play import fields_before_pop, is_stable, pair_removals
from orbcade.games.lab.solver import count_solutions, sequence_count, solve

KINDS = ("chain", "clear")


class PuzzleRecipe(NamedTuple):
    pairs: tuple[int, ...]
    steps: tuple[int, ...]
    """Groups that pop in the solution."""
    colors: int
    rarity: int
    """Fewer than one placement sequence in this many solves it."""
    garbage_odds: int = 0
    """One step in this many takes garbage along."""


RECIPES = {
    "easy": PuzzleRecipe(pairs=(1,), steps=(2, 3), colors=3, rarity=7),
    "normal": PuzzleRecipe(pairs=(2,), steps=(3, 4), colors=4, rarity=40, garbage_odds=8),
    "hard": PuzzleRecipe(pairs=(3,), steps=(4, 5), colors=4, rarity=200, garbage_odds=5),
    "expert": PuzzleRecipe(pairs=(4, 5), steps=(6, 7), colors=5, rarity=2000, garbage_odds=4),
}

_MOST_FILLER = 6


class Puzzle(NamedTuple):
    field: Field
    pairs: tuple[Pair, ...]
    goal: Goal
    placements: tuple[Placement, ...] = ()
    """The solution that it was made from."""


def make_puzzle(difficulty: str, kind: str, seed: str) -> Puzzle:
    """`kind` is one of `KINDS`, or `any` to leave it to the seed."""
    recipe = RECIPES[difficulty]
    rng = Rng.named(seed, f"lab puzzle {difficulty}")
    # Drawn even when not needed, so that naming the seed's own kind gives the same puzzle.
    drawn_kind, pairs, steps = rng.choice(KINDS), rng.choice(recipe.pairs), rng.choice(recipe.steps)
    is_chain = (drawn_kind if kind == "any" else kind) == "chain"
    goal = Goal(steps) if is_chain else Goal(target="all")
    while True:
        puzzle = _draft(rng, recipe, goal, pairs, steps)
        if puzzle and is_fair(puzzle, recipe.rarity):
            return puzzle


def is_fair(puzzle: Puzzle, rarity: int) -> bool:
    """Whether it can be solved, only with every pair, and only by few sequences."""
    field, pairs, goal, _ = puzzle
    if len(solve(field, pairs, goal).placements) < len(pairs):
        return False
    too_many = -(-sequence_count(pairs) // rarity)
    return count_solutions(field, pairs, goal, too_many).solutions < too_many


def _draft(rng: Rng, recipe: PuzzleRecipe, goal: Goal, pairs: int, steps: int) -> Puzzle | None:
    palette = "".join(rng.shuffled(COLORS)[: recipe.colors])
    # Each pair's chain, the last pair's first. Clearing may take more than one chain.
    chains = [steps] + [0] * (pairs - 1)
    if goal.target and pairs > 1 and rng.below(2):
        chains[0] -= 1
        chains[1 + rng.below(pairs - 1)] += 1
    field = EMPTY if goal.target else _filler(rng, palette, recipe)
    puzzle = Puzzle(field, (), goal)
    for length in chains:
        field_before = _before_chain(puzzle.field, rng, recipe, palette, length)
        choices = list(pair_removals(field_before)) if field_before else []
        if not choices:
            return None
        field, pair, placement = rng.choice(choices)
        puzzle = Puzzle(field, (pair, *puzzle.pairs), goal, (placement, *puzzle.placements))
    return puzzle


def _before_chain(
    field: Field, rng: Rng, recipe: PuzzleRecipe, palette: str, steps: int
) -> Field | None:
    for step in range(steps, 0, -1):
        garbage = recipe.garbage_odds > 0 and rng.below(recipe.garbage_odds) == 0
        found = fields_before_pop(field, rng, palette, garbage=garbage)
        # The group that pops first must lie open, for a pair to complete it.
        earlier = next((each for each in found if step > 1 or any(pair_removals(each))), None)
        if earlier is None:
            return None
        field = earlier
    return field


def _filler(rng: Rng, palette: str, recipe: PuzzleRecipe) -> Field:
    """Balls that the chain leaves behind, so that not every ball is part of the solution."""
    balls = palette + GARBAGE * bool(recipe.garbage_odds)
    columns = list(EMPTY)
    for _ in range(2 + rng.below(_MOST_FILLER - 1)):
        columns[rng.below(WIDTH)] += rng.choice(balls)
    return tuple(columns) if is_stable(tuple(columns)) else EMPTY
