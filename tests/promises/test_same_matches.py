"""The same seeds give the same matches as they did in the release."""

from hashlib import sha256

import pytest

from tests.support.gm import Gm

# The count and digest of each demo league's play, from running the released code (c4ec14a).
# Never take new ones from the code under test: a difference means that a match has changed.
RELEASED = {
    "wrestling": (11315, "881bf92b071171c94ae405cbe08934f16cbe456936d944ad16d5f1559e64d282"),
    "pccs": (5793, "5e64b625add63effa0351fa7cbf280e89a1b33fd7dd0f506e05f32483b64855b"),
    "bowl": (1568, "85008e15f580ae37169ca9b7bf01b1cc39a26950e5f26ca3dc544af550579a4d"),
}
ABOUT_THE_TAKE = ("bell.", "seats.", "seed.")


@pytest.mark.parametrize("game", RELEASED)
def test_the_demo_league_has_the_released_dice_choices_and_outcomes(game, tmp_path):
    gm = Gm(tmp_path / "league.db")
    gm(f"demo --weeks 3 --game {game}")
    takes = gm.sql(
        "SELECT stream, type, data FROM events WHERE stream LIKE '%/%' ORDER BY position"
    )
    play = [" ".join(row) for row in takes if not row.type.startswith(ABOUT_THE_TAKE)]
    assert (len(play), sha256("\n".join(play).encode()).hexdigest()) == RELEASED[game]
