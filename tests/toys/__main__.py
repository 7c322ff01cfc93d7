"""The commands, over the toy games."""

import sys

from orbcade import cli
from tests.toys import TOYS

if __name__ == "__main__":
    cli.GAMES = TOYS
    sys.exit(cli.main())
