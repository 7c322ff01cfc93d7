"""A line to a test's own server that can go dead without closing, as on a change of network."""

import asyncio
import threading
from contextlib import suppress


class SilentProxy:
    def __init__(self, server_port):
        self._server_port = server_port
        self._lines = []
        self._listening = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()))

    def __enter__(self):
        self._thread.start()
        self._listening.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._done.set)
        self._thread.join()

    def silence(self, *directions):
        """Open connections hold back whatever goes "up" to the server or "down". New ones work."""
        for dead in self._lines:
            dead.update(directions)

    def restore(self):
        """What was held back now arrives."""
        for dead in self._lines:
            dead.clear()

    async def _serve(self):
        self._loop, self._done = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        self._listening.set()
        await self._done.wait()
        listener.close()

    async def _connect(self, from_browser, to_browser):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
        self._lines.append(dead := set())
        with suppress(asyncio.CancelledError, ConnectionError):
            await asyncio.gather(
                _carry(from_browser, to_server, lambda: "up" in dead),
                _carry(from_server, to_browser, lambda: "down" in dead),
            )
        to_browser.close()
        to_server.close()


async def _carry(reader, writer, is_dead):
    while True:
        data = await reader.read(65536)
        while is_dead():
            await asyncio.sleep(0.02)
        if not data:
            return writer.close()
        writer.write(data)
