"""Launching: claim the data folder, find a port, say where, and run until Ctrl-C."""

import contextlib
import errno
import gc
import io
import logging
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from orbcade.core.registry import Registry
from orbcade.protocol.codec import MAX_MESSAGE_BYTES
from orbcade.server.access import LOOPBACK, Access, Lan, Local, Public
from orbcade.server.app import create_app
from orbcade.server.errors import LaunchError, port_unavailable
from orbcade.server.event_loop import Listener, new_event_loop
from orbcade.server.logs import start_logging
from orbcade.server.network import lan_address
from orbcade.server.socket_protocol import SocketProtocol
from orbcade.server.state import ServerState
from orbcade.storage.data_folder import DataFolder

log = logging.getLogger(__name__)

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
    failure, family = OSError(), socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in ports:
        try:
            return Listener(
                socket.create_server((host, candidate), family=family, backlog=_BACKLOG)
            )
        except OSError as error:
            failure = error
            if error.errno not in _TAKEN:
                break
    raise port_unavailable(candidate, failure)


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


@dataclass(frozen=True, slots=True, kw_only=True)
class Launch:
    access: Access
    version: str
    port: int | None = None
    data_dir: Path | None = None
    open_browser: bool = False
    database_url: str | None = None
    metrics_port: int | None = None
    log_level: str | None = None


def serve(games: Registry, launch: Launch) -> None:
    start_logging(launch.log_level, is_public=isinstance(launch.access, Public))
    _allow_many_sockets()
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
    sys.setswitchinterval(_THREAD_TURN_SECONDS)
    folder = DataFolder(launch.data_dir)
    with contextlib.ExitStack() as stack, contextlib.suppress(KeyboardInterrupt):
        if launch.database_url is None:
            if not folder.claim():
                _open_running(folder.address_of_holder(), launch)
                return
            stack.callback(folder.release)
        if again := _run(games, launch, folder):
            _run(games, again, folder)


def _run(games: Registry, launch: Launch, folder: DataFolder) -> Launch | None:
    """Returns how to start again, if the owner has invited the local network."""
    access, again = launch.access, None
    with contextlib.ExitStack() as stack:
        listener = stack.enter_context(listen(ports_for(launch.port, access), access.listens_on))
        bound: int = listener.getsockname()[1]
        if launch.database_url is not None:
            # It holds only uploads, and the port tells apart the servers of one machine.
            folder = DataFolder(folder.path / f"port-{bound}")
            folder.claim()
            stack.callback(folder.release)
        state = ServerState(games, folder.path, access=access, database_url=launch.database_url)
        lines, background = _instructions(access, bound), []
        if launch.metrics_port is not None:
            from orbcade.server.metrics import Metrics

            metrics, host = Metrics(state, launch.version), _private_address(access)
            port = stack.enter_context(metrics.served(host, launch.metrics_port))
            lines.append(f"Its metrics are at {_url(host, port)}metrics")
            background.append(metrics.sample)
        server = uvicorn.Server(configure(create_app(state, *background)))

        def invite() -> None:
            nonlocal again
            again = replace(launch, access=Lan(lan_address()), port=bound, open_browser=False)
            server.should_exit = True

        state.invite = invite if isinstance(access, Local) else None
        address = f"{access.origin}/" if isinstance(access, Public) else _url(LOOPBACK, bound)
        folder.publish(address)
        print(f"Orbcade is at {address}", *lines, "Press Ctrl-C to stop.", sep="\n", flush=True)
        if launch.open_browser and not isinstance(access, Public):
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        # What is loaded by now lives for ever, and each full collection would walk it all again.
        gc.freeze()
        log.info("Orbcade %s is serving on port %d.", launch.version, bound)
        server.run([listener])
    return again


def _private_address(access: Access) -> str:
    """Only a proxy can reach the address that a public server listens on."""
    return access.listens_on if isinstance(access, Public) else LOOPBACK


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _open_running(address: str, launch: Launch) -> None:
    access = launch.access
    if not isinstance(access, Local):
        raise LaunchError(
            "already_running",
            "Orbcade is already running at {address}; stop it to start one with --{flag}.",
            address=address,
            flag=access.name,
        )
    print(f"Orbcade is already running at {address}", flush=True)
    if launch.open_browser:
        webbrowser.open(address)


def _instructions(access: Access, port: int) -> list[str]:
    if isinstance(access, Public):
        return [f"It waits for its proxy at {_url(access.listens_on, port)}"]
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
