"""The sessions with no socket, thread or process, under a clock that the test moves."""

import asyncio
import contextlib
import logging
import pickle
import secrets
from collections import deque
from datetime import datetime
from functools import cache, partial
from types import SimpleNamespace

import pytest

from orbcade.core.daily import KOREA
from orbcade.protocol import codec
from orbcade.sessions.client_session import ClientSession
from orbcade.sessions.context import Context
from orbcade.sessions.dispatcher import Dispatcher
from orbcade.sessions.handlers import HANDLERS
from orbcade.sessions.limits import Limits
from orbcade.sessions.repositories import OWNER
from orbcade.sessions.services import Services
from orbcade.storage.database import InlineDatabase
from orbcade.storage.devices import DeviceRepository
from orbcade.storage.opening import open_database
from orbcade.storage.repositories import sql_repositories
from tests.support.client import Tab
from tests.support.clocks import ManualClock
from tests.toys import TOYS

# More turns of the event loop than any chain of awaits takes.
LOOP_TURNS = 30


class InlineRunner:
    def __init__(self):
        self.may_run = asyncio.Event()
        self.may_run.set()

    def start(self, job, lock=None):
        async def run():
            async with lock or contextlib.nullcontext():
                await self.may_run.wait()
                return pickle.loads(pickle.dumps(job)).run()

        return asyncio.create_task(run())

    def waiting(self, lane):
        return 0


class InlineSqlite(InlineDatabase):
    def __init__(self, path):
        self.connection = open_database(path)
        super().__init__(self.connection)

    def set_read_only(self, is_read_only):
        self.connection.execute(f"PRAGMA query_only = {is_read_only}")


class Link:
    """What `Tab` takes for a WebSocket."""

    def __init__(self, sessions, profile):
        self._sessions = sessions
        self._received = deque()
        page = type("Page", (), {"send": staticmethod(self._received.append)})()
        client = ClientSession(sessions.services, page, profile, "address")
        self._dispatcher = Dispatcher(client, HANDLERS)

    def send(self, text):
        self._sessions.run(self._dispatcher.submit(codec.parse(text)))

    def recv(self, _timeout):
        assert self._received, "No such message was sent."
        return self._received.popleft()

    def close(self):
        self._sessions.run(self._dispatcher.close())

    def skip_received(self):
        self._received.clear()

    def has_received(self):
        return bool(self._received)


class Sessions:
    def __init__(self, database, games=TOYS, **limits):
        self.clock = ManualClock(datetime(2026, 3, 10, 12, tzinfo=KOREA))
        self.connection, self.database = database.connection, database
        self._loop = asyncio.Runner()
        self.runner = InlineRunner()
        self._is_closed = False
        context = Context(
            games=games,
            store=sql_repositories(self.database),
            runner=self.runner,
            clock=self.clock,
            limits=Limits(**limits),
        )
        self.services = Services(context)

    def tab(self, profile=OWNER):
        return Tab(Link(self, profile))

    def new_profile(self):
        token = secrets.token_hex()
        return self.run(DeviceRepository(self.database).create_profile("Guest", token, 0))

    def alter(self, statement, *values):
        """Change rows behind the sessions' back. Returns how many."""
        return self.run(self.database.write(lambda sql: sql.execute(statement, values).rowcount))

    def export(self, profile=OWNER):
        async def join(pieces):
            return b"".join([piece async for piece in pieces])

        return self.run(join(self.services.files.export(profile)[1]))

    def import_file(self, data, profile=OWNER):
        return self.run(self.services.files.import_file(profile, self.upload(data)))

    @staticmethod
    def upload(data):
        return SimpleNamespace(read_bytes=partial(bytes, data))

    def run(self, coroutine):
        """Its result, once all that it set off has happened."""
        result = self._loop.run(coroutine)
        self.advance(0)
        return result

    def advance(self, ms):
        async def run_timers(until_ms):
            while True:
                for _ in range(LOOP_TURNS):
                    await asyncio.sleep(0)
                if not self.clock.fire_next(until_ms):
                    break
            self.clock.elapsed_ms = until_ms

        self._loop.run(run_timers(self.clock.elapsed_ms + ms))

    def close(self):
        if not self._is_closed:
            self._is_closed = True
            self.run(self.services.close())
            self.run(self.database.close())
            self._loop.close()


@pytest.fixture
def start_sessions(tmp_path, caplog, storage, request):
    """Each call starts again on the same database, unless it names another."""
    started = []
    url_of = cache(lambda _name: request.getfixturevalue("postgres").new_database())

    def start(database="orbcade", **options):
        if storage == "sqlite":
            opened = InlineSqlite(tmp_path / database)
        else:
            from tests.support.inline_postgres import InlinePostgres

            opened = InlinePostgres(url_of(database))
        started.append(Sessions(opened, **options))
        return started[-1]

    yield start
    for sessions in started:
        sessions.close()
    logged = caplog.get_records("call") + caplog.records
    assert [record.getMessage() for record in logged if record.levelno >= logging.ERROR] == []


@pytest.fixture
def sessions(start_sessions):
    return start_sessions()
