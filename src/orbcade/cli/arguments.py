"""Building commands on argparse."""

import argparse
import re
from collections.abc import Callable
from typing import Any, NoReturn, TypeAlias

from orbcade.core.errors import OrbcadeError, quoted

BAD_INPUT = 2
_FLAG = re.compile(r"--?[A-Za-z][\w-]*(=|\Z)")

Handler: TypeAlias = Callable[[argparse.Namespace], int | None]
"""Runs a command, and returns its exit status unless that is 0."""

Commands: TypeAlias = "argparse._SubParsersAction[Parser]"


class UsageError(OrbcadeError):
    """Arguments that do not go together, or a file that cannot be read."""


class Parser(argparse.ArgumentParser):
    """Reports a mistake in one line, without the usage text that would bury it."""

    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {message}\n")

    def _parse_optional(self, arg_string: str) -> Any:
        # A position may begin with a dash, as the level -/AB/BA does, and is then still no flag.
        return super()._parse_optional(arg_string) if _FLAG.match(arg_string) else None


def add_group(commands: Commands, name: str, summary: str) -> Commands:
    group = commands.add_parser(name, help=summary, description=summary)
    return group.add_subparsers(title="commands", metavar="COMMAND", required=True)


def add_command(commands: Commands, name: str, summary: str, handler: Handler) -> Parser:
    """Add a command that has `--json`."""
    parser = commands.add_parser(name, help=summary, description=summary)
    parser.add_argument("--json", action="store_true", help="print one JSON object a result")
    parser.set_defaults(handler=handler)
    return parser


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argument type for a number in a closed range."""

    def parse(text: str) -> int:
        try:
            if least <= (number := int(text)) <= most:
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(
            f"must be a whole number from {least} to {most}, not {quoted(text)}"
        )

    return parse
