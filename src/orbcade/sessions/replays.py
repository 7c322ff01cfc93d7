"""Stored games, held so that any moment of them is a few moves from a checkpoint."""

from collections import OrderedDict
from dataclasses import dataclass
from typing import Any

from orbcade.core.clock import Clock
from orbcade.core.moves import Event, Move, View
from orbcade.core.timeline import Timeline, settings_of
from orbcade.protocol.replies import Frame, MoveInfo, ReplayInfo
from orbcade.sessions.context import Context
from orbcade.sessions.locks import KeyedLocks
from orbcade.sessions.packed_moves import unpack
from orbcade.sessions.stepping import after_all, opening_of, steps
from orbcade.sessions.summary import GameSummary

CHECKPOINT_EVERY = 128
MAX_CACHED_MOVES = 200_000
MAX_CACHED_REPLAYS = 256


@dataclass(frozen=True, slots=True)
class LoadedReplay:
    summary: GameSummary
    seats: tuple[int, ...]
    moves: list[Move]
    checkpoints: list[Timeline[Any]]
    end: Timeline[Any]
    clock: Clock

    def info(self) -> ReplayInfo[View]:
        return ReplayInfo(
            summary=self.summary.info(),
            settings=settings_of(self.end.game, self.summary.settings),
            seed=self.summary.seed,
            seats=self.seats,
            view=self._view(self.checkpoints[0]),
            measures=self.checkpoints[0].measures,
            times=[move.at for move in self.moves],
            outcome=self.end.outcome,
        )

    async def after(self, count: int) -> Timeline[Any]:
        """The game after its first `count` moves."""
        if count >= len(self.moves):
            return self.end
        checkpoint = self.checkpoints[count // CHECKPOINT_EVERY]
        return await after_all(checkpoint, self.moves[checkpoint.length : count], self.clock)

    async def frames(self, first: int, count: int) -> list[Frame[View, Event]]:
        start, moves = await self.after(first), self.moves[first : first + count]
        return [
            Frame(MoveInfo.of(move), events, self._view(timeline), timeline.measures)
            async for move, events, timeline in steps(start, moves, self.clock)
        ]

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
        moves = sum(len(replay.moves) for replay in self._cached.values())
        return len(self._cached) > MAX_CACHED_REPLAYS or moves > MAX_CACHED_MOVES

    async def _load(self, summary: GameSummary) -> LoadedReplay:
        clock = self._context.clock
        moves = list(unpack(await self._context.store.games.moves(summary.id)))
        checkpoints = [end := opening_of(self._context, summary)]
        async for _move, _events, end in steps(checkpoints[0], moves, clock):
            if end.length % CHECKPOINT_EVERY == 0:
                checkpoints.append(end)
        people = end.game.people(settings_of(end.game, summary.settings))
        seats = people if summary.seat is None else (summary.seat,)
        return LoadedReplay(summary, seats, moves, checkpoints, end, clock)
