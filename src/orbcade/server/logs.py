"""The log, on standard error. It has no visitor's address, cookie or nickname."""

import logging

_TIMED = "%(asctime)s %(levelname)s %(name)s: %(message)s"


def start_logging(level: str | None, *, is_public: bool) -> None:
    """A player's terminal shows only warnings, without the trimmings."""
    level = level or ("info" if is_public else "warning")
    layout = _TIMED if is_public or level in ("debug", "info") else "%(message)s"
    logging.basicConfig(level=level.upper(), format=layout)
    least = logging.getLogger().level
    # Below these, uvicorn reports each socket with its cookies, and the pool each failed attempt.
    logging.getLogger("uvicorn").setLevel(max(least, logging.WARNING))
    logging.getLogger("psycopg").setLevel(max(least, logging.ERROR))
