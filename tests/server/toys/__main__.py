"""The hub's commands, over the toy games."""

import sys

from orbcade import cli
from tests.server.toys import TOYS

if __name__ == "__main__":
    cli.GAMES = TOYS
    sys.exit(cli.main())
