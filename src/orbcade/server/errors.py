import os

from orbcade.core.errors import OrbcadeError


class LaunchError(OrbcadeError):
    """The server could not start."""


def port_unavailable(port: int, cause: OSError) -> LaunchError:
    why = os.strerror(cause.errno or 0)
    return LaunchError(
        "port_unavailable", "Cannot listen on port {port}: {why}.", port=port, why=why
    )


def needs_postgres_extra() -> LaunchError:
    return LaunchError(
        "no_postgres_extra",
        "PostgreSQL needs the extra `postgres`. In Orbcade's folder: pip install '.[postgres]'",
    )
