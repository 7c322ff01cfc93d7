"""One row a game: enough to list it, rank it and find it again without replaying it."""

import sqlite3
from collections.abc import Mapping
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec.structs import asdict, replace

from orbcade.core.game import Game
from orbcade.core.options import Settings
from orbcade.core.record import Record, fresh_id
from orbcade.core.timeline import Timeline, settings_of
from orbcade.sessions.clock import unix_ms

Kind: TypeAlias = Literal["played", "practice", "copy", "round"]
"""Only `played` games count and are kept. A `copy` was opened from a file, and a `round` is under
way in a room."""

_JSON_COLUMNS = ("options", "settings", "category", "measures")
_NOT_FOR_THE_PAGE = ("record_id", "profile", "fingerprint", "rules_version", "imported")
_SORTED = msgspec.json.Encoder(order="sorted")


def canonical(values: Mapping[str, object]) -> str:
    """JSON that is equal whenever the values are, so that SQL can compare it as text."""
    return _SORTED.encode(values).decode()


class Summary(msgspec.Struct, frozen=True, kw_only=True):
    """The columns of `games`, which the schema describes."""

    id: str
    record_id: str
    profile: int
    game: str
    kind: Kind
    rules_version: int
    seed: str
    options: Settings
    settings: Settings
    category: Settings
    fingerprint: str | None
    daily: str | None = None
    counted: bool = False
    imported: bool = False
    seat: int | None = None
    created_at: int
    touched_at: int
    turn: int = 0
    hints: int = 0
    clock_ms: int = 0
    result: str | None = None
    measures: Mapping[str, int] = {}

    @classmethod
    def opening(
        cls, game: Game[Any], given: Mapping[str, object], seed: str, profile: int, kind: Kind
    ) -> "Summary":
        """A game with no moves. Settings that cannot start one are refused here, not stored."""
        manifest = game.manifest
        settings = settings_of(game, given)
        game.start(settings, seed)
        moot = game.moot(settings)
        game_id, now = fresh_id(), unix_ms()
        return cls(
            id=game_id,
            record_id=game_id,
            profile=profile,
            game=game.name,
            kind=kind,
            rules_version=manifest.rules_version,
            seed=seed,
            options={option.name: settings[option.name] for option in manifest.options},
            settings=settings,
            category={name: settings[name] for name in manifest.grouped_by if name not in moot},
            fingerprint=game.fingerprint(settings)
            if game.fingerprint and kind == "played"
            else None,
            created_at=now,
            touched_at=now,
        )

    @classmethod
    def from_row(cls, row: sqlite3.Row) -> "Summary":
        decoded = {name: msgspec.json.decode(row[name]) for name in _JSON_COLUMNS}
        flags = {"counted": bool(row["counted"]), "imported": bool(row["imported"])}
        return cls(**{**dict(row), **decoded, **flags})

    @property
    def begun(self) -> bool:
        return self.turn > 0 or self.result is not None

    def at(self, timeline: Timeline[Any], clock_ms: int) -> "Summary":
        """The same game, brought up to a later point."""
        outcome = timeline.outcome
        return replace(
            self,
            touched_at=unix_ms(),
            turn=timeline.turn,
            hints=timeline.hints,
            clock_ms=timeline.time_ms if outcome else max(clock_ms, timeline.time_ms),
            result=outcome.result if outcome else None,
            measures=outcome.measures if outcome else {},
        )

    def for_room_seat(self, seat: int) -> "Summary":
        """A finished round as one of its players keeps it. The game's measures are seat 0's, so
        neither player is credited with them."""
        mirrored = {"won": "lost", "lost": "won"}.get(self.result or "", self.result)
        return replace(
            self,
            kind="played",
            seat=seat,
            result=mirrored if seat else self.result,
            measures={"time_ms": self.clock_ms},
        )

    def to_row(self) -> dict[str, Any]:
        row = asdict(self)
        return row | {name: canonical(row[name]) for name in _JSON_COLUMNS}

    def for_page(self) -> dict[str, Any]:
        return {name: item for name, item in asdict(self).items() if name not in _NOT_FOR_THE_PAGE}

    def record(self) -> Record:
        """Without its moves."""
        return Record(
            id=self.record_id,
            game=self.game,
            rules_version=self.rules_version,
            seed=self.seed,
            settings=self.settings,
        )
