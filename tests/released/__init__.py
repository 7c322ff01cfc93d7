"""What each release stored and answered.

Every file in a release's folder was made by that release's own code: `0.1.0/` at commit f5cd63d.
A later folder holds only what was new in it. They stand for what players and their scripts already
have, so they are never edited or made again. A failure here is a broken promise, and is mended in
the source. The tests use only the public library, the command and a running server.
"""
