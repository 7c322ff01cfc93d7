import pytest

from tests.support.forked_server import ForkedServer


@pytest.fixture
def server(tmp_path):
    """The shell is tested on a game that it has never heard of."""
    with ForkedServer(tmp_path / "data", module="tests.fourth_game") as running:
        yield running
