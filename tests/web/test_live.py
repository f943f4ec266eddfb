"""Live play against a real server: its stream of events, and phones in a real browser."""

import json
import re
import signal
from contextlib import ExitStack, contextmanager

import httpx2 as httpx
from playwright.sync_api import expect

from tests.support.gm import Gm
from tests.support.live import book, logged
from tests.support.servers import Server
from tests.web.phones import Phone

PHONE = {"width": 360, "height": 740}


@contextmanager
def following(url, **headers):
    with httpx.stream("GET", url, headers=headers, timeout=60, trust_env=False) as reply:
        assert reply.headers["Content-Type"].startswith("text/event-stream")
        yield (json.loads(line[6:]) for line in reply.iter_lines() if line.startswith("data: "))


def _players(gm):
    gm("wrestler edit Ace --player Sam")
    gm("wrestler edit Bull --player Kim")


def _bearer(gm, name):
    gm("player invite", name)
    return {"Authorization": f"Bearer {gm.json('player token', name)['token']}"}


def test_a_script_hears_every_line_once_whoever_writes_it(gm):
    _players(gm)
    book(gm)
    tokens = {name: _bearer(gm, name) for name in ("Sam", "Kim")}
    with Server(gm) as server, following(f"{server.url}api/matches/m1/live") as events:
        assert next(events) == {"match": gm.json("match list")[0], "news": []}
        gm("match start m1 --human all --seed 2")
        heard = [next(events)]
        for _ in range(3):
            waiting = heard[-1]["match"]["waiting"]
            answer = {"match": "m1", "answers": ["auto"], "request": waiting["request"]}
            url, headers = f"{server.url}api/commands/match.answer", tokens[waiting["player"]]
            reply = httpx.post(url, json=answer, headers=headers, trust_env=False)
            heard.append(next(events))
            assert heard[-1]["match"] == reply.json()["report"]
        gm("match run m1")
        heard.append(next(events))
        story = [call["text"] for call in gm.json("match show m1")["commentary"]]
        assert [line for event in heard for line in event["news"]] == story
        with following(f"{server.url}api/matches/m1/live", **{"Last-Event-ID": "2"}) as again:
            assert next(again)["news"] == story[2:]
        assert httpx.get(f"{server.url}api/matches/m9/live", trust_env=False).status_code == 404
        server.process.send_signal(signal.SIGINT)
        assert list(events) == []
        assert b"Traceback" not in server.process.communicate()[1]


def test_a_revoked_player_hears_no_more_of_a_private_league(gm):
    book(gm)
    sam = _bearer(gm, "Sam")
    with Server(gm, "--private") as server:
        url = f"{server.url}api/matches/m1/live"
        assert httpx.get(url, trust_env=False).status_code == 401
        with following(url, **sam) as events:
            next(events)
            gm("player revoke Sam")
            gm("match run m1")
            assert list(events) == []


def test_two_servers_keep_one_clock_with_nobody_looking(cluster):
    gm = Gm(cluster.new_database())
    gm("init Test")
    gm.enter("Ace", "Bull")
    book(gm)
    with Server(gm) as one, Server(gm), following(f"{one.url}api/matches/m1/live") as events:
        gm("match start m1 --human all --clock 1s --seed 2")
        assert any(event["match"]["status"] == "finished" for event in events)
    assert len(logged(gm, "m1", "clock.expired")) == 6  # three each, and then their orders
    assert gm.json("verify")["ok"]


def test_two_phones_play_a_title_match_through_a_restart_while_a_third_watches(gm, tab):
    _players(gm)
    gm("wrestler edit Bull --strength 2 --stamina 1")  # for a short match
    book(gm, flags="--title World")
    checked = {}
    office, sam, kim = (
        Phone(tab(cut_off=True, viewport=PHONE, has_touch=True), checked) for _ in range(3)
    )
    room = Phone(tab(cut_off=True, viewport={"width": 1280, "height": 720}), checked)
    with ExitStack() as servers:
        server = servers.enter_context(Server(gm))
        for phone, name in ((sam, "Sam"), (kim, "Kim")):
            phone.joins(server.url + gm.json("player invite", name)["path"], name)
        room.page.goto(f"{server.url}watch")
        sam.tap("Ace vs Bull").sees("Waiting for the bell")
        kim.page.goto(f"{server.url}standings.html")
        office.joins(server.link, "GM").page.goto(f"{server.url}me/ring/m1")
        office.sees("A person answers for", "bell")
        gm("match start m1 --seed 5 --human all --ask all --dice mixed --clock 24h")
        gm("match ask m1 Ace key-moments")  # Bull may be beaten before he has one
        office.sees("Make a ruling", "ring-gm").page.close()
        rung = gm.json("history --limit 1")[0]["operation"]

        def play(taps):
            while taps and (waiting := gm.json("match next m1")):
                phone = sam if waiting["player"] == "Sam" else kim
                expect(phone.page).to_have_title(re.compile("^Your turn!"))
                if "/ring/" not in phone.page.url:
                    phone.tap("Your turn!")
                room.sees(f"Waiting for {waiting['player']}", "big-screen")
                asked = phone.page.locator(f"[data-request='{waiting['request']}']")
                expect(asked).to_contain_text("left")
                phone.sees("Your turn", f"ring-{waiting['kind']}")
                keys = phone.page.locator("#now .keys button:visible")
                keys.nth(taps % keys.count() if waiting["kind"] == "roll" else 0).tap()
                expect(asked).to_have_count(0)
                taps -= 1

        play(3)
        server.kill()
        expect(room.page.locator("body.off-air")).to_be_visible()
        server = servers.enter_context(Server(gm, port=server.port))
        play(999)
        line = gm.json("match show m1")["line"]
        for phone in (sam, kim, room):
            expect(phone.page.locator(".result")).to_contain_text(line)
            expect(phone.page.locator("body.off-air")).to_have_count(0)
        sam.sees(line, "ring-result").page.goto(f"{server.url}replay/m1?round=2")
        sam.sees("The dice", "replay")
        for phone in (sam, kim, room):
            phone.page.close()
    audit = gm.json("match audit m1")
    assert audit["ok"]
    assert {(a["by"], a["given_by"]) for a in audit["answers"]} == {("Ace", "Sam"), ("Bull", "Kim")}
    since = [op for op in gm.json("history --limit 999") if op["operation"] > rung]
    assert len(since) == len(audit["answers"])
    assert gm.json("title history World")["holders"]
    assert {kind: faults for kind, faults in checked.items() if faults} == {}


def test_an_answer_whose_reply_is_lost_is_played_once(gm, tab):
    _players(gm)
    book(gm)
    gm("match start m1 --seed 2 --human Ace")
    sam, sent = Phone(tab(cut_off=True, viewport=PHONE, has_touch=True), {}), []

    def lose_the_first(route):
        sent.append(route.request.post_data)
        if len(sent) > 1:
            return route.continue_()
        route.fetch(max_redirects=0)
        return route.abort()

    with Server(gm) as server:
        sam.joins(server.url + gm.json("player invite Sam")["path"], "Sam").tap("Ace vs Bull")
        sam.page.route("**/me/ring/m1", lose_the_first)
        sam.page.locator("#now .keys button").first.dblclick()
        expect(sam.page.locator(".settling")).to_have_count(0)
        expect(sam.page.locator("body.off-air, .fault")).to_have_count(0)
        sam.page.close()
    assert len(sent) == 2
    assert sent[0] == sent[1]
    assert len(gm.json("match audit m1")["answers"]) == 1
