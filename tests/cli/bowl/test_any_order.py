"""A season's board game matches give the same books in whatever order they are recorded."""

import datetime as dt
import os
import shutil
from collections import Counter
from random import Random

import pytest

from league import League
from tests.cli.bowl.referee import SCORES

SEASONS = int(os.environ.get("LEAGUE_EXAMPLES", "5"))
WEEKS = 7
PLAYERS = ("Sam", "Tess", "Reavers #3", "Reavers #4")
AMBITIOUS = ("Sam", "Tess")
HARMS = ("badly-hurt", "seriously-injured", "seriously-injured:ag", "seriously-injured:ag", "dead")


def _penniless(gm):
    """Two who want to be Catchers, at 20 points and 20,000 each, in a team with nothing."""
    gm("init Test")
    gm("bowl team new Reavers --race human")
    gm("bowl team treasury Reavers --add=-440,000 --reason Spent")
    for name in AMBITIOUS:
        gm(f"bowl character new {name} --team Reavers {SCORES} --skill Law --toward Catcher")


class Books:
    """The team, kept by hand as the season is played."""

    def __init__(self):
        self.treasury, self.fans, self.points, self.lost = 0, 1, Counter(), Counter()
        self.dead, self.absent, self.catchers = set(), set(), set()

    def play(self, random, week):
        fit = [name for name in PLAYERS if name not in self.dead | self.absent]
        scorers = random.choices(fit, k=random.randint(2, 9)) if fit else []
        hurt = [(name, random.choice(HARMS)) for name in fit * 2 if random.random() < 0.12]
        hurt = list(dict.fromkeys(hurt))
        winnings, fans = random.choice([0, 10_000, 20_000]), random.randint(-2, 2)
        self.treasury, self.fans = self.treasury + winnings, max(1, self.fans + fans)
        self.points.update(scorers * 3)
        self.lost.update(name for name, harm in hurt if harm.endswith(":ag"))
        self.dead |= {name for name, harm in hurt if harm == "dead"}
        self.absent = {name for name, harm in hurt if harm.startswith("seriously")}
        for name in (name for name in AMBITIOUS if name not in self.dead | self.catchers):
            if self.points[name] >= 20 and self.treasury >= 20_000:
                self.treasury, self.points[name], self.lost[name] = self.treasury - 20_000, 0, 0
                self.catchers.add(name)
        return {
            "score": f"{len(scorers)}-4",
            "date": dt.date(2027, 1, 1) + dt.timedelta(weeks=week),
            "touchdowns": scorers,
            "injuries": [f"{name}:{harm}" for name, harm in hurt],
            "winnings": [winnings],
            "fans": [fans],
        }

    def sheet(self, name):
        position = "Catcher" if name in self.catchers else "Lineman"
        agility = max(1, 3 - self.lost[name])
        return position, self.points[name], agility, name in self.dead, name in self.absent


def sheet(who):
    return who.position, who.spp.match, who.stats.ag, who.status == "dead", who.misses_match


@pytest.mark.parametrize("seed", range(SEASONS))
def test_matches_in_any_order_give_the_same_roster_and_treasury(built, tmp_path, seed):
    random, books, start = Random(seed), Books(), built(_penniless)
    season = [books.play(random, week) for week in range(WEEKS)]
    for n, order in enumerate((season[::-1], random.sample(season, WEEKS))):
        with League(shutil.copyfile(start.location, tmp_path / f"{n}.db")) as league:
            for match in order:
                league.execute("bowl.match.record", team="Reavers", opponent="Giants", **match)
            team = league.execute("bowl.team.show", team="Reavers").report
            attention = league.execute("status").report.attention
        sheets = {who.name: sheet(who) for who in (*team.players, *team.others)}
        assert [sheets[name] for name in PLAYERS] == list(map(books.sheet, PLAYERS))
        assert (team.treasury, team.staff.fans) == (books.treasury, books.fans)
        assert not [line for line in attention if " plays in " in line]
