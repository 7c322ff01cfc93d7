"""The chain kernel: resolves many fields, four at a time."""

from orbcade.games.chains.search.planes import (
    NOTES,
    POPPED,
    STEPS,
    by_column,
    popping,
    read_planes,
    without,
    write_planes,
)
from orbcade.kernels.arrays import Array, int64
from orbcade.kernels.decorator import kernel
from orbcade.kernels.lanes import (
    QUARTER,
    Four,
    Rows,
    count,
    gather,
    lane_bits,
    least,
    load,
    scatter,
    total,
)

Indices = Array[int64]

_STEPS_A_VISIT = 2
_STEPS_LANE = by_column(1)
_POPPED_LANE = by_column(0, -1)


@kernel.inline
def four_from(indices: Indices, start: int, end: int) -> Four:
    """The next four indices. The last is repeated past the end, where it does its work twice."""
    last = end - 1
    return (
        indices[start],
        indices[min(start + 1, last)],
        indices[min(start + 2, last)],
        indices[min(start + 3, last)],
    )


@kernel.inline
def garbage_earned(fields: Rows, field: int) -> int:
    """The rules' table in closed form: a group's - 3 and the next group's + 3 cancel out."""
    steps: int = fields[field, STEPS]
    popped: int = fields[field, POPPED]
    return popped + 3 * steps - 6 if steps else 0


@kernel.inline
def _advance(fields: Rows, four: Four) -> int:
    """Play a few steps. Byte `n` of the answer is not zero if field `n` may have more."""
    planes = read_planes(fields, four)
    popped = popping(planes)
    if not lane_bits(popped):
        return 0
    notes = gather(fields, four, NOTES)
    for step in range(_STEPS_A_VISIT):
        if step:
            popped = popping(planes)
        balls = total(count(popped))
        notes += least(balls, load(_STEPS_LANE, 0)) + (balls & load(_POPPED_LANE, 0))
        planes = without(planes, popped)
    write_planes(fields, four, planes)
    scatter(fields, four, NOTES, notes)
    return lane_bits(popped)


@kernel.subroutine
def resolve_rows(fields: Rows, size: int, queue: Indices) -> None:
    """Resolve the first `size` fields in place, adding to their `STEPS` and `POPPED`.

    Fields that still pop are regrouped after each visit, so no lanes are spent on three
    finished fields beside a long chain. `queue` is scratch space for `size` indices.
    """
    for field in range(size):
        queue[field] = field
    while size:
        unfinished = 0
        for start in range(0, size, 4):
            four = four_from(queue, start, size)
            still_popping = _advance(fields, four)
            if still_popping:
                for place in range(min(4, size - start)):
                    queue[unfinished] = queue[start + place]
                    unfinished += (still_popping >> (place * QUARTER)) & 0xFF != 0
        size = unfinished


@kernel
def resolve_all(fields: Rows, queue: Indices, garbage: Indices) -> None:
    """Resolve every field in place, and note the garbage that each earns."""
    resolve_rows(fields, len(fields), queue)
    for field in range(len(fields)):
        garbage[field] = garbage_earned(fields, field)
