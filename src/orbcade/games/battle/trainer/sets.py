"""A set of boards: dealing it into a record's settings, and reading it back."""

from orbcade.core.errors import OrbcadeError, SettingsError
from orbcade.core.options import Settings
from orbcade.core.rng import Rng
from orbcade.games.battle.board import EMPTY, filled, in_lines
from orbcade.games.battle.constants import ORBS, SIX_COLORS
from orbcade.games.battle.notation import format_path, parse_drag
from orbcade.games.battle.sizes import RUN_SIZE, SIZES, Size
from orbcade.games.battle.trainer.drills import Exercise, make_exercise, passes

BOARDS_IN_A_SET = 10
MOST_COMBOS = "combos"
"""The `drill` that asks for no shape. Its boards come with no solution: the solver finds one."""


def _colors(size: Size) -> tuple[str, ...]:
    """Each size has the colors of the game that is played on it."""
    return ORBS if size == RUN_SIZE else SIX_COLORS


def prepare(options: Settings, seed: str) -> Settings:
    drill, size = str(options["drill"]), SIZES[str(options["size"])]
    rng, colors, levels = Rng.named(seed, "boards"), _colors(size), range(BOARDS_IN_A_SET)
    if drill == MOST_COMBOS:
        entries = [filled(EMPTY * size.cells, colors, rng) for _ in levels]
    else:
        exercises = (make_exercise(drill, size, colors, level, rng) for level in levels)
        entries = [f"{board}:{format_path(solution)}" for board, solution in exercises]
    return {**options, "boards": " ".join(entries)}


def exercises_in(settings: Settings) -> tuple[Exercise, ...]:
    """A record may have been edited, so each board is checked, and each solution played."""
    drill, size = str(settings["drill"]), SIZES[str(settings["size"])]
    entries = str(settings["boards"]).split(" ")
    if len(entries) > BOARDS_IN_A_SET:
        raise _damaged(BOARDS_IN_A_SET + 1)
    exercises = []
    for number, entry in enumerate(entries, 1):
        board, _, path = entry.partition(":")
        if len(board) != size.cells or not set(board) <= set(SIX_COLORS) or in_lines(board):
            raise _damaged(number)
        try:
            solution = () if drill == MOST_COMBOS else parse_drag(path, size).path
        except OrbcadeError:
            raise _damaged(number) from None
        if solution and not passes(drill, board, solution):
            raise _damaged(number)
        exercises.append(Exercise(board, solution))
    return tuple(exercises)


def _damaged(number: int) -> SettingsError:
    return SettingsError(
        "trainer_bad_board", "Board {number} does not fit this set's size or drill.", number=number
    )
