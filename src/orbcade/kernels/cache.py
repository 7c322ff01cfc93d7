# mypy: disable-error-code="no-untyped-call"
"""Stands in for Numba's disk cache, which looks only at the file that a kernel is defined in.

This uses private parts of Numba, which is why `pyproject.toml` gives Numba a ceiling.
"""

import logging
import pickle
from types import FunctionType
from typing import Any

from numba.core import serialize, sigutils
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult

from orbcade.kernels import cache_files, policy
from orbcade.kernels.cache_key import entry_name

log = logging.getLogger(__name__)


class KernelCache(NullCache):
    def __init__(self, function: FunctionType) -> None:
        self._function = function

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        """Numba compiles the kernel if this returns None."""
        target_context.refresh()
        entry = self._entry(sig, target_context.codegen())
        policy.entries_used.add(entry)
        if (content := cache_files.read(entry)) is not None:
            try:
                return CompileResult._rebuild(target_context, *pickle.loads(content))
            except Exception:
                log.warning("The cached kernel %s did not load.", entry, exc_info=True)
        policy.check_may_compile(self._function.__module__, entry)
        return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        # Such code holds addresses in this process, as of a constant array of over a megabyte.
        if not cres.library.has_dynamic_globals:
            cache_files.write(self._entry(sig, cres.codegen), serialize.dumps(cres._reduce()))

    def _entry(self, signature: Any, codegen: Any) -> str:
        argument_types, _ = sigutils.normalize_signature(signature)
        return entry_name(self._function, argument_types, codegen.magic_tuple())
