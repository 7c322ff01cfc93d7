"""A kernel under Pyodide: it calls its WebAssembly module, which shares Python's memory.

Nothing here touches JavaScript before the first call, so a snapshot may be taken after importing.
"""

import json
import pkgutil
from array import array
from collections.abc import Iterator
from importlib import import_module
from struct import Struct
from types import FunctionType

from orbcade.core.errors import SearchError
from orbcade.kernels.wasm import calling
from orbcade.kernels.wasm.arrays import uint8, zeros
from orbcade.kernels.wasm.calling import Header, ResultType, Signature

_DATA_ALIGNMENT = 64


class Kernel:
    def __init__(self, function: FunctionType) -> None:
        self.py_func = function
        self._target = f"{function.__module__}:{function.__name__}"
        self._instances: dict[Signature, _Instance] = {}

    @property
    def signatures(self) -> list[Signature]:
        """Those that it has been called with."""
        return list(self._instances)

    def __call__(self, *arguments: object) -> object:
        slots: list[int] = []
        signature = calling.signature_of(arguments, slots)
        instance = self._instances.get(signature)
        if instance is None:
            instance = _Instance(self._read_module(signature), len(slots))
            self._instances[signature] = instance
        return instance.run(slots)

    def _read_module(self, signature: Signature) -> bytes:
        try:
            path = calling.module_path(self._target, signature)
            return pkgutil.get_data(calling.PACKAGE, path) or b""
        except OSError:
            message = f"No warm-up job calls {self._target}{signature}, so it was not built."
            raise SearchError("search_failed", message) from None


def declare_part(function: FunctionType, *, inline: bool) -> None:
    """A part is already inside each module that uses it."""


class _Instance:
    def __init__(self, code: bytes, argument_slots: int) -> None:
        js, ffi = import_module("js"), import_module("pyodide.ffi")
        runtime = import_module("pyodide_js")._module
        module = js.WebAssembly.Module.new(ffi.to_js(code))
        (section,) = js.WebAssembly.Module.customSections(module, calling.HEADER_SECTION)
        header: Header = json.loads(section.to_bytes())
        # Instantiating copies the module's constants here.
        self._data = zeros(header["data_bytes"] + _DATA_ALIGNMENT, uint8)
        imports = {
            "__linear_memory": runtime.memory,
            "__stack_pointer": getattr(runtime, "___stack_pointer"),
            "__memory_base": self._data.address + -self._data.address % _DATA_ALIGNMENT,
        }
        imports = ffi.to_js({"env": imports}, dict_converter=js.Object.fromEntries)
        self._run = getattr(js.WebAssembly.Instance.new(module, imports).exports, calling.ENTRY)
        self._result = header["result"]
        self._slots = array("q", [0] * max(argument_slots, header["result_slots"]))
        self._slots_address = self._slots.buffer_info()[0]
        self._pack_into = Struct(f"{argument_slots}q").pack_into

    def run(self, arguments: list[int]) -> object:
        self._pack_into(self._slots, 0, *arguments)
        if self._run(self._slots_address):
            raise SearchError("search_failed", "The search stopped; try again.")
        if self._result == "int":
            return self._slots[0]
        return _read_result(self._result, iter(self._slots))


def _read_result(kind: ResultType, slots: Iterator[int]) -> object:
    if isinstance(kind, list):
        return tuple(_read_result(member, slots) for member in kind)
    if kind == "none":
        return None
    return bool(next(slots)) if kind == "bool" else next(slots)
