import pytest

from tests.web import leagues
from tests.web.reading import visiting


def _site(gm, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "our-league"
    gm("site", folder)
    return folder


@pytest.fixture(scope="session")
def site(built, tmp_path_factory):
    """The folder of a site with something of everything. Only read it."""
    return _site(built(leagues.everything), tmp_path_factory)


@pytest.fixture(scope="session")
def trapped_site(built, tmp_path_factory):
    return _site(built(leagues.traps), tmp_path_factory)


@pytest.fixture
def full(built):
    """The GM of a league like the one that `site` shows."""
    return built(leagues.everything)


@pytest.fixture
def client(full):
    with visiting(full) as client:
        yield client
