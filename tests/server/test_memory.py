import gc

import pytest

from orbcade.sessions.game_session import Table
from tests.server.client import eventually


def tables():
    return sum(Table in type(thing).__mro__ for thing in gc.get_objects())


@pytest.fixture
def no_collections():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("game", ["climb", "race"])
def test_a_game_that_was_left_is_freed_at_once(tab, no_collections, game):
    before = tables()
    for _ in range(5):
        tab.ask("new", game=game)
        tab.ask("resume")
    eventually(lambda: tables() == before + 1)
