"""The solver and the bots. Only workers and commands import this package: it loads Numba."""
