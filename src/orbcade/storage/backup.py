"""A consistent copy of the database, made whether or not a server is using it."""

import contextlib
import shutil
import sqlite3
import tempfile
from pathlib import Path

from orbcade.protocol.errors import StoreError
from orbcade.storage.file_lock import take_lock
from orbcade.storage.opening import open_for_reading
from orbcade.storage.requirements import check_sqlite

_DRAFTS = ".orbcade-"


def back_up(source: Path, target: Path, *, makes_folder: bool = False) -> None:
    """The target appears only once it is whole, and never replaces a file."""
    if not source.is_file():
        raise StoreError("no_database", "There are no games in {path}.", path=str(source.parent))
    if target.exists():
        raise StoreError("backup_exists", "{path} exists; name a new file.", path=str(target))
    try:
        check_sqlite()
        if makes_folder:
            # Not its parents too: if one is missing, a disk is probably not mounted.
            target.parent.mkdir(exist_ok=True)
        _remove_abandoned_drafts(target.parent)
        with (
            tempfile.TemporaryDirectory(prefix=_DRAFTS, dir=target.parent) as folder,
            contextlib.closing(take_lock(Path(folder, "lock"))),
        ):
            draft = Path(folder, "draft")
            with contextlib.closing(open_for_reading(source)) as database:
                # It reads one snapshot, so the server writes on meanwhile.
                database.execute("VACUUM INTO ?", (str(draft),))
            draft.chmod(0o600)
            draft.rename(target)
    except (sqlite3.Error, OSError) as error:
        raise StoreError(
            "backup_failed",
            "Cannot copy {source} to {path}: {why}.",
            source=str(source),
            path=str(target),
            why=getattr(error, "strerror", None) or str(error),
        ) from error


def _remove_abandoned_drafts(parent: Path) -> None:
    """Those of backups that were killed. One that is running holds its lock."""
    for draft in parent.glob(f"{_DRAFTS}*/draft"):
        with contextlib.suppress(sqlite3.Error, OSError):
            take_lock(draft.with_name("lock")).close()
            shutil.rmtree(draft.parent)
