"""What a server must settle with the others on its database: here none. See `cluster.py`."""

import contextlib
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Literal, NamedTuple

from orbcade.sessions.services import Services


class Subject(NamedTuple):
    """Something that one server at a time may have open, and write."""

    kind: Literal["profile", "room", "maintenance"]
    key: int | str = ""

    def __str__(self) -> str:
        return f"{self.kind}-{self.key}"


class Coordination:
    def __init__(self, services: Services) -> None:
        self._services = services

    @property
    def lease_count(self) -> int:
        return 0

    @property
    def is_ready(self) -> bool:
        return True

    def owning(
        self, *subjects: Subject, disconnect: Callable[[int], None] | None = None
    ) -> AbstractAsyncContextManager[object]:
        """Takes them from any other server, and keeps them at least until the block ends.

        `disconnect` is a socket's, and is called when another server wants them.
        """
        return contextlib.nullcontext()

    def owning_if_free(self, *subjects: Subject) -> AbstractAsyncContextManager[bool]:
        return contextlib.nullcontext(True)

    def tell_of_sign_out(self, profile: int) -> None:
        """This server has already acted on it."""

    def start(self) -> None:
        pass

    async def close(self) -> None:
        """Store every game and room that is open."""
        await self._services.close()
