"""The registry of games."""

import importlib
import pkgutil

from orbcade.core.registry import Registry

_PACKAGES = [
    importlib.import_module(f"{__name__}.{m.name}") for m in pkgutil.iter_modules(__path__)
]

GAMES = Registry(*(package.GAME for package in _PACKAGES if hasattr(package, "GAME")))
