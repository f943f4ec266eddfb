"""A league with two hundred matches of every sort, for stories to be told of."""

import csv
import datetime as dt
from itertools import cycle
from random import Random

from league import League
from tests.support.gm import ROSTER

WEEKS = 26
NAMES = [row["name"] for row in csv.DictReader(ROSTER.read_text().splitlines())][:12]
TEAMS = {"The Wreckers": ("Iron Anvil", "Big Tom"), "High Tide": ("El Halcon", "Kid Comet")}
SPECIALS = [
    ("cage", [1, 1]),
    ("rumble", [1] * 8),
    ("two-out-of-three-falls", [1, 1]),
    ("triple-threat", [1, 1, 1]),
    ("no-disqualification", [1, 1]),
    ("ladder", [1, 1]),
    ("tag+elimination", [2, 2]),
    ("iron-man", [1, 1]),
    ("battle-royal", [1] * 5),
    ("last-man-standing", [1, 1]),
    ("gauntlet", [1] * 4),
    ("submission-only", [1, 1]),
    ("handicap", [2, 1]),
]
RECORDED = ["{} def. {} by submission (8:02)", "{} def. {} by DQ", "{} vs {} - double count-out"]


def half_a_year(gm):
    gm("init Ironworks")
    gm("wrestler import", ROSTER)
    with League(gm.location) as league:
        _set_the_scene(league.execute)
        dice, specials, recorded = Random(16), cycle(SPECIALS), cycle(RECORDED)
        for week in range(WEEKS):
            day = dt.date(2027, 1, 8) + dt.timedelta(weeks=week)
            card = league.execute("card.new", name=f"Week {week + 1}", date=day).report.id

            def book(sides, card=card, **terms):
                return league.execute("card.book", card=card, sides=sides, force=True, **terms)

            champion = league.execute("title.history", title="World").report.holders
            names = dice.sample([name for name in NAMES if name not in champion], k=11)
            match = book(f"{names[0]} vs {names[1]}").report.id
            league.execute("match.record", match=match, result=next(recorded).format(*names))
            book(f"{names[2]} vs {names[3]}", rules="pccs")
            book(f"{names[4]} vs {names[5]}")
            book(f"{names[6]} vs {names[7]}", time_limit=None if week % 4 else 3)
            book(" vs ".join(TEAMS) if week % 3 == 0 else f"{names[8]} vs {names[9]}")
            book("Doc Sly vs Duchess Vex" if week % 2 else f"{names[1]} vs {names[3]}")
            kind, shape = next(specials)
            field = iter(dice.sample(NAMES, k=sum(shape)))
            sides = " vs ".join(" & ".join(next(field) for _ in range(size)) for size in shape)
            book(sides, type=kind, time_limit=15 if kind == "iron-man" else None)
            book(f"{(*champion, names[9])[0]} vs {names[10]}", titles=["World"])
            league.execute("card.run", card=card, seed="stories")


def _set_the_scene(execute):
    execute("title.new", name="World")
    for team, members in TEAMS.items():
        execute("team.new", name=team, members=members)
    execute(
        "feud.new", name="Bad Medicine", wrestlers=["Doc Sly", "Duchess Vex"], date="2027-01-01"
    )
    pronouns = cycle(["he/him", "she/her", "he/him", "they/them"])
    for name, alignment, own in zip(NAMES[:10], cycle(["face", "heel"]), pronouns):
        execute("wrestler.edit", name=name, alignment=alignment, pronouns=own, hometown="Leeds")
