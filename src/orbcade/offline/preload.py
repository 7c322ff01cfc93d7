"""Importing all that any worker will need, so that one memory snapshot serves them all."""

import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from importlib.util import spec_from_file_location

from orbcade.core.jobs import JobSpec, resolve_target


class _ExtensionFinder:
    """A compiled module cannot be imported from the zip file that holds the rest of its package."""

    def __init__(self, name: str, path: str) -> None:
        self._name = name
        self._path = path

    def find_spec(
        self, name: str, _path: Sequence[str] | None, _target: object = None, /
    ) -> ModuleSpec | None:
        if name != self._name:
            return None
        loader = ExtensionFileLoader(name, self._path)
        return spec_from_file_location(name, self._path, loader=loader)


def preload(packages: Iterable[str], msgspec_core: str) -> None:
    """`packages` are the games', and `msgspec_core` is the path of msgspec's compiled module."""
    sys.meta_path.insert(0, _ExtensionFinder("msgspec._core", msgspec_core))
    for module in ("orbcade.offline.worker", *packages):
        import_module(module)
    loaded = [module for name, module in sys.modules.items() if name.startswith("orbcade.")]
    for value in [value for module in loaded for value in vars(module).values()]:
        if isinstance(value, JobSpec):
            resolve_target(value.target)
