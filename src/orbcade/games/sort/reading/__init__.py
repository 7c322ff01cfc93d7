"""Reading a level as people write one, in text or JSON, with any names for its colors.

Text in a documented form always keeps that reading. Any other is read in every plausible way, and
the reading whose counts fit is taken, with a note for each guess.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from orbcade.core.errors import NotationError, quoted
from orbcade.core.text import tidy
from orbcade.games.sort.notes import note
from orbcade.games.sort.reading.guesses import guessed_layouts
from orbcade.games.sort.reading.layouts import layouts_of
from orbcade.games.sort.reading.margins import says_top_first
from orbcade.games.sort.reading.names import letters_for
from orbcade.games.sort.reading.slots import respellings
from orbcade.games.sort.reading.spares import Spares, spares_in
from orbcade.games.sort.reading.trial import Hints, Trial, try_layout
from orbcade.games.sort.rules import (
    COLORS,
    HIDDEN,
    MAX_CAPACITY,
    MAX_TUBES,
    MIN_CAPACITY,
    Tubes,
    capacity_of,
)
from orbcade.games.sort.view_types import Note

__all__ = ["MAX_TEXT_LENGTH", "Hints", "Reading", "read_draft", "read_level", "read_playable"]

MAX_TEXT_LENGTH = 20_000
_CORRECTABLE = ("sort_miscount", "sort_overfull", "sort_capacity", "sort_hidden_count")


class Reading(NamedTuple):
    tubes: Tubes
    names: dict[str, str]
    """For each of our letters, the color's name as it was written."""
    capacity: int
    notes: Sequence[Note] = ()
    pour: bool | None = None
    """None unless the source tells the rule."""


def read_level(text: str, hints: Hints | None = None) -> Reading:
    trial = _best_trial(text, hints or Hints())
    if trial.error:
        raise trial.error
    return _in_our_letters(trial)


def read_draft(text: str, hints: Hints) -> Reading:
    """A level whose balls do not add up is returned too, if it fits the editor, to be corrected."""
    trial = _best_trial(text, hints)
    if trial.error and (
        trial.error.code not in _CORRECTABLE
        or len(_colors_of(trial)) > len(COLORS)
        or max(map(len, trial.tubes)) > MAX_CAPACITY
    ):
        raise trial.error
    capacity = min(max(trial.capacity, MIN_CAPACITY), MAX_CAPACITY)
    return _in_our_letters(trial._replace(capacity=capacity))


def read_playable(text: str) -> Tubes:
    """The game deals from the tubes alone, so they must show every ball and imply the capacity."""
    reading = read_level(text)
    if not is_playable(reading.tubes, reading.capacity):
        raise NotationError(
            "sort_not_playable",
            "A level to play needs every ball known, and a color that fills just one tube.",
        )
    return reading.tubes


def is_playable(tubes: Tubes, capacity: int) -> bool:
    return HIDDEN not in "".join(tubes) and capacity_of(tubes) == capacity


def _best_trial(text: str, hints: Hints) -> Trial:
    text = _normalized(text)
    trial = _likeliest_trial(text, hints)
    spares = None if hints.columns else spares_in(text)
    return _with_spares(trial, spares, text, hints) if spares else trial


def _with_spares(trial: Trial, spares: Spares, text: str, hints: Hints) -> Trial:
    """`empty, empty` is two tubes, unless it may be the slots of one."""
    if not trial.error and (spares.number == trial.capacity or note("columns") in trial.notes):
        return trial
    spread = _likeliest_trial(spares.text_with(spares.number), hints)
    if spread.error or (not trial.error and len(spread.tubes) <= len(trial.tubes)):
        return trial
    written = quoted(spares.written)
    if spares.number == spread.capacity:
        trial = _likeliest_trial(spares.text_with(1), hints)
    elif all(each.error for each in _documented_trials(text, hints)):
        several = note("several_empty", text=written, count=spares.number)
        return spread._replace(notes=(*spread.notes, several))
    return trial._replace(notes=(*trial.notes, note("one_empty", text=written)))


