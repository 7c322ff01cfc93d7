"""Stored games, held so that any moment of them is a few moves from a checkpoint."""

import zlib
from array import array
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple, cast

import msgspec

from orbcade.core.clock import Clock
from orbcade.core.moves import Event, Move, View
from orbcade.core.review import Section, SectionStarts
from orbcade.core.timeline import Timeline, plain, settings_of
from orbcade.protocol.errors import RequestError
from orbcade.protocol.replies import Frame, MoveInfo, ReplayInfo
from orbcade.sessions.context import Context
from orbcade.sessions.locks import KeyedLocks
from orbcade.sessions.pacing import Slices
from orbcade.sessions.packed_moves import PackedMoves, pack, unpack
from orbcade.sessions.stepping import after, after_all, opening_of, stored_moves
from orbcade.sessions.summary import GameSummary

CHECKPOINT_EVERY = 128
MAX_CACHED_BYTES = 40_000_000
MAX_CACHED_REPLAYS = 256
MAX_FRAMES_BYTES = 4_000_000

_CHECKPOINT_BYTES = 5000
"""Beside its moves: a state, and a block of the states before it."""


class _Checkpoint(NamedTuple):
    timeline: Timeline[Any]
    next_moves: bytes
    """Packed and compressed."""


@dataclass(frozen=True, slots=True)
class LoadedReplay:
    summary: GameSummary
    seats: tuple[int, ...]
    checkpoints: list[_Checkpoint]
    times: msgspec.Raw
    end: Timeline[Any]
    section_starts: Sequence[int]
    """How many moves come before each section of its review, if the game has a `Reviewer`."""
    size: int
    clock: Clock

    def info(self) -> ReplayInfo[View]:
        opening = self.checkpoints[0].timeline
        return ReplayInfo(
            summary=self.summary.info(),
            settings=settings_of(self.end.game, self.summary.settings),
            seed=self.summary.seed,
            seats=self.seats,
            view=self._view(opening),
            measures=opening.measures,
            times=cast(list[int], self.times),
            outcome=self.end.outcome,
        )

    async def after(self, count: int) -> Timeline[Any]:
        """The game after its first `count` moves."""
        if count >= self.end.length:
            return self.end
        start = self.checkpoints[count // CHECKPOINT_EVERY].timeline
        return await after_all(start, self._moves(start.length, count - start.length), self.clock)

    async def frames(self, first: int, count: int) -> list[Frame[View, Event]]:
        """Each is encoded as it is made, since all at once would hold the loop."""
        timeline, slices = await self.after(first), Slices(self.clock)
        frames, size = [], 0
        for move in self._moves(first, count):
            timeline, events = after(timeline, move)
            frame = Frame(MoveInfo.of(move), events, self._view(timeline), timeline.measures)
            frames.append(msgspec.Raw(msgspec.json.encode(frame)))
            if (size := size + len(frames[-1])) > MAX_FRAMES_BYTES:
                raise RequestError("replay_too_large", "That part of the replay is too large.")
            if slices.is_spent():
                await slices.pause()
        return cast(list[Frame[View, Event]], frames)

    async def section(self, number: int) -> Section[Any]:
        first, last = (*self.section_starts[number : number + 2], self.end.length)[:2]
        moves, slices = [], Slices(self.clock)
        for move in self._moves(first, last - first):
            moves.append(move)
            if slices.is_spent():
                await slices.pause()
        people = self.end.game.people(settings_of(self.end.game, self.summary.settings))
        return Section((await self.after(first)).state, tuple(moves), people)

    def _moves(self, first: int, count: int) -> Iterator[Move]:
        number, skipped = divmod(first, CHECKPOINT_EVERY)
        moves = (
            move
            for checkpoint in self.checkpoints[number:]
            for move in unpack(PackedMoves(zlib.decompress(checkpoint.next_moves).decode()))
        )
        return islice(moves, skipped, skipped + count)

    def _view(self, timeline: Timeline[Any]) -> View:
        return timeline.game.view(timeline.state, self.seats[0] if self.seats else 0)


class ReplayCache:
    """Keeps the most recently used replays."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._cached: OrderedDict[str, LoadedReplay] = OrderedDict()
        self._locks = KeyedLocks()

    async def get(self, summary: GameSummary) -> LoadedReplay:
        async with self._locks[summary.id]:
            replay = self._cached.pop(summary.id, None)
            if replay is None or replay.summary != summary:
                replay = await self._load(summary)
            self._cached[summary.id] = replay
        while len(self._cached) > 1 and self._is_overfull():
            self._cached.popitem(last=False)
        return replay

    def _is_overfull(self) -> bool:
        size = sum(replay.size for replay in self._cached.values())
        return len(self._cached) > MAX_CACHED_REPLAYS or size > MAX_CACHED_BYTES

    async def _load(self, summary: GameSummary) -> LoadedReplay:
        clock, end = self._context.clock, opening_of(self._context, summary)
        checkpoints: list[_Checkpoint] = []
        times: list[bytes] = []
        sections = SectionStarts(end.game.reviewer, end.state) if end.game.reviewer else None
        async with stored_moves(self._context, summary.id) as packed:
            moves, slices = unpack(packed), Slices(clock)
            while True:
                start = end = end.compacted()
                some = []
                for move in islice(moves, CHECKPOINT_EVERY):
                    end, _ = after(end, move)
                    some.append(plain(end.game, move))
                    if sections:
                        sections.follow(end.state, end.length)
                    if slices.is_spent():
                        await slices.pause()
                checkpoints.append(_Checkpoint(start, zlib.compress(pack(some).encode(), 1)))
                if not some:
                    break
                times.append(msgspec.json.encode([move.at for move in some])[1:-1])
        people = end.game.people(settings_of(end.game, summary.settings))
        seats = people if summary.seat is None else (summary.seat,)
        all_times = msgspec.Raw(b"[%b]" % b",".join(times))
        size = len(all_times) + sum(_CHECKPOINT_BYTES + len(each) for _, each in checkpoints)
        starts = array("l", sections.starts if sections else ())
        size += starts.itemsize * len(starts)
        return LoadedReplay(summary, seats, checkpoints, all_times, end, starts, size, clock)
