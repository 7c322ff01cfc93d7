"""The named errors of the sessions and their storage."""

from orbcade.core.errors import OrbcadeError, SearchError


class RequestError(OrbcadeError):
    """A request that is malformed or out of place."""


class LimitError(RequestError):
    """A request that would be fine from a sender, or on a server, that was less busy."""


class StoreError(OrbcadeError):
    """The database could not be opened, read or written."""


class LeaseLostError(StoreError):
    """Another server has taken over the room or profile, so trying again cannot help."""


def lease_lost() -> LeaseLostError:
    return LeaseLostError("lease_lost", "The game has moved to another server; try again.")


def no_such_game() -> RequestError:
    """Also for another profile's game, so that a stranger cannot tell that it exists."""
    return RequestError("no_such_game", "That game is not saved here.")


def server_fault() -> RequestError:
    return RequestError("server_fault", "Something went wrong on the server.")


def search_busy() -> SearchError:
    return SearchError("search_busy", "Too many searches are waiting; try again shortly.")


def search_failed() -> SearchError:
    return SearchError("search_failed", "The search stopped; try again.")


def upload_too_large(most_bytes: int) -> RequestError:
    return RequestError(
        "upload_too_large", "The file is over {megabytes} MB.", megabytes=most_bytes // 1_000_000
    )
