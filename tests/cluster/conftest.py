import pytest

from tests.cluster.sites import Site


@pytest.fixture(scope="module")
def url(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def site(tmp_path_factory, url):
    with Site(tmp_path_factory.mktemp("site"), url) as running:
        yield running
