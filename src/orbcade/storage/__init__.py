"""All SQL, behind the repositories of sessions/repositories.py, and the SQLite file itself."""
