"""The chain and beam search kernels. Only commands and worker processes import these modules."""
