"""Resolving chains step by step, for a rule set that scores points."""

from functools import cache
from typing import NamedTuple

from orbcade.games.chains.field import LONGEST_CHAIN, POP_SIZE
from orbcade.games.chains.rule_sets import MAX_MULTIPLIER, POINTS_A_BALL, PointTable
from orbcade.games.chains.search.groups import colors_in, first_group, in_field, size_of
from orbcade.games.chains.search.planes import (
    POPPED,
    STEPS,
    Planes,
    links_of,
    popping,
    read_planes,
    without,
    write_planes,
)
from orbcade.games.chains.search.resolver import Indices, four_from
from orbcade.kernels.arrays import array_of, int64
from orbcade.kernels.decorator import kernel
from orbcade.kernels.lanes import Lanes, Rows, count_bits, lane_bits


class Bonuses(NamedTuple):
    """The rows of a `PointTable`, long enough for any step."""

    power: Indices
    color_bonus: Indices
    group_bonus: Indices


@cache
def bonuses_of(table: PointTable | None) -> Bonuses:
    rows = table or ((0,),) * len(Bonuses._fields)
    padding = POP_SIZE * LONGEST_CHAIN
    return Bonuses(*(array_of([*row, *row[-1:] * padding], int64) for row in rows))


@kernel.inline
def _bonus_of_groups(planes: Planes, popped: Lanes, place: int, bonuses: Bonuses) -> int:
    links, left = links_of(planes), in_field(popped, place)
    bonus: int = bonuses.color_bonus[count_bits(colors_in(planes, left))]
    while lane_bits(left):
        group = first_group(links, left)
        bonus += bonuses.group_bonus[size_of(group, place)]
        left &= ~group
    return bonus


@kernel.subroutine
def resolve_for_points(
    fields: Rows, size: int, queue: Indices, bonuses: Bonuses, points: Indices
) -> None:
    """Like `resolve_rows`, and it notes the points of each field's chain."""
    for field in range(size):
        queue[field], points[field] = field, 0
    while size:
        unfinished = 0
        for start in range(0, size, 4):
            four = four_from(queue, start, size)
            planes = read_planes(fields, four)
            popped = popping(planes)
            if not lane_bits(popped):
                continue
            write_planes(fields, four, without(planes, popped))
            for place in range(min(4, size - start)):
                field, balls = four[place], size_of(popped, place)
                if not balls:
                    continue
                fields[field, STEPS] += 1
                fields[field, POPPED] += balls
                multiplier = bonuses.power[fields[field, STEPS]]
                # Too few balls for two groups need no flood fill.
                if balls < 2 * POP_SIZE:
                    multiplier += bonuses.group_bonus[balls]
                else:
                    multiplier += _bonus_of_groups(planes, popped, place, bonuses)
                points[field] += POINTS_A_BALL * balls * max(1, min(multiplier, MAX_MULTIPLIER))
                queue[unfinished] = field
                unfinished += 1
        size = unfinished
