"""What the pages say."""

import re

import pytest

from tests.web import leagues
from tests.web.reading import Html, broken_links, files_in, links_in, pages_in, visiting


@pytest.mark.parametrize("which", ["site", "trapped_site"])
def test_every_link_is_relative_and_leads_somewhere(which, request):
    assert broken_links(request.getfixturevalue(which)) == []


def test_every_page_can_be_reached_from_home(site):
    pages, reached = pages_in(site), {"index.html"}
    links = {(source, path) for source, path, _ in links_in(pages) if path in pages}
    while more := {path for source, path in links if source in reached} - reached:
        reached |= more
    assert reached == set(pages)


def test_a_league_with_nothing_in_it_has_a_site(empty, tmp_path):
    empty("site", tmp_path)
    assert broken_links(tmp_path) == []
    assert "The first bell has yet to ring." in pages_in(tmp_path)["index.html"].text


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("index.html", "Tag Team title"),
        ("index.html", "Standings: Season One"),
        ("wrestlers/iron-anvil.html", "Strength 9"),
        ("wrestlers/iron-anvil.html", "A fine promo 15 Jan 2027 +2"),
        ("wrestlers/iron-anvil.html", "Feud: Bad Blood"),
        ("cards/c2.html", "Anvil signs without reading a word."),
        ("cards/c2.html", "Dana's word purple moose"),
        ("cards/c2.html", "The Wreckers: Iron Anvil & Big Tom"),
        ("feuds/f2.html", "Contract signing"),
        ("matches/m1.html", leagues.DISPUTE),
        ("matches/m3.html", "Void"),
        ("matches/m8.html", "KV left by phase"),
        ("matches/m10.html", "no dice to show"),
        ("dice/m2-1.html", "This is take 1 of 2."),
        ("titles/tag-team.html", "Combined reigns by team"),
        ("tournaments/the-anvil-cup.html", "Won by Big Tom"),
        ("tournaments/winter-league.html", "1 Big Tom W W 2 El Halcon L W 3 Iron Anvil L L"),
        ("rules.html", "2 usually 3"),
        ("records.html", "Longest winning streaks"),
        ("bowl.html", "Reavers 2 to Dwarf Giants 1"),
        ("bowl/characters/sam-spiker.html", "Role-playing skills Criminology"),
        ("bowl/episodes/bt1-1.html", "4Sam Spiker, a die for a skill check typed by GM"),
    ],
)
def test_a_page_shows_what_the_gm_entered(site, path, words):
    assert words in Html((site / path).read_text("utf-8")).text


def test_the_dice_page_has_every_die_of_the_log(full, client):
    logged = full.json("log --match m4 --type die.rolled")
    shown = re.findall(r"href=#die-(\d+)>(\d+)<", client.get("/dice/m4-1.html").text)
    assert shown == [(str(e["data"]["n"]), str(e["data"]["face"])) for e in logged]


def test_the_charts_table_has_the_endurance_that_each_round_ended_on(full, client):
    ended = {step["round"]: step["endurance"] for step in full.json("match audit m4")["steps"]}
    rows = re.findall(r"<tr><td>(\d+)<td>(\d+)<td>(\d+)<", client.get("/matches/m4.html").text)
    assert [tuple(map(int, row)) for row in rows] == [(n, *e.values()) for n, e in ended.items()]


def test_a_timeline_gives_each_reign_its_share_of_the_days(gm):
    gm("title award World Ace --date 2020-01-01")
    gm("title award World Bull --date 2020-01-26")
    gm("wrestler injure Crow --date 2020-04-10")  # day 100
    with visiting(gm) as client:
        page = Html(client.get("/titles/world.html").text)
    bars = [(given["x"], given["width"]) for tag, given in page.tags if tag == "rect"]
    assert bars == [("0.0%", "25.0%"), ("25.0%", "75.0%")]


def test_corrections_are_listed_with_their_reasons_and_the_head_hash(full, client):
    full("match overturn m4 --reason Oops", "{} def. {}".format(*leagues.losers_first(full, "m4")))
    full("undo")
    listed = client.get("/api/corrections").json()["corrections"]
    assert [(c["matches"], c["undone"]) for c in listed] == [
        (["m4"], False),
        (["m4"], True),
        (["m3"], False),
        (["m2"], False),
        (["m1"], False),
    ]
    page = Html(client.get("/corrections.html").text).text
    assert leagues.DISPUTE in page
    assert full.json("log --limit 1")[0]["hash"] in page


def test_hostile_names_stay_text(trapped_site):
    pages = pages_in(trapped_site)
    for path, page in pages.items():
        scripts = [given for tag, given in page.tags if tag == "script"]
        assert scripts == ([{"defer": None, "src": "assets/search.js"}] * (path == "search.html"))
        assert leagues.MARKUP in page.text
    assert all(name in pages["roster.html"].text for name in leagues.HOSTILE)


