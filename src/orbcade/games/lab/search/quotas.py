"""`goals.Quota` in the kernel: replaying one field's chain, and counting what its steps pop.

A field carries a *tally*. For a total, that is the balls popped so far, or a bit for each color
among them. For the other kinds, it is 1 if the field's last chain met the quota.
"""

from typing import NamedTuple

from orbcade.games.chains.search.groups import colors_in, first_group, in_field, size_of
from orbcade.games.chains.search.planes import (
    BALLS,
    GARBAGE,
    Planes,
    cleared_by,
    links_of,
    of_kind,
    popping,
    read_planes,
    without,
)
from orbcade.games.lab import goals
from orbcade.kernels.decorator import kernel
from orbcade.kernels.lanes import Lanes, Rows, count_bits, lane_bits

NO_QUOTA = -1

_TOTAL_COLORS, _TOTAL_BALLS, _COLORS, _BALLS, _GROUPS, _SIZE = range(len(goals.QUOTA_KINDS))
_NO_LIMIT = 1 << 15


class KernelQuota(NamedTuple):
    kind: int
    """A place in `QUOTA_KINDS`, or `NO_QUOTA`."""
    least: int
    most: int
    counted: int
    """A bit for the code of each ball that counts."""


def code_bits(balls: str) -> int:
    return sum(1 << BALLS.index(ball) for ball in set(balls))


def kernel_quota(quota: goals.Quota | None) -> KernelQuota:
    if quota is None:
        return KernelQuota(NO_QUOTA, 0, 0, 0)
    most = quota.amount if quota.exact else _NO_LIMIT
    kind = goals.QUOTA_KINDS.index(quota.kind)
    return KernelQuota(kind, quota.amount, most, code_bits(goals.TARGETS[quota.target]))


def first_tally(quota: goals.Quota | None) -> int:
    if quota and quota.kind == goals.TOTAL_COLORS:
        return code_bits(quota.earlier) & ~(1 << GARBAGE)
    return quota.amount_in(quota.earlier) if quota else 0


@kernel.inline
def is_total(quota: KernelQuota) -> bool:
    return _TOTAL_COLORS <= quota.kind <= _TOTAL_BALLS


@kernel.inline
def _is_enough(quota: KernelQuota, amount: int) -> bool:
    return quota.least <= amount <= quota.most


@kernel.inline
def is_met(quota: KernelQuota, tally: int) -> bool:
    if is_total(quota):
        return _is_enough(quota, count_bits(tally) if quota.kind == _TOTAL_COLORS else tally)
    return quota.kind == NO_QUOTA or tally == 1


@kernel.inline
def _counted(planes: Planes, cells: Lanes, counted: int) -> Lanes:
    for code in range(1, 1 + GARBAGE):
        if not counted >> code & 1:
            cells &= ~of_kind(planes, code)
    return cells


@kernel.inline
def _groups_meet(quota: KernelQuota, planes: Planes, left: Lanes) -> bool:
    links, groups = links_of(planes), 0
    while lane_bits(left):
        group = first_group(links, left)
        if quota.kind == _SIZE and _is_enough(quota, size_of(group, 0)):
            return True
        groups += 1
        left &= ~group
    return quota.kind == _GROUPS and _is_enough(quota, groups)


@kernel.subroutine
def tally_after(rows: Rows, row: int, quota: KernelQuota, tally: int) -> int:
    """The tally once a field's chain has played out. The field is left as it is."""
    planes = read_planes(rows, (row, row, row, row))
    while True:
        popped = in_field(popping(planes), 0)
        if not lane_bits(popped):
            return tally
        balls = _counted(planes, popped | cleared_by(planes, popped), quota.counted)
        if quota.kind == _TOTAL_COLORS:
            tally |= colors_in(planes, balls)
        elif quota.kind == _TOTAL_BALLS:
            tally += size_of(balls, 0)
        elif quota.kind == _COLORS:
            tally |= _is_enough(quota, count_bits(colors_in(planes, balls)))
        elif quota.kind == _BALLS:
            tally |= _is_enough(quota, size_of(balls, 0))
        else:
            tally |= _groups_meet(quota, planes, balls & popped)
        planes = without(planes, popped)
