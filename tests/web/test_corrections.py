"""A correction can be followed, from its entry to all that it changed and back."""

import pytest

from tests.cli.bowl.referee import OPENING, found
from tests.stored.samples import STORED, Sample
from tests.support.gm import Gm
from tests.web import disputed
from tests.web.reading import Html, broken_links, files_in, pages_in, visiting

WON = "Bull def. Ace by pinfall (4:10)"
OVERTURNED = "Ace def. Bull by submission (4:10)"


@pytest.fixture
def league(built):
    return built(disputed.contested)


def entries(gm):
    with visiting(gm) as client:
        return client.get("/api/corrections").json()["corrections"]


def was_and_now(entry):
    return {match["id"]: (match["before"], match["after"]) for match in entry["results"]}


def test_an_entry_has_what_the_gm_was_shown(league):
    shown = league.json(f"{disputed.OVERTURN} --later recount --revoke-xp")
    (entry,) = entries(league)
    assert entry["headline"] == "Overturned Ace vs Bull: Ace def. Bull by submission"
    assert was_and_now(entry)["m1"] == (WON, OVERTURNED)
    assert [m["card_name"] for m in entry["results"][:2]] == ["Show 2027-01-08", "Week 2"]
    assert [m["id"] for m in entry["results"] if m["dependent"]] == shown["dependents"]
    lasting = [change for change in shown["changes"] if change["kind"] in ("reign", "xp")]
    assert len(lasting) == 4  # three reigns, and Bull's XP
    assert [change for change in entry["changes"] if change["kind"] in ("reign", "xp")] == lasting


def test_an_entry_and_all_that_it_changed_link_to_each_other(built, corrected_site):
    entry = entries(built(disputed.much_corrected))[-1]
    pages, anchor = pages_in(corrected_site), f"operation-{entry['operation']}"
    links = pages["corrections.html"].values("href")
    assert "cards/c1.html" in links
    for path in ("matches/m1.html", "matches/m2.html", "titles/world-championship.html#lineage"):
        assert path in links
        page = pages[path.partition("#")[0]]
        assert f"../corrections.html#{anchor}" in page.values("href")
        assert f"Was {WON} Now {OVERTURNED}" in page.text
        assert "Bull, 8 Jan 2027 to 15 Jan 2027" in page.text
    assert f"#{anchor}" in pages["titles/world-championship.html"].values("href")


def test_undo_and_redo_each_show_what_they_did(league):
    for command in disputed.CORRECTIONS["redo"]:
        league(command)
    assert [was_and_now(entry)["m1"] for entry in entries(league)] == [
        (WON, OVERTURNED),
        (OVERTURNED, WON),
        (WON, OVERTURNED),
    ]


def test_a_rewind_shows_how_its_new_take_ended_and_what_that_moved(league):
    league("match rewind m1 --reason Why --later recount")
    assert was_and_now(entries(league)[0]) == {"m1": (WON, "being replayed")}
    league("match ruling m1 end Ace pinfall --reason Scripted")
    (entry,) = entries(league)
    assert was_and_now(entry)["m1"] == (WON, league.json("match show m1")["line"])
    assert "Ace, 2027-01-01 onward, 1 defense" in [change["after"] for change in entry["changes"]]
    league("undo")
    assert entries(league)[-1]["changes"] == []


def test_a_late_entry_that_strands_a_match_is_listed_and_blamed(league):
    league(*disputed.CORRECTIONS["late entry"])
    (entry,) = entries(league)
    assert league.json("match show m2")["notes"][0]["operation"] == entry["operation"]


def test_an_ordinary_week_notes_no_effects(league):
    assert league.json("log --type operation.effects_noted") == []
    assert entries(league) == []


@pytest.mark.parametrize(
    ("command", "now"),
    [
        ("match overturn m8 'Crow def. Bull' --reason Why", "Crow def. Bull by pinfall"),
        ("match void m8 --reason Why", "void"),
        ("match rewind m8 --reason Why", "being replayed"),
    ],
)
def test_the_audit_keeps_a_recorded_result_that_was_replaced(league, command, now):
    league(command)
    (change,) = league.json("match audit m8")["results"]
    assert (change["before"], change["after"]) == ("Bull def. Crow by count-out", now)
    assert "was  Bull def. Crow by count-out" in league("match audit m8")


def test_an_earlier_result_names_who_was_in_it_then(gm):
    gm.result("2027-01-08", "Ace vs Bull", "Bull def. Ace")
    gm("match void m1 --reason Why")
    gm("wrestler rename Ace Acer --date 2027-02-01")
    gm("wrestler merge Bull Crow")
    assert was_and_now(entries(gm)[-1]) == {"m1": ("Bull def. Ace by pinfall", "void")}


def test_an_earlier_take_keeps_its_story_and_says_that_it_was_replaced(league, tmp_path):
    story = league.json("match show m3")["commentary"]
    league("match rewind m3 --reason Why")
    league("match run m3 --seed second")
    assert league.json("match show m3")["commentary"] != story
    assert league.json("match show m3 --take 1")["commentary"] == story
    assert "no longer stands" in league("match show m3 --take 1")
    assert "Take 1, finished, replaced by take 2" in league("match audit m3")
    assert "has no take 3" in league.refused("match show m3 --take 3")
    with visiting(league) as client:
        page = Html(client.get("/dice/m3-1.html").text).text
    assert "It was replaced by take 2." in page
    assert all(remark["text"] in page for remark in story)


def test_a_released_leagues_corrections_show_was_and_now(tmp_path):
    (copy := tmp_path / "old.db").write_bytes(Sample(STORED / "0001").database.read_bytes())
    gm = Gm(copy)
    gm("status")
    overturns = [e for e in entries(gm) if e["summary"].startswith("Overturned")]
    assert overturns
    assert all(entry["results"][0]["before"] for entry in overturns)


def _with_a_card(gm):
    gm("init Test")
    found(gm)
    gm("bowl episode start Reavers --date 2027-01-08")
    gm("bowl card draw Sam --deck tricks --card 'Sock of Sand'")
    gm("bowl fight start 'Sam vs Grum' --dice table")
    gm(f"bowl fight answer bf1 {OPENING}")
    gm("bowl card play Sam 'Sock of Sand' --target Grum")


@pytest.mark.parametrize(
    "commands",
    [
        ["undo"],
        ["undo", "redo", "undo"],
        ["undo", "undo", "undo"],
        ["bowl fight rewind bf1 --reason Why"],
        ["bowl fight void bf1 --reason Why"],
    ],
    ids=" / ".join,
)
def test_a_card_that_is_back_in_a_hand_is_named_nowhere(built, tmp_path, commands):
    gm = built(_with_a_card)
    with visiting(gm) as client:
        assert "Sock of Sand" in client.get("/bowl/dice/bf1-1.html").text
        for command in commands:
            gm(command)
        routes = ("corrections", "bowl/episodes", "bowl/fights/bf1", "bowl/fights/bf1/audit?take=1")
        shown = {route: client.get(f"/api/{route}").text for route in routes}
    gm("site", tmp_path)
    shown |= {path: content.decode() for path, content in files_in(tmp_path).items()}
    assert [where for where, text in shown.items() if "Sock of Sand" in text] == []
    assert ("Dirty Tricks deck" in shown["corrections.html"]) == ("undo" in commands)
    assert broken_links(tmp_path) == []
