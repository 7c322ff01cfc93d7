import pytest

from tests.support.server import Server


@pytest.fixture
def server(tmp_path):
    """The shell is tested on a game that it has never heard of."""
    with Server(tmp_path / "data", module="tests.fourth_game") as running:
        yield running
