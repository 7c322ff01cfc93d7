"""Which names are one color, how many balls a tube holds, and whether the balls add up."""

from collections import Counter

from orbcade.core.errors import NotationError
from orbcade.games.sort.reading.layouts import Rows
from orbcade.games.sort.rules import COLORS, HIDDEN, MAX_CAPACITY, MIN_CAPACITY

_FAULTS_NAMED = 8
_NAME_SHOWN = 24


def normalize_colors(tubes: Rows, capacity: int | None, stated: int | None) -> tuple[Rows, int]:
    """The tubes with one spelling for each color, and the likeliest capacity unless it is given.
    One that the text has `stated` is taken only if the counts allow it."""
    counts, hidden = _counted(tubes)
    if not counts:
        raise NotationError("sort_no_balls", "The level has no balls.")
    spellings: dict[str, list[str]] = {}
    for name in counts:
        spellings.setdefault(name.casefold(), []).append(name)
    groups = [[counts[name] for name in alike] for alike in spellings.values()]
    heights = [len(tube) for tube in tubes if tube]
    totals = [sum(group) for group in groups]
    if not capacity and stated and (hidden or not any(total % stated for total in totals)):
        capacity = stated
    if not capacity and hidden:
        tallest = max(heights)
        capacity = tallest if sum(heights) % tallest == 0 else max(*totals, tallest)
        capacity = tallest if sum(heights) % capacity else capacity
    capacity = capacity or _likeliest_capacity(groups, heights)
    # Spellings that differ only in case are one color, unless there are balls enough for more.
    color_of = {
        name: alike[0] if 2 * sum(counts[n] for n in alike) <= 3 * capacity else name
        for alike in spellings.values()
        for name in alike
    }
    return [[color_of.get(ball, HIDDEN) for ball in tube] for tube in tubes], capacity


def _counted(tubes: Rows) -> tuple[Counter[str], int]:
    """The balls of each color, and the hidden ones."""
    counts = Counter(ball for tube in tubes for ball in tube)
    return counts, counts.pop(HIDDEN, 0)


def faults_in(tubes: Rows, capacity: int) -> int:
    """How many balls are missing or over."""
    counts, hidden = _counted(tubes)
    if hidden:
        spare = hidden - sum(-count % capacity for count in counts.values())
        return -spare if spare < 0 else min(spare % capacity, -spare % capacity)
    return sum(
        max(min(count % capacity, -count % capacity), capacity - count) for count in counts.values()
    )


def check_balls(tubes: Rows, capacity: int) -> None:
    """Raises unless each color can fill whole tubes, and no tube has more than it holds."""
    counts, hidden = _counted(tubes)
    if hidden:
        _check_hidden(counts, hidden, capacity)
    else:
        _check_counts(counts, capacity, max(map(len, tubes)))
    for number, tube in enumerate(tubes, 1):
        if len(tube) > capacity:
            raise NotationError(
                "sort_overfull",
                "Tube {tube} has {count} balls, but tubes hold {most}, the number of each color.",
                tube=number,
                count=len(tube),
                most=capacity,
            )


def _likeliest_capacity(groups: list[list[int]], heights: list[int]) -> int:
    """The capacity that the level contradicts least. A group counts the spellings of one name.

    With a miscount there is no certain answer, and this one decides which colors the error names.
    """
    balls = sum(heights)

    def misfit(capacity: int) -> tuple[int, ...]:
        # A misspelled name is far from any capacity, and must not drag the guess toward it.
        faults = sum(
            min(abs(sum(group) - capacity), sum(abs(count - capacity) for count in group), 2)
            for group in groups
        )
        if faults == 0:
            return 0, capacity < max(heights)
        only_recolored = capacity * len(groups) == balls
        room = abs(capacity * len(heights) - balls)
        return 1 if only_recolored else 1 + faults, room, capacity < max(heights)

    counts = {count for group in groups for count in (*group, sum(group))}
    likeliest = min(sorted({*counts, *range(MIN_CAPACITY, MAX_CAPACITY + 1)}), key=misfit)
    if misfit(likeliest)[0] == 0 and likeliest <= MAX_CAPACITY:
        return likeliest
    # Some colors may fill several tubes. Failing that, a row of equal tubes shows their height.
    tallest = max(heights)
    for capacity in range(max(tallest, MIN_CAPACITY), MAX_CAPACITY + 1):
        if not any(sum(group) % capacity for group in groups) and len(groups) > 1:
            return capacity
    is_even = (
        len(heights) > 2 and min(heights) == tallest and MIN_CAPACITY < tallest <= MAX_CAPACITY
    )
    return tallest if is_even else likeliest


def _check_hidden(counts: Counter[str], hidden: int, capacity: int) -> None:
    _check_capacity(capacity)
    unseen, over = divmod(hidden - sum(-count % capacity for count in counts.values()), capacity)
    if unseen < 0 and max(counts.values()) > capacity and not over:
        raise _miscount({name: n for name, n in counts.items() if n > capacity}, capacity)
    if over or unseen < 0:
        raise NotationError(
            "sort_hidden_count",
            "{balls} balls in {colors} known colors cannot fill tubes of {capacity}.",
            balls=counts.total() + hidden,
            colors=len(counts),
            capacity=capacity,
        )
    _check_color_count(len(counts) + unseen)


def _check_color_count(count: int) -> None:
    if count > len(COLORS):
        raise NotationError(
            "sort_too_many_colors",
            "The level has {count} colors, and the most is {most}.",
            count=count,
            most=len(COLORS),
        )


def _check_counts(counts: Counter[str], capacity: int, tallest: int) -> None:
    # Several tubes of a color are no excuse for tubes that are too short for their balls.
    faults = {
        name: count
        for name, count in counts.items()
        if count % capacity or (count != capacity and tallest > capacity)
    }
    if len(counts) - len(faults) > len(COLORS):
        _check_color_count(len(counts))
    if faults:
        raise _miscount(faults, capacity)
    _check_capacity(capacity)


def _check_capacity(capacity: int) -> None:
    if not MIN_CAPACITY <= capacity <= MAX_CAPACITY:
        raise NotationError(
            "sort_capacity",
            "Each color needs {least} to {most} balls, not {count}.",
            least=MIN_CAPACITY,
            most=MAX_CAPACITY,
            count=capacity,
        )


def _miscount(faults: dict[str, int], capacity: int) -> NotationError:
    worst = sorted(faults.items(), key=lambda fault: -fault[1])
    shown = [(name[:_NAME_SHOWN], count) for name, count in worst[:_FAULTS_NAMED]]
    more = ["..."] if len(worst) > len(shown) else []
    phrases = [f"{name} has {count}" for name, count in shown]
    phrases[0] += " ball" if shown[0][1] == 1 else " balls"
    return NotationError(
        "sort_miscount",
        "Each color needs {capacity} balls, but {faults}." if capacity > 1 else "{faults}.",
        capacity=capacity,
        faults=", ".join(phrases + more),
        # The same without English words, for the page's other languages.
        counts=", ".join([f"{name}: {count}" for name, count in shown] + more),
    )
