"""The `orbcade` command, with a fourth game in its registry."""

import sys

import orbcade.cli
from orbcade.core.registry import Registry
from tests.fourth_game import GAME

if __name__ == "__main__":
    orbcade.cli.GAMES = Registry(*orbcade.cli.GAMES, GAME)
    sys.exit(orbcade.cli.main())
