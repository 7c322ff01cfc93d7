"""The hub's named errors, and how any named error reaches the page."""

from orbcade.core.errors import OrbcadeError


class RequestError(OrbcadeError):
    """A message that is malformed, out of place or past a limit."""


class StoreError(OrbcadeError):
    """The database could not be opened, read or written."""


class LaunchError(OrbcadeError):
    """The server could not start."""


def described(error: OrbcadeError) -> dict[str, object]:
    return {"code": error.code, "details": error.details, "message": str(error)}
