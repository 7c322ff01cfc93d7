import gc

import pytest

from orbcade.sessions.game_session import GameSession
from tests.support.client import eventually


def sessions():
    return sum(type(thing) is GameSession for thing in gc.get_objects())


@pytest.fixture
def no_collections():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("game", ["climb", "race"])
def test_a_game_that_was_left_is_freed_at_once(tab, no_collections, game):
    before = sessions()
    for _ in range(5):
        tab.ask("new", game=game)
        tab.ask("resume")
    eventually(lambda: sessions() == before + 1)
