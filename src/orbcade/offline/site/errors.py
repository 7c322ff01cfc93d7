"""Why a site could not be built."""

from orbcade.core.errors import OrbcadeError


class SiteError(OrbcadeError):
    """Only the command line shows these."""
