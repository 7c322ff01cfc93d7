"""The solver for any level. It needs Numba, so the game reaches it only through jobs."""
