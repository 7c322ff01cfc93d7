"""The files of the kernel cache: where they live, and reading and writing them safely.

A file is a checksum and then its content, and is written under another name and renamed. So
processes need no lock, and a damaged file reads as a missing one. No failure of the disk is raised.
"""

import contextlib
import hashlib
import os
import stat
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

MOST_FILES = 100
"""In one folder. The least recently used are deleted. A whole set of kernels is about a dozen."""

_SUFFIX = ".cached"
_CHECKSUM_BYTES = 32
_READ_FLAGS = os.O_RDONLY | getattr(os, "O_BINARY", 0) | getattr(os, "O_NOFOLLOW", 0)


class _Folder(NamedTuple):
    path: Path
    checks_owner: bool = True
    """The files are code, so nobody else may have written them. Only the install folder is exempt:
    whoever can write there can already change the source."""

    def trusts(self, status: os.stat_result) -> bool:
        if sys.platform == "win32" or not self.checks_owner:
            return True
        others_write = status.st_mode & (stat.S_IWGRP | stat.S_IWOTH)
        return status.st_uid in (0, os.geteuid()) and not others_write

    def check(self) -> None:
        status = self.path.lstat()
        if not (stat.S_ISDIR(status.st_mode) and self.trusts(status)):
            raise PermissionError(f"{self.path} may be another user's")

    def create(self) -> None:
        self.path.mkdir(0o755, parents=True, exist_ok=True)
        self.check()


def _folders() -> Iterator[_Folder]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield _Folder(Path(chosen, "orbcade-kernels"))
        return
    yield _Folder(Path(__file__).parent / "__pycache__" / "machine-code", checks_owner=False)

    from platformdirs import user_cache_path

    # An account may have no home at all, and then "~" stays a relative path or cannot be found.
    with contextlib.suppress(OSError, KeyError, RuntimeError, ValueError):
        if (home := user_cache_path("orbcade", appauthor=False)).is_absolute():
            yield _Folder(home / "kernels")
    # On Windows the owner of a file is not checked, so a temp folder that services share is unsafe.
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            yield _Folder(Path(tempfile.gettempdir(), f"orbcade-kernels-{os.geteuid()}"))


def _checksum(name: str, content: bytes) -> bytes:
    return hashlib.sha256(name.encode() + b"\0" + content).digest()


def read(name: str) -> bytes | None:
    """The content from the first folder that has a sound copy."""
    for folder in _folders():
        with contextlib.suppress(OSError):
            folder.check()
            path = folder.path / f"{name}{_SUFFIX}"
            with open(os.open(path, _READ_FLAGS), "rb") as file:
                # The open file is checked too, since the folder could be swapped after its check.
                if not folder.trusts(os.fstat(file.fileno())):
                    continue
                checksum, content = file.read(_CHECKSUM_BYTES), file.read()
            if checksum == _checksum(name, content):
                with contextlib.suppress(OSError):
                    os.utime(path)
                return content
    return None


def write(name: str, content: bytes) -> bool:
    """Store the content in the first folder that takes it. Returns whether any did."""
    for folder in _folders():
        with contextlib.suppress(OSError):
            folder.create()
            _replace(folder.path / f"{name}{_SUFFIX}", _checksum(name, content) + content)
            _prune(folder.path)
            return True
    return False


def is_writable() -> bool:
    return write("probe", b"")


def _replace(path: Path, data: bytes) -> None:
    # The draft has the suffix too, so that one left by a killed process is pruned like any file.
    descriptor, draft = tempfile.mkstemp(_SUFFIX, "draft-", path.parent)
    try:
        with open(descriptor, "wb") as file:
            file.write(data)
        # Readable by all, so that an administrator can fill the cache for a service account.
        os.chmod(draft, 0o644)
        os.replace(draft, path)
    except OSError:
        os.unlink(draft)
        raise


def _prune(folder: Path) -> None:
    used_at = {}
    for path in folder.glob(f"*{_SUFFIX}"):
        with contextlib.suppress(OSError):
            used_at[path] = path.stat().st_mtime_ns
    for path in sorted(used_at, key=used_at.__getitem__)[:-MOST_FILES]:
        with contextlib.suppress(OSError):
            path.unlink()
