"""The games that some page has open. Any other lives only in storage."""

from functools import partial

from orbcade.core.timeline import GIVE_UP
from orbcade.protocol.errors import no_such_game
from orbcade.sessions.clock_policies import RealTimeClock, TurnBasedClock
from orbcade.sessions.context import Context
from orbcade.sessions.game_session import SAVE_RETRY_MS, GameSession
from orbcade.sessions.locks import KeyedLocks
from orbcade.sessions.recipient import Recipient
from orbcade.sessions.save_policies import WriteBehind, WriteThrough
from orbcade.sessions.stepping import load_timeline
from orbcade.sessions.summary import GameSummary
from orbcade.sessions.timing import Timer


class _NoPage:
    def send(self, text: str, /) -> None:
        pass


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
            if not session.audience.is_empty or self._sessions.get(session.id) is not session:
                return
            if session.has_unsaved_moves:
                await session.save()
            if session.has_unsaved_moves:
                # The only copy of those moves is in memory, so the game stays open until stored.
                Timer(self._context.clock).schedule(
                    SAVE_RETRY_MS, partial(self.detach, _NoPage(), session)
                )
            else:
                del self._sessions[session.id]
                await session.close()

    async def give_up(self, profile: int, game_id: str) -> GameSummary:
        """Giving up a game that is already over changes nothing."""
        games, page = self._context.store.games, _NoPage()
        summary = await games.get(game_id)
        session = await self.attach(page, profile, summary.game if summary else "", game_id)
        try:
            await session.house_move(GIVE_UP)
            await session.save()
        finally:
            await self.detach(page, session)
        if ended := await games.get(game_id):
            return ended
        raise no_such_game()

    def ids_of(self, profile: int) -> set[str]:
        return {session.id for session in self._sessions.values() if session.profile == profile}

    async def discard(self, game_id: str) -> None:
        """Stop a game that is about to be deleted."""
        async with self._locks[game_id]:
            if session := self._sessions.pop(game_id, None):
                await session.discard()

    async def close_all_of(self, profile: int) -> None:
        """Store and close its games. Their pages must open them again."""
        for game_id in self.ids_of(profile):
            async with self._locks[game_id]:
                if session := self._sessions.pop(game_id, None):
                    await session.close()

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
