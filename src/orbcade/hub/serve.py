"""Launching: claim the data folder, find a port, say where, and run until Ctrl-C."""

import contextlib
import errno
import logging
import os
import socket
import threading
import webbrowser
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from orbcade.core.registry import Registry
from orbcade.hub.app import create_app
from orbcade.hub.errors import LaunchError
from orbcade.hub.messages import MAX_MESSAGE_BYTES
from orbcade.hub.services import Services
from orbcade.hub.storage.data_folder import DataFolder

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8642

_ANY_PORT = 0
_PORTS_TO_TRY = (*range(DEFAULT_PORT, DEFAULT_PORT + 20), _ANY_PORT)
# Windows refuses a port that it has reserved with "permission denied".
_TAKEN = (errno.EADDRINUSE, errno.EACCES)
# A dead connection must pause its game soon, even if it never says goodbye.
_PING_SECONDS = 4


def listen(port: int | None) -> socket.socket:
    """A port that was asked for is used exactly. The default steps on until one is free."""
    failure = OSError()
    for candidate in _PORTS_TO_TRY if port is None else (port,):
        try:
            return socket.create_server((LOOPBACK, candidate))
        except OSError as error:
            failure = error
            if error.errno not in _TAKEN:
                break
    raise LaunchError(
        "port_unavailable",
        "Cannot listen on port {port}: {why}.",
        port=candidate,
        why=os.strerror(failure.errno or 0),
    )


def configure(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        http="h11",
        ws="websockets-sansio",
        loop="asyncio",
        # Room above the limit lets a message just past it get an error rather than a hang-up.
        ws_max_size=8 * MAX_MESSAGE_BYTES,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=2 * _PING_SECONDS,
        ws_per_message_deflate=False,
        proxy_headers=False,
        server_header=False,
        access_log=False,
        log_config=None,
        timeout_graceful_shutdown=3,
    )


def serve(games: Registry, *, port: int | None, data_dir: Path | None, open_browser: bool) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    folder = DataFolder(data_dir)
    if not folder.claim():
        address = folder.address_of_holder()
        print(f"Orbcade is already running at {address}", flush=True)
        if open_browser:
            webbrowser.open(address)
        return
    with contextlib.ExitStack() as stack, contextlib.suppress(KeyboardInterrupt):
        stack.callback(folder.release)
        listener = stack.enter_context(listen(port))
        server = uvicorn.Server(configure(create_app(Services(games, folder.path))))
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        folder.publish(address)
        print(f"Orbcade is at {address}\nPress Ctrl-C to stop.", flush=True)
        if open_browser:
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.run([listener])
