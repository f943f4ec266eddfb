"""Edges, and a face's honesty. Everyone here has 6 in everything."""

import pytest

from league.actions.play.entrants import entrant
from league.app import opened, reading
from league.games.catalog import match_game
from league.games.engine.game import Terms
from league.games.engine.play import ChoiceMade
from league.games.engine.take import Take, ring_bell
from league.projections.wrestlers import WRESTLERS
from tests.show.test_promos import send
from tests.support.gm import ROSTER


def _first_step(gm, match="m2"):
    gm(f"match run {match} --seed a")
    return gm.json(f"match audit {match}")["steps"][0]


def test_an_edge_is_public_and_the_audit_shows_it_in_every_opposed_roll(night):
    usual = night.json("wrestler show Ace")["endurance"]
    night("match edge m2 Ace --endurance 3 --rolls 2 --reason 'Home town'")
    told = "Ace has an edge of +3 Endurance and +2 on rolls (Home town)"
    assert told in night("card show Night")
    assert _first_step(night)["endurance"] == {"Ace": usual + 3, "Bull": usual}
    audit = night.json("match audit m2")
    assert audit["ok"]
    assert told in night("match audit m2")
    opposed = [s["rolls"][:2] for s in audit["steps"] if " wins the " in s["outcome"]]
    assert len(opposed) > 3
    for roll in (roll for pair in opposed for roll in pair):
        assert ({"name": "edge", "value": 2} in roll["modifiers"]) == (roll["by"] == "Ace")


def test_the_odds_include_the_edge_and_say_so(night):
    def chance(sides):
        return night.json(f"odds {sides} --matches 100 --seed a --workers 1")

    assert 30 < chance("Ace Bull")["wins"]["Ace"] < 70
    night("match edge m2 Ace --rolls 5 --reason Fury")
    for odds in map(chance, ("Bull Ace", "m2")):
        assert odds["wins"]["Ace"] > 85
        assert [edge["reason"] for edge in odds["edges"]] == ["Fury"]
    assert "Ace has an edge of +5 on rolls" in night("odds m2 --matches 1")
    assert chance("Ace Crow")["edges"] == []


def test_an_edge_is_replaced_taken_away_or_left_behind_by_a_substitute(night):
    night("match edge m2 Ace --endurance 3 --reason a")
    assert len(night.json("match edge m2 Ace --endurance -4 --reason b")["edges"]) == 1
    assert night.json("match edge m2 Ace --endurance 0 --reason c")["edges"] == []
    night("undo")
    assert "has an edge" in night.refused("match edit m2 --rules pccs")
    assert night.json("match substitute m2 Ace Crow --force")["edges"] == []


@pytest.mark.parametrize(
    ("before", "edge", "cause"),
    [
        ("status", "Ace --endurance 21", "from -20 to 20"),
        ("status", "Ace --rolls -6", "from -5 to 5"),
        ("status", "Crow --rolls 1", "Crow is not in m2"),
        ("match start m2 --human Ace", "Ace --rolls 1", "before the bell"),
        ("match edit m2 --rules pccs", "Ace --rolls 1", "have no edges"),
    ],
)
def test_an_edge_that_cannot_be_is_refused(night, before, edge, cause):
    night(before)
    assert cause in night.refused(f"match edge m2 {edge} --reason r")


def test_a_score_that_is_still_secret_earns_its_edge_at_an_early_bell(night):
    night("rules set promo_edge on")
    night("promo score", send(night), 4)
    usual = night.json("wrestler show Ace")["endurance"]
    assert _first_step(night)["endurance"] == {"Ace": usual + 2, "Bull": usual}


def test_by_a_house_rule_the_better_promo_earns_an_edge_that_is_fixed_at_the_bell(night):
    night("card edit Night --deadline none")
    usual = night.json("wrestler show Ace")["endurance"]
    night("promo score", send(night), 4)
    night("promo score", bull := send(night, "Bull"), 9)
    assert night.json("match show m2")["edges"] == []
    night("rules set promo_edge on")
    assert "Bull has an edge of +3 Endurance (The better promo, 9 to 4)" in night("card show c1")
    assert night.json("match show m1")["edges"] == []
    night("match edge m2 Bull --endurance 1 --reason Crowd")
    assert _first_step(night)["endurance"] == {"Ace": usual, "Bull": usual + 4}
    night("promo score", bull, 0)
    night("match rewind m2 --to-round 1 --corrected-sheets --reason Again")
    assert _first_step(night)["endurance"] == {"Ace": usual, "Bull": usual + 4}


def _fouls(gm):
    """Doc Sly's fouls in some matches against each of the others, as the league sets them up."""
    game, fouls = match_game("wrestling"), ("cheap_shot", "rip_cushion", "pick_up", "weapon")
    with opened(gm.location) as database, reading(database) as view:
        entrants = {w.name: entrant(w, None) for w in view[WRESTLERS].all()}
    sly, count = entrants.pop("Doc Sly"), 0
    for name, rival in entrants.items():
        bell = ring_bell(game, game.prepare([[sly], [rival]], Terms()))
        for event in Take(game, [bell]).advance(name).events:
            count += isinstance(event, ChoiceMade) and event.by == sly.id and event.option in fouls
    return count


def test_a_face_cheats_only_when_ordered_to(empty):
    empty("wrestler import", ROSTER)
    assert _fouls(empty) > 3
    empty("wrestler edit 'Doc Sly' --alignment face")
    assert _fouls(empty) == 0
    empty("wrestler edit 'Doc Sly' --tactics cheat=always")
    assert _fouls(empty) > 3
