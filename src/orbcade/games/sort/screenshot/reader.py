"""Reading a level from a screenshot of any ball-sort or water-sort app, with no model.

Each step offers a few guesses: where the tubes are, where their slots are, which slots are empty,
and which colors are alike. The reading whose counts fit best is taken.
"""

from collections.abc import Iterator
from itertools import groupby
from math import gcd
from typing import NamedTuple

from orbcade.core.errors import NotationError
from orbcade.games.sort.rules import COLORS, HIDDEN, MAX_TUBES, MIN_CAPACITY, Tubes
from orbcade.games.sort.screenshot.cells import Cell, cells_of, is_faint, mark_offset, without_room
from orbcade.games.sort.screenshot.grid import Grid, fit_grids
from orbcade.games.sort.screenshot.grouping import Grouping, color_of, group_cells
from orbcade.games.sort.screenshot.outlines import SHORTEST, Box
from orbcade.games.sort.screenshot.picture import Color, Picture, chroma
from orbcade.games.sort.screenshot.racks import Rack, find_racks, is_orderly

_ROOM_TOLERANCES = (26, 13, 45)
_WORST_MISFIT = 0.35
"""Of the balls. A reading that fits worse is of something that is not a level."""
_SECOND_OPINIONS = 1
"""How many more racks are read after one that leaves no doubt."""
_RIVAL = 0.85
"""A different reading with this share of the best one's merit puts it in doubt."""


class Screenshot(NamedTuple):
    tubes: Tubes
    """In reading order. The balls may not add up."""
    capacity: int
    is_water: bool
    colors: dict[str, Color]
    boxes: list[Box]
    doubts: list[str]
    """Codes of `notes.py`. The reading is sure if there are none."""
    merit: float


def read_screenshot(picture: Picture) -> Screenshot:
    readings: list[Screenshot] = []
    racks = find_racks(picture) if min(picture.width, picture.height) > SHORTEST else []
    opinions = 0
    for rack in racks:
        sure = max((len(each.tubes) for each in readings if not each.doubts), default=0)
        opinions += len(rack.tubes) == sure
        if len(rack.tubes) > sure or (len(rack.tubes) == sure and opinions <= _SECOND_OPINIONS):
            readings += _readings(picture, rack)
    if not readings:
        raise NotationError(
            "sort_no_level_in_picture",
            "No level was found in the picture. It must show every tube whole, and upright.",
        )
    best = max(readings, key=lambda reading: reading.merit)
    rivals = {
        each.tubes
        for each in readings
        if each.merit > _RIVAL * best.merit or (each.capacity != best.capacity and not each.doubts)
    }
    return best._replace(doubts=best.doubts or ["picture_rival"] * (len(rivals) > 1))


def _readings(picture: Picture, rack: Rack) -> Iterator[Screenshot]:
    for grid in fit_grids(picture, rack.tubes):
        slots = [cells_of(picture, tube, grid) for tube in rack.tubes]
        tried = []
        for tolerance in _ROOM_TOLERANCES:
            tubes = [without_room(cells, tolerance) for cells in slots]
            heights = [len(tube) for tube in tubes]
            if heights in tried or max(heights) < MIN_CAPACITY or len(tubes) > MAX_TUBES:
                continue
            tried.append(heights)
            cells = [cell for tube in tubes for cell in tube]
            tops = {sum(heights[: index + 1]) - 1 for index, tube in enumerate(tubes) if tube}
            grouping = group_cells(cells, tops, max(heights))
            bottoms = {sum(heights[:index]) for index, tube in enumerate(tubes) if tube}
            if _may_be_level(cells, grouping, bottoms):
                yield (reading := _judged(picture, rack, grid, tubes, grouping))
                if not (reading.doubts or grouping.hidden):
                    return


def _may_be_level(cells: list[Cell], grouping: Grouping, bottoms: set[int]) -> bool:
    # A row of slots that is alike in every tube, and bears no question marks, is a shelf.
    is_shelf = not any(cells[index].is_marked for index in bottoms) and any(
        bottoms == set(group) for group in (*grouping.colors, grouping.hidden)
    )
    return not is_shelf and (
        sum(chroma(color_of(cells, group)) > 50 for group in grouping.colors) >= 2
        and len(grouping.colors) <= len(COLORS)
        and grouping.misfit <= _WORST_MISFIT * len(cells)
    )


def _marks_drift(
    picture: Picture, rack: Rack, grid: Grid, slots: list[list[Cell]], tubes: Tubes
) -> bool:
    """Whether the grid seems to give hidden slots more or less than one question mark each."""
    offsets = [
        mark_offset(picture, box, grid, slot, cells[slot].color)
        for box, cells, tube in zip(rack.tubes, slots, tubes, strict=True)
        for slot, ball in enumerate(tube)
        if ball == HIDDEN
    ]
    is_tall = grid.pitch > 1.15 * rack.tubes[0].width
    return bool(offsets) and (is_tall or max(offsets) - min(offsets) > 0.22)


def _may_be_room(color: str, tubes: Tubes, slots: list[list[Cell]]) -> bool:
    """Whether the color is faint and under no other, as the glass above the liquid would be."""
    tops = [cells[len(tube.rstrip(color)) :] for tube, cells in zip(tubes, slots, strict=True)]
    is_under = any(color in tube.rstrip(color) for tube in tubes)
    return not is_under and all(cell.is_dim for cells in tops for cell in cells)


def _judged(
    picture: Picture, rack: Rack, grid: Grid, slots: list[list[Cell]], grouping: Grouping
) -> Screenshot:
    cells, groups = [cell for tube in slots for cell in tube], sorted(grouping.colors)
    letters = {index: COLORS[number] for number, group in enumerate(groups) for index in group}
    balls = (letters.get(index, HIDDEN) for index in range(len(cells)))
    tubes = tuple("".join(next(balls) for _ in tube) for tube in slots)
    capacity = max(map(len, tubes))
    # If every run is twice as long as it need be, nothing shows that the slots are that small.
    is_too_fine = gcd(*(len(list(run)) for tube in tubes for _, run in groupby(tube))) > 1
    doubted = {
        "picture_counts": grouping.misfit > 0
        or is_too_fine
        or any(HIDDEN in tube.lstrip(HIDDEN) for tube in tubes)
        or any(cell.is_split for cell in cells)
        or _marks_drift(picture, rack, grid, slots, tubes),
        "picture_shades": not grouping.is_clear,
        "picture_tubes": not 1 <= len(tubes) - len(cells) / capacity <= 3
        or not is_orderly(rack, picture)
        or any(len(tube) == capacity and is_faint(tube, tints=1.5) for tube in slots)
        or any(_may_be_room(color, tubes, slots) for color in set(letters.values())),
    }
    doubts = [code for code, is_doubted in doubted.items() if is_doubted]
    # The height of the balls in pixels, and not their number, so that a finer grid gains nothing.
    count = sum(-0.2 if cell.may_be_glass else 1 for cell in cells) + len(tubes)
    merit = max(count, 1) * grid.pitch * (grid.share * min(capacity, 4)) ** 0.5
    merit *= 0.9 ** (40 * grouping.misfit / len(cells)) * (0.7 if is_too_fine else 1)
    merit *= 0.82 ** (doubted["picture_counts"] + doubted["picture_tubes"])
    merit *= 0.9 ** doubted["picture_shades"]
    colors = {letters[group[0]]: color_of(cells, group) for group in groups}
    is_water = 2 * sum(cells[index].is_round for index in letters) < len(letters)
    return Screenshot(tubes, capacity, is_water, colors, rack.tubes, doubts, merit)
