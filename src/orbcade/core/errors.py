"""Named errors: everything a player, a file or a message can get wrong."""

from collections.abc import Mapping
from typing import Any, TypedDict


class ErrorInfo(TypedDict):
    """An error as JSON."""

    code: str
    details: Mapping[str, "int | str | ErrorInfo"]
    message: str


class OrbcadeError(Exception):
    """The base of every error that Orbcade raises on purpose.

    `str(error)` is one English sentence. `code` and `details` let the page say it in another
    language, from the catalog entry `error.<code>`. A detail may be the error that caused this one.
    """

    def __init__(self, code: str, template: str, /, **details: "int | str | OrbcadeError") -> None:
        super().__init__(template.format(**details))
        self.code = code
        self.details: Mapping[str, int | str | ErrorInfo] = {
            name: detail.described() if isinstance(detail, OrbcadeError) else detail
            for name, detail in details.items()
        }

    def described(self) -> ErrorInfo:
        return {"code": self.code, "details": self.details, "message": str(self)}

    def __reduce__(self) -> tuple[Any, ...]:
        # Errors travel back from worker processes, and the default would call __init__ wrongly.
        return (Exception.__new__, (type(self), *self.args), self.__dict__)


class NotationError(OrbcadeError):
    """Text that does not spell a move or a position."""


class IllegalMoveError(OrbcadeError):
    """A well-formed move that the rules forbid in this position."""


class SettingsError(OrbcadeError):
    """An unknown game, option or value, or an unusable seed."""


class RecordError(OrbcadeError):
    """A record that is damaged, too large or too new, or whose moves do not replay."""


class SearchError(OrbcadeError):
    """A search that could not be run, as opposed to one that found nothing."""


def quoted(value: object, limit: int = 40) -> str:
    """Show a user's value inside a message: short, on one line, with no control characters."""
    if isinstance(value, str):
        return repr(value if len(value) <= limit else value[:limit] + "...")
    shown = repr(value)
    return shown if len(shown) <= limit else shown[:limit] + "..."
