"""HTTP and WebSocket around the sessions: who is asking, limits, and the process pool."""
