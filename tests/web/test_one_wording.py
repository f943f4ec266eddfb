"""After each kind of correction, every page says what the reports and the terminal say."""

import re

import pytest
from bs4 import BeautifulSoup

from tests.web import disputed
from tests.web.reading import broken_links

SHOWING_MATCHES = {
    "cards",
    "feuds",
    "index",
    "matches",
    "results",
    "teams",
    "tournaments",
    "wrestlers",
}
ENGINE_WORDS = re.compile(r"\b(?:m|x|c|w)\d+\b|stipulation|head to head|\bOperation\b", re.I)


def words(element):
    return " ".join(element.get_text().split())


def texts(element, selector):
    return [words(found) for found in element.select(selector)]


def soups(folder):
    files = (file for file in folder.rglob("*.html") if file.parent.name != "dice")
    return {
        file.relative_to(folder).as_posix(): BeautifulSoup(file.read_bytes(), "html.parser").main
        for file in files
    }


def check_match(shown, match, in_a_draw):
    """One appearance of a match on a page, against its JSON."""
    winners = match["result"]["winners"] if match["result"] else []
    everyone = [name for side in match["sides"] for name in side]
    picked_out = " ".join(texts(shown, ".won:not(.remark)")).replace("Aces", "Ace Duke")
    if shown.select(".sides, .told") or picked_out:  # a bracket stars its winner instead
        assert [name for name in everyone if re.search(rf"\b{name}\b", picked_out)] == winners
    notes = [note["text"] for note in match["notes"]]
    if in_a_draw:
        notes = [note.replace("counts for belts and brackets", "counts here") for note in notes]
    assert [remark for remark in texts(shown, ".remark") if remark != "To come"] == notes
    causes = [f"operation-{note['operation']}" for note in match["notes"] if note["operation"]]
    assert [link["href"].partition("#")[2] for link in shown.select(".remark + a")] == causes
    lost = [note["title"] for note in match["notes"] if note["kind"] == "not_at_stake"]
    counted = match["status"] != "void" or match["belts"]
    billed = [title for title in match["titles"] if title in " ".join(texts(shown, ".kicker"))]
    assert billed == [title for title in match["titles"] if counted and title not in lost]


def check_belts(pages, history):
    holders = " & ".join(history["holders"]) or "Vacant"
    for path in ("index.html", "titles.html"):
        (belt,) = (b for b in pages[path].select(".belt") if history["title"] in words(b.p))
        assert texts(belt, ".holder") == [holders]
    page = pages[f"titles/{history['title'].lower().replace(' ', '-')}.html"]
    assert texts(page, ".verdict")[0].removeprefix("Held by ") == holders
    rows = [row for row in page.select("#lineage tbody tr") if row.th]
    assert [(texts(row.th, "a[href*=wrestlers]"), texts(row, ".n")[-1]) for row in rows] == [
        (reign["holders"], str(reign["defenses"])) for reign in history["reigns"]
    ]


def check_tournament(page, report, printed):
    rounds = [round_ for round_ in report["rounds"] if round_["stage"] != "block"]
    fixtures = [fixture for round_ in rounds for fixture in round_["fixtures"]]
    assert [texts(box, ".through") for box in page.select(".fixture")] == [
        [fixture["winner"]] if fixture["winner"] else [] for fixture in fixtures
    ]
    assert texts(page, ".verdict b") == ([report["winner"]] if report["winner"] else [])
    for said in texts(page, ".remark, .rows > li:not(:has(div))"):
        assert said == "To come" or said in printed


@pytest.mark.parametrize("kind", disputed.CORRECTIONS)
def test_every_page_agrees_with_the_reports(built, tmp_path, kind):
    gm = built(disputed.contested)
    for command in disputed.CORRECTIONS[kind]:
        gm(command)
    gm("site", tmp_path)
    pages, listed = soups(tmp_path), " ".join(gm("match list").split())
    matches = {match["id"]: match for match in gm.json("match list")}

    met = set()
    for path, page in pages.items():
        for shown in page.select("[data-match]"):
            check_match(shown, matches[shown["data-match"]], path.startswith("tournaments/"))
            met.add(re.split(r"[/.]", path)[0])
        assert not ENGINE_WORDS.findall(page.get_text(" ")), path
    assert met == SHOWING_MATCHES
    assert all(note["text"] in listed for match in matches.values() for note in match["notes"])
    for history in gm.json("title list"):
        check_belts(pages, history)
    for report in gm.json("tournament list"):
        printed = gm("tournament show", report["name"])
        check_tournament(pages[f"tournaments/{report['name'].lower()}.html"], report, printed)
    assert broken_links(tmp_path) == []


@pytest.fixture(scope="module")
def pages(corrected_site):
    return soups(corrected_site)


