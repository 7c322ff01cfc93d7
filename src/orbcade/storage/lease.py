"""The right to write a room or a profile, where several servers share a database."""

import asyncio
from contextvars import ContextVar
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True, eq=False)
class Lease:
    name: str
    epoch: int
    """No two grants have the same, so a server that has lost a lease cannot pass for its holder."""
    lost: asyncio.Event = field(default_factory=asyncio.Event)


current_leases: ContextVar[tuple[Lease, ...]] = ContextVar("current_leases", default=())
"""Each write checks them. Tasks and timers inherit them, as they do the sender."""
