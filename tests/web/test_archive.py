"""A long list is cut into pages, which between them leave nothing out."""

import pytest
from bs4 import BeautifulSoup

from tests.web.accessibility import serious_faults
from tests.web.reading import broken_links, visiting

MONTHS = [(2027 + month // 12, month % 12 + 1) for month in range(28)]


def long_years(gm):
    """A card a month, on which the belt changes hands and a team wins."""
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke")
    gm("title new World")
    gm("team new Birds Ace Crow")
    gm("xp award Ace 1 --reason Debut")
    for number, (year, month) in enumerate(MONTHS, start=1):
        winner, loser = ("Ace", "Bull") if number % 2 else ("Bull", "Ace")
        gm(f"card new 'Night {number}' --date {year}-{month:02}-01")
        gm(f"card book c{number} 'Ace & Crow vs Bull & Duke'")
        gm(f"card book c{number} 'Ace vs Bull' --title World --force")
        gm(f"match record m{2 * number - 1} 'Ace & Crow def. Bull & Duke'")
        gm(f"match record m{2 * number} '{winner} def. {loser}'")
    gm("xp award Ace 2 --reason Late")


@pytest.fixture(scope="module")
def long_site(built, tmp_path_factory):
    built(long_years)("site", folder := tmp_path_factory.mktemp("long"))
    return folder


def read(folder, path):
    return BeautifulSoup((folder / path).read_text("utf-8"), "html.parser")


def its_pages(folder, path):
    """The pages that a page's list is cut into, oldest first."""
    links = read(folder, path).select("nav .rounds a")
    return [read(folder, link["href"].removeprefix("../")) for link in reversed(links)]


def matches_on(page):
    return [int(row["data-match"][1:]) for row in reversed(page.select("[data-match]"))]


@pytest.mark.parametrize(
    ("path", "every", "latest", "by_year"),
    [
        ("results.html", range(2, 57, 2), 26, [12, 12, 4]),
        ("wrestlers/ace.html", range(1, 57), 15, [24, 24, 8]),
        ("teams/birds.html", range(1, 57, 2), 15, [12, 12, 4]),
    ],
)
def test_the_latest_are_shown_and_each_year_has_its_own(long_site, path, every, latest, by_year):
    assert matches_on(read(long_site, path)) == list(every)[-latest:]
    years = [matches_on(page) for page in its_pages(long_site, path)]
    assert list(map(len, years)) == by_year
    assert [match for year in years for match in year] == list(every)


def test_xp_from_before_any_date_is_in_the_first_year(long_site):
    first, second, last = (page.get_text() for page in its_pages(long_site, "wrestlers/ace.html"))
    assert ("Debut" in first, "XP ledger" in second, "Late" in last) == (True, False, True)


def test_a_careers_figures_count_the_matches_that_are_not_shown(long_site):
    figures = read(long_site, "wrestlers/ace.html").select(".figures dd")
    assert [figure.get_text() for figure in figures[:2]] == ["14-14-0", "28-0-0"]


def test_a_lineage_is_cut_by_its_reigns_numbers(long_site):
    def reigns(page):
        return [int(cell.get_text()) for cell in page.select("#lineage td:first-child")]

    assert reigns(read(long_site, "titles/world.html")) == list(range(4, 29))
    parts = map(reigns, its_pages(long_site, "titles/world.html"))
    assert list(parts) == [list(range(1, 26)), [26, 27, 28]]


def test_every_link_leads_somewhere_and_the_server_has_the_same_pages(built, long_site):
    assert broken_links(long_site) == []
    with visiting(built(long_years)) as client:
        for file in (long_site / "archive").iterdir():
            assert client.get(f"/archive/{file.name}").content == file.read_bytes()
        for stem in ("results-2026", "w1-2030", "w9-2027", "t1-0", "t1-3", "results", "-"):
            assert client.get(f"/archive/{stem}.html").status_code == 404


def test_an_old_link_to_a_year_lands_on_the_way_to_it(built):
    gm = built(long_years)
    gm("card new Early --date 2020-01-01")
    with visiting(gm) as client:
        page = BeautifulSoup(client.get("/results.html").text, "html.parser")
    assert page.select_one("#year-2020")["href"] == "archive/results-2020.html"
    assert [len(page.select(f"#year-{year}")) for year in (2027, 2028, 2029)] == [1, 1, 1]


def test_axe_finds_no_serious_fault(tab, long_site):
    page = tab(viewport={"width": 320, "height": 700})
    for stem in ("results-2029", "w1-2029", "g1-2029", "t1-2"):
        page.goto((long_site / f"archive/{stem}.html").as_uri())
        assert serious_faults(page) == [], stem
