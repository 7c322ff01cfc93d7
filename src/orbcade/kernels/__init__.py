"""What all searches share: the `kernel` decorator, its disk cache, and the SIMD type."""
