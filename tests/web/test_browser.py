"""The site in a real Chromium."""

import json
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from league.web.sitemap import FOLDERS, FRONT
from tests.web import leagues
from tests.web.accessibility import SMALL_PHONE, serious_faults

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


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
        for screen in (DESKTOP, SMALL_PHONE):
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
    full("match unbook m18")
    page.goto(f"{served}matches/m18.html")
    expect(page.get_by_text("It is off the card.")).to_be_visible()
    assert serious_faults(page) == []
    full("undo")
    expect(page.get_by_text("To come")).to_be_visible()
    full("match unbook m18")
    expect(page.get_by_text("It is off the card.")).to_be_visible()


def test_axe_finds_no_serious_fault_on_any_kind_of_page(tab, site, corrected_site):
    # The shortest page of each kind is the quickest to check.
    kinds = ((site / folder).glob("*.html") for folder in FOLDERS if folder != "archive")
    files = [min(kind, key=lambda file: file.stat().st_size) for kind in kinds]
    files += (site / f"{stem}.html" for stem in FRONT if stem != "corrections")
    corrected = ("corrections", "matches/m3", "tournaments/cup", "tournaments/league")
    files += (corrected_site / f"{stem}.html" for stem in corrected)
    page, found = tab(), {}
    for file in files:
        page.goto(file.as_uri())
        found[f"{file.parent.name}/{file.name}"] = serious_faults(page)
    assert {path: faults for path, faults in found.items() if faults} == {}


def test_the_check_notices_what_is_too_wide_unnamed_or_too_faint_in_the_dark(tab):
    page = tab()
    page.set_content(
        "<html lang=en><title>Faulty</title><style>body { margin: 0; background: #fff }"
        "@media (prefers-color-scheme: dark) { body { background: #111 } }</style>"
        "<p style='width: 400px'>Words</p><input>"
    )
    faults = [fault.partition(":")[0] for fault in serious_faults(page)]
    assert faults == ["it scrolls sideways by 80 px", "color-contrast in dark", "label in light"]


@pytest.mark.parametrize(
    ("start", "row", "end"),
    [
        ("cards/c1", ".bout", "matches/m1"),
        ("results", ".rows > li:has([data-match=m1])", "cards/c1"),
        ("index", ".belt", "titles/world-championship"),
        ("standings", "tbody tr", "wrestlers/ace"),
        ("roster", ".tiles > li", "wrestlers/ace"),
        ("teams/aces", ".rows > li", "matches/m3"),
        ("tournaments/cup", ".fixture", "matches/m5"),
    ],
)
def test_a_thumb_can_tap_the_far_corner_of_a_row(tab, corrected_site, start, row, end):
    page = tab(viewport=SMALL_PHONE, java_script_enabled=False)
    page.goto((corrected_site / f"{start}.html").as_uri())
    box = (first := page.locator(row).first).bounding_box()
    assert box["height"] >= 44
    first.click(position={"x": box["width"] - 12, "y": box["height"] - 8})
    expect(page).to_have_url((corrected_site / f"{end}.html").as_uri())


def test_on_a_phone_the_results_come_before_the_belts(tab, corrected_site):
    page = tab(viewport=SMALL_PHONE)
    page.goto((corrected_site / "index.html").as_uri())
    expect(page.locator(".bout").first).to_be_in_viewport()
    assert (
        page.locator(".bout").last.bounding_box()["y"] < page.locator(".belts").bounding_box()["y"]
    )


@pytest.mark.parametrize("start", ["matches/m3", "dice/m3-1"])
def test_by_keyboard_from_a_rounds_story_to_its_dice_and_back(tab, corrected_site, start):
    page = tab(viewport=SMALL_PHONE, java_script_enabled=False)
    page.goto((corrected_site / f"{start}.html").as_uri())
    page.get_by_role("link", name="The dice of round 3").press("Enter")
    expect(page.get_by_role("heading", name="Round 3", exact=True)).to_be_in_viewport()
    page.get_by_role("link", name="The story of round 3").press("Enter")
    expect(page.get_by_role("link", name="The dice of round 3")).to_be_in_viewport()


def test_no_contests_are_shown_on_a_phone_once_there_are_any(tab, gm, tmp_path):
    gm("season start One --date 2027-01-01 --points no-contest=1")
    gm.result("2027-01-08", "Ace vs Bull", "Ace vs Bull - no contest")
    gm("site", tmp_path)
    page = tab(viewport=SMALL_PHONE)
    page.goto((tmp_path / "standings.html").as_uri())
    cells = page.locator("tbody tr").first.locator("td:visible")
    assert cells.all_text_contents() == ["1", "0", "0", "0", "1", "1"]


def test_search_finds_what_the_command_line_would(tab, gm, tmp_path):
    gm('wrestler new "Sean O\'Malley" --player Dana')
    gm("wrestler new 'Bjørn Weiß'")
    gm("team new Wreckers Ace Bull")
    gm("team edit Wreckers --name Demolition")
    gm("site", tmp_path)
    page = tab()
    page.goto((tmp_path / "search.html").as_uri())
    for typed, name in {
        "O’Malley": "Sean O'Malley",
        "dana": "Sean O'Malley",
        "BJØRN weiß": "Bjørn Weiß",
        "the world title": "World",
        "wreckers": "Demolition",
    }.items():
        page.get_by_role("searchbox").fill(typed)
        assert page.locator(".index li:visible > a").all_text_contents() == [name]
