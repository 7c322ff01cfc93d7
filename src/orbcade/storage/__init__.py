"""The data folder and the SQLite file in it."""
