from datetime import UTC, datetime

import pytest

from league import clock
from tests.app.conftest import caller

__all__ = ["caller"]

DEADLINE = "2027-01-07 20:00 America/New_York"
DUE = datetime(2027, 1, 8, 1, tzinfo=UTC)


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    """Sets the real time, which begins a week before the deadline."""

    def to(moment):
        monkeypatch.setattr(clock, "now", lambda: moment)

    to(datetime(2027, 1, 1, tzinfo=UTC))
    return to


def _night(gm):
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke")
    gm("wrestler edit Ace --player Sam")
    gm("wrestler edit Bull --player Jo")
    gm("title new World")
    gm("card new Night --date 2027-01-08 --deadline", DEADLINE)
    gm("card book Night 'Crow vs Duke'")
    gm("card book Night 'Ace vs Bull'")


@pytest.fixture
def night(built):
    """Card c1, with a deadline: m1 is Crow vs Duke, and m2 is Sam's Ace (w1) vs Jo's Bull (w2)."""
    return built(_night)
