"""What is announced: once each, whichever front end did it."""

import re

from tests.bot.server import plain, server, simulated


class Listener:
    def __init__(self, here):
        self.here, self.heard = here, len(here.said(here.news))

    async def __call__(self, **how_long):
        """All that has been announced since the last time."""
        await self.here.wait(**how_long)
        said = self.here.said(self.here.news)
        new, self.heard = said[self.heard :], len(said)
        return plain("\n".join(new))


@simulated
async def test_binding_an_old_league_tells_only_of_its_next_card(demo):
    demo("card new Soon --date 2099-01-01")
    async with server(demo, players=()) as here:
        await here.wait(minutes=1)
        welcome, coming = here.said(here.news)
        assert "/help" in welcome
        assert "Coming up: Soon" in coming
        assert here.said(here.ring) == here.said(here.office) == []
        demo("match void m1 --reason Fixed --later keep")
        news = await Listener(here)()
        assert news.count("# ") - news.count("## ") == 0  # no show is told for it
        assert "Fixed" in news


@simulated
async def test_what_the_terminal_does_is_announced_once(gm):
    async with server(gm, players=()) as here:
        hear = Listener(here)
        gm("card new Brawl --date 2027-01-08")
        gm("card book Brawl 'Ace vs Bull' --title World")
        assert (await hear()).count("Ace vs Bull") == 1
        gm("card book Brawl 'Crow vs Duke'")
        assert await hear() == "Booked for Brawl:\n\n> Crow vs Duke"
        gm("match record m1 'Ace def. Bull'")
        news = await hear()
        assert "The World title goes to Ace." in news
        assert "Brawl" not in news
        gm("card run Brawl")
        news = await hear()
        story = gm.json("card show Brawl --story")["story"]
        assert story["opening"] in news
        assert all(one["text"] in news for one in story["matches"][1]["paragraphs"])
        assert "goes to" not in news
        assert re.search("[0-9a-f]{64}", news)[0] == gm.json("verify")["head"]

        gm("card book Brawl 'Ace vs Crow' --force")
        gm("match run m3")
        news = await hear()
        assert "More from Brawl" in news
        assert story["opening"] not in news
        gm("xp award Ace 2 --reason Belt --match m1")
        gm("match void m1 --reason 'A ringer'")
        news = await hear()
        assert "> Ace: 2 → 0" in news
        assert "GM: A ringer" in news
        assert "The World title is vacant." in news
        gm("undo")
        assert "The World title goes to Ace." in await hear()
        await here.restart()
        assert await hear(days=1) == ""


SPOILER = re.compile(r"def\.|goes to|new champion|Bull (is|wins|won)", re.I)


def unspoilt(text):
    return re.sub(r"\|\|.*?\|\|", "", text)


@simulated
async def test_with_spoiler_marks_no_result_shows(rivals):
    async with server(rivals, spoilers=True) as here:
        rivals("match record m1 'Bull def. Ace by submission'")
        news = await Listener(here)()
        shown = await here.slash(here.sam, "card")
        for text in (news, plain(shown.text)):
            assert "Bull def. Ace" in text
            assert not SPOILER.search(unspoilt(text))
        for command in ("title", "standings", "roster"):
            assert (await here.slash(here.sam, command)).private

        hear = Listener(here)
        rivals("match overturn m1 'Ace def. Bull' --reason Reviewed")
        rivals("card new Royal --date 2027-02-01")
        rivals("card book Royal 'Ace vs Bull vs Crow vs Duke' --type rumble")
        rivals("card run Royal --seed a")
        news = await hear()
        assert "Put out by" in news
        assert not re.search(r"def\.|goes to|onward|Put out", re.sub(r"\|\|.*?\|\|", "", news))


@simulated
async def test_an_import_of_many_cards_is_one_line(gm, tmp_path):
    rows = (f"2020-01-{day:02},Ace def. Bull" for day in range(1, 21))
    (file := tmp_path / "old.csv").write_text("\n".join(["date,result", *rows]))
    async with server(gm, players=()) as here:
        hear = Listener(here)
        gm("results import", file)
        assert "(20 cards)" in await hear()
        assert len(here.said(here.news)) == 3  # after the welcome, and before the hash


@simulated
async def test_all_that_happened_while_it_was_away_is_told(gm):
    async with server(gm, players=()) as here:
        hear = Listener(here)
        for day, winner in enumerate(("Ace", "Bull", "Ace", "Bull", "Ace"), 1):
            loser = "Bull" if winner == "Ace" else "Ace"
            gm.result(f"2027-02-0{day}", "Ace vs Bull", f"{winner} def. {loser}", "--title World")
        await here.restart()
        news = await hear()
        assert re.findall(r"^# Show 2027-02-0(\d)", news, re.M) == list("12345")
        assert re.findall(r"title goes to (\w+)", news) == ["Ace", "Bull", "Ace", "Bull", "Ace"]


@simulated
async def test_a_deadline_is_announced_and_only_the_late_are_reminded(rivals):
    async with server(rivals) as here:
        hear = Listener(here)
        await here.slash(here.boss, "gm deadline", when="2027-01-03 00:00 UTC")
        assert "Promos for Brawl are due by <t:1798934400:f>" in await hear()
        await here.fill(here.sam, await here.slash(here.sam, "promo"), text="Rude words")
        assert await hear(hours=35) == ""
        assert "still time" in await hear(hours=2)
        assert [who.name for who in here.posts(here.news)[-1].mentions] == ["Kim"]
        await here.restart()
        assert await hear(hours=10) == ""
        assert (await hear(hours=1)).count("Rude words") == 1

        await here.press(here.boss, await here.slash(here.boss, "promos"), "Put it in the show")
        await here.slash(here.boss, "gm roll")
        assert "".join(here.said(here.news)).count("Rude words") == 2
        form = await here.press(
            here.boss, await here.slash(here.boss, "promos", card="Brawl"), "Decline"
        )
        await here.fill(here.boss, form, reason="Too rude")
        assert "Rude words" not in "".join(here.said(here.news))


@simulated
async def test_promos_stay_secret_until_the_deadline_though_the_card_is_played(rivals):
    async with server(rivals) as here:
        rivals("card edit Brawl --deadline '2027-01-03 00:00 UTC'")
        rivals("promo submit Ace --card Brawl --text Secret")
        rivals("card run Brawl")
        hear = Listener(here)
        assert "Secret" not in await hear()
        assert "too late" in await here.slash(here.kim, "promo", card="Brawl")
        assert "Secret" in await hear(days=2)
