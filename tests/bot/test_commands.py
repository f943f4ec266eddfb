"""Looking things up, forms, and previews."""

import pytest
from PIL import Image

from tests.bot.server import control, server, simulated

FINISHERS = {"first": "Slam: power", "second": "Kick: flying"}


@simulated
async def test_any_member_may_look_and_a_refusal_is_private(rivals):
    rivals("match run m1 --seed a")
    async with server(rivals, players=["Sam"]) as here:
        fan = here.member("Fan")
        for command, options, words in (
            ("sheet", {"wrestler": "ace"}, "Strength"),
            ("roster", {}, "Duke"),
            ("card", {}, "Brawl"),
            ("standings", {}, "Bull"),
            ("title", {"title": "World"}, "Combined reigns"),
            ("match", {"match": "m1"}, "Highlights"),
            ("dice", {"match": "m1", "round": "1"}, "d10"),
        ):
            reply = await here.slash(fan, command, **options)
            assert words in reply
            assert not reply.messages[0].flags.ephemeral
        refused = await here.slash(fan, "sheet", wrestler="Bul")
        assert "Bull" in refused
        assert refused.private
        for who, offered in ((fan, 1), (here.sam, 2), (here.boss, 3)):
            listed = await here.slash(who, "help")
            assert sum(command in listed for command in ("/sheet", "/build", "/gm book")) == offered


@simulated
async def test_names_are_completed(rivals):
    async with server(rivals, players=["Sam"]) as here:

        async def offered(who, command, option, typed):
            found = await who.autocomplete(here.chat, command, option, typed)
            return [choice["value"] for choice in found]

        assert await offered(here.sam, "sheet", "wrestler", "c") == ["Crow", "Ace"]
        assert await offered(here.sam, "spend", "wrestler", "") == ["Ace"]
        assert await offered(here.sam, "card", "card", "bra") == ["c1"]
        assert await offered(here.sam, "dice", "match", "") == []
        assert await offered(here.boss, "gm start", "match", "bull") == ["m1"]
        assert await offered(here.boss, "gm book", "one", "Ace & du") == ["Ace & Duke"]


@simulated
async def test_a_refused_form_comes_back_as_it_was_typed_even_after_a_restart(gm):
    async with server(gm) as here:
        typed = {"name": "Tank", "styles": ["Flyer", "Vicious"], **FINISHERS}
        typed["scores"] = "strength: 10, Technique=6\nagility 6 stamina 6 charisma 2 weight 6"
        refused = await here.fill(here.sam, await here.slash(here.sam, "build"), **typed)
        assert "Weight is 6" in refused
        await here.restart()
        form = await here.press(here.sam, refused, "Change it")
        assert form.held == typed
        for scores in ("Strength 6", typed["scores"] + " luck", "Strength 6\n" * 6):
            refused = await here.fill(here.sam, form, scores=scores)
            assert "can't be read" in refused
            form = await here.press(here.sam, refused, "Change it")
        looked = await here.fill(here.sam, form, scores=typed["scores"].replace("10", "9"))
        await here.press(here.sam, looked, "Send to the GM")

        await here.fill(
            here.boss,
            await here.press(here.boss, here.posts(here.office)[0], "Decline"),
            reason="No",
        )
        notice = here.posts(here.ring)[-1]
        assert ([who.name for who in notice.mentions], "Tank" in notice.content) == (["Sam"], False)
        assert "Declined. No" in await here.press(here.sam, notice, "Show me")
        assert "Tank" not in await here.press(here.kim, notice, "Show me")


@simulated
async def test_orders_are_set_and_withdrawn(rivals):
    async with server(rivals, players=["Sam"]) as here:
        for setting, tactics in ((["flying", "taunt"], {"favourite": "flying,taunt"}), ([], {})):
            form = await here.press(here.sam, await here.slash(here.sam, "orders"), "The moves")
            await here.fill(here.sam, form, setting=setting)
            assert rivals.json("wrestler show Ace")["tactics"] == tactics


