"""Turns LLVM's object file into a module that can share Pyodide's memory, with no linker program.

A position-independent object is already a valid module, whose code finds each constant at an
offset from the imported `__memory_base`. Only its data segments still ask for absolute addresses,
where they would overwrite Python. They become one segment at `__memory_base`.
"""

import json
from collections.abc import Iterator

from orbcade.kernels.wasm.calling import HEADER_SECTION, Header, ResultType

_PREAMBLE_BYTES = 8
_CUSTOM, _IMPORT, _DATA, _DATA_COUNT = 0, 2, 11, 12
_MEMORY, _GLOBAL = 2, 3
_GLOBAL_GET, _END = b"\x23", b"\x0b"
_PROVIDED = {"__linear_memory", "__stack_pointer", "__memory_base"}


class _Reader:
    def __init__(self, content: bytes) -> None:
        self._content = content
        self._place = 0

    def at_end(self) -> bool:
        return self._place == len(self._content)

    def take(self, size: int) -> bytes:
        self._place += size
        return self._content[self._place - size : self._place]

    def number(self) -> int:
        """LEB128: seven bits a byte, lowest first, with the top bit set on all but the last."""
        (byte,) = self.take(1)
        return byte if byte < 0x80 else byte & 0x7F | self.number() << 7

    def sized(self) -> bytes:
        return self.take(self.number())


def link(object_file: bytes, result: ResultType, result_slots: int) -> bytes:
    sections = dict(_sections(object_file))
    imported_globals = _imported_globals(sections[_IMPORT])
    data = _data_image(sections.pop(_DATA, b"\0"))
    sections.pop(_DATA_COUNT, None)
    if data:
        base = _GLOBAL_GET + _number(imported_globals.index("__memory_base")) + _END
        sections[_DATA] = _number(1) + _number(0) + base + _sized(data)
    header = Header(data_bytes=len(data), result=result, result_slots=result_slots)
    sections[_CUSTOM] = _sized(HEADER_SECTION.encode()) + json.dumps(header).encode()
    body = b"".join(bytes([kind]) + _sized(content) for kind, content in sections.items())
    return object_file[:_PREAMBLE_BYTES] + body


def _sections(object_file: bytes) -> Iterator[tuple[int, bytes]]:
    """Without the custom ones, which hold symbols and relocations."""
    reader = _Reader(object_file[_PREAMBLE_BYTES:])
    while not reader.at_end():
        kind, content = reader.number(), reader.sized()
        if kind != _CUSTOM:
            yield kind, content


def _imported_globals(section: bytes) -> list[str]:
    reader = _Reader(section)
    names = []
    for _ in range(reader.number()):
        _module, name, kind = reader.sized(), reader.sized().decode(), reader.number()
        if name not in _PROVIDED or kind not in (_MEMORY, _GLOBAL):
            raise TypeError(f"The kernel needs {name}, and a module is linked to no library.")
        # A memory's flags and least size, or a global's type and whether it may change.
        reader.number(), reader.number()
        if kind == _GLOBAL:
            names.append(name)
    return names


def _data_image(section: bytes) -> bytes:
    """Pointers inside it are not relocated. Only exceptions' details hold any, and go unread."""
    reader = _Reader(section)
    image = b""
    for _ in range(reader.number()):
        # Each is: for memory 0, `i32.const`, its address, `end`, its bytes.
        _, _, address, _ = (reader.number() for _ in range(4))
        image = image.ljust(address, b"\0") + reader.sized()
    return image


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)


def _sized(content: bytes) -> bytes:
    return _number(len(content)) + content
