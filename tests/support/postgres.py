"""A PostgreSQL server of the test's own, on a socket in a temporary folder."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

_FAST = "-c fsync=off -c full_page_writes=off"


def _programs():
    """Debian keeps them off the path."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl")) or [shutil.which("pg_ctl")]
    assert found[-1], "PostgreSQL is not installed."
    return Path(found[-1]).parent


class Postgres:
    def __init__(self, *, is_durable=False):
        self._options = "" if is_durable else _FAST
        self._numbers = itertools.count()
        # It refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="orbcade-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "data", "-U", "orbcade", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    @property
    def pid(self):
        return int((self._folder / "data/postmaster.pid").read_text().split()[0])

    def start(self):
        options = f"-k {self._folder} -c listen_addresses= {self._options}"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "-D", "data", "-m", mode)

    def new_database(self):
        """Returns its URL."""
        name = f"site{next(self._numbers)}"
        self._run("createdb", "-h", self._folder, "-U", "orbcade", name)
        return f"postgresql://orbcade@/{name}?host={self._folder}"

    def restored_copy(self, url):
        """By the manual's backup and restore. Returns the copy's URL."""
        copy = self.new_database()
        self._run("pg_dump", "--format", "custom", "--file", "orbcade.dump", url)
        self._run("pg_restore", "--no-owner", "--dbname", copy, "orbcade.dump")
        return copy

    def _run(self, program, *arguments):
        command = [_programs() / program, *arguments]
        ran = subprocess.run(command, cwd=self._folder, user=self._user, capture_output=True)
        assert ran.returncode == 0, ran.stderr.decode()
