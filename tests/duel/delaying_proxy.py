"""A slow line between a browser and a test's own server, both on loopback."""

import asyncio
import random
import threading
from contextlib import suppress


class DelayingProxy:
    """Each way takes half the round trip, give or take half the jitter. Order is kept."""

    def __init__(self, server_port, round_trip_ms, jitter_ms):
        self.round_trip_ms = round_trip_ms
        self.upload_stall_ms = 0
        """Added to what the browser sends. The page still hears the server meanwhile."""
        self._jitter_ms = jitter_ms
        self._server_port = server_port
        self._random = random.Random(1)
        self._listening = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()))

    def __enter__(self):
        self._thread.start()
        self._listening.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._done.set)
        self._thread.join()

    async def _serve(self):
        self._loop, self._done = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        self._listening.set()
        await self._done.wait()
        listener.close()

    async def _connect(self, from_browser, to_browser):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
        with suppress(asyncio.CancelledError, ConnectionError):
            await asyncio.gather(
                self._carry(from_browser, to_server, is_upload=True),
                self._carry(from_server, to_browser),
            )
        to_browser.close()
        to_server.close()

    async def _carry(self, reader, writer, *, is_upload=False):
        due = 0
        while data := await reader.read(65536):
            delay_ms = (self.round_trip_ms + self._random.uniform(-1, 1) * self._jitter_ms) / 2
            delay_ms += self.upload_stall_ms if is_upload else 0
            due = max(due + 1e-6, self._loop.time() + delay_ms / 1000)
            self._loop.call_at(due, lambda data=data: writer.is_closing() or writer.write(data))
        self._loop.call_at(due + 1e-6, writer.close)
