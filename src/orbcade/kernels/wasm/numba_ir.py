# mypy: disable-error-code="import-untyped, no-untyped-call"
"""Gets a kernel's LLVM IR from Numba, for wasm32 and before any optimizing.

IR that was optimized for this machine has its pointer size and its vector width built in.
This uses private parts of Numba, as `cache.py` does.
"""

from typing import Any, cast

from llvmlite import binding
from numba.core import cgutils, codegen
from numba.core.caching import NullCache
from numba.core.cpu import CPUContext
from numba.core.registry import cpu_target

from orbcade.kernels.decorator import KERNELS

TRIPLE = "wasm32-unknown-emscripten"


class _IrLibrary(codegen.JITCodeLibrary):
    """Keeps what Numba lowers a function to, and compiles none of it."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.modules: list[Any] = []
        self.libraries: list[Any] = []

    def add_ir_module(self, ir_module: Any) -> None:
        self.modules.append(ir_module)

    def add_linking_library(self, library: Any) -> None:
        # The only other kind is Numba's runtime, which kernels do not use.
        if isinstance(library, _IrLibrary):
            self.libraries.append(library)

    def finalize(self) -> None:
        self._finalized = True


def collect_ir_only(data_layout: str) -> None:
    """From now on this process lowers functions for wasm32, and can call none of them."""
    context: Any = cpu_target.target_context
    context.refresh()
    generator = context.codegen()
    create_module = generator._create_empty_module

    def create_wasm_module(name: str) -> Any:
        module = create_module(name)
        module.triple, module.data_layout = TRIPLE, data_layout
        return module

    generator._create_empty_module = create_wasm_module
    generator._library_class = _IrLibrary
    every_context: Any = CPUContext
    every_context.create_cpython_wrapper = lambda *_arguments, **_options: None
    # Numba files a compiled function under its built-in callable, so each needs one of its own.
    every_context.get_executable = lambda *_arguments: object().__dir__


def compile_kernel(kernel: Any, argument_types: tuple[Any, ...]) -> Any:
    """Numba's `CompileResult`."""
    for each in KERNELS.values():
        cast(Any, each)._cache = NullCache()
    kernel.compile(argument_types)
    return kernel.overloads[argument_types]


def linked(entry_module: Any, library: Any) -> Any:
    """The entry, the kernel and every function that it reaches, as one module."""
    libraries = [library]
    for each in libraries:
        libraries += [other for other in dict.fromkeys(each.libraries) if other not in libraries]
    whole = _parse(entry_module)
    defined = set()
    for module in (module for each in libraries for module in each.modules):
        part = _parse(module)
        # Numba may lower one function twice under one name.
        for function in (each for each in part.functions if not each.is_declaration):
            if function.name in defined and function.linkage == binding.Linkage.external:
                function.linkage = "linkonce_odr"
            defined.add(function.name)
        whole.link_in(part)
    whole.verify()
    return whole


def _parse(module: Any) -> Any:
    return binding.parse_assembly(cgutils.normalize_ir_text(str(module)))
