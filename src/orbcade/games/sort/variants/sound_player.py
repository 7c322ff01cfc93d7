"""A sound player of hidden levels, whose count of moves earns three stars.

It ranks the balls that it could uncover by what is in sight, and takes the first. At a dead end it
undoes and takes the next. Undone moves do not count, so only the line that wins is played here.
"""

from typing import NamedTuple

from orbcade.games.sort.borders import BorderSearch, floors_of
from orbcade.games.sort.rules import Step, Tubes, carry, is_plain, run_that_fits, top_run


class _Line(NamedTuple):
    tubes: Tubes
    steps: tuple[Step, ...] = ()
    detours: int = 0
    """Moves that put a ball anywhere but on a plain tube of its color."""


def sound_solution(tubes: Tubes, capacity: int, pour: bool) -> tuple[Step, ...]:
    """The level must be solvable."""
    borders, steps = BorderSearch(tubes, capacity), list[Step]()
    while any(floors_of(tubes)):
        ranked = ranked_uncoverings(tubes, capacity, pour)
        line = next(line for line in ranked if borders.can_win(floors_of(line.tubes)))
        tubes = line.tubes
        steps += line.steps
    end = _Line(tubes, tuple(steps))
    for tube in _plain_tubes(tubes):
        end = _clear(end, tube, capacity, pour) or end
    return end.steps


def ranked_uncoverings(tubes: Tubes, capacity: int, pour: bool) -> list[_Line]:
    """A way to clear the top run of each mixed tube that allows it. It reads no covered ball."""
    start = _Line(tubes)
    emptied = (_clear(start, tube, capacity, pour) for tube in _plain_tubes(tubes))
    with_empty_tube = start if "" in tubes else next(filter(None, emptied), None)
    ranked = []
    for index, tube in enumerate(tubes):
        if not is_plain(tube):
            line = _clear(start, index, capacity, pour)
            if line is None and with_empty_tube:
                empty = with_empty_tube.tubes.index("")
                line = _pour(with_empty_tube, (index, empty), capacity, pour)
            if line:
                ranked.append((line.detours, len(line.tubes[index]), index, line))
    return [line for *_, line in sorted(ranked)]


def _plain_tubes(tubes: Tubes) -> list[int]:
    """The emptiest first."""
    plain = [index for index, tube in enumerate(tubes) if tube and is_plain(tube)]
    return sorted(plain, key=lambda index: len(tubes[index]))


def _clear(line: _Line, source: int, capacity: int, pour: bool) -> _Line | None:
    """Move a tube's top run onto its own color, if there is room: plain tubes first."""
    tubes = line.tubes
    left = len(tubes[source]) - top_run(tubes[source])
    targets = [
        (not is_plain(tube), -len(tube) if is_plain(tube) else len(tube), index)
        for index, tube in enumerate(tubes)
        if index != source and 0 < len(tube) < capacity and tube[-1] == tubes[source][-1:]
    ]
    for *_, target in sorted(targets):
        line = _pour(line, (source, target), capacity, pour)
        if len(line.tubes[source]) == left:
            return line
    return None


def _pour(line: _Line, step: Step, capacity: int, pour: bool) -> _Line:
    """As much of a run as fits, in one pour or ball by ball."""
    count = run_that_fits(line.tubes, capacity, step)
    moves = 1 if pour else count
    target = line.tubes[step[1]]
    detours = 0 if target and is_plain(target) else moves if target else 1
    return _Line(
        carry(line.tubes, step, count), line.steps + (step,) * moves, line.detours + detours
    )
