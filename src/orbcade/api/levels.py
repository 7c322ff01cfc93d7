"""Solving a Ball Sort level, for the library and for `orbcade sort solve`."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from orbcade.api.arguments import check_switches, checked_text
from orbcade.core.options import Whole
from orbcade.games.sort import jobs
from orbcade.games.sort.notation import format_level
from orbcade.games.sort.notes import note
from orbcade.games.sort.pasting import read_text_or_link
from orbcade.games.sort.reading import Hints, Reading, read_level
from orbcade.games.sort.rules import HIDDEN, MAX_CAPACITY, MAX_TUBES, MIN_CAPACITY
from orbcade.games.sort.view_types import SolverAnswer


@dataclass(frozen=True, slots=True)
class LevelSolution:
    solvable: bool | None
    """None if the search ran out of budget, or if it depends on hidden balls."""
    optimal: bool
    moves: tuple[str, ...]
    """As `Play.move` takes them. With hidden balls, they lead to the next one worth uncovering."""
    level: str
    """As it was read, in our notation."""
    capacity: int
    pour: bool
    hidden: int
    uncovers: int | None
    """The tube that has a hidden ball on top after the moves."""
    one_more_tube: bool | None
    """For an unsolvable level, whether another empty tube would do."""
    notes: tuple[str, ...]


def solve_level(
    level: str | Sequence[Sequence[str | int]],
    *,
    pour: bool | None = None,
    spare: int = 0,
    capacity: int | None = None,
    top_first: bool = False,
    columns: bool = False,
) -> LevelSolution:
    """A shortest solution of a level: text such as `ABAB/BABA/-/-`, a link, or a list of tubes."""
    Whole("spare", 0, MAX_TUBES, 0).check(spare)
    check_switches(pour=False if pour is None else pour, top_first=top_first, columns=columns)
    if capacity is not None:
        Whole("capacity", MIN_CAPACITY, MAX_CAPACITY, MIN_CAPACITY).check(capacity)
    if isinstance(level, list | tuple):
        level = _text_of(level)
    hints = Hints(top_first, columns, capacity, spare)
    reading = read_text_or_link(checked_text("level", level), hints, read_level)
    solution, _ = solve_reading(reading, pour)
    return solution


def _text_of(tubes: Sequence[Sequence[str | int]]) -> str:
    """Tubes are text, as in a view, or else lists of names or numbers, which are read as JSON."""
    if all(isinstance(tube, list | tuple) for tube in tubes):
        return json.dumps(tubes, ensure_ascii=False, default=str)
    return format_level([checked_text("A tube", tube) for tube in tubes])


def solve_reading(reading: Reading, pour: bool | None) -> tuple[LevelSolution, SolverAnswer]:
    """Also returns the solver's own answer, which holds every position on the way."""
    pours = bool(reading.pour if pour is None else pour)
    found = jobs.solve(reading.tubes, pour=pours, capacity=reading.capacity).run()
    level, start = format_level(reading.tubes), format_level(found["positions"][0])
    notes = [*reading.notes, *[note("deduced", level=start)] * (start != level)]
    solution = LevelSolution(
        solvable=found["solvable"],
        optimal=found["optimal"],
        moves=tuple(f"{source}-{target}" for source, target in found["moves"]),
        level=level,
        capacity=reading.capacity,
        pour=pours,
        hidden=level.count(HIDDEN),
        uncovers=found["uncovers"],
        one_more_tube=found["one_more_tube"],
        notes=tuple(each["message"] for each in notes),
    )
    return solution, found
