import re

import pytest

from tests.support.gm import Gm


@pytest.mark.parametrize("game", ["wrestling", "pccs", "bowl"])
def test_every_command_that_the_demo_suggests_works(tmp_path, game):
    gm = Gm(tmp_path / "league.db")
    said = gm(f"demo --game {game} --weeks 3")
    *commands, serving = re.findall(r"^  league ([^#\n]+)", said, re.MULTILINE)
    assert serving == "serve --sign-in"
    for command in commands:
        gm(command)
    invited = re.search(r"invite (\w+) under Players", said)[1]
    cast = gm.json("bowl character list" if game == "bowl" else "wrestler list")
    assert invited in {one["player"] for one in cast}
