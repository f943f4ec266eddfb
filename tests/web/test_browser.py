"""The site in a real Chromium."""

import json
import os
import shutil
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.support.requirements import missing
from tests.web import leagues

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
PATIENCE_MS = 30_000


@pytest.fixture(scope="module")
def browser():
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, filter(None, names))), None)
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=program)
        except Error:
            if program:
                raise
            missing(
                "There is no Chromium. Install it (apt install chromium), run `playwright install "
                "chromium`, or give its path in CHROMIUM."
            )
        expect.set_options(timeout=PATIENCE_MS)
        yield chromium
        chromium.close()


@pytest.fixture
def tab(browser):
    """Opens a tab. The test fails if any tab logs an error, fails a request or shows a dialog."""
    faults, contexts = [], []

    def open_tab(**options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        return page

    yield open_tab
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def hosted(site):
    """The site under a sub-path, on a plain file server."""
    handler = partial(SimpleHTTPRequestHandler, directory=site.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/{site.name}/"
        server.shutdown()


@pytest.fixture
def served(full):
    command = [sys.executable, "-m", "league_cli", "--db", full.location, "--json", "serve"]
    with subprocess.Popen([*command, "--port", "0"], stdout=subprocess.PIPE) as server:
        try:
            yield json.loads(server.stdout.readline())["url"]
        finally:
            server.terminate()


@pytest.mark.parametrize(("screen", "scripts"), [(PHONE, True), (DESKTOP, True), (PHONE, False)])
def test_from_the_home_page_to_a_disputed_roll(tab, hosted, full, screen, scripts):
    step = next(s for s in full.json("match audit m1")["steps"] if s["round"] == 2)
    roll = step["rolls"][0]
    page = tab(viewport=screen, java_script_enabled=scripts)
    page.goto(hosted)
    for link in ("Results", "Week 1", "Disqualification", "The dice of round 2"):
        assert page.evaluate(OVERFLOW) == 0
        if link == "The dice of round 2":
            expect(page.get_by_text(leagues.DISPUTE)).to_be_visible()
        page.get_by_role("link", name=link).first.click()
        page.wait_for_load_state()
    expect(page.get_by_role("heading", name="Round 2", exact=True)).to_be_in_viewport()
    page.locator("#round-2 li a").first.click()
    expect(page).to_have_url(f"{hosted}dice/m1-1.html#die-{roll['n']}")
    expect(page.locator(":target")).to_contain_text(f"{roll['face']} + Agility")
    expect(page.locator(":target")).to_contain_text(f"= {roll['total']}")


@pytest.mark.parametrize("which", ["site", "trapped_site"])
def test_no_kind_of_page_scrolls_sideways_or_leaves_its_folder(tab, request, which):
    folder, page, asked = request.getfixturevalue(which), tab(), []
    page.on("request", lambda sent: asked.append(sent.url))
    # The longest page of each kind is the likeliest to overflow.
    kinds = (kind.glob("*.html") for kind in folder.iterdir() if kind.is_dir())
    longest = (max(kind, key=lambda file: file.stat().st_size, default=None) for kind in kinds)
    for file in (*folder.glob("*.html"), *filter(None, longest)):
        page.goto(file.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)")
        for screen in (DESKTOP, PHONE):
            page.set_viewport_size(screen)
            assert page.evaluate(OVERFLOW) == 0, (file.name, screen)
    assert all(url.startswith(folder.as_uri()) for url in asked)


def test_search_by_keyboard_finds_an_alias_without_its_accent(tab, site):
    page = tab()
    page.goto((site / "search.html").as_uri())
    page.keyboard.type("HALCON de oro")
    expect(page.get_by_role("status")).to_have_text("1 found.")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("El Halcon")


def test_a_wrestlers_page_prints_as_the_sheet(tab, site):
    page = tab()
    page.goto((site / "wrestlers/iron-anvil.html").as_uri())
    page.emulate_media(media="print")
    expect(page.get_by_text("Anvil Drop")).to_be_visible()
    assert page.locator("h2:visible").all_text_contents() == ["The sheet"]
    assert page.locator("nav:visible").count() == 0


def test_the_paper_is_light_or_dark_as_the_reader_prefers(tab, site):
    def brightness(scheme):
        page = tab(color_scheme=scheme)
        page.goto((site / "index.html").as_uri())
        return int(
            page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]")
        )

    assert brightness("dark") < 50 < 200 < brightness("light")


def test_a_match_in_progress_keeps_itself_up_to_date(tab, served, full):
    assert served.startswith("http://127.0.0.1:")
    page = tab(viewport=PHONE)
    page.goto(f"{served}matches/m17.html")
    expect(page.get_by_text("Waiting for Iron Anvil")).to_be_visible()
    assert page.evaluate(OVERFLOW) == 0
    full("match ruling m17 damage 'Doc Sly' 7 --reason 'A loose turnbuckle'")
    expect(page.get_by_text("A loose turnbuckle").first).to_be_visible()
    full("match run m17")
    expect(page.get_by_role("link", name="See every roll")).to_be_visible()
