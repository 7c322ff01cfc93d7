"""Sets of equal boxes in rows: each is a guess at where all the tubes are."""

from functools import partial
from itertools import combinations, pairwise, starmap
from math import inf
from statistics import median_low as median
from typing import NamedTuple

from orbcade.games.sort.rules import MAX_TUBES
from orbcade.games.sort.screenshot.outlines import Box, outlined_boxes, walled_boxes
from orbcade.games.sort.screenshot.picture import Picture

FEWEST_TUBES = 3
_SIZES_TRIED = 30
_RACKS_KEPT = 4


class Rack(NamedTuple):
    rows: list[list[Box]]
    """In reading order. The boxes are all one size."""

    @property
    def tubes(self) -> list[Box]:
        return [box for row in self.rows for box in row]


def find_racks(picture: Picture) -> list[Rack]:
    """The likeliest first."""
    outlined, walled = outlined_boxes(picture), walled_boxes(picture)
    racks: list[Rack] = []
    for boxes in (outlined, walled):
        kept: list[list[Box]] = []
        for family in sorted(_families(boxes), key=_prominence, reverse=True):
            if len(kept) < _RACKS_KEPT and not any(_is_like(family[0], o[0]) for o in kept):
                kept.append(family)
        racks += [_evened(_completed(family, outlined + walled)) for family in kept]
    racks = [rack for rack in racks if FEWEST_TUBES <= len(rack.tubes) <= 2 * MAX_TUBES]
    return sorted(racks, key=lambda rack: _prominence(rack.tubes), reverse=True)


def _prominence(boxes: list[Box]) -> float:
    count = sum(1 if box.is_filled else 0.25 for box in boxes)
    return count**2 * boxes[0].width * boxes[0].height


def _is_as_wide(box: Box, model: Box) -> bool:
    return abs(box.width - model.width) <= 1 + 0.12 * model.width


def _is_like(box: Box, model: Box) -> bool:
    return _is_as_wide(box, model) and abs(box.height - model.height) <= 0.1 * model.height


def _unlikeness(model: Box, box: Box) -> tuple[bool, int]:
    return not box.is_filled, 3 * abs(box.width - model.width) + abs(box.height - model.height)


def _touches(one: Box, other: Box) -> bool:
    return (
        one.left <= other.right + 1
        and other.left <= one.right + 1
        and one.top < other.bottom
        and other.top < one.bottom
    )


def _families(boxes: list[Box]) -> list[list[Box]]:
    """For each common size, boxes of about that size that keep apart, the most typical first."""
    by_size: dict[tuple[int, int], list[Box]] = {}
    for box in boxes:
        by_size.setdefault((box.width // 2, box.height // 6), []).append(box)
    families = []
    for sized in sorted(by_size.values(), key=_prominence, reverse=True)[:_SIZES_TRIED]:
        model = sized[len(sized) // 2]
        alike = [box for box in boxes if _is_like(box, model)]
        alike.sort(key=partial(_unlikeness, model))
        family: list[Box] = []
        for box in alike:
            if not any(_touches(box, other) for other in family):
                family.append(box)
        if sum(box.is_filled for box in family) > 1:
            families.append(family)
    return families


def _completed(family: list[Box], boxes: list[Box]) -> list[Box]:
    """With the boxes that stand in its rows but differ in height, as with a cork or faint glass."""
    model, found = family[0], list(family)
    for box in sorted(boxes, key=partial(_unlikeness, model)):
        if (
            _is_as_wide(box, model)
            and 0.65 < box.height / model.height < 1.45
            and any(abs(box.bottom - other.bottom) <= model.width / 4 for other in family)
            and not any(_touches(box, other) for other in found)
        ):
            found.append(box)
    return _without_gaps(found)


def _without_gaps(boxes: list[Box]) -> list[Box]:
    """On a shelf, the gap between two tubes looks like an empty one, but stands too close."""

    def apart(one: Box, other: Box) -> float:
        is_beside = abs(one.bottom - other.bottom) < one.height / 2
        return abs(one.middle - other.middle) if is_beside else inf

    kept = [box for box in boxes if box.is_filled]
    spacing = min(min(starmap(apart, combinations(kept, 2))), 2.4 * boxes[0].width)
    for box in sorted(box for box in boxes if not box.is_filled):
        if all(apart(box, other) > 0.6 * spacing for other in kept):
            kept.append(box)
    return kept


def _evened(boxes: list[Box]) -> Rack:
    width, height = median(box.width for box in boxes), median(box.height for box in boxes)
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.bottom):
        if not rows or box.bottom - rows[-1][0].bottom > height * 0.6:
            rows.append([])
        rows[-1].append(box)

    def even(box: Box, row: list[Box]) -> Box:
        bottom = median(other.bottom for other in row)
        if abs(box.bottom - bottom) > width / 2:
            bottom = box.bottom
        left = max(round(box.middle - width / 2), 0)
        return Box(left, left + width, bottom - height, bottom, box.is_filled)

    return Rack([[even(box, row) for box in sorted(row)] for row in rows])


def is_orderly(rack: Rack, picture: Picture) -> bool:
    """Whether the tubes stand as apps lay them out, so that none seems missed, made up or cut off.

    The counts of the colors cannot tell that about an empty tube.
    """
    slack = rack.tubes[0].width / 3
    middles = [(row[0].middle + row[-1].middle) / 2 for row in rack.rows]
    for row in rack.rows:
        gaps = [after.middle - before.middle for before, after in pairwise(row)]
        if not gaps or max(gaps) - min(gaps) > slack:
            return False
        margins = row[0].middle, picture.width - row[-1].middle
        if abs(margins[0] - margins[1]) > 2 * slack and min(margins) < gaps[0] + slack:
            return False
    lengths = [len(row) for row in rack.rows]
    return max(middles) - min(middles) <= slack and lengths == sorted(lengths, reverse=True)
