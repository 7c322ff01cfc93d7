"""What all searches share: the `kernel` decorator, its disk cache, and the SIMD type.

The server imports `cache_files`, `policy`, `receipts` and `compile_process`, which need no Numba.
"""
