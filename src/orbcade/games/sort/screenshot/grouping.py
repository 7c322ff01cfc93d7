"""Which cells are one color, and which are hidden."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple, TypeAlias

from orbcade.games.sort.screenshot.cells import Cell
from orbcade.games.sort.screenshot.picture import Color, chroma, difference, median_color

Group: TypeAlias = list[int]
"""Indexes of cells."""

_TOLERANCES = (22, 14, 32, 45, 8, 60)
"""Between colors that are taken for one, in the order of trying."""
_GRAYISH = 48
_SHADING = 30


class Grouping(NamedTuple):
    colors: list[Group]
    hidden: Group
    misfit: int
    """About how many cells would have to change for the counts to fit."""
    is_clear: bool
    """Whether every color is well apart from the others."""


def group_cells(cells: Sequence[Cell], tops: set[int], capacity: int) -> Grouping:
    """The grouping whose counts fit best. `tops` are the cells on top of a tube."""
    links = sorted(
        (difference(cells[one].color, cells[other].color), one, other)
        for one, other in combinations(range(len(cells)), 2)
    )
    hidden = _question_marks(cells, tops, capacity)
    links = [link for link in links if link[1] not in hidden and link[2] not in hidden]
    groupings = []
    for tolerance in _TOLERANCES:
        groups = _linked(len(cells), [link for link in links if link[0] <= tolerance])
        groupings.append(_judged(cells, groups, tops, hidden, capacity))
        if groupings[-1].is_clear and not groupings[-1].misfit:
            break
    return min(groupings, key=lambda grouping: (grouping.misfit, not grouping.is_clear))


def color_of(cells: Sequence[Cell], group: Group) -> Color:
    return median_color([cells[index].color for index in group])


def _question_marks(cells: Sequence[Cell], tops: set[int], capacity: int) -> set[int]:
    """Marked cells of a look that is never on top. A symbol or a highlight is a mark too, so they
    must also be gray, or too many for a color."""
    marked = [index for index, cell in enumerate(cells) if cell.is_marked]
    marks_are_usual = 2 * len(tops.intersection(marked)) >= len(tops)

    def is_hidden(color: Color) -> bool:
        alike = [index for index in marked if difference(cells[index].color, color) < _SHADING]
        if not tops.isdisjoint(alike) or (marks_are_usual and len(alike) == capacity):
            return False
        return len(alike) > 2 * capacity or chroma(color) < _GRAYISH

    return {index for index in marked if is_hidden(cells[index].color)}


def _linked(count: int, links: list[tuple[float, int, int]]) -> list[Group]:
    groups = [[index] for index in range(count)]
    for _, one, other in links:
        if groups[one] is not groups[other]:
            merged = groups[one] + groups[other]
            for index in merged:
                groups[index] = merged
    return [sorted(group) for index, group in enumerate(groups) if group[0] == index]


def _judged(
    cells: Sequence[Cell], groups: list[Group], tops: set[int], marked: set[int], capacity: int
) -> Grouping:
    def is_hidden(group: Group) -> bool:
        if marked:
            return group[0] in marked
        # Some apps draw a hidden ball plain gray.
        is_gray = chroma(color_of(cells, group)) < _GRAYISH
        return is_gray and tops.isdisjoint(group) and len(group) != capacity

    hidden = [index for group in groups if is_hidden(group) for index in group]
    colors = [
        part
        for group in groups
        if group[0] not in hidden
        for part in _split(cells, group, capacity)
    ]
    if hidden:
        misfit = sum(max(len(group) - capacity, 0) for group in colors)
        misfit += 2 * max(len(colors) - round(len(cells) / capacity), 0)
        misfit += min(len(cells) % capacity, -len(cells) % capacity)
    else:
        misfit = sum(_off_by(len(group), capacity) for group in colors)
    is_clear = _is_clear(cells, colors, bool(hidden)) and all(cells[i].is_marked for i in hidden)
    return Grouping(colors, hidden, misfit, is_clear)


def _off_by(count: int, capacity: int) -> int:
    """A color that fills two tubes is rare, so it counts as a small misfit."""
    tubes = max(round(count / capacity), 1)
    return abs(count - tubes * capacity) + tubes - 1


def _unlikeness(one: Cell, other: Cell) -> float:
    patterns = sum(abs(a - b) for a, b in zip(one.pattern, other.pattern, strict=True))
    return difference(one.color, other.color) + patterns / len(one.pattern)


def _split(cells: Sequence[Cell], group: Group, capacity: int) -> list[Group]:
    """Two colors that differ little, or only by their symbols, if they part into full tubes."""
    if len(group) not in (2 * capacity, 3 * capacity):
        return [group]
    links = sorted(
        (_unlikeness(cells[group[one]], cells[group[other]]), one, other)
        for one, other in combinations(range(len(group)), 2)
    )
    for count in range(len(links)):
        if links[count][0] > 1.15 * links[count - 1][0] + 1:
            parts = _linked(len(group), links[:count])
            if all(len(part) == capacity for part in parts):
                return [[group[index] for index in part] for part in parts]
    return [group]


def _is_clear(cells: Sequence[Cell], colors: list[Group], has_hidden: bool) -> bool:
    """With hidden balls the counts prove little, so the colors must be further apart."""
    middles = [color_of(cells, group) for group in colors]
    spreads = [
        max(difference(cells[index].color, middle) for index in group)
        for group, middle in zip(colors, middles, strict=True)
    ]
    if has_hidden and max(spreads, default=0) > 12:
        return False
    return all(
        difference(middles[one], middles[other])
        > (32 if has_hidden else 8) + max(spreads[one], spreads[other])
        for one, other in combinations(range(len(colors)), 2)
    )
