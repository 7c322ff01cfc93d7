"""Two tiny games, one of each kind, so that the server's tests depend on no real one."""

from orbcade.core.registry import Registry
from tests.toys import climb, race

TOYS = Registry(climb.GAME, race.GAME)
