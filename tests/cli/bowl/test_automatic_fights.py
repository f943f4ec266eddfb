"""What an automatic side spends, and fights that began under the first rules."""

import json
import shutil

import pytest

from tests.cli.bowl.referee import KILL, OPENING, sheet
from tests.stored.samples import STORED
from tests.support.gm import Gm
from tests.web.reading import pages_in

OUTNUMBERED = "'Reavers vs 4 Orcs' --seed 1"


def hands(gm):
    names = ("Sam", "Tess", "referee")
    return [held["card"]["name"] for name in names for held in gm.json("bowl card hand", name)]


def actions(gm, fight="bf1"):
    return {step["action"] for step in gm.json("bowl fight audit", fight)["steps"]}


@pytest.fixture
def dealt(episode):
    episode(
        "bowl card draw Sam --deck tricks --card 'Sock of Sand' --referee-card 'Loose Floorboard'"
    )
    episode("bowl card draw Tess --card 'Runaway Goat' --referee-card 'Pie Endorsement'")
    return episode


def test_nothing_is_spent_without_leave(dealt):
    before = hands(dealt)
    dealt(f"bowl fight run {OUTNUMBERED}")
    assert not actions(dealt) & {"lightning", "fireball", "apothecary"}
    assert hands(dealt) == before


def test_with_leave_the_wizard_casts_and_the_cards_that_help_are_played(dealt):
    dealt(f"bowl fight run {OUTNUMBERED} --spend all")
    assert actions(dealt) & {"lightning", "fireball"}
    assert hands(dealt) == ["Runaway Goat", "Pie Endorsement"]
    story = " ".join(dealt("bowl fight show bf1").split())
    assert "Sam plays Sock of Sand on Orc Lineman 1" in story
    assert "The referee plays Loose Floorboard on Sam" in story
    audit = dealt.json("bowl fight audit bf1")
    assert (audit["ok"], len(audit["takes"][0]["seeds"])) == (True, 1)


def test_the_cards_of_those_who_answer_for_themselves_are_left_to_them(dealt):
    dealt(f"bowl fight start {OUTNUMBERED} --human Reavers --spend cards")
    assert hands(dealt) == ["Sock of Sand", "Runaway Goat", "Pie Endorsement"]


def test_the_apothecary_is_kept_for_the_players_unless_there_is_leave(episode):
    start = "bowl fight start 'Grum vs Sam' --dice table --human Grum"
    episode(start)
    assert "bowl heal Sam" in episode.tries(f"bowl fight answer bf1 {OPENING} {KILL}").err
    episode("bowl fight void bf1 --reason Again")
    episode(f"{start} --spend apothecary")
    episode(f"bowl fight answer bf2 {OPENING} {KILL} 2")
    assert sheet(episode, "Sam")["status"] == "fit"


def test_an_unknown_thing_to_spend_is_refused(episode):
    assert "wizard" in episode.refused(f"bowl fight run {OUTNUMBERED} --spend wizzard")


def test_a_decision_is_reported_as_one_and_told_on_the_site(episode, tmp_path):
    episode("rules set bowl_turns 1")
    episode("bowl fight start 'Sam vs 1 Orc' --dice table")
    asked = episode(f"bowl fight answer bf1 {OPENING} sam blitz")
    assert "6 pow (defender down)" in asked
    ended = episode.json("bowl fight answer bf1 pow keep 1 1 stand no_skill")["result"]
    assert (ended["winner"], ended["decision"]) == ("Reavers", True)
    episode("site", tmp_path / "site")
    pages = pages_in(tmp_path / "site")
    story = pages["bowl/fights/bf1.html"].text
    assert "Sam charges in and flattens Orc Lineman 1." in story
    assert "Victory for Reavers on knock-downs, 1 to 0!" in story
    assert "!." not in pages["bowl/dice/bf1-1.html"].text


def test_an_old_fight_rewound_to_its_start_has_todays_rules_and_knows_who_can_flee(tmp_path):
    gm = Gm(shutil.copyfile(STORED / "0001" / "league.db", tmp_path / "old.db"))
    gm("bowl fight rewind bf4 --reason Again")
    [(data,)] = gm.sql("SELECT data FROM events WHERE stream = 'bf4/2' AND type = 'bell.rung'")
    bell = json.loads(data)
    marked = [{f["referees"] for f in side["fighters"]} for side in bell["setup"]["sides"]]
    assert (bell["version"], marked) == (2, [{False}, {True}])
