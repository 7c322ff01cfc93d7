"""The puzzle solver's compiled part. Only workers and commands import it."""
