"""What one network address, one profile, and everyone together may use."""

from dataclasses import dataclass

_HOUR = 3600


@dataclass(frozen=True, slots=True)
class Rate:
    """`burst` at once, and then `per_second`."""

    burst: int
    per_second: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Share:
    """Of one core: `at_once_ms` unbroken, then the `peak` share for `burst_ms`, then `lasting`."""

    at_once_ms: int
    peak: float
    burst_ms: int
    lasting: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    connections: int = 4000
    connections_per_address: int = 100
    requests: Rate = Rate(5000, 100)
    messages_per_connection: Rate = Rate(2000, 200)
    messages_per_address: Rate = Rate(10_000, 1000)
    play_share: Share = Share(at_once_ms=20, peak=0.3, burst_ms=2000, lasting=0.15)
    """For moves, inputs and the bots that they set going."""
    other_share: Share = Share(at_once_ms=2, peak=0.3, burst_ms=5000, lasting=0.15)
    maintenance_share: Share = Share(at_once_ms=200, peak=0.3, burst_ms=2000, lasting=0.3)
    unsent_bytes: int = 500_000
    rooms: int = 1000
    rooms_per_address: int = 30
    new_rooms: Rate = Rate(60, 360 / _HOUR)
    spectators: int = 50
    new_profiles: Rate = Rate(60, 60 / _HOUR)
    wrong_codes: Rate = Rate(100, 120 / _HOUR)
    files: Rate = Rate(60, 120 / _HOUR)
    import_bytes: int = 32_000_000
    owner_import_bytes: int = 512_000_000
    transfers_per_address: int = 4
    uploaded_bytes: Rate = Rate(200_000_000, 100_000_000 / _HOUR)
    stored_bytes: int = 250_000_000
    """For a guest. The games of the largest export that one may upload take 240 MB at most."""
    long_game_moves: int = 10_000
    long_games_per_address: int = 4
    long_games: int = 200
    """Open at once. Only games with undo count, since they keep their history in memory."""
    searches: int = 256
    searches_per_address: int = 64
    searches_per_profile: int = 16
    absence_ms: int = 15_000
    least_absence_ms: int = 1000
    """The least that an absence costs, or a player could stall a round with many short ones."""
    silence_ms: int = 3000
    """A lost signal closes no socket, so a player whose page is silent this long counts as away."""
    together_ms: int = 3000
    """Two who drop within this were cut off together, since a lost signal is noticed this late."""
    countdown_ms: int = 3000
    rated_break_ms: int = 4000
    no_show_bar_ms: int = 120_000
    """One who misses a match is not paired for this long, or could keep others waiting for ever."""
    rated_outage_ms: int = 60_000
    """After a longer one a match is called off, since a player may have given up waiting."""
    settled_room_ms: int = 30_000
    seat_held_ms: int = 60_000
    empty_room_ms: int = 300_000
