"""The Lab's claims, checked with the plain rules alone."""

from collections.abc import Mapping

from orbcade.games.lab.lessons import LESSONS, guided
from orbcade.games.lab.links import read_study, write_links
from orbcade.games.lab.puzzles import KINDS, Puzzle, make_puzzle
from orbcade.games.lab.study import Study
from orbcade.games.lab.turns import played


def selftest() -> Mapping[str, bool]:
    puzzles = [
        make_puzzle(level, kind, "selftest") for level in ("easy", "normal") for kind in KINDS
    ]
    endings = [guided(each)[-1] for lesson in LESSONS.values() for each in lesson if each.guide]
    return {
        "a puzzle's own solution meets its goal": all(map(_is_solved, puzzles)),
        "each lesson's guide meets its goal": all(each.result == "won" for each in endings),
        "a field survives each site's link": all(
            read_study(link).field == puzzle.field
            for puzzle in puzzles
            for link in write_links(Study(puzzle.field)).values()
        ),
    }


def _is_solved(puzzle: Puzzle) -> bool:
    *_, last = played(puzzle.field, puzzle.pairs, puzzle.placements)
    return puzzle.goal.is_met_by(last)
