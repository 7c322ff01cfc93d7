"""Games in progress: dealing them, playing them and looking back at them."""
