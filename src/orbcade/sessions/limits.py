"""What one network address, one profile, and everyone together may use."""

from dataclasses import dataclass

_HOUR = 3600


@dataclass(frozen=True, slots=True)
class Rate:
    """`burst` at once, and then `per_second`."""

    burst: int
    per_second: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    connections: int = 4000
    connections_per_address: int = 100
    requests: Rate = Rate(5000, 100)
    messages_per_connection: Rate = Rate(2000, 200)
    messages_per_address: Rate = Rate(10_000, 1000)
    unsent_bytes: int = 500_000
    rooms: int = 1000
    rooms_per_address: int = 30
    spectators: int = 50
    new_profiles: Rate = Rate(60, 60 / _HOUR)
    wrong_codes: Rate = Rate(100, 120 / _HOUR)
    files: Rate = Rate(60, 120 / _HOUR)
    import_bytes: int = 32_000_000
    owner_import_bytes: int = 512_000_000
    searches: int = 256
    searches_per_profile: int = 16
    absence_ms: int = 15_000
    least_absence_ms: int = 1000
    """The least that an absence costs, or a player could stall a round with many short ones."""
    silence_ms: int = 3000
    """A lost signal closes no socket, so a player whose page is silent this long counts as away."""
    countdown_ms: int = 3000
    seat_held_ms: int = 60_000
    empty_room_ms: int = 300_000
