"""One row a game: enough to list it, rank it and find it again without replaying it."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from orbcade.core.game import Game
from orbcade.core.ladder import RATED
from orbcade.core.moves import Outcome, Result
from orbcade.core.options import Settings
from orbcade.core.record import Record, damaged, fresh_id
from orbcade.core.timeline import Timeline, settings_of
from orbcade.protocol.replies import GameInfo, GameKind

_SORTED = msgspec.json.Encoder(order="sorted")

WINNING_SEAT: Mapping[Result, int] = {"won": 0, "lost": 1}
"""An outcome is seat 0's."""

DAMAGED_SETTINGS: Settings = {"damaged": True}
"""Stands in for stored settings that cannot be read."""

GIVEN_UP = "given_up"
NOT_OWN_PLAY = "not_own_play"
"""Marks among a stored game's measures, since totals are counted from those alone."""

_ROW_BYTES = 1000


def canonical(values: object) -> str:
    """JSON that is equal whenever the values are, so that it can serve as a key."""
    return _SORTED.encode(values).decode()


def may_have_bad_byte(values: Settings) -> bool:
    """Storage reads one as U+FFFD, though free text may really hold that character."""
    return "\N{REPLACEMENT CHARACTER}" in canonical(values)


def category_of(game: Game[Any], settings: Settings) -> Settings:
    grouping = settings.keys() - game.unused_settings(settings)
    return {name: settings[name] for name in game.manifest.grouped_by if name in grouping}


class GameSummary(msgspec.Struct, frozen=True, kw_only=True):
    """The columns of `games`, which storage/schema.py describes."""

    id: str
    record_id: str
    profile: int
    game: str
    kind: GameKind
    rules_version: int
    seed: str
    options: Settings
    settings: Settings
    category: Settings
    fingerprint: str | None
    daily: str | None = None
    counted: bool = False
    imported: bool = False
    rated: bool = False
    seat: int | None = None
    names: Sequence[str] = ()
    created_at: int
    touched_at: int
    turn: int = 0
    hints: int = 0
    clock_ms: int = 0
    result: Result | None = None
    measures: Mapping[str, int] = {}
    level_win: str | None = None

    @classmethod
    def opening(
        cls,
        game: Game[Any],
        given: Mapping[str, object],
        seed: str,
        *,
        profile: int,
        kind: GameKind,
        now: int,
    ) -> "GameSummary":
        """A game with no moves. Settings that cannot start one are refused here, not stored."""
        manifest = game.manifest
        settings = settings_of(game, given)
        game.start(settings, seed)
        game_id = fresh_id()
        fingerprint = game.fingerprint(settings) if game.fingerprint and kind == "played" else None
        return cls(
            id=game_id,
            record_id=game_id,
            profile=profile,
            game=game.name,
            kind=kind,
            rules_version=manifest.rules_version,
            seed=seed,
            options={
                each.name: settings[each.name] for each in manifest.options if each.name in settings
            },
            settings=settings,
            category=category_of(game, settings),
            rated=RATED in settings,
            fingerprint=fingerprint,
            created_at=now,
            touched_at=now,
        )

    @property
    def begun(self) -> bool:
        return self.turn > 0 or self.result is not None

    def stored_size(self, packed_moves: str) -> int:
        """The bytes that it counts for against a quota."""
        values = len(canonical(self.options)) + len(canonical(self.settings))
        return _ROW_BYTES + values + len(packed_moves)

    def advanced_to(self, timeline: Timeline[Any], clock_ms: int, now: int) -> "GameSummary":
        outcome = timeline.outcome and self._as_stored(timeline.outcome, timeline)
        return replace(
            self,
            touched_at=now,
            turn=timeline.turn,
            hints=timeline.hints,
            clock_ms=timeline.time_ms if outcome else max(clock_ms, timeline.time_ms),
            result=outcome.result if outcome else None,
            measures=outcome.measures if outcome else {},
            level_win=level_win_of(timeline.game, outcome) if outcome else None,
        )

    def _as_stored(self, outcome: Outcome, timeline: Timeline[Any]) -> Outcome:
        game, settings = timeline.game, settings_of(timeline.game, self.settings)
        people = len(game.people(settings))
        if people > 1:
            outcome = _between_two_people(outcome)
        measures = dict(outcome.measures)
        if people != 1 or game.is_set_up(settings):
            measures[NOT_OWN_PLAY] = 1
        if timeline.given_up:
            measures[GIVEN_UP] = 1
        if self.rated and game.ladder:
            measures |= game.ladder.measures(self.settings, outcome)
        return Outcome(outcome.result, measures)

    def abandoned(self, now: int) -> "GameSummary":
        """Given up with no replay, as a damaged game must be. It sets no best and no rating."""
        return replace(self, touched_at=now, result="lost", measures={GIVEN_UP: 1})

    def for_room_seat(self, seat: int) -> "GameSummary":
        """A finished round as one of its players keeps it.

        The game's measures are seat 0's, so neither player is credited with them.
        """
        result = self.result
        if "winner" in self.measures:
            result = "won" if self.measures["winner"] == seat else "lost"
        measures = {"time_ms": self.clock_ms}
        return replace(self, kind="played", seat=seat, result=result, measures=measures)

    def info(self) -> GameInfo:
        return GameInfo(
            id=self.id,
            game=self.game,
            kind=self.kind,
            rules_version=self.rules_version,
            seed=self.seed,
            options=self.options,
            settings=self.settings,
            category=self.category,
            daily=self.daily,
            counted=self.counted,
            seat=self.seat,
            names=self.names,
            created_at=self.created_at,
            touched_at=self.touched_at,
            turn=self.turn,
            hints=self.hints,
            clock_ms=self.clock_ms,
            result=self.result,
            measures=self.measures,
        )

    def is_same_game(self, other: "GameSummary") -> bool:
        """Whether their records differ only in their moves."""
        names = ("record_id", "game", "rules_version", "seed", "settings")
        return all(getattr(self, name) == getattr(other, name) for name in names)

    def record(self) -> Record:
        """Without its moves."""
        if self.settings == DAMAGED_SETTINGS:
            raise damaged("settings")
        return Record(
            id=self.record_id,
            game=self.game,
            rules_version=self.rules_version,
            seed=self.seed,
            settings=self.settings,
        )


def level_win_of(game: Game[Any], outcome: Outcome) -> str | None:
    """For a win on a numbered level, the measures that the game's progress reads, as a key."""
    progress, measures = game.progress, outcome.measures
    if not progress or outcome.result != "won" or measures.keys().isdisjoint(progress.numbered_by):
        return None
    names = (*progress.numbered_by, *progress.graded_by)
    return canonical({name: measures[name] for name in names if name in measures})


def _between_two_people(outcome: Outcome) -> Outcome:
    """Two people at one screen share a profile, which neither wins nor loses."""
    if outcome.result not in WINNING_SEAT:
        return outcome
    return Outcome("finished", {**outcome.measures, "winner": WINNING_SEAT[outcome.result]})
