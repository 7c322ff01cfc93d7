"""The server: live games, their storage, and the workers. It knows no game by name."""
