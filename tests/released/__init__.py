"""What the first release, 0.1.0, stored and answered.

Every file in `0.1.0/` was made by that release's own code, at commit f5cd63d. They stand for what
players and their scripts already have, so they are never edited or made again. A failure here is
a broken promise, and is mended in the source. The tests use only the public library, the command
and a running server.
"""