def _likeliest_trial(text: str, hints: Hints) -> Trial:
    documented = [] if hints.columns else list(_documented_trials(text, hints))
    for trial in documented:
        if trial.is_beyond_doubt and HIDDEN not in text:
            return _with_doubts(trial, text, hints)
    guessed = [
        trial for trial in _guessed_trials(text, hints) if hints.columns or trial.is_plausible
    ]
    trials = [*documented[:1], *(trial for trial in documented[1:] if not trial.error), *guessed]
    if not trials:
        raise NotationError("sort_no_columns", "The text does not read as tubes in columns.")
    # A reading that fits by leaving much out must not hide one that has a ball or two wrong.
    best = min(trials, key=_oddness)
    return best if best.error else _with_doubts(best, text, hints)


def _oddness(trial: Trial) -> tuple[int, ...]:
    skipped = sum(each["code"] == "skipped" for each in trial.notes)
    return (
        not trial.nearly_fits,
        -trial.fit,
        trial.error is not None,
        not trial.has_room,
        len(trial.doubled),
        not trial.is_fresh,
        skipped,
        len(trial.notes),
    )


def _normalized(text: str) -> str:
    # Normalizing can turn one character into eighteen, so the limit holds before and after it.
    if len(text) <= MAX_TEXT_LENGTH:
        text = unicodedata.normalize("NFKC", tidy(text))
    if len(text) > MAX_TEXT_LENGTH:
        raise NotationError(
            "sort_text_too_long", "A level is at most {most} characters.", most=MAX_TEXT_LENGTH
        )
    return text


def _documented_trials(text: str, hints: Hints) -> Iterator[Trial]:
    try:
        layouts = layouts_of(text)
    except NotationError as error:
        yield Trial([], 0, (), error)
    else:
        yield from filter(None, (try_layout(layout, hints) for layout in layouts))


def _guessed_trials(text: str, hints: Hints) -> Iterator[Trial]:
    has_blank_lines = "\n\n" in text
    for layout in guessed_layouts(text):
        is_small = len(layout.rows) <= MAX_TUBES + 1 and max(map(len, layout.rows), default=0) < 30
        if is_small and (layout.is_upright or not hints.columns):
            for rows, notes in respellings(layout.rows):
                notes = (*(() if hints.columns else layout.notes), *notes)
                respelled = layout._replace(
                    rows=rows,
                    notes=notes,
                    has_blank_lines=has_blank_lines and not notes and not layout.skipped,
                )
                if trial := try_layout(respelled, hints):
                    yield trial


def _with_doubts(trial: Trial, text: str, hints: Hints) -> Trial:
    notes = list(trial.notes)
    is_by_rows = not hints.columns and note("columns") not in notes
    if (
        is_by_rows
        and "/" not in text
        and any(
            not other.error
            and other.has_room
            and other.is_fresh
            and sorted(chain(*other.tubes)) == sorted(chain(*trial.tubes))
            and other.tubes != trial.tubes
            for other in _guessed_trials(text, hints._replace(columns=True))
        )
    ):
        notes.append(note("columns_fit"))
    is_upward = is_by_rows and not hints.top_first and note("top_first") not in notes
    if is_upward and says_top_first(text.split("\n")):
        notes.append(note("says_top_first"))
    if trial.doubled:
        notes.append(note("several_tubes", names=", ".join(trial.doubled)[:200]))
    if not hints.capacity and max(map(len, trial.tubes)) < trial.capacity:
        notes.append(note("none_full", capacity=trial.capacity))
    plain = [tube for tube in trial.tubes if len(set(tube)) == 1]
    if not trial.has_room and len(plain) < len(trial.tubes):
        notes.append(note("no_room"))
        for tube in plain[-1:]:
            name = "".join(tube) if len(tube[0]) == 1 else tube[0][:24]
            notes.append(note("may_be_empty", name=name))
    return trial._replace(notes=tuple(notes))


def _colors_of(trial: Trial) -> list[str]:
    return list(dict.fromkeys(ball for tube in trial.tubes for ball in tube if ball != HIDDEN))


def _in_our_letters(trial: Trial) -> Reading:
    letters = letters_for(_colors_of(trial))
    tubes = tuple("".join(letters.get(ball, HIDDEN) for ball in tube) for tube in trial.tubes)
    names = {letter: name for name, letter in letters.items()}
    return Reading(tubes, names, trial.capacity, trial.notes)
