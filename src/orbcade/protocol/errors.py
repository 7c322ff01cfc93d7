"""The hub's named errors."""

from orbcade.core.errors import OrbcadeError


class RequestError(OrbcadeError):
    """A request that is malformed or out of place."""


class LimitError(RequestError):
    """A request that would be fine from a client, or on a server, that was less busy."""


class StoreError(OrbcadeError):
    """The database could not be opened, read or written."""


class LaunchError(OrbcadeError):
    """The server could not start."""


def no_such_game() -> RequestError:
    """The same for a game that is another's as for one that never was."""
    return RequestError("no_such_game", "That game is not saved here.")


def server_fault() -> RequestError:
    return RequestError("server_fault", "Something went wrong on the server.")