def test_hostile_names_make_safe_file_names(trapped_site):
    assert list(trapped_site.parent.iterdir()) == [trapped_site]
    names = [p for p in files_in(trapped_site) if p.startswith("wrestlers/")]
    assert len(names) == len(leagues.HOSTILE)
    assert all(re.fullmatch(r"wrestlers/[a-z0-9-]{1,80}\.html", name) for name in names)
    assert "wrestlers/con.html" not in names


def test_a_match_that_awaits_its_first_die_has_its_pages(gm, tmp_path):
    gm("card new One --date 2027-01-08")
    gm("card book c1 'Ace vs Bull'")
    gm("match start m1 --dice table")
    gm("site", tmp_path)
    assert broken_links(tmp_path) == []
    assert "to roll a d10" in pages_in(tmp_path)["matches/m1.html"].text


def test_a_take_that_was_undone_is_still_one_link_from_its_match(gm):
    gm("card new One --date 2027-01-08")
    gm("card book c1 'Ace vs Bull' --time-limit 3")
    gm("match run m1")
    gm("undo")
    with visiting(gm) as client:
        assert "../dice/m1-1.html" in Html(client.get("/matches/m1.html").text).values("href")
        assert "Take 1, undone" in Html(client.get("/dice/m1-1.html").text).text


def test_a_die_that_was_tampered_with_is_called_out(demo):
    demo.tamper(
        """UPDATE events SET data = replace(data, '"face":', '"face":' || '1') WHERE position = """
        "(SELECT min(position) FROM events WHERE type = 'die.rolled')"
    )
    with visiting(demo) as client:
        assert "The record does not hold up." in client.get("/dice/m1-1.html").text
        assert "The record does not hold up." not in client.get("/dice/m2-1.html").text


def test_a_team_is_billed_by_name_and_its_page_lists_its_matches(site):
    assert "../teams/the-wreckers.html" in _links(site, "matches/m9.html")
    listed = [link for link in _links(site, "teams/the-wreckers.html") if "matches/" in link]
    assert listed == ["../matches/m9.html"]  # and none of its members' singles


def test_brackets_in_a_name_are_not_taken_for_a_team_or_a_manager(gm):
    gm.enter("Ace(II)")
    gm("card new One --date 2027-01-08")
    gm("card book c1 'Ace(II) vs Bull'")
    gm("card book c1 'Crow (w/ Duke) vs Ace'")
    with visiting(gm) as client:
        text = Html(client.get("/cards/c1.html").text).text
    assert text.count("Ace(II)") == 1
    assert "Crow, with Duke" in text


def test_every_page_leads_to_blood_bowl_only_in_a_league_that_plays_it(site, trapped_site):
    assert "../bowl.html" in _links(site, "cards/c1.html")
    assert "../bowl.html" not in _links(trapped_site, "cards/c1.html")


def test_a_fighter_who_is_a_whole_side_is_not_introduced_as_its_member(full, client):
    full("bowl character npc Grum --team Reavers --race orc")
    full("bowl episode start Reavers")
    full("bowl fight start 'Grum vs Sam Spiker' --dice table")
    text = Html(client.get("/bowl/fights/bf2.html").text).text
    assert "Grum Their own standing Sam Spiker Reavers standing" in text
    story = full("bowl fight show bf2")
    assert "Reavers: Sam Spiker" in story
    assert "Grum: Grum" not in story


def test_standing_orders_and_a_seals_warning_are_in_plain_words(gm):
    gm("wrestler edit Ace --tactics cover=finisher --tactics favourite=body_blow,power")
    gm("card new One --date 2027-01-08")
    gm("card book c1 'Crow vs Duke'")
    gm("card commit c1")
    gm("card word c1 moose --by Dana")
    gm("card book c1 'Ace vs Bull'")
    with visiting(gm) as client:
        sheet, card = (
            Html(client.get(f"/{p}.html").text).text for p in ("wrestlers/ace", "cards/c1")
        )
    assert "When to go for a pin: only after a finisher" in sheet
    assert "The moves to use most: Body Blows, Power Attacks" in sheet
    assert "Ace vs Bull was booked or changed after the first word" in card


def test_a_pccs_fighter_has_a_sheet_without_the_six_attributes(gm):
    gm("wrestler new Ivo --figure sl=6 --figure will=12")
    with visiting(gm) as client:
        text = Html(client.get("/wrestlers/ivo.html").text).text
    assert "The sheet Figures sl: 6 will: 12" in text
    assert "Endurance" not in text


def _links(site, path):
    return Html((site / path).read_text("utf-8")).values("href")
