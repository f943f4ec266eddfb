import pytest

from tests.cli.bowl.referee import found


def _club(gm):
    gm("init Test")
    found(gm)


def _episode(gm):
    _club(gm)
    gm("bowl episode start Reavers --date 2027-01-08")


@pytest.fixture
def club(built):
    """The Reavers, with Sam and Tess, and the referee's Grum."""
    return built(_club)


@pytest.fixture
def episode(built):
    """The same, in their first episode."""
    return built(_episode)
