"""Uploads and live streams, of which nobody may take more than their share."""

import asyncio
from contextlib import closing
from io import BytesIO
from unittest.mock import Mock

import pytest
from fastapi import Request
from PIL import Image

from league.errors import LeagueError, NotSignedIn
from league.store.database import Database
from league.web import limits
from league.web.live.broadcasts import Broadcasts, Frame
from tests.web.people import Page, serving


@pytest.fixture
def upload(gm):
    gm("wrestler edit Ace --player Sam")
    with serving(gm) as served:
        sam = served.join("Sam")
        form = sam.open("me/gimmick/w1").filled("Send to the GM", bio="Kept words")
        del form["portrait"]
        yield lambda data: Page(
            sam, sam.client.post("me/gimmick/w1", data=form, files={"portrait": ("me.jpg", data)})
        )


@pytest.mark.parametrize("size", [limits.FILE + 1, limits.UPLOAD + 1])
def test_a_file_that_is_too_large_is_refused_by_the_stated_limit(upload, size):
    page = upload(b"x" * size)
    assert page.status == 413
    assert "more than 10 MB. Go back, and choose a smaller one" in page.text


def test_a_player_has_ten_uploads_a_minute(upload, wait):
    pages = [upload(b"<svg onload='alert(1)'/>") for _ in range(11)]
    assert [page.status for page in pages] == [400] * 10 + [429]
    assert all("Kept words" in page.response.text for page in pages)
    assert "Your file is not: go back" in pages[-1].text
    wait(minutes=1)
    Image.new("L", (4_000, 3_000)).save(photo := BytesIO(), "JPEG")
    assert "A change to Ace: biography, portrait" in upload(photo.getvalue()).text


def test_a_request_that_is_cut_short_is_a_refusal_and_no_traceback():
    async def gone():
        return {"type": "http.disconnect"}

    request = limits.bounded(Request({"type": "http", "headers": []}, gone), limits.BODY)
    with pytest.raises(LeagueError, match="cut short"):
        asyncio.run(request.body())


def _with_broadcasts(gm, story):
    async def run():
        broadcasts = Broadcasts(database)

        async def follow(key, **how):
            reply = await broadcasts.stream(key, lambda _: Frame(b"news", []), bytes, **how)
            assert b"news" in await anext(reply.body_iterator)
            return reply.body_iterator

        await story(follow)

    with closing(Database.open(gm.location)) as database:
        asyncio.run(run())


def test_a_full_house_of_spectators_leaves_each_player_their_screens(gm, monkeypatch):
    monkeypatch.setattr(limits, "VIEWERS", 1)
    monkeypatch.setattr(limits, "OWN_VIEWERS", 1)

    async def story(follow):
        watching = [await follow(of, of=of) for of in (None, "Sam", "Kim")]
        for of in (None, "Sam"):
            with pytest.raises(LeagueError, match="following the league already"):
                await follow("another", of=of)
        await watching[1].aclose()
        await follow("another", of="Sam")

    _with_broadcasts(gm, story)


def test_a_stream_ends_soon_after_its_sign_in_though_no_fact_says_so(gm, wait):
    admit = Mock()

    async def story(follow):
        watching = await follow("ring", admit=admit)
        admit.side_effect = NotSignedIn("Signed out.", "sign in.")
        wait(seconds=15)
        await follow("ring")  # a newcomer has the frame made again, as play would
        assert await anext(watching, None) is None

    _with_broadcasts(gm, story)
