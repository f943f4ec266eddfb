import json

import pytest

from tests.support.requirements import ROOT

DATA = ROOT.parent / "shared" / "data"
IWGP = DATA / "iwgp-heavyweight.csv"
published_data = pytest.mark.skipif(not IWGP.exists(), reason="no IWGP history beside the repo")

HEAD = "champion,date,defenses\n"
TWO = HEAD + "Ace,2020-01-01,3\nBull,2020-06-01,1\n"


@pytest.fixture
def table(tmp_path):
    def write(text, encoding="utf-8"):
        (path := tmp_path / "lineage.csv").write_text(text, encoding)
        return path

    return write


def assert_as_published(gm):
    published = json.loads((DATA / "iwgp-heavyweight.expected.json").read_text("utf-8"))
    history = gm.json("title history IWGP --as-of 2014-06-12")
    keys = ("number", "won", "ended", "days", "defenses")
    assert [(r["holders"], r["reign"], *map(r.get, keys)) for r in history["reigns"]] == [
        ([r["holder"]], [r["reign"]], *map(r.get, keys)) for r in published["reigns"]
    ]
    assert [(v["vacated"], v["filled"]) for v in history["vacancies"]] == [
        (v["vacated"], v["filled"]) for v in published["vacancies"]
    ]
    keys = ("rank", "reigns", "days")
    assert {c["name"]: (c["defenses"], *map(c.get, keys)) for c in history["combined"]} == {
        c["holder"]: (c["defenses_from_reigns"], *map(c.get, keys)) for c in published["combined"]
    }


@published_data
def test_the_iwgp_history_is_as_published_before_and_after_a_needless_merge(either):
    either("title import IWGP", IWGP)
    assert_as_published(either)
    either("wrestler merge 'The Great Muta' 'Keiji Mutoh'")
    assert_as_published(either)


@published_data
def test_the_iwgp_history_is_as_published_with_the_alias_made_first(empty):
    empty.enter("Keiji Mutoh")
    empty("wrestler alias 'Keiji Mutoh' 'The Great Muta'")
    empty("title import IWGP", IWGP)
    assert_as_published(empty)


@published_data
def test_two_entries_merged_afterwards_are_as_published_and_a_new_import_adds_nothing(empty):
    empty.enter("Keiji Mutoh", "The Great Muta")
    assert "wrestler merge" in empty.tries("title import IWGP", IWGP).err
    empty("wrestler merge 'The Great Muta' 'Keiji Mutoh'")
    assert_as_published(empty)
    events = empty.events()
    empty("title import IWGP", IWGP)
    assert empty.events() == events


def test_a_preview_writes_nothing_and_an_import_is_one_operation(empty, table):
    before, file = (empty.events(), empty.reports()), table(TWO)
    assert empty.json("title import World --dry-run", file)["added"] == 2
    assert (empty.events(), empty.reports()) == before
    empty("title import World", file)
    after = empty.reports()
    empty("undo")
    assert empty.reports() == before[1]
    empty("redo")
    empty("rebuild")
    assert empty.reports() == after


def test_a_later_edition_adds_its_news_and_its_defenses_once(gm, table):
    gm("title import World", table(TWO))
    later = table(HEAD + "Ace,2020-01-01,3\nBull,2020-06-01,4\nVacant,2021-01-01,\nAce,2021-02-01,")
    report = gm.json("title import World", later)
    assert (report["added"], report["already_in"]) == (3, 1)
    assert gm.reigns() == [
        ("Ace", "2020-01-01", 3),
        ("Bull", "2020-06-01", 4),
        ("Ace", "2021-02-01", 0),
    ]
    events = gm.events()
    gm("title import World", later)
    gm("title import World", table(TWO))
    assert gm.events() == events


def test_a_belt_can_go_back_and_forth_in_a_day(gm, table):
    day = HEAD + "Ace,2020-01-01,\nBull,2020-01-01,\n"
    gm("title import World", table(day))
    gm("title import World", table(day + "Ace,2020-01-01,\n"))
    assert [name for name, *_ in gm.reigns()] == ["Ace", "Bull", "Ace"]


def test_a_reign_that_the_table_lacks_is_pointed_out(gm, table):
    gm("title import World", table(TWO))
    notes = gm.json("title import World", table(TWO.replace("06-01", "07-01")))["notes"]
    assert "Bull's reign from 2020-06-01" in notes[0]


def test_a_result_with_a_reigns_date_and_winner_is_its_match(gm, table):
    match = gm.result("2020-06-01", "Ace vs Bull", "Bull def. Ace", "--title World")
    for date in ("2020-07-01", "2020-08-01"):
        gm.result(date, "Bull vs Crow", "Bull def. Crow", "--title World")
    gm("title import World", table(TWO))
    assert gm.reigns() == [("Ace", "2020-01-01", 3), ("Bull", "2020-06-01", 2)]
    assert gm.json("title history World")["reigns"][1]["match"] == match


