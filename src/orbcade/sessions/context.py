"""Everything that the sessions are handed."""

from dataclasses import dataclass, field

from orbcade.core.clock import Clock
from orbcade.core.registry import Registry
from orbcade.sessions.job_queue import JobRunner
from orbcade.sessions.limits import Limits
from orbcade.sessions.repositories import Repositories


@dataclass(frozen=True, slots=True, kw_only=True)
class Context:
    games: Registry
    store: Repositories
    runner: JobRunner
    clock: Clock
    limits: Limits = field(default_factory=Limits)
    ranks_owner: bool = True
    """False on a public server, where the owner's games stay private."""
    is_routed: bool = False
    """Whether other servers share the store, and a proxy says which one serves each room."""
