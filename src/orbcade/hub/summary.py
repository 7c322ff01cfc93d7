"""One row a game: enough to list it, rank it and find it again without replaying it."""

import json
import sqlite3
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from orbcade.core.moves import Move
from orbcade.core.options import Settings
from orbcade.core.record import Record

_JSON_COLUMNS = ("options", "settings", "category", "measures")


def canonical(values: Mapping[str, object]) -> str:
    """JSON that is equal whenever the values are, so that SQL can compare it as text."""
    return json.dumps(values, sort_keys=True, separators=(",", ":"))


@dataclass(frozen=True, slots=True, kw_only=True)
class Summary:
    """The columns of `games`, which the schema describes."""

    id: str
    profile: int
    game: str
    rules_version: int
    seed: str
    options: Settings
    settings: Settings
    category: Settings
    fingerprint: str | None
    daily: str | None
    counted: bool
    created_at: int
    touched_at: int
    turn: int = 0
    hints: int = 0
    clock_ms: int = 0
    result: str | None = None
    measures: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def from_row(cls, row: sqlite3.Row) -> "Summary":
        decoded = {name: json.loads(row[name]) for name in _JSON_COLUMNS}
        return cls(**{**dict(row), **decoded, "counted": bool(row["counted"])})

    def to_row(self) -> dict[str, Any]:
        row = asdict(self)
        return row | {name: canonical(row[name]) for name in _JSON_COLUMNS}

    def for_page(self) -> dict[str, Any]:
        shown = asdict(self)
        del shown["profile"], shown["fingerprint"], shown["rules_version"]
        return shown

    def record(self, moves: tuple[Move, ...] = ()) -> Record:
        return Record(
            id=self.id,
            game=self.game,
            rules_version=self.rules_version,
            seed=self.seed,
            settings=self.settings,
            moves=moves,
        )
