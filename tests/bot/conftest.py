import pytest


def _rivals(gm):
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke")
    gm("wrestler edit Ace --player Sam")
    gm("wrestler edit Bull --player Kim")
    gm("title new World")
    gm("card new Brawl --date 2027-01-08")
    gm("card book Brawl 'Ace vs Bull' --title World")


@pytest.fixture
def rivals(built):
    """Sam's Ace and Kim's Bull are booked for the World title, as m1 of Brawl."""
    return built(_rivals)
