"""Records on disk."""

import os
from typing import TypeAlias

from orbcade.core.errors import RecordError, quoted
from orbcade.core.record import MAX_RECORD_BYTES, Record

FilePath: TypeAlias = str | os.PathLike[str]

_PATH_TYPES = (str, bytes, os.PathLike)
"""`open` would also take a number, for a file descriptor, and then close it."""


def read_record(source: Record | FilePath) -> Record:
    if isinstance(source, Record):
        return source
    if not isinstance(source, _PATH_TYPES):
        raise RecordError(
            "no_record_given", "Pass a Record or a file's path, not {given}.", given=quoted(source)
        )
    with open(source, "rb") as file:
        return Record.from_json(file.read(MAX_RECORD_BYTES + 1))


def write_record(record: Record, path: FilePath) -> None:
    if not isinstance(path, _PATH_TYPES):
        raise RecordError("no_path_given", "Pass a file's path, not {given}.", given=quoted(path))
    text = record.to_json() + "\n"
    with open(path, "w", encoding="utf-8", newline="\n") as file:
        file.write(text)
