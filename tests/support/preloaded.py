"""Importing this loads the server and every kernel, for the processes that are forked from it."""

import gc
import importlib
import os

from orbcade.games import GAMES

importlib.import_module("orbcade.server.serve")
_jobs = [job for game in GAMES for job in game.warm_up]
# On a first run each of pytest's workers compiles a different part, and finds the rest cached.
_first = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")) * len(_jobs) // 3
for _job in _jobs[_first:] + _jobs[:_first]:
    _job.run()
gc.freeze()
