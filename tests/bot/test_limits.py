"""The largest things stay within Discord's limits, which `server` checks for every request."""

import csv
import re
import tempfile
from pathlib import Path

from markdown_it import MarkdownIt

from league.names import MAX_NAME
from tests.bot.server import controls, plain, server, simulated

NAMES = [f"{'_*😀|' * 49}{number:04}" for number in range(200)]
"""As long as a name may be, alike until their ends, and longer still escaped and in UTF-16."""
BELT, CARD = "`~" * 100, "<@>#" * 50
HOSTILE = "@everyone <@1> <@&2> <#3> </a:4> ``` || [a](https://b.c) -# __x__ \\"


def _crowd(gm):
    assert {len(name) for name in (*NAMES, BELT, CARD)} == {MAX_NAME}
    gm("init", NAMES[0])
    with tempfile.TemporaryDirectory() as folder:
        with (file := Path(folder, "roster.csv")).open("w", newline="", encoding="utf-8") as opened:
            rows = csv.writer(opened)
            scores = ["strength", "technique", "agility", "stamina", "charisma", "weight"]
            rows.writerow(["name", "player", *scores, "finishers"])
            moves = f"{'a' * 190}:power; {'b' * 190}:body_blow"
            rows.writerows([name, "Sam", *[6] * 6, moves] for name in NAMES)
        gm("wrestler import", file)
    gm("title new", BELT)
    gm("card new --date 2027-01-08", CARD)


@simulated
async def test_a_roster_of_200_with_the_longest_names(built):
    gm = built(_crowd)
    gm("xp award --reason r", NAMES[199], 30)
    async with server(gm, players=["Sam"]) as here:
        sam = here.sam
        roster = await here.slash(sam, "roster")
        assert [not one.flags.ephemeral for one in roster.messages].count(True) == 1
        rest = (await roster.messages[-1].attachments[0].read()).decode()
        assert all(name in roster.text + rest for name in NAMES)
        assert len(await sam.autocomplete(here.chat, "sheet", "wrestler", "")) == 25
        (choice,) = await sam.autocomplete(here.chat, "sheet", "wrestler", "0199")
        last = choice["value"]
        assert NAMES[199] in await here.slash(sam, "sheet", wrestler=last)
        for command in ("orders", "promo", "spend"):
            reply = await here.slash(sam, command, wrestler=last)
        form = await here.press(sam, reply, "A new finisher")
        old = form.result.modal["components"][0]["component"]["options"][1]["value"]
        await here.press(sam, await here.fill(sam, form, old=[old], new="C: drop"), "Buy")
        assert gm.json("wrestler show", NAMES[199])["finishers"][1]["name"] == "C"
        await here.slash(sam, "challenge", wrestler=last, opponent=NAMES[0], title=BELT)
        await here.slash(sam, "me")
        which = await here.press(here.boss, await here.slash(here.boss, "gm inbox"), "Accept")
        await here.choose(here.boss, which, "Book it on", "c1")
        await here.slash(here.boss, "gm book", one=NAMES[1], other=NAMES[2])
        assert len(gm.json("card show c1")["matches"]) == 2
        await here.slash(here.boss, "gm roll")
        for command in ("standings", "card", "title"):
            assert "wrong" not in await here.slash(sam, command)


@simulated
async def test_a_rumble_of_30_with_the_longest_names(built):
    gm = built(_crowd)
    gm("card book c1 --type rumble --title", BELT, " vs ".join(NAMES[:30]))
    gm("card book c1 --type battle-royal", " vs ".join(NAMES[30:60]))
    async with server(gm) as here:
        for match in ("m2", "m1"):
            gm("match start --seed a", match)
            await here.wait()
            await here.play(6)
            await here.press(here.sam, here.question(), "More")
            await here.slash(here.sam, "play", match=match)
        gm("match void m2 --reason Enough")
        gm("match run m1")
        await here.wait()
        told = plain(" ".join(here.said(here.ring.threads[-1])))
        assert all(name in told for name in NAMES[:30])
        assert "The record now ends" in here.said(here.news)[-1]
        await here.slash(here.sam, "dispute", match="m1", complaint="x" * 2_000)
        form = await here.press(here.boss, here.posts(here.office)[-1], "Overturn")
        typed = {"or": ["29"], "finish": ["pinfall"], "reason": "y" * 2_000}
        await here.press(here.boss, await here.fill(here.boss, form, **typed), "Overturn")
        assert gm.json("match show m1")["result"]["winners"] == [NAMES[29]]


@simulated
async def test_each_command_is_within_8000_characters(gm):
    def size(one):
        parts = [*one.get("options", ()), *one.get("choices", ())]
        own = sum(len(str(one.get(key, ""))) for key in ("name", "description", "value"))
        return own + sum(map(size, parts))

    async with server(gm, bound=False) as here:
        (synced,) = (call.json for call in here.env.http_requests if call.method == "PUT")
        assert 1_000 < max(map(size, synced)) <= 8_000
        assert not any(one["description"].endswith("…") for one in synced)


@simulated
async def test_names_and_promos_mention_nobody_and_stay_text(rivals):
    rivals("wrestler rename Ace", HOSTILE)
    rivals("card edit Brawl --name", HOSTILE)
    async with server(rivals) as here:
        words = f"{HOSTILE}\n# Big\n>>> {here.kim.mention}\n" + "|" * 3_000
        form = await here.slash(here.sam, "promo")
        await here.fill(here.sam, form, text=words, more="*" * 2_000)
        await here.slash(here.boss, "gm start")
        await here.play(3)
        await here.slash(here.sam, "sheet", wrestler=HOSTILE)
        await here.slash(here.boss, "gm roll", match="m1")
        await here.slash(here.sam, "dispute", match="m1", complaint=words[:2_000])
        assert HOSTILE in plain("".join(here.said(here.news)))
        sent = [call.json for call in here.env.http_requests if isinstance(call.json, dict)]
        messages = [one for one in sent if one.get("content")]
        assert len(messages) > 15
        for message in messages:
            allowed = message["allowed_mentions"]
            assert allowed["parse"] == []
            assert len(allowed.get("users", ())) <= ("Round " in message["content"])
            outside = re.sub(r"```\n.*?\n```", "", message["content"], flags=re.S)
            unescaped = re.sub(r"\\.", "", outside)
            assert not re.search(
                r"@everyone|<@&?[12]>|<#3>|</a|\|\||`|__|^-#|^>>>", unescaped, re.M
            )
            drawn = MarkdownIt().render(outside)
            assert "<a " not in drawn
            assert "<h1>Big" not in drawn
        assert controls(here.posts(here.office)[-1])
