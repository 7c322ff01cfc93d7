"""The Python that `web/workers/sessions.js` calls. Only text and bytes cross to JavaScript."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from orbcade.core.errors import OrbcadeError
from orbcade.core.record import MAX_RECORD_BYTES
from orbcade.core.registry import Registry
from orbcade.core.system_clock import SystemClock
from orbcade.offline.device import Device
from orbcade.offline.host import File, Host
from orbcade.offline.jobs import WorkerPool
from orbcade.protocol.codec import encode
from orbcade.protocol.errors import upload_too_large
from orbcade.protocol.pushes import ErrorPush, Reply
from orbcade.storage.mirrored import MirroredDatabase

MAX_IMPORT_BYTES = 64_000_000
"""A phone holds the file several times over while it is checked."""


class _Page:
    """The sessions keep pages in sets, and a JavaScript object has no hash."""

    def __init__(self, host: Host) -> None:
        self._host = host

    def send(self, text: str) -> None:
        self._host.send(text)


class Endpoint:
    """Like the server's routes, its methods answer with the JSON of a reply or an error."""

    def __init__(self, packages: Iterable[str], database_path: str, host: Host) -> None:
        games = Registry(*(import_module(package).GAME for package in packages))
        database = MirroredDatabase(Path(database_path), host.persist)
        pool = WorkerPool(host, may_block=lambda: not self.device.has_open_game)
        self.device: Device = Device(games, database, pool, SystemClock(), _Page(host))

    async def download(self, route: str) -> tuple[str, bytes]:
        """The reply holds the file's name. `route` is `export` or `records/ID`."""
        device, game_id = self.device, route.partition("/")[2]
        try:
            name, data = await (device.record_file(game_id) if game_id else device.export_file())
        except OrbcadeError as error:
            return _refusal(error), b""
        return encode(Reply(0, name)), data

    async def upload(self, route: str, file: File) -> str:
        """`route` is `import` or `records`."""
        take, most_bytes = {
            "import": (self.device.import_file, MAX_IMPORT_BYTES),
            "records": (self.device.open_record, MAX_RECORD_BYTES),
        }[route]
        try:
            if file.size > most_bytes:
                raise upload_too_large(most_bytes)
            return encode(Reply(0, await take((await file.arrayBuffer()).to_bytes())))
        except OrbcadeError as error:
            return _refusal(error)


def start(packages: Iterable[str], database_path: str, host: Host) -> Endpoint | str:
    """Text is the JSON of the error that keeps the database from opening."""
    try:
        return Endpoint(packages, database_path, host)
    except OrbcadeError as error:
        return _refusal(error)


def _refusal(error: OrbcadeError) -> str:
    return encode(ErrorPush.of(error))
