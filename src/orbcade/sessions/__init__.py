"""Play, with no I/O of its own: it is handed repositories, a job runner, a clock and recipients.

It knows no game by name, and runs the same on a server and in a browser's worker.
"""
