"""`orbcade serve` for tests that start many. It and its workers are forked with all their imports.

Starting Python and Numba afresh was a third of a browser test's cost. What concerns the launch
itself, such as what it imports, needs `Server`.
"""

import multiprocessing
import os
import runpy
import sys
import tempfile
from multiprocessing import forkserver
from pathlib import Path

from orbcade.server import pages, worker
from tests.support.client import PATIENCE, eventually
from tests.support.server import Server

_CONTEXT = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")


def _way_to_fork_server():
    fields = vars(forkserver._forkserver)
    return {name: fields[name] for name in fields if name.endswith(("address", "authkey"))}


def _serve(module, arguments, environment, fork_server, printed):
    os.environ.update(environment)
    if fork_server:
        # Python would start another, since the one that runs is not this process's child.
        vars(forkserver._forkserver).update(fork_server, ensure_running=lambda: None)
        worker._SPAWN = _CONTEXT
    # As on a public server, a reload then asks for one file and not a hundred.
    pages.StaticFiles = pages._VersionedFiles
    sys.argv[1:] = arguments
    with printed.open("w", encoding="utf-8") as sys.stdout:
        runpy.run_module(module, run_name="__main__")


class ForkedServer(Server):
    def start(self):
        fork_server = None
        if _CONTEXT.get_start_method() == "forkserver":
            _CONTEXT.set_forkserver_preload([__name__, "tests.support.preloaded", "pytest"])
            forkserver.ensure_running()
            fork_server = _way_to_fork_server()
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            (printed := Path(folder, "printed")).touch()
            given = (self._module, self._arguments(), dict(os.environ), fork_server, printed)
            self.process = _CONTEXT.Process(target=_serve, args=given)
            self.process.start()
            eventually(lambda: b"Ctrl-C" in printed.read_bytes() or not self.process.is_alive())
            return self._greeted(printed.read_text("utf-8"))

    def _wait(self):
        self.process.join(PATIENCE)
        assert not self.process.is_alive()
