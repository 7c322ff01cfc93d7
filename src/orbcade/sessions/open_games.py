"""The games that some page has open. Any other lives only in storage."""

from orbcade.protocol.errors import no_such_game
from orbcade.sessions.clock_policies import RealTimeClock, TurnBasedClock
from orbcade.sessions.context import Context
from orbcade.sessions.game_session import GameSession
from orbcade.sessions.locks import KeyedLocks
from orbcade.sessions.recipient import Recipient
from orbcade.sessions.save_policies import WriteBehind, WriteThrough
from orbcade.sessions.stepping import load_timeline
from orbcade.sessions.summary import GameSummary


class OpenGames:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._sessions: dict[str, GameSession] = {}
        # Held while a game loads or closes, so that there is never a second copy of it.
        self._locks = KeyedLocks()

    async def attach(self, page: Recipient, profile: int, game: str, game_id: str) -> GameSession:
        async with self._locks[game_id]:
            summary = await self._context.store.games.get(game_id)
            is_own = summary and (summary.profile, summary.game) == (profile, game)
            if not (summary and is_own and summary.kind in ("played", "practice")):
                raise no_such_game()
            if game_id not in self._sessions:
                self._sessions[game_id] = await self._load(summary)
            session = self._sessions[game_id]
            session.audience.add(page)
            return session

    async def detach(self, page: Recipient, session: GameSession) -> None:
        async with self._locks[session.id]:
            await session.detach(page)
            if session.audience.is_empty and self._sessions.get(session.id) is session:
                del self._sessions[session.id]
                await session.close()

    def ids_of(self, profile: int) -> set[str]:
        return {session.id for session in self._sessions.values() if session.profile == profile}

    async def discard(self, game_id: str) -> None:
        """Stop a game that is about to be deleted."""
        async with self._locks[game_id]:
            if session := self._sessions.pop(game_id, None):
                await session.discard()

    async def close(self) -> None:
        while self._sessions:
            await self._sessions.popitem()[1].close()

    async def _load(self, summary: GameSummary) -> GameSession:
        context = self._context
        timeline = await load_timeline(context, summary)
        if timeline.game.manifest.real_time:
            write_behind = WriteBehind(context, summary, timeline)
            return GameSession(context, summary, timeline, RealTimeClock(), write_behind)
        write_through = WriteThrough(context, summary, timeline)
        return GameSession(context, summary, timeline, TurnBasedClock(), write_through)
