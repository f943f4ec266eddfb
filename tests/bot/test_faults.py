"""Restarts, outages, lost permissions and deleted channels lose nothing and repeat nothing."""

import asyncio
import threading
from contextlib import contextmanager

import discord
import pytest

from league.app.chat.memory import take_charge
from league.discord.feeds import sending
from tests.bot.server import controls, plain, server, simulated


@contextmanager
def cut_off(monkeypatch, after, delivered):
    """The line goes dead at a post, which Discord has or has not taken by then."""
    send, count = sending.send, iter(range(10_000))

    async def failing(*what):
        if (number := next(count)) < after:
            return await send(*what)
        if number == after and delivered:
            await send(*what)
        raise ConnectionResetError("Connection reset")

    with monkeypatch.context() as patched:
        patched.setattr(sending, "send", failing)
        yield


@pytest.mark.parametrize("delivered", [False, True])
@pytest.mark.parametrize("restarted", [False, True])
@simulated
async def test_a_show_that_is_cut_off_goes_on_from_where_it_was(
    demo, monkeypatch, delivered, restarted
):
    async with server(demo, players=()) as here:
        heard = len(here.said(here.news))
        demo("card new Soon --date 2099-01-01")
        demo("card suggest Soon --accept")
        demo("card run Soon --seed a")
        with cut_off(monkeypatch, 1, delivered):
            await here.wait()
        assert len(here.said(here.news)) == heard + 1 + delivered
        if restarted:
            await here.restart()
        await here.wait(minutes=1)
        pasted = demo("card show Soon --story --format discord")
        show = [post for post in here.said(here.news)[heard:] if post in pasted]
        assert len(show) > 2
        assert all(pasted.count(post) == show.count(post) == 1 for post in show)
        assert sorted(show, key=pasted.index) == show
        assert len("".join(show)) > len(pasted) - 40 * len(show)  # what is left divides messages
        assert "".join(here.said(here.news)).count("The record now ends") == 1


@pytest.mark.parametrize(("after", "delivered"), [(0, False), (0, True), (1, False), (1, True)])
@simulated
async def test_a_restart_as_a_thread_opens_makes_one_thread(rivals, monkeypatch, after, delivered):
    async with server(rivals) as here:
        rivals("match start m1 --seed a")
        with cut_off(monkeypatch, after, delivered):
            await here.wait()
        await here.restart()
        (thread,) = here.ring.threads
        assert len(here.said(here.ring)) == len(here.said(thread)) == 1
        await here.play(1)


@pytest.mark.parametrize("delivered", [False, True])
@simulated
async def test_a_restart_in_mid_match_tells_each_line_once(rivals, monkeypatch, delivered):
    async with server(rivals) as here:
        rivals("match start m1 --seed a")
        await here.wait()
        await here.play(4)
        with cut_off(monkeypatch, 0, delivered):
            await here.press(here.asked(), here.question(), "By my orders")
        rivals("match answer m1 auto auto auto")
        await here.restart()
        await here.play(2)
        lines = plain("\n".join(here.said(here.ring.threads[0]))).splitlines()
        news = [line.split(": ", 1)[-1] if line[1].isdigit() else line for line in lines if line]
        assert news[:-3] == [call["text"] for call in rivals.json("match show m1")["commentary"]]


@pytest.mark.parametrize("status", [429, 503])
@simulated
async def test_a_rate_limit_or_an_outage_is_waited_out(rivals, status):
    async with server(rivals, players=()) as here:
        here.env.inject_error("*", "/channels/*", status=status, times=None)
        rivals("match start m1")
        rivals("card new Soon --date 2099-01-01")
        await here.wait()
        calls = len(here.env.http_requests)
        await here.wait(seconds=2)
        assert len(here.env.http_requests) == calls
        here.env.backend.faults.clear()
        await here.wait(minutes=1)
        assert sum("Coming up: Soon" in post for post in here.said(here.news)) == 1
        assert here.question()
        await here.wait(minutes=1)
        assert here.said(here.office) == []


@simulated
async def test_a_bot_stops_rather_than_post_beside_one_that_was_started_later(rivals):
    async with server(rivals, players=()) as here:
        heard = here.said(here.news)
        take_charge(here.database)
        rivals("card new Soon --date 2099-01-01")
        await here.wait()
        assert here.said(here.news) == heard
        assert here.env.bot.is_closed()
        assert "Another bot" in here.env.bot.courier.replaced.message
        await here.restart()
        assert "".join(here.said(here.news)).count("Coming up: Soon") == 1


