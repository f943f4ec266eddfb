"""A wrestler is whoever's the sheet says, so no name may pass for another. Sam runs Ace."""

import pytest

from league.principals import Role
from tests.support.gm import SHEET

_SHEET = dict.fromkeys(("strength", "technique", "agility", "stamina", "charisma", "weight"), 6)
_SHEET |= {"finishers": ["Slam:power", "Kick:body_blow"]}


@pytest.fixture
def sam(gm, caller):
    gm("wrestler edit Ace --player Sam")
    return caller(gm, owns=["w1"])


def test_no_player_takes_a_name_that_passes_for_another(gm, sam):
    gm("team new Duo Crow Duke")
    cyrillic_o, greek_b = "\u043e", "\u0392"
    ids = ("w99", "W5", "\uff57\uff15", "g7")
    twins = (
        "Bu\u200bll",
        "Bull\ufe0f",
        "BuII",
        f"{greek_b}ull",
        f"Cr{cyrillic_o}w",
        "Du0",
        "Du ke",
    )
    for name in (*ids, *twins, "\u3164"):
        for command in ("wrestler.forecast", "wrestler.submit"):
            assert sam.refused(command, name=name, **_SHEET).field == "name", name
        assert sam.refused("wrestler.propose", name="Ace", short_name=name).field == "short_name"
    assert gm.json("inbox list") == []


def test_other_alphabets_and_near_names_are_welcome(sam):
    for name in ("Медведь", "タイガー", "???", "🔥", "Bulls", "W", "G-1"):
        assert sam("wrestler.submit", name=name, **_SHEET).report.wrestler.name == name
    assert sam("wrestler.propose", name="Ace", short_name="A c e").report.status == "waiting"
    assert sam.refused("wrestler.submit", name="Bu\u200blls", **_SHEET).code == "taken"


def test_a_name_that_was_given_up_brings_nobody_its_wrestler(gm, sam):
    gm("wrestler rename Bull Bison")
    assert sam.refused("wrestler.submit", name="Bull", **_SHEET).code == "taken"
    assert sam.refused("wrestler.submit", name="Eel", player="Kim", **_SHEET).code == "forbidden"


def test_a_name_taken_while_a_sheet_waits_is_not_handed_over(gm, sam):
    sam("wrestler.submit", name="Eel", **_SHEET)
    gm(f"wrestler new Eel --player Kim {SHEET}")
    assert "already on the roster" in gm.refused("inbox accept i1")
    assert gm.json("wrestler show Eel")["player"] == "Kim"


def test_a_merge_that_hands_a_wrestler_over_says_so(gm, sam, caller):
    merged = caller(gm, role=Role.GM)("wrestler.merge", name="Ace", into="Bull")
    assert "Sam, who was Ace's player, now runs Bull." in merged.notices
