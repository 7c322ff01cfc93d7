"""Importing this loads the server and every kernel, for the processes that are forked from it."""

import gc
import importlib
import mimetypes
import os

from orbcade.games import GAMES

# A server imports the last three only once it runs.
for _name in (
    "orbcade.server.serve",
    "orbcade.cli",
    "uvicorn.protocols.http.h11_impl",
    "anyio._backends._asyncio",
):
    importlib.import_module(_name)
mimetypes.init()
_jobs = [job for game in GAMES for job in game.warm_up]
# On a first run each of pytest's workers compiles a different part, and finds the rest cached.
_first = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")) * len(_jobs) // 3
for _job in _jobs[_first:] + _jobs[:_first]:
    _job.run()
gc.freeze()