@simulated
async def test_each_kind_of_purchase_is_previewed_and_then_bought(rivals):
    rivals("xp award Ace 18 --reason r")
    async with server(rivals, players=["Sam"]) as here:
        sam = here.sam
        for prompt, value, what in (
            ("A higher", "agility", "+1 Agility"),
            ("A new style", "Flyer", "the Flyer style"),
        ):
            preview = await here.choose(sam, await here.slash(sam, "spend"), prompt, value)
            assert (f"Ace would buy {what} for" in preview, "bought" in preview) == (True, False)
            assert "Ace bought" in await here.press(sam, preview, "Buy")
        shop = await here.slash(sam, "spend")
        assert shop.labels == ["A new finisher"]
        form = await here.press(sam, shop, "A new finisher")
        await here.press(sam, await here.fill(sam, form, old=["Kick"], new="Dive: flying"), "Buy")
        ace = rivals.json("wrestler show Ace")
        assert (ace["attributes"]["agility"], ace["styles"], ace["xp"]["balance"]) == (
            7,
            ["Flyer"],
            0,
        )
        assert [move["name"] for move in ace["finishers"]] == ["Slam", "Dive"]


@simulated
async def test_a_confirmation_does_only_what_was_previewed(gm):
    gm.result("2027-01-01", "Ace vs Bull", "Ace def. Bull", "--title World")
    gm("dispute open m1 --text Robbed")
    async with server(gm, players=()) as here:
        form = await here.press(here.boss, here.posts(here.office)[0], "Overturn")
        refused = await here.fill(here.boss, form, winner=["1"], reason="Yes")
        assert "not a result" in refused
        form = await here.press(here.boss, refused, "Change it")
        preview = await here.fill(here.boss, form, finish=["pinfall"])
        gm.result("2027-01-08", "Ace vs Crow", "Crow def. Ace", "--title World")
        await here.restart()
        before = gm.events()
        preview = await here.press(here.boss, preview, "Overturn")
        assert "has changed since your preview" in preview
        assert "Overturn the result" not in preview.labels
        preview = await here.choose(here.boss, preview, "Later matches", "recount")
        assert gm.events() == before
        await here.press(here.boss, preview, "Overturn")
        assert gm.reigns() == [("Bull", "2027-01-01", 0)]


@pytest.mark.parametrize(
    ("way", "typed", "ruling"),
    [
        ("Void", {}, "Voided"),
        ("Rewind", {}, "Rewound"),
        ("Correct a die", {"face": "2"}, "Corrected"),
        ("Dismiss", {}, None),
    ],
)
@simulated
async def test_each_way_settles_a_dispute(rivals, way, typed, ruling):
    rivals("match start m1 --seed a --dice table")
    rivals("match answer m1 7")
    rivals("match run m1")
    async with server(rivals) as here:
        await here.slash(here.kim, "dispute", match="m1", die=1, complaint="Cocked")
        inbox = await here.slash(here.boss, "gm inbox")
        form = await here.press(here.boss, inbox, way)
        await here.press(here.boss, await here.fill(here.boss, form, reason="Agreed", **typed), way)
        (dispute,) = rivals.json("dispute list")
        assert dispute["answer"] == "Agreed"
        assert (dispute["correction"] and dispute["correction"].split()[0]) == ruling
        assert "".join(here.said(here.news)).count("Agreed") == 1
        (told,) = (post for post in here.posts(here.news) if "Agreed" in post.content)
        assert "Kim's dispute of Ace vs Bull" in told.content
        assert [who.name for who in told.mentions] == ["Kim"]


@pytest.mark.parametrize(
    ("about", "offered"),
    [
        ("m1 --die 1", True),
        ("m1 --die 2", False),
        ("m1 --round 2", False),
        ("m1", True),
        ("m2", False),
    ],
)
@simulated
async def test_only_a_typed_die_is_offered_for_correction(rivals, about, offered):
    rivals("match start m1 --seed a --dice table")
    rivals("match answer m1 7")
    rivals("card book Brawl 'Crow vs Duke'")
    rivals("match run m1")
    rivals("match run m2")
    rivals(f"dispute open {about} --text Cocked")
    async with server(rivals) as here:
        labels = (await here.slash(here.boss, "gm inbox")).labels
        assert ("Rewind it" in labels, "Correct a die" in labels) == (True, offered)


@simulated
async def test_the_gm_books_rolls_and_awards_what_a_card_merits(rivals):
    async with server(rivals, players=()) as here:
        await here.slash(here.boss, "gm book", one="Crow", other="Duke", type="cage")
        assert "def." in await here.slash(here.boss, "gm roll", match="m2")
        await here.slash(here.boss, "gm roll")
        suggested = rivals.json("xp suggest Brawl")
        await here.press(here.boss, await here.slash(here.boss, "gm awards"), "Award it")
        balances = [one["xp"]["balance"] for one in rivals.json("wrestler list")]
        assert sum(balances) == sum(one["points"] for one in suggested) > 0
        await here.slash(here.boss, "gm card", name="Soon")
        assert rivals.json("card show next")["date"] == "2027-01-15"


