"""The native end of `job_worker.js`."""

import json
import pickle
import shutil
import subprocess
from pathlib import Path


class JobWorker:
    def __init__(self, bundle):
        command = [shutil.which("node"), Path(__file__).with_suffix(".js"), bundle]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self._process.kill()
        self._process.communicate()

    def call(self, name, *arguments):
        """A function of `job_runner.py`, under Pyodide."""
        print(pickle.dumps((name, arguments)).hex(), file=self._process.stdin, flush=True)
        line = self._process.stdout.readline()
        assert line, "Node ended."
        assert not line.startswith("!"), json.loads(line[1:])
        return pickle.loads(bytes.fromhex(line))
