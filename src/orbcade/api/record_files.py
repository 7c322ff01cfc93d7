"""Records on disk."""

import os
from typing import TypeAlias

from orbcade.core.errors import RecordError, quoted
from orbcade.core.record import MAX_RECORD_BYTES, Record

FilePath: TypeAlias = str | os.PathLike[str]


def read_record(source: Record | FilePath) -> Record:
    if isinstance(source, Record):
        return source
    # `open` would take a number for a file descriptor.
    if not isinstance(source, str | bytes | os.PathLike):
        raise RecordError(
            "no_record_given", "Pass a Record or a file's path, not {given}.", given=quoted(source)
        )
    with open(source, "rb") as file:
        return Record.from_json(file.read(MAX_RECORD_BYTES + 1))


def write_record(record: Record, path: FilePath) -> None:
    with open(path, "w", encoding="utf-8", newline="\n") as file:
        file.write(record.to_json() + "\n")
