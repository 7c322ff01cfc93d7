"""One open page: whose it is, and which game or room it is in."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import Any

from orbcade.core.moves import View
from orbcade.protocol.errors import RequestError, StoreError
from orbcade.protocol.replies import Snapshot
from orbcade.protocol.requests import AdviceRequest, NewRequest, Request
from orbcade.sessions.game_session import GameSession
from orbcade.sessions.recipient import Recipient
from orbcade.sessions.rooms.record import RoomMember
from orbcade.sessions.rooms.room import Room
from orbcade.sessions.services import Services


class ClientSession:
    """A page has one game open, or is in one room, at most."""

    def __init__(self, services: Services, page: Recipient, profile: int, address: str) -> None:
        """`address` is the network address that limits count against."""
        self.services = services
        self.games = services.context.games
        self.store = services.context.store
        self.page = page
        self.profile = profile
        self.address = address
        self.room: Room | None = None
        self.sought_games: set[str] = set()
        """Those whose queue for a rated match it has joined."""
        self._own_game: GameSession | None = None
        self.slow_requests: dict[asyncio.Task[None], Request[Any]] = {}
        self._switching_tasks: set[asyncio.Task[Any] | None] = set()
        self._switching_lock = asyncio.Lock()
        services.pages.add(profile, page)

    def require_room(self) -> Room:
        if self.room is None:
            raise RequestError("not_in_room", "You are not in a room.")
        return self.room

    def require_game(self) -> GameSession:
        session = self.room.round_session if self.room else self._own_game
        if session is None:
            raise RequestError("no_open_game", "No game is open.")
        return session

    async def save_ended_game(self) -> None:
        """A page hears of a real-time game's end before it is stored, and asks where it ranks."""
        session = self._own_game
        if session and session.outcome and session.has_unsaved_moves:
            await session.save()

    async def game_to_play(self) -> GameSession:
        """The open game, for a request that could begin an attempt at a daily."""
        session = self.require_game()
        await self.services.dailies.lapse_if_unbegun(session)
        return session

    async def open_game(self, game: str, game_id: str) -> Snapshot[View]:
        async with self._switching():
            session = await self.services.open_games.attach(self.page, self.profile, game, game_id)
            if self._own_game is not session:
                await self._leave()
                self._own_game = session
            await self.services.dailies.lapse_if_unbegun(session)
            # Saved after the game just left, this becomes the latest one.
            await session.save()
            return session.snapshot(self.page)

    async def enter_room(self, code: str, key: str, *, watch: bool) -> Room:
        async with self._switching():
            member = RoomMember(self.profile, key, await self.store.profiles.nickname(self.profile))
            if self._own_game:
                await self._leave()
            room = await self.services.rooms.find(code, self.address)
            room.enter(self.page, member, watch=watch)
            if self.room and self.room is not room:
                self.room.disconnect(self.page)
            self.room = room
            return room

    async def detach(self) -> None:
        """Leave the game or room, and drop every search that this page waits for."""
        self.cancel(Request)
        async with self._switching():
            await self._leave()

    async def close(self) -> None:
        self.services.pages.remove(self.profile, self.page)
        await self.detach()

    def cancel(self, kind: type[Request[Any]]) -> None:
        """Drop this page's other slow requests of a kind."""
        spared = {asyncio.current_task(), *self._switching_tasks}
        for task, request in self.slow_requests.items():
            if isinstance(request, kind) and task not in spared:
                task.cancel()

    @contextlib.asynccontextmanager
    async def _switching(self) -> AsyncIterator[None]:
        """One change of game or room at a time. None is cancelled, but each cancels any deal."""
        self.cancel(NewRequest)
        task = asyncio.current_task()
        self._switching_tasks.add(task)
        try:
            async with self._switching_lock:
                yield
        finally:
            self._switching_tasks.discard(task)

    async def _leave(self) -> None:
        # Its answer would be a hint that no open game could mark.
        self.cancel(AdviceRequest)
        room, self.room = self.room, None
        if room:
            room.disconnect(self.page)
        while self.sought_games:
            # Its silence takes it out of the queue anyway, only later.
            with contextlib.suppress(StoreError):
                await self.store.seekers.withdraw(self.profile, self.sought_games.pop())
        session, self._own_game = self._own_game, None
        if session:
            await self.services.open_games.detach(self.page, session)
