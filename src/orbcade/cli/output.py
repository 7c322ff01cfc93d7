"""Printing results, for people or as JSON."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

_Item = TypeVar("_Item")


@dataclass(frozen=True, slots=True)
class Result:
    data: Mapping[str, object]
    describe: Callable[[], str]
    """The same for people. It is a function so that a batch does not pay for drawing boards."""


def with_notes(result: Result, notes: Sequence[str]) -> Result:
    """Add a sentence for each guess or doubt in reading a position. People see them first."""
    lines = "".join(f"Note: {note}\n" for note in notes)
    return Result({**result.data, "notes": list(notes)}, lambda: lines + result.describe())


def print_json(data: Mapping[str, object]) -> None:
    print(json.dumps(data), flush=True)


def show(result: Result, *, as_json: bool) -> None:
    if as_json:
        print_json(result.data)
    else:
        print(result.describe(), flush=True)


def with_progress(items: Iterable[_Item], label: str, total: int) -> Iterator[_Item]:
    """Yield the items, with a progress bar on standard error when a person is watching it."""
    if total < 2 or not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        yield from bar.track(items, total=total, description=label)
