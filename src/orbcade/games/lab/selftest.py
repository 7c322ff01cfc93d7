"""The Lab's claims, checked with the plain rules alone."""

from collections.abc import Mapping

from orbcade.games.chains.notation import parse_field, parse_pairs
from orbcade.games.lab.goals import parse_goal
from orbcade.games.lab.lessons import LESSONS, Exercise
from orbcade.games.lab.links import read_study, write_links
from orbcade.games.lab.puzzles import KINDS, Puzzle, make_puzzle
from orbcade.games.lab.study import Study
from orbcade.games.lab.turns import parse_placement, played


def selftest() -> Mapping[str, bool]:
    puzzles = [
        make_puzzle(level, kind, "selftest") for level in ("easy", "normal") for kind in KINDS
    ]
    guided = [_puzzle_of(each) for lesson in LESSONS.values() for each in lesson if each.guide]
    return {
        "a puzzle's own solution meets its goal": all(map(_is_solved, puzzles)),
        "each lesson's guide meets its goal": all(map(_is_solved, guided)),
        "a field survives each site's link": all(
            read_study(link).field == puzzle.field
            for puzzle in puzzles
            for link in write_links(Study(puzzle.field)).values()
        ),
    }


def _puzzle_of(exercise: Exercise) -> Puzzle:
    field, pairs, goal, guide, _ = exercise
    placements = tuple(map(parse_placement, guide))
    return Puzzle(parse_field(field), parse_pairs(pairs), parse_goal(goal), placements)


def _is_solved(puzzle: Puzzle) -> bool:
    *_, last = played(puzzle.field, puzzle.pairs, puzzle.placements)
    return puzzle.goal.is_met_by(last)