@pytest.fixture
def league(built):
    return built(disputed.much_corrected)


def test_a_recount_takes_the_belt_out_of_later_matches_played_and_to_come(pages, league):
    (overturn,) = (op for op in league.json("history") if "Overturned m1" in op["summary"])
    for match, tense in (("m2", "wasn't"), ("m4", "isn't")):
        note = f"World Championship: not at stake, as its champion {tense} in the match"
        shown = pages["results.html"].select_one(f"[data-match={match}]")
        assert note in words(shown)
        assert not shown.select(".kicker")
        assert shown.a["href"] == f"corrections.html#operation-{overturn['operation']}"
    assert "Championship match" not in league("card show Finale")


@pytest.mark.parametrize("form", ["text", "markdown", "discord", "bbcode", "html"])
def test_a_championship_is_not_also_called_a_title(built, form):
    shown = built(disputed.contested)(f"card show c1 --format {form}")
    assert "World Championship match: Bull" in shown


def test_a_match_to_come_keeps_its_belt_while_an_earlier_one_could_bring_it(gm):
    gm("title award World Ace --date 2027-01-01")
    for day, sides in (("08", "Ace vs Bull"), ("15", "Bull vs Crow"), ("22", "Crow vs Duke")):
        gm(f"card new 'On {day}' --date 2027-01-{day}")
        gm(f"card book 'On {day}' --title World", sides)
    assert [match["notes"] for match in gm.json("match list")] == [[], [], []]
    gm("match record m1 'Ace def. Bull'")
    kinds = [match["notes"][0]["kind"] for match in gm.json("match list")]
    assert kinds == ["defended", "not_at_stake", "not_at_stake"]


def test_a_final_that_the_bracket_no_longer_leads_to_was_not_for_its_belt(built):
    gm = built(disputed.contested)
    gm(*disputed.CORRECTIONS["bracket recounted"])
    assert gm.json("match show m7")["belts"] == [{"title": "TV", "outcome": "not_at_stake"}]
    assert "as the bracket no longer leads to this match" in gm("match show m7")


def test_a_kept_bracket_says_why_its_star_and_its_result_differ(pages):
    box = pages["tournaments/cup.html"].select_one(".fixture")
    assert texts(box, ".through") == ["Ace"]
    assert "Duke def. Ace by disqualification" in words(box)
    assert "the result before its correction still counts here" in words(box)


def test_a_lineage_has_its_retirement_and_a_heading_its_interim_champion(pages):
    rows = texts(pages["titles/tv.html"], "#lineage tbody tr > :nth-child(2)")
    assert rows == ["Ace", "Retired", "Crow"]
    for path in ("index.html", "titles.html", "titles/world-championship.html"):
        assert "Interim champion Bull" in words(pages[path])
    assert "Interim World Championship" in words(pages["wrestlers/bull.html"].header)


def test_a_forfeit_does_not_pass_for_a_win(pages, league):
    page = pages["tournaments/league.html"]
    assert texts(page, ".grid .forfeit") == ["W*", "L*"]
    assert "Bull withdrawn" in words(page.table)
    assert "Ace vs Bull: to Ace by forfeit" in words(page)
    assert "Bull (withdrawn)" in league("tournament show League")


def test_a_ruling_gives_its_reason(gm, tmp_path):
    gm("tournament new Cup --type knockout Ace Bull")
    gm("tournament book Cup --from 2027-01-08")
    gm("match record m1 'Ace vs Bull - draw'")
    gm("tournament advance Cup Ace --reason 'A slip'")
    gm("undo")
    gm("tournament advance Cup Bull --reason 'More near falls'")
    gm("site", tmp_path)
    ruled = "Ace vs Bull: to Bull on the GM's ruling: More near falls"
    assert ruled in words(soups(tmp_path)["tournaments/cup.html"])
    assert ruled in gm("tournament show Cup")


@pytest.mark.parametrize(
    ("kind", "way"),
    [
        ("cage", "escaping the cage"),
        ("ladder", "climbing the ladder"),
        ("battle-royal", "last elimination"),
        ("iron-man --time-limit 5", "most falls"),
        ("singles", "special rules"),
    ],
)
def test_a_win_by_stipulation_says_what_it_was_and_reads_back(gm, tmp_path, kind, way):
    gm.result("2027-01-08", "Ace vs Bull", f"Ace def. Bull by {way}", f"--type {kind}")
    assert gm.json("match show m1")["line"] == "Ace def. Bull by stipulation"
    assert f"Ace def. Bull by {way}" in gm("card show c1")
    gm("site", tmp_path)
    shown = soups(tmp_path)
    assert texts(shown["matches/m1.html"], ".verdict") == [way.capitalize()]
    assert not [path for path, page in shown.items() if "stipulation" in words(page).lower()]