def _overwrite(here, channel, **permissions):
    """Set the bot's own permissions in a channel."""
    own = {here.env.bot.user: discord.PermissionOverwrite(**permissions)}
    like = here.env.backend.get_channel(here.guild.create_text_channel("x", overwrites=own).id)
    here.env.backend.get_channel(channel.id).overwrites = like.overwrites
    here.env.backend.announce_channel_update(channel.id)


@simulated
async def test_a_thread_that_the_bot_may_not_post_in_moves_to_the_channel_named_next(rivals):
    async with server(rivals) as here:
        await here.slash(here.boss, "gm start")
        _overwrite(here, here.ring, send_messages_in_threads=False)
        calls = len(here.env.http_requests)
        await here.play(1)
        assert not [call for call in here.env.http_requests[calls:] if "/channels/" in call.path]
        assert "#ring the bot lacks Send Messages In" in await here.slash(here.boss, "gm inbox")
        await here.slash(here.boss, "gm channels", matches=here.chat)
        here.ring, request = here.chat, rivals.json("match next m1")["request"]
        assert f":{request}:" in controls(here.question())[0]["custom_id"]


@simulated
async def test_a_locked_thread_is_replaced_though_there_is_nothing_new_to_post(rivals):
    async with server(rivals, players=()) as here:
        await here.slash(here.boss, "gm start")
        (old,), buttons = here.ring.threads, controls(here.question())
        here.env.backend.edit_channel(old.id, {}, thread_metadata={"locked": True})
        await here.wait()
        assert here.ring.threads[-1].id != old.id
        assert controls(here.question()) == buttons


@simulated
async def test_a_lost_permission_is_reported_and_nothing_is_lost(rivals, caplog):
    async with server(rivals, players=()) as here:
        _overwrite(here, here.news, send_messages=False)
        rivals("match run m1")
        for _ in range(2):
            await here.wait(minutes=1)
        (trouble,) = here.said(here.office)
        assert "In #news the bot lacks Send Messages" in plain(trouble)
        assert caplog.text.count("lacks Send Messages") == 1
        _overwrite(here, here.news)
        for _ in range(2):
            await here.wait(minutes=1)
        assert sum(post.startswith("# Brawl") for post in here.said(here.news)) == 1
        assert here.said(here.office) == []


@simulated
async def test_the_news_of_a_deleted_channel_goes_to_its_successor(rivals):
    async with server(rivals, players=()) as here:
        here.env.backend.delete_channel(here.news.id)
        rivals("match run m1")
        await here.wait()
        assert "is gone" in await here.slash(here.boss, "gm inbox")
        await here.slash(here.boss, "gm channels", news=here.chat)
        assert here.said(here.chat)[0].startswith("# Brawl")


@simulated
async def test_a_deleted_thread_or_question_comes_back(rivals):
    async with server(rivals) as here:
        rivals("match start m1 --seed a")
        await here.wait()
        await here.play(4)
        old, buttons = here.ring.threads[0], controls(here.question())
        here.env.backend.delete_channel(old.id)
        await here.wait()
        (new,) = here.ring.threads
        assert new.id != old.id
        told = plain("\n".join(here.said(new)))
        assert all(call["text"] in told for call in rivals.json("match show m1")["commentary"])
        here.env.backend.delete_message(new.id, here.question().id)
        await here.wait(minutes=10)
        assert controls(here.question()) == buttons


@pytest.mark.parametrize("code", [200_000, 240_000])
@simulated
async def test_a_post_that_a_filter_blocks_holds_up_nothing(rivals, code):
    async with server(rivals, players=()) as here:
        here.env.inject_error("POST", "/channels/*/messages", status=400, code=code)
        rivals("match run m1")
        await here.wait()
        assert "would not take this message" in "".join(here.said(here.news))
        assert "The record now ends" in here.said(here.news)[-1]


@simulated
async def test_a_press_that_must_wait_is_acknowledged_and_blocks_nothing(rivals):
    async with server(rivals) as here:
        rivals("match start m1 --seed a")
        await here.wait()
        locked, release = threading.Event(), threading.Event()

        def hold_the_league():
            with here.database.transaction(write=True):
                locked.set()
                release.wait(60)

        async def release_once_acknowledged(calls):
            while not any("/callback" in call.path for call in here.env.http_requests[calls:]):
                await asyncio.sleep(0.01)
            await asyncio.sleep(0.05)
            assert rivals.json("match next m1")["request"] == request
            release.set()

        request = rivals.json("match next m1")["request"]
        (holder := threading.Thread(target=hold_the_league)).start()
        locked.wait()
        watching = asyncio.create_task(release_once_acknowledged(len(here.env.http_requests)))
        await here.play(1)
        assert watching.done()
        await watching
        holder.join()
        assert rivals.json("match next m1")["request"] > request
