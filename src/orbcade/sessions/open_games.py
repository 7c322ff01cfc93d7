"""The games that some page has open. Any other lives only in storage."""

import contextlib
from functools import partial

from orbcade.core.errors import RecordError, SettingsError
from orbcade.core.timeline import GIVE_UP
from orbcade.protocol.errors import LimitError, no_such_game
from orbcade.sessions.clock_policies import ClockPolicy, RealTimeClock, TurnBasedClock
from orbcade.sessions.context import Context
from orbcade.sessions.game_session import SAVE_RETRY_MS, GameSession
from orbcade.sessions.locks import KeyedLocks
from orbcade.sessions.pacing import current_sender
from orbcade.sessions.quota import growth_limit
from orbcade.sessions.recipient import Recipient
from orbcade.sessions.save_policies import SavePolicy, WriteBehind, WriteThrough
from orbcade.sessions.stepping import load_timeline
from orbcade.sessions.summary import GameSummary
from orbcade.sessions.throttling import ConcurrencyLimit
from orbcade.sessions.timing import Timer

_UNKNOWN_TO_THIS_VERSION = ("unknown_option", "bad_choice")


def _too_many_long_games() -> LimitError:
    return LimitError("too_many_long_games", "Too many very long games are open; close one.")


def _is_from_newer_version(error: RecordError) -> bool:
    """During a rolling upgrade, another server can still play it."""
    cause = error.__cause__
    has_new_option = isinstance(cause, SettingsError) and cause.code in _UNKNOWN_TO_THIS_VERSION
    return has_new_option or error.code == "record_too_new"


class _NoPage:
    def send(self, text: str, /) -> None:
        pass


class OpenGames:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._sessions: dict[str, GameSession] = {}
        # Held while a game loads or closes, so that there is never a second copy of it.
        self._locks = KeyedLocks()
        limits = context.limits
        self._long_games = ConcurrencyLimit(
            limits.long_games_per_address, limits.long_games, _too_many_long_games
        )

    def __len__(self) -> int:
        return len(self._sessions)

    def __contains__(self, game_id: object) -> bool:
        """Whether it is open, or is being opened."""
        return game_id in self._sessions or self._locks.is_held(game_id)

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

    async def give_up(
        self, profile: int, game_id: str, *, only_if_stuck: bool = False
    ) -> GameSummary:
        """A game is stuck if it is damaged or full. One that is already over stays as it is."""
        games, page = self._context.store.games, _NoPage()
        summary = await games.get(game_id)
        try:
            session = await self.attach(page, profile, summary.game if summary else "", game_id)
        except RecordError as error:
            if _is_from_newer_version(error):
                raise
            await self._abandon(game_id)
        else:
            try:
                if session.is_full or not only_if_stuck:
                    await session.house_move(GIVE_UP)
                    await session.save()
            finally:
                await self.detach(page, session)
        if ended := await games.get(game_id):
            return ended
        raise no_such_game()

    async def save_if_over(self, game_id: str) -> bool:
        """Returns whether it is open and over."""
        session = self._sessions.get(game_id)
        if session is None or session.outcome is None:
            return False
        await session.save()
        return True

    def profiles(self) -> set[int]:
        return {session.profile for session in self._sessions.values()}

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

    async def _abandon(self, game_id: str) -> None:
        games = self._context.store.games
        async with self._locks[game_id]:
            if (summary := await games.get(game_id)) and summary.result is None:
                await games.end(summary.abandoned(self._context.clock.unix_ms()))

    async def _load(self, summary: GameSummary) -> GameSession:
        context, address = self._context, current_sender.get().address
        is_long = summary.turn > context.limits.long_game_moves
        with contextlib.ExitStack() as held:
            if is_long and address is not None and context.games[summary.game].manifest.undo:
                held.enter_context(self._long_games.held_by(address))
            timeline = await load_timeline(context, summary)
            growth = await growth_limit(context, summary)
            if timeline.game.manifest.real_time:
                saving: SavePolicy = WriteBehind(context, summary, timeline)
                clock: ClockPolicy = RealTimeClock()
            else:
                saving, clock = WriteThrough(context, summary, timeline), TurnBasedClock()
            session = GameSession(context, summary, timeline, clock, saving, growth=growth)
            session.held = held.pop_all()
            return session
