"""Nobody acts for another, and no other server acts at all."""

import inspect
from typing import get_args

import discord

from league.discord.handlers import COMMANDS
from tests.bot.server import Reply, controls, server, simulated


def _everything(gm):
    tables = ("inbox", "credentials")
    return gm.events(), [gm.sql(f"SELECT * FROM {table}") for table in tables]


def _options(command, member, channel):
    """Something plausible for each option that the command needs."""
    words = {"wrestler": "Ace", "opponent": "Crow", "one": "Crow", "other": "Duke", "match": "m1"}
    kinds = {int: 1, discord.Member: member, discord.TextChannel: channel}
    return {
        name: kinds.get(get_args(option.annotation)[0]) or words.get(name, "Kim")
        for name, option in list(inspect.signature(COMMANDS[command].run).parameters.items())[1:]
        if option.default is option.empty
    }


@simulated
async def test_a_gms_command_is_refused_to_a_player_and_to_an_administrator(rivals):
    async with server(rivals, players=["Sam"]) as here:
        role = here.guild.create_role("Admin", permissions=discord.Permissions(administrator=True))
        admin, before = here.member("Admin", roles=[role]), _everything(rivals)
        for_the_gm = [command for command in COMMANDS if command.startswith("gm ")]
        assert len(for_the_gm) > 10
        for command in for_the_gm:
            for who, words in ((here.sam, "Only the GM"), (admin, "no account")):
                reply = await here.slash(who, command, **_options(command, admin, here.chat))
                assert words in reply, command
                assert reply.private
        assert _everything(rivals) == before


@simulated
async def test_nothing_from_another_server_is_heard_though_it_is_the_gm(rivals):
    async with server(rivals, players=()) as here:
        other = here.env.create_guild("Elsewhere")
        hall, boss = other.create_text_channel("hall"), other.add_member(here.boss.user)
        code, before = here.code(), _everything(rivals)
        for command in COMMANDS:
            options = _options(command, boss, hall)
            options |= {name: code for name in ("code", "link") if name in options}
            reply = Reply(await boss.slash(hall, command, **options))
            assert "serves another server" in reply, command
            assert reply.private
        assert await boss.autocomplete(hall, "sheet", "wrestler", "A") == []
        assert _everything(rivals) == before


@simulated
async def test_another_members_press_of_a_players_button_changes_nothing(rivals):
    async with server(rivals) as here:
        await here.slash(here.boss, "gm start")
        question, asked = here.question(), here.asked()
        rival, before = here.kim if asked is here.sam else here.sam, _everything(rivals)
        for who, words in ((rival, f"This is {asked.name}'s"), (here.member("Fan"), "no account")):
            for label in (controls(question)[0]["label"], "By my orders"):
                reply = await here.press(who, question, label)
                assert words in reply
                assert reply.private
        assert _everything(rivals) == before
        assert here.question().id == question.id


@simulated
async def test_the_offices_buttons_are_the_gms_even_for_one_who_can_see_them(rivals):
    rivals("match start m1 --dice table")
    rivals("match answer m1 7")  # so that there is a die to correct
    rivals("match run m1")
    async with server(rivals, players=["Sam"]) as here:
        await here.slash(here.sam, "challenge", opponent="Crow")
        await here.slash(here.sam, "dispute", match="m1", complaint="Robbed")
        role = here.guild.create_role("Admin", permissions=discord.Permissions(administrator=True))
        admin = here.member("Admin", roles=[role])
        await here.slash(here.boss, "gm invite", member=admin)
        before, pressed = _everything(rivals), 0
        for post in here.posts(here.office):
            for button in controls(post):
                assert "Only the GM" in await here.press(admin, post, button["label"])
                pressed += 1
        assert pressed == 8
        assert _everything(rivals) == before


@simulated
async def test_a_player_acts_for_no_wrestler_but_their_own(rivals):
    async with server(rivals, players=["Sam"]) as here:
        before = _everything(rivals)
        for command in ("spend", "orders", "promo"):
            assert "not your wrestler" in await here.slash(here.sam, command, wrestler="Bull")
        assert "not your" in await here.slash(
            here.sam, "challenge", wrestler="Bull", opponent="Ace"
        )
        assert _everything(rivals) == before


@simulated
async def test_a_member_who_floods_the_bot_is_told_to_wait(rivals, monkeypatch):
    monkeypatch.setattr("league.discord.answering.CALLS_A_MINUTE", 3)
    async with server(rivals) as here:
        replies = [await here.slash(here.sam, "title") for _ in range(4)]
        assert ["wait a minute" in reply.text.lower() for reply in replies] == [0, 0, 0, 1]
        assert "Champions" in await here.slash(here.kim, "title")
