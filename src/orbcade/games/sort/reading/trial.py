"""One way to read the text, followed through to a level or to what is wrong with it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from orbcade.core.errors import NotationError, quoted
from orbcade.games.sort.notes import note
from orbcade.games.sort.reading import margins
from orbcade.games.sort.reading.colors import check_balls, faults_in, normalize_colors
from orbcade.games.sort.reading.layouts import Layout, Rows
from orbcade.games.sort.reading.slots import balls_of, is_empty_slot, zero_is_padding
from orbcade.games.sort.rules import HIDDEN, MAX_CAPACITY, MAX_TUBES, MIN_CAPACITY
from orbcade.games.sort.view_types import Note


class Hints(NamedTuple):
    """What the player has said about the text."""

    top_first: bool = False
    columns: bool = False
    capacity: int | None = None
    spare: int = 0
    """Empty tubes to add."""


class Trial(NamedTuple):
    tubes: Rows
    """In the names as written. There are none if the text did not get that far."""
    capacity: int
    notes: tuple[Note, ...]
    error: NotationError | None
    slots: int | None = None
    """How many balls and marks for room each tube was written with, if that is one number."""
    label_words: int = 0

    @property
    def balls(self) -> int:
        return sum(map(len, self.tubes))

    @property
    def has_room(self) -> bool:
        return self.balls < self.capacity * len(self.tubes)

    @property
    def is_fresh(self) -> bool:
        return all(len(tube) in (0, self.capacity) for tube in self.tubes)

    @property
    def is_plausible(self) -> bool:
        """Whether most balls fit, and it has a full tube and a mixed one, as posted levels do."""
        has_mixed = any(len(set(tube)) > 1 for tube in self.tubes)
        return has_mixed and max(map(len, self.tubes)) >= self.capacity and self.fit >= 0

    @property
    def is_beyond_doubt(self) -> bool:
        """Whether no other reading need be tried. A tube for each ball suggests a wrong split."""
        return (
            not (self.error or self.doubled)
            and self.slots in (None, self.capacity)
            and max(map(len, self.tubes)) > 1
        )

    @property
    def faults(self) -> int:
        """How many balls are missing, over, or above the top of their tube."""
        excess = sum(max(len(tube) - self.capacity, 0) for tube in self.tubes)
        return faults_in(self.tubes, self.capacity) + excess

    @property
    def nearly_fits(self) -> bool:
        """As with a misspelled name, or two wrong balls."""
        return self.fit > 0 and self.faults <= max(self.capacity, 4)

    @property
    def fit(self) -> int:
        """How much of the text it accounts for, less two for each ball that is out of place."""
        if not self.tubes:
            return 0
        # Where no ball could move, a tube of one color may be a way to write an empty one.
        tubes = [tube for tube in self.tubes if self.has_room or len(set(tube)) > 1]
        is_possible = MIN_CAPACITY <= self.capacity <= MAX_CAPACITY
        return (sum(map(len, tubes)) + self.label_words) * is_possible - 2 * self.faults

    @property
    def doubled(self) -> list[str]:
        """The colors that fill more than one tube."""
        counts = Counter(ball for tube in self.tubes for ball in tube if ball != HIDDEN)
        return [name for name, count in counts.items() if count > self.capacity]


def try_layout(layout: Layout, hints: Hints) -> Trial | None:
    """None if the layout skips a line that may be a tube, or its columns cannot be tubes."""
    notes = list(layout.notes)
    try:
        _check_tube_count(len(layout.rows))
        tubes = balls_of(layout.rows, hints.top_first and not layout.is_upright)
        tubes, capacity = normalize_colors(tubes, hints.capacity, _stated_capacity(layout))
    except NotationError as error:
        return None if layout.skipped else Trial([], 0, (), error)
    names = {ball.casefold() for tube in tubes for ball in tube}
    if not all(margins.may_skip(line, names, capacity) for line in layout.skipped):
        return None
    if layout.is_upright and (capacity > len(layout.rows[0]) or any(map(_floats, layout.rows))):
        return None
    notes += [note("skipped", text=quoted(line.strip())) for line in layout.skipped]
    is_inverted = margins.says_top_first(layout.skipped) or _hides_tops(tubes)
    if is_inverted and not (hints.top_first or layout.is_upright):
        tubes, notes = [tube[::-1] for tube in tubes], [*notes, note("top_first")]
    spares = hints.spare
    if all(tubes) and not spares:
        spares = margins.spares_counted(layout.skipped, len(tubes), capacity)
        notes += [note("counted", count=spares)] * bool(spares)
    notes += _padding_notes(layout)
    slots = _spelled_slots(layout.rows)
    trial = Trial(tubes + [[]] * spares, capacity, tuple(notes), None, slots, layout.label_words)
    try:
        _check(layout, trial)
    except NotationError as error:
        return trial._replace(error=error)
    return trial


def _stated_capacity(layout: Layout) -> int | None:
    stated = [str(count) for count in range(MIN_CAPACITY, MAX_CAPACITY + 1)]
    return int(str(layout.capacity)) if layout.capacity in stated else None


def _floats(column: list[str]) -> bool:
    return is_empty_slot(column[0]) and not all(map(is_empty_slot, column))


def _hides_tops(tubes: Rows) -> bool:
    """No app hides a top ball."""
    hiding = [tube for tube in tubes if HIDDEN in tube]
    return len(hiding) > 1 and all(tube[-1] == HIDDEN != tube[0] for tube in hiding)


def _padding_notes(layout: Layout) -> Iterator[Note]:
    rows = layout.rows
    if not layout.is_upright and (blank := sum(len(row) > 1 and not any(row) for row in rows)):
        yield note("blank_rows", count=blank)
    if zero_is_padding(rows) and any("0" in row for row in rows):
        yield note("room_word", name="0")


def _spelled_slots(rows: Rows) -> int | None:
    widths = {len(list(filter(None, row))) for row in rows}
    return widths.pop() if len(widths) == 1 and len(rows) > 1 else None


def _check_tube_count(count: int) -> None:
    if count > MAX_TUBES:
        raise NotationError(
            "sort_too_many_tubes",
            "The level has {count} tubes, and the most is {most}.",
            count=count,
            most=MAX_TUBES,
        )


def _check(layout: Layout, trial: Trial) -> None:
    _check_tube_count(len(trial.tubes))
    if faults_in(trial.tubes, trial.capacity):
        _check_one_height(layout.rows, trial.tubes)
    check_balls(trial.tubes, trial.capacity)
    if layout.capacity not in (None, str(trial.capacity)):
        raise NotationError(
            "sort_stated_capacity",
            "The capacity must be the number of balls of a color, which is {count}.",
            count=trial.capacity,
        )
    if layout.has_blank_lines and not trial.has_room:
        raise NotationError(
            "sort_blank_lines",
            "The level has no empty tube; blank lines are skipped, so write - for each.",
        )


def _check_one_height(rows: Rows, tubes: Rows) -> None:
    """Some apps have short and tall tubes, and for each color a tube that it just fills."""
    heights = [len(list(filter(None, row))) for row in rows]
    counts = Counter(Counter(ball for tube in tubes for ball in tube).values())
    spells_room = any(len(row) > 1 and all(map(is_empty_slot, row)) for row in rows)
    if (
        min(counts) > 1
        and (spells_room or counts.total() > 2)
        and max(counts) - min(counts) >= (1 if spells_room else 2)
        and counts <= Counter(heights)
    ):
        raise NotationError(
            "sort_mixed_heights",
            "The level has tubes of different heights ({heights}), which are not supported.",
            heights=", ".join(map(str, heights)),
        )
