"""Launching: claim the data folder, find a port, say where, and run until Ctrl-C."""

import contextlib
import errno
import gc
import io
import logging
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from orbcade.core.registry import Registry
from orbcade.protocol.codec import MAX_MESSAGE_BYTES
from orbcade.server.access import LOOPBACK, Access, Lan, Local, Public
from orbcade.server.app import create_app
from orbcade.server.errors import LaunchError
from orbcade.server.event_loop import Listener, new_event_loop
from orbcade.server.socket_protocol import SocketProtocol
from orbcade.server.state import ServerState
from orbcade.storage.data_folder import DataFolder

DEFAULT_PORT = 8642

_ANY_PORT = 0
_PORTS_TO_TRY = (*range(DEFAULT_PORT, DEFAULT_PORT + 20), _ANY_PORT)
# Windows refuses a port that it has reserved with "permission denied".
_TAKEN = (errno.EADDRINUSE, errno.EACCES)
# A dead connection must pause its game soon, even if it is never closed.
_PING_SECONDS = 4
_BACKLOG = 2048
# Play makes almost no cycles, so frequent collections would find nothing.
_ALLOCATIONS_A_COLLECTION = 20_000
_OPEN_FILES = 10_000
# How long a busy thread may keep the event loop waiting after each of its system calls.
_THREAD_TURN_SECONDS = 0.0005


def ports_for(asked: int | None, access: Access) -> Sequence[int]:
    """The default steps on until one is free, unless a proxy expects it."""
    if asked is not None:
        return (asked,)
    return (DEFAULT_PORT,) if isinstance(access, Public) else _PORTS_TO_TRY


def listen(ports: Sequence[int], host: str = LOOPBACK) -> socket.socket:
    """On the first of these ports that no other program has."""
    failure = OSError()
    for candidate in ports:
        try:
            return Listener(socket.create_server((host, candidate), backlog=_BACKLOG))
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
        ws=SocketProtocol,
        loop=f"{new_event_loop.__module__}:{new_event_loop.__name__}",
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


def serve(
    games: Registry, access: Access, *, port: int | None, data_dir: Path | None, open_browser: bool
) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    folder = DataFolder(data_dir)
    if not folder.claim():
        _open_running(folder.address_of_holder(), access, open_browser=open_browser)
        return
    with contextlib.ExitStack() as stack, contextlib.suppress(KeyboardInterrupt):
        stack.callback(folder.release)
        listener = stack.enter_context(listen(ports_for(port, access), access.listens_on))
        bound: int = listener.getsockname()[1]
        app = create_app(ServerState(games, folder.path, access=access))
        address = (
            f"{access.origin}/" if isinstance(access, Public) else f"http://{LOOPBACK}:{bound}/"
        )
        folder.publish(address)
        _allow_many_sockets()
        print(f"Orbcade is at {address}", *_instructions(access, bound), sep="\n")
        print("Press Ctrl-C to stop.", flush=True)
        if open_browser and not isinstance(access, Public):
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        # What is loaded by now lives for ever, and each full collection would walk it all again.
        gc.freeze()
        gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
        sys.setswitchinterval(_THREAD_TURN_SECONDS)
        uvicorn.Server(configure(app)).run([listener])


def _open_running(address: str, access: Access, *, open_browser: bool) -> None:
    if not isinstance(access, Local):
        raise LaunchError(
            "already_running",
            "Orbcade is already running at {address}; stop it to start one with --{flag}.",
            address=address,
            flag=access.name,
        )
    print(f"Orbcade is already running at {address}", flush=True)
    if open_browser:
        webbrowser.open(address)


def _instructions(access: Access, port: int) -> list[str]:
    if isinstance(access, Public):
        return [f"It waits for its proxy at http://{LOOPBACK}:{port}/"]
    if not isinstance(access, Lan):
        return []
    site = f"http://{access.address}:{port}"
    return [
        "Scan this to play on your own profile from a phone. Keep the link to yourself.",
        _qr_code(site + access.pairing_path),
        site + access.pairing_path,
        f"Guests on this network get profiles of their own at {site}/",
    ]


def _qr_code(link: str) -> str:
    import segno

    drawn = io.StringIO()
    has_half_blocks = "utf" in (sys.stdout.encoding or "").lower()
    segno.make_qr(link).terminal(drawn, border=2, compact=has_half_blocks)
    return drawn.getvalue().rstrip("\n")


def _allow_many_sockets() -> None:
    """Many systems start a process with room for 256 or 1024, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if ceiling == resource.RLIM_INFINITY else min(_OPEN_FILES, ceiling)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), ceiling))
