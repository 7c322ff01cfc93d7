import pytest

from orbcade.games import GAMES
from tests.playthroughs.checking import EXPECTED, observed, read


def test_every_game_has_one():
    assert {read(name).game for name in EXPECTED} == {game.name for game in GAMES}


@pytest.mark.parametrize("name", EXPECTED)
def test_it_replays_as_recorded(name):
    assert observed(name) == EXPECTED[name]
