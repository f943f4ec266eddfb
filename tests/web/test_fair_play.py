"""What a player can't do or learn in a match, over HTTP. Ace is Sam's, and Bull is Kim's."""

import re

import httpx2 as httpx
import pytest

from tests.support.live import book, logged
from tests.support.servers import Server
from tests.web.people import serving

RING = "me/ring/m1"
_DIFFERS_ANYWAY = re.compile(r'name="_page" value="[^"]*"|data-now="[^"]*"|127\.0\.0\.1:\d+')


@pytest.fixture
def booked(gm):
    gm("wrestler edit Ace --player Sam")
    gm("wrestler edit Bull --player Kim --charisma 9 --stamina 3")
    book(gm)
    return gm


@pytest.fixture
def league(booked):
    with serving(booked) as served:
        yield served


def _asked(gm):
    return gm.json("match next m1")


def _answer(person, *answers, **more):
    return person.run("match.answer", match="m1", answers=answers, **more)


def test_nobody_answers_chants_or_taps_for_another(gm, league):
    sam, kim = league.join("Sam"), league.join("Kim")
    gm("match start m1 --dice table")
    while "Ace's hold" not in str((asked := _asked(gm))["ring"][1]["notes"]):
        wanted = [word for word in ("submission", "grapple") if word in asked.get("options", ())]
        face = asked.get("sides") if asked["by"] == "Ace" else 1
        gm("match answer m1", face if asked["kind"] == "roll" else next(iter(wanted), "auto"))
    idle, before = kim if asked["player"] == "Sam" else sam, gm.events()
    tries = [_answer(idle, "auto"), _answer(sam, "chant:Bull"), _answer(sam, "tap:Bull")]
    tries.append(sam.run("match.ask", match="m1", name="Bull", when="never"))
    assert ([reply.status_code for reply in tries], gm.events()) == ([403] * 4, before)
    assert [_answer(kim, word).status_code for word in ("chant:Bull", "tap:Bull")] == [200, 200]


def test_nobody_picks_a_face_when_the_program_rolls(gm, league):
    sam = league.join("Sam")
    gm("match start m1 --human Ace --dice auto")
    page, before = sam.open(RING), gm.events()
    assert (page.tap("10").status, _answer(sam, "10").status_code) == (400, 400)
    assert _answer(sam, "body_blow", "10").status_code == 403
    assert sam.run("match.seat", match="m1", dice="table").status_code == 403
    assert gm.events() == before
    assert page.tap().status == 200
    assert {die["source"] for die in logged(gm, "m1", "die.rolled")} == {"seed"}


def test_nobody_takes_back_an_answer_or_touches_the_clock(gm, league):
    sam, office = league.join("Sam"), league.join("Alex", "--gm")
    gm("match start m1 --human Ace --seed 2 --clock 24h")
    own, before = _answer(sam, "auto").json()["operation"], gm.events()
    tries = [sam.run("undo"), sam.run("undo", operation=own)]
    tries += [sam.run("match.rewind", match="m1", reason="Again")]
    tries += [sam.run("match.clock", match="m1", pause=True)]
    assert [reply.status_code for reply in tries] == [403] * 4
    for button in ("Take it back", "Pause the clock"):
        assert sam.send(RING, office.open(RING).filled(button)).status == 409
    assert gm.events() == before


def test_changing_ones_seat_doesnt_spoil_anothers_answer(gm, league):
    people = {name: league.join(name) for name in ("Sam", "Kim")}
    gm("match start m1 --human all --seed 2")
    page = people.pop(_asked(gm)["player"]).open(RING)
    people.popitem()[1].open(RING).tap("key-moments", name="when")
    assert page.tap().status == 200


def test_leaving_it_to_orders_is_told_in_a_players_words(gm, league):
    sam = league.join("Sam")
    gm("match start m1 --human Ace --seed 2")
    page = sam.open(RING).tap("never", name="when")
    assert "Left Ace to their orders in Ace vs Bull." in page.text
    assert gm.json("match show m1")["result"]


def _all_that_sam_is_told(gm, token, options):
    """From a server of its own, which has nothing cached."""
    match, headers = {"match": "m1"}, {"Authorization": f"Bearer {token}"}
    calls = [(f"match.{query}", match) for query in ("show", "audit", "next")]
    calls += [("status", {}), ("card.show", {"card": "c1"}), ("card.seal", {"card": "c1"})]
    calls += [("inbox.withdraw", {"id": "i1"}), ("challenge.accept", {"id": "i1"})]
    calls += [("match.answer", match | {"answers": ["auto"], "dry_run": True})]
    calls += [("match.ask", match | {"name": "Ace", "when": "never", "dry_run": True})]
    calls += [("match.answer", match | {"answers": [word, "nonsense"]}) for word in options]
    pages = ["me", RING, "watch/c1", "replay/m1?round=1", "matches/m1.html", "dice/m1-1.html"]
    with (
        Server(gm) as server,
        httpx.Client(base_url=server.url, headers=headers, timeout=60, trust_env=False) as sam,
    ):
        told = [sam.post(f"api/commands/{name}", json=given).text for name, given in calls]
        told += [sam.get(page).raise_for_status().text for page in pages]
        for stream in ("api/matches/m1/live", f"{RING}/live", "watch/c1/live"):
            with sam.stream("GET", stream) as events:
                lines = events.raise_for_status().iter_lines()
                told.append("\n".join(iter(lines.__next__, "")))
    return [_DIFFERS_ANYWAY.sub("", text) for text in told]


def test_nothing_that_a_player_is_told_depends_on_the_coming_dice_or_on_an_angle(booked):
    gm = booked
    gm("player invite Sam")
    gm("angle new m1 run-in Crow against Ace --at finisher --reason Skulduggery")
    gm("match start m1 --human Ace")
    token, asked = gm.json("player token Sam")["token"], _asked(gm)
    told = _all_that_sam_is_told(gm, token, options := asked["options"])
    assert _asked(gm) == asked
    assert all("Ace" in event for event in told[-3:])
    gm("angle drop i1")
    gm.sql("UPDATE secrets SET secret = 'another seed'")
    assert _all_that_sam_is_told(gm, token, options) == told