def test_a_vacancy_follows_the_champions_match_of_that_day(gm, table):
    gm("title import World", table(HEAD + "Ace,2020-01-01,\nHeld up,2020-02-01,\n"))
    gm.result("2020-02-01", "Ace vs Bull", "Ace def. Bull by DQ", "--title World")
    assert gm.reigns() == [("Ace", "2020-01-01", 1)]
    assert gm.json("title history World")["holders"] == []


def test_a_table_that_strands_a_later_match_needs_the_gms_word(gm, table):
    gm.result("2021-01-01", "Crow vs Duke", "Crow def. Duke", "--title World")
    assert "m1" in gm.refused("title import World", table(TWO))
    gm("title import World --later recount", table(TWO))
    assert [name for name, *_ in gm.reigns()] == ["Ace", "Bull"]


TAGS = """Team;Date
The Birds (Hawk and Owl);01.02.2020
Ace and Bull;01.03.2020
Old Birds (Owl (2) and Hawk (2));01.04.2020
The Pack (Ace, Crow and Wolf);11.04.2020
Deactivated;21.04.2020
"""


def test_a_tag_title_comes_with_its_teams(gm, table):
    report = gm.json("title import Tag", table(TAGS))
    assert report["new"]["teams"] == ["The Birds", "Old Birds", "The Pack"]
    history = gm.json("title history Tag")
    assert (history["tag"], history["retired"]) == (True, True)
    assert [(c["reigns"], c["days"]) for c in history["combined_teams"]] == [
        (2, 29 + 10),
        (1, 31),
        (1, 10),
    ]
    assert gm.json("title import Tag", table(TAGS))["added"] == 0


def test_teams_are_refused_for_a_singles_title(gm, table):
    assert "World is a singles title" in gm.refused("title import World", table(TAGS))


def test_the_flags_settle_the_date_order_and_the_encoding(empty, table):
    file = table("champion,date\n武藤,1/2/2020\n", "shift-jis")
    assert "--date-order" in empty.refused("title import W --encoding shift-jis", file)
    empty("title import W --encoding shift-jis --date-order mdy", file)
    assert empty.reigns("W") == [("武藤", "2020-01-02", 0)]


def test_our_own_history_reads_back_here_and_elsewhere(gm, empty, table):
    gm("title award World Ace")
    gm.result("2027-01-08", "Ace vs Bull", "Bull def. Ace", "--title World")
    gm.result("2027-01-15", "Bull vs Crow", "Bull def. Crow", "--title World")
    gm("title vacate World --date 2027-02-01")
    gm("title award World Duke --date 2027-02-08")
    file, events = table(gm("title history World --format csv")), gm.events()
    gm("title import World", file)
    assert gm.events() == events
    empty("title import World", file)
    assert empty.reigns() == gm.reigns()
    assert len(empty.json("title history World")["vacancies"]) == 1


def test_our_own_history_carries_interim_reigns_and_retirements(gm, empty, table):
    def spans(gm):
        history = gm.json("title history World")
        lines = (history["reigns"], history["interim_reigns"])
        return history["retired"], [
            [(r["holders"], r["won"], r["ended"]) for r in x] for x in lines
        ]

    gm("title award World Ace --date 2027-01-01")
    gm("title award World Bull --interim --date 2027-01-08")
    gm.result("2027-01-15", "Ace vs Bull", "Ace def. Bull", "--title World")
    gm("title retire World --date 2027-02-01")
    gm("title award World Duke --date 2027-03-01")
    gm("title award World Crow --interim --date 2027-03-08")
    gm("title retire World --date 2027-04-01")
    file, events = table(gm("title history World --format csv")), gm.events()
    gm("title import World", file)
    assert gm.events() == events
    assert empty.json("title import World", file)["notes"] == []
    assert spans(empty) == spans(gm)
    assert spans(empty) == (
        True,
        [
            [(["Ace"], "2027-01-01", "2027-02-01"), (["Duke"], "2027-03-01", "2027-04-01")],
            [(["Bull"], "2027-01-08", "2027-01-15"), (["Crow"], "2027-03-08", "2027-04-01")],
        ],
    )


def test_new_names_that_hold_commas_can_be_told_apart(empty, table):
    file = table(HEAD + '"Ace, Jr.",2020-01-01,0\nBull,2020-06-01,0\n')
    assert "2 wrestlers: Ace, Jr.; Bull" in empty("title import World", file)
