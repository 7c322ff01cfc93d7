"""Chain Duel's Numba kernels. Only commands and worker processes import these modules."""
