"""Kernels as WebAssembly, for Pyodide. `build.py` makes the modules; `dispatcher.py` calls them."""
