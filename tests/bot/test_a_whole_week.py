"""A league's first week, with nothing done outside Discord but the making of its belt."""

import re

from tests.bot.server import control, plain, server, simulated


async def build(here, who, name):
    form = await here.slash(who, "build")
    finishers = {"first": "Big Drop: power", "second": "Lariat: body blow"}
    looked = await here.fill(who, form, name=name, styles=["Striker"], **finishers)
    assert looked.private
    assert "Lariat (body blow)" in looked
    assert "Waiting for the GM" in await here.press(who, looked, "Send to the GM")
    (item,) = here.posts(here.office)
    assert "Accepted" in await here.press(here.boss, item, "Accept")


@simulated
async def test_two_members_go_from_joining_to_a_settled_dispute(either, monkeypatch):
    monkeypatch.setattr("league.actions.play.takes.random_seed", lambda: "a")
    gm = either
    gm("title new World")
    async with server(gm) as here:
        sam, kim, boss = here.sam, here.kim, here.boss
        await build(here, sam, "Ace")
        await build(here, kim, "Bull")
        assert here.posts(here.office) == []

        deadline = "2027-01-07 20:00 UTC"
        await here.slash(boss, "gm card", name="Brawl", date="2027-01-08", deadline=deadline)
        await here.slash(sam, "challenge", opponent="Bull", title="World", words="You and me.")
        shown = await here.press(kim, here.posts(here.ring)[-1], "Show me")
        assert "You and me." in shown
        await here.press(kim, shown, "Accept")
        which = await here.press(boss, here.posts(here.office)[-1], "Accept")
        await here.choose(boss, which, "Book it on", "c1")

        for who, words in ((sam, "The belt is **mine**."), (kim, "Not while I stand.")):
            assert (await here.fill(who, await here.slash(who, "promo"), text=words)).private
        assert "mine" not in await here.slash(kim, "promos")
        assert "mine" not in "".join(here.said(here.news))
        await here.wait(days=7)
        assert "The belt is **mine**." in "".join(here.said(here.news))
        scoring = await here.slash(boss, "promos")
        scoring = await here.choose(boss, scoring, "Score Ace", "9")
        await here.choose(boss, scoring, "Score Bull", "6")
        assert [promo["score"] for promo in gm.json("promo list Brawl")] == [9, 6]

        assert "under way" in await here.slash(boss, "gm start", ask="key-moments")
        await here.play()
        await here.wait(seconds=1)
        match = gm.json("match show m1")
        assert match["status"] == "finished"
        (thread,) = here.ring.threads
        told = plain("\n".join(here.said(thread)))
        assert all(call["text"] in told for call in match["commentary"])
        assert match["line"] in told
        assert sum(match["line"] in plain(post) for post in here.said(here.news)) == 1

        await here.slash(boss, "gm xp", wrestler="Ace", points=3, reason="A fine promo")
        preview = await here.press(sam, await here.slash(sam, "spend"), "More Endurance")
        assert gm.json("wrestler show Ace")["xp"]["balance"] == 3
        await here.press(sam, preview, "Buy for 2 XP")
        assert gm.json("wrestler show Ace")["xp"]["balance"] == 1

        await here.slash(sam, "dispute", match="m1", round=1, complaint="A foot was on the rope")
        form = await here.press(boss, here.posts(here.office)[-1], "Overturn")
        way = {"winner": ["0"], "finish": ["submission"], "reason": "So it was"}
        if match["result"]["winners"] == ["Ace"]:
            way["winner"] = ["1"]
        champion, before = ("Ace", "Bull")[int(way["winner"][0])], gm.events()
        preview = await here.fill(boss, form, **way)
        assert f"{champion} def." in preview
        assert gm.events() == before
        assert control(preview.holding("Overturn"), "Overturn")
        await here.press(boss, preview, "Overturn the result")

        assert gm.json("title history World")["holders"] == [champion]
        assert gm.json("dispute list")[0]["status"] == "closed"
        assert here.posts(here.office) == []
        *_, correction, title, head = map(plain, here.said(here.news))
        assert "So it was" in correction
        assert f"The World title goes to {champion}." in title
        gm("verify --head", re.search("[0-9a-f]{64}", head)[0])
        answers = [op for op in gm.json("history") if op["summary"].startswith("Answered in")]
        assert {op["actor"] for op in answers} <= {"Sam", "Kim"}
        assert answers
