from orbcade.core.errors import OrbcadeError


class LaunchError(OrbcadeError):
    """The server could not start."""
