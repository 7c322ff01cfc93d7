"""Where a command's positions come from: an argument, a file, or a batch on standard input."""

import argparse
import codecs
import io
import sys
from collections.abc import Callable, Iterator

from orbcade.api.arguments import MAX_POSITION_LENGTH
from orbcade.cli.arguments import UsageError
from orbcade.cli.output import Result, print_json, show
from orbcade.core.errors import OrbcadeError
from orbcade.core.text import decode, tidy

MAX_POSITION_BYTES = MAX_POSITION_LENGTH


def add_position_arguments(parser: argparse.ArgumentParser, what: str, *, image: str = "") -> None:
    """`image` is the help of `--image`, for a command that has it."""
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("position", nargs="?", metavar="POSITION", help=what)
    source.add_argument("--file", metavar="F", help="read the position from a file")
    source.add_argument(
        "--batch",
        action="store_true",
        help="answer each line of standard input with one line of JSON",
    )
    if image:
        source.add_argument("--image", metavar="F", help=image)


def answer_positions(args: argparse.Namespace, answer: Callable[[str], Result]) -> None:
    """Answer the position that the arguments name, or every line of a batch."""
    if not args.batch:
        if args.file is None:
            text = _bounded(tidy(args.position))
        else:
            text = decode(read_file(args.file, MAX_POSITION_BYTES))
        show(answer(text), as_json=args.json)
        return
    for line in _batch_lines():
        try:
            print_json(answer(_legible(line)).data)
        except OrbcadeError as error:
            print_json({"error": str(error)})


def read_file(path: str, limit: int) -> bytes:
    try:
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UsageError(
            "unreadable_file", "Cannot read {path}: {why}.", path=path, why=error.strerror or ""
        ) from None
    if len(data) > limit:
        raise UsageError(
            "file_too_large", "{path} is over the limit of {limit} bytes.", path=path, limit=limit
        )
    return data


def _bounded(text: str) -> str:
    if len(text) > MAX_POSITION_BYTES:
        raise UsageError(
            "position_too_long",
            "A position has at most {most} characters.",
            most=MAX_POSITION_BYTES,
        )
    return text


def _legible(line: str) -> str:
    """Bytes that could not be decoded all look alike, so two names could pass for one."""
    if "\N{REPLACEMENT CHARACTER}" in line:
        raise UsageError("bad_line", "The line is not UTF-8 or UTF-16 text.")
    return tidy(_bounded(line)).strip("\n")


def _batch_lines() -> Iterator[str]:
    """Lines as they arrive. An overlong one is cut just past the limit, and never held whole."""
    source = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    is_utf16 = source.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    lines = io.TextIOWrapper(source, "utf-16" if is_utf16 else "utf-8", errors="replace")
    while line := lines.readline(MAX_POSITION_BYTES + 1):
        yield line
        while line and not line.endswith("\n"):
            line = lines.readline(MAX_POSITION_BYTES)
