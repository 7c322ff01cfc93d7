"""Stored games, held so that any moment of them is a few moves from a checkpoint."""

from collections import OrderedDict
from dataclasses import dataclass
from typing import Any

from orbcade.core.moves import Move, View
from orbcade.core.registry import Registry
from orbcade.core.timeline import Timeline, replay, settings_of
from orbcade.sessions.locks import Gates
from orbcade.sessions.stepping import after_all, steps
from orbcade.sessions.summary import Summary
from orbcade.storage.games import Store

CHECKPOINT_EVERY = 128
MAX_MOVES_HELD = 200_000
MAX_REELS = 256


@dataclass(frozen=True, slots=True)
class Reel:
    summary: Summary
    seats: tuple[int, ...]
    moves: list[Move]
    checkpoints: list[Timeline[Any]]
    end: Timeline[Any]

    def overview(self) -> dict[str, object]:
        return {
            "summary": self.summary.for_page(),
            "settings": settings_of(self.end.game, self.summary.settings),
            "seed": self.summary.seed,
            "seats": self.seats,
            "view": self._view(self.checkpoints[0]),
            "times": [move.at for move in self.moves],
            "outcome": self.end.outcome,
        }

    async def after(self, count: int) -> Timeline[Any]:
        """The game after its first `count` moves."""
        if count >= len(self.moves):
            return self.end
        checkpoint = self.checkpoints[count // CHECKPOINT_EVERY]
        return await after_all(checkpoint, self.moves[checkpoint.length : count])

    async def frames(self, first: int, count: int) -> list[dict[str, object]]:
        start = await self.after(first)
        return [
            {"move": move._asdict(), "events": events, "view": self._view(timeline)}
            async for move, events, timeline in steps(start, self.moves[first : first + count])
        ]

    def _view(self, timeline: Timeline[Any]) -> View:
        return timeline.game.view(timeline.state, self.seats[0] if self.seats else 0)


class Reels:
    """The reels last asked for."""

    def __init__(self, games: Registry) -> None:
        self._games = games
        self._held: OrderedDict[str, Reel] = OrderedDict()
        self._loading = Gates()

    async def of(self, store: Store, summary: Summary) -> Reel:
        async with self._loading[summary.id]:
            reel = self._held.pop(summary.id, None)
            if reel is None or reel.summary != summary:
                reel = await self._load(store, summary)
            self._held[summary.id] = reel
        while len(self._held) > 1 and self._is_overfull():
            self._held.popitem(last=False)
        return reel

    def _is_overfull(self) -> bool:
        moves = sum(len(reel.moves) for reel in self._held.values())
        return len(self._held) > MAX_REELS or moves > MAX_MOVES_HELD

    async def _load(self, store: Store, summary: Summary) -> Reel:
        game = self._games[summary.game]
        moves = []
        checkpoints = [end := replay(game, summary.record())]
        async for move, _events, end in steps(checkpoints[0], await store.moves(summary)):
            moves.append(move)
            if end.length % CHECKPOINT_EVERY == 0:
                checkpoints.append(end)
        people = game.people(settings_of(game, summary.settings))
        seats = people if summary.seat is None else (summary.seat,)
        return Reel(summary, seats, moves, checkpoints, end)