@simulated
async def test_the_gm_sees_a_portrait_before_accepting_it(rivals, tmp_path):
    Image.new("RGB", (400, 400), "red").save(file := tmp_path / "ace.png")
    rivals("wrestler propose Ace --portrait", file)
    async with server(rivals) as here:
        shown = await here.press(here.boss, here.posts(here.office)[0], "See the portrait")
        assert (await shown.messages[-1].attachments[0].read()).startswith(b"\xff\xd8")
        assert "Accepted" in await here.press(here.boss, shown, "Accept")
        assert [who.name for who in here.posts(here.ring)[-1].mentions] == ["Sam"]


@simulated
async def test_things_are_withdrawn_turned_down_hidden_and_revoked(rivals):
    rivals("match run m1")
    async with server(rivals) as here:
        for who, label in ((here.sam, "Withdraw"), (here.kim, "Turn it down")):
            await here.slash(here.sam, "challenge", opponent="Bull")
            await here.press(who, await here.slash(who, "me"), label)
        assert [one["status"] for one in rivals.json("inbox list --all")] == [
            "withdrawn",
            "declined",
        ]
        await here.slash(here.kim, "dispute", match="m1", round=1, complaint="Rude words")
        assert "Round 1" in await here.press(here.boss, here.posts(here.office)[0], "Its dice")
        await here.press(here.boss, here.posts(here.office)[0], "Hide the words")
        (dispute,) = here.said(here.office)
        assert "Rude" not in dispute
        await here.slash(here.boss, "gm revoke", name="Kim")
        assert "no account" in await here.slash(here.kim, "me")


@simulated
async def test_a_new_wrestler_is_tried_against_the_roster_before_being_sent(gm):
    async with server(gm, players=["Sam"]) as here:
        assert "no card yet" in await here.slash(here.sam, "card")
        looked = await here.fill(
            here.sam, await here.slash(here.sam, "build"), name="T", **FINISHERS
        )
        tried = await here.press(here.sam, looked, "See how")
        assert "%" in tried
        assert gm.json("inbox list") == []
        await here.press(here.sam, tried, "Send")
        assert [item["summary"] for item in gm.json("inbox list")] == ["A new wrestler: T"]


@simulated
async def test_a_long_promo_comes_back_whole_to_be_changed(rivals):
    words = "Listen.\n" + "Mine! " * 990 + "Amen."
    rivals("promo submit Ace --card Brawl --text", words)
    async with server(rivals, players=["Sam"]) as here:
        await here.fill(here.sam, await here.slash(here.sam, "promo"))
        assert rivals.json("promo list Brawl")[0]["text"].split() == words.split()


@simulated
async def test_me_tells_the_loser_of_a_correction(rivals):
    rivals("match record m1 'Ace def. Bull'")
    rivals("match overturn m1 'Bull def. Ace' --reason 'The tape'")
    async with server(rivals) as here:
        told = await here.slash(here.sam, "me")
        assert "The tape" in told
        assert "Was: Ace def. Bull by pinfall. Now: Bull def. Ace by pinfall." in told


@simulated
async def test_a_player_is_told_where_a_character_is_written(rivals):
    async with server(rivals) as here:
        for command in ("help", "me"):
            assert "is written on the site: use /site" in await here.slash(here.sam, command)


@simulated
async def test_a_challenge_is_offered_the_coming_card_before_the_one_that_was_played(rivals):
    rivals("match record m1 'Ace def. Bull'")
    rivals("card new Gala --date 2027-01-15")
    async with server(rivals) as here:
        await here.slash(here.sam, "challenge", opponent="Crow")
        asked = await here.press(here.boss, here.posts(here.office)[0], "Accept")
        menu = control(asked.holding("Book it on"), "Book it on")
        offered = [option["label"] for option in menu["options"]]
        assert offered == ["Gala, 2027-01-15", "Brawl, 2027-01-08 (played)"]


@simulated
async def test_nothing_is_offered_for_a_promo_that_would_be_refused(rivals):
    rivals("promo submit Ace --card Brawl --text Words")
    rivals("promo score i1 5")
    async with server(rivals, players=["Sam"]) as here:
        assert "has been scored" in await here.slash(here.sam, "promo")
        assert "Put it in the show" not in (await here.slash(here.boss, "promos")).labels
        rivals("card edit Brawl --deadline now")
        assert "Put it in the show" in (await here.slash(here.boss, "promos")).labels
