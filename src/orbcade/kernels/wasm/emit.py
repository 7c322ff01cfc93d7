# mypy: disable-error-code="import-untyped, no-untyped-call"
"""A process that compiles kernels to WebAssembly: Numba's IR, an entry, LLVM, and then linking.

It reads pickled pairs of a kernel's target and argument types, and writes a pickled list of
modules. It is a process of its own because `numba_ir` leaves Numba unable to make machine code.
"""

import gc
import os
import pickle
import sys
from typing import Any

from llvmlite import binding

from orbcade.core.jobs import resolve_target
from orbcade.kernels.wasm import calling, entry, linker, numba_ir

_FEATURES = "+simd128,+bulk-memory,+sign-ext,+mutable-globals,+nontrapping-fptoint"
"""Safari 16.4 has all of these."""


def _target_machine() -> Any:
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    # Position-independent, since Python chooses where the constants go.
    return binding.Target.from_triple(numba_ir.TRIPLE).create_target_machine(
        cpu="mvp", features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )


def _optimize(module: Any, machine: Any) -> None:
    # All but the entry are internal, so that what it does not reach is dropped.
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != calling.ENTRY:
            value.linkage = "internal"
    options = binding.create_pipeline_tuning_options(speed_level=3)
    options.slp_vectorization = False
    passes = binding.create_pass_builder(machine, options)
    passes.getModulePassManager().run(module, passes)


def _emit(target: str, argument_types: tuple[Any, ...], machine: Any) -> bytes:
    compiled = numba_ir.compile_kernel(resolve_target(target), argument_types)
    module = numba_ir.linked(entry.entry_module(compiled), compiled.library)
    _optimize(module, machine)
    result = compiled.signature.return_type
    return linker.link(
        machine.emit_object(module), entry.result_type(result), entry.slot_count(result)
    )


def _main() -> None:
    # The compiler makes millions of objects that live to its end, and collecting finds few.
    gc.set_threshold(100_000)
    machine = _target_machine()
    numba_ir.collect_ir_only(str(machine.target_data))
    modules = [_emit(target, kinds, machine) for target, kinds in pickle.load(sys.stdin.buffer)]
    sys.stdout.buffer.write(pickle.dumps(modules))
    sys.stdout.flush()
    os._exit(0)


if __name__ == "__main__":
    _main()
