"""What all searches share: the `kernel` decorator, its disk cache, arrays and the SIMD type.

The server imports `cache_files`, `policy`, `receipts` and `compile_process`, which need no Numba.
Games import `arrays`, `decorator`, `lanes` and `stack`, which also work under Pyodide.
"""
