"""Importing in the browser: send a file, steer it, preview it and confirm it."""

from base64 import b64decode

import pytest

from league.formats import limits
from tests.formats.files import xlsx
from tests.support.gm import ROSTER
from tests.web.people import Page, serving

RESULTS = "gm/import/results"
TABLE = "date,winner,loser,finish\n2027-01-08,Ace,Bull,sub\n"


@pytest.fixture
def served(gm):
    with serving(gm) as served:
        yield served


@pytest.fixture
def office(served):
    return served.join("Alex", "--gm")


def upload(page, data, name="results.csv", **typed):
    fields = page.filled("Read it", **typed)
    del fields["file"]
    sent = page.person.client.post(page.path, data=fields, files={"file": (name, data)})
    return Page(page.person, sent)


def lines(gm):
    return [match["line"] for card in gm.json("card list") for match in card["matches"]]


def test_pasted_results_are_shown_previewed_and_imported_once(gm, office):
    page = office.open("gm").follow("Import").follow("Past results")
    before = gm.events()
    page = page.do("Read it", pasted="Night, 2027-01-08\r\nÉlan beat <b Bull by DQ")
    assert "Line 2 2027-01-08, Night: Élan def. <b Bull by disqualification" in page.text
    assert gm.events() == before
    assert "1 row: 1 added." in page.do("Import it").text
    page.do("Import it")
    assert lines(gm) == ["Élan def. <b Bull by disqualification"]
    assert gm.json("history")[-1]["actor"] == "Alex"


def test_a_workbooks_sheet_and_columns_are_chosen_from_menus(gm, office):
    book = xlsx([["Notes"]], [["Day", "Up", "Down"], ["8/1/2027", "Ace", "Bull"]])
    page = upload(office.open(RESULTS), book.data, book.name)
    assert page.status == 400
    page = page.press("Read it", sheet="Sheet2")
    page = page.press("Read it", column_date="Day", column_winner="Up", column_loser="Down")
    assert "8/1/2027" in page.soup.select_one(".fault").get_text()
    assert not page.soup.select_one("[name=date_order]").find_parent("details")
    page.do("Read it", date_order="8 January").do("Import it")
    assert [(m["date"], m["line"]) for m in gm.json("match list")] == [
        ("2027-01-08", "Ace def. Bull by pinfall")
    ]


def test_the_menu_that_a_refusal_asks_for_is_not_folded_away(office):
    page = office.open(RESULTS).press("Read it", pasted=TABLE.replace("date", "When"))
    assert not page.soup.select_one("[name=column_date]").find_parent("details")
    assert page.soup.select_one("[name=column_rules]").find_parent("details")


@pytest.mark.parametrize(
    "text", ["No.\tResults\tTimes\n1\tAce defeated Bull\t9:10", "Ace def. Bull"]
)
def test_results_with_no_date_are_given_their_day(gm, office, text):
    page = office.open(RESULTS).press("Read it", pasted=text)
    page.do("Read it", day="2027-03-05").do("Import it")
    assert [card["date"] for card in gm.json("card list")] == ["2027-03-05"]


def test_a_menu_changed_after_the_preview_is_previewed_before_it_is_saved(gm, office):
    page = office.open(RESULTS).do("Read it", pasted=TABLE)
    page = page.do("Import it", column_finish="Leave it out")
    assert "has changed since your preview" in page.text
    assert lines(gm) == []
    page = office.send(RESULTS, page.filled("Import it") | {"_again": "true"})
    assert lines(gm) == []
    page.do("Import it")
    assert lines(gm) == ["Ace def. Bull by pinfall"]


def test_each_doubtful_word_is_asked_about_and_its_answer_kept(gm, office):
    rows = "2027-01-08,Ace,Crow,curfew\n2027-01-08,Duke,B.U.L.L,pin"
    page = office.open(RESULTS).press("Read it", pasted=TABLE + rows)
    finish, name = (c["name"] for c in page.soup.select("[name^=finish_], [name^=name_]"))
    page = page.press("Read it", **{finish: "draw"})
    page.do("Read it", **{name: "Bull"}).do("Import it")
    assert lines(gm)[1:] == ["Ace vs Crow - draw", "Duke def. Bull by pinfall"]


def test_rows_set_aside_come_back_to_download_or_to_correct(gm, office):
    page = office.open(RESULTS).press("Read it", pasted=TABLE + ",Crow,Crow,pin")
    assert "Line 3: Crow is in this match twice." in page.text
    page = page.do("Read it", set_aside=True).do("Import it")
    download = b64decode(page.soup.select_one("a[download]")["href"].partition(",")[2])
    left = page.soup.select_one("[name=pasted]").get_text()
    assert download.decode("utf-8-sig") == left
    page.do("Read it", pasted=left.replace("Crow,Crow", "Crow,Duke")).do("Import it")
    assert lines(gm) == ["Ace def. Bull by submission", "Crow def. Duke by pinfall"]


def test_a_lineage_that_strands_a_match_asks_what_becomes_of_it(gm, office):
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull", "--title World")
    page = office.open("gm/import/lineage")
    page = page.do("Read it", title="World", pasted="Champion\tDate\nCrow\t2026-03-07")
    assert "2026-03-07: Crow" in page.text
    assert "What becomes of those later matches?" in page.text
    page.do("Import it", later="recount")
    assert gm.reigns() == [("Crow", "2026-03-07", 0)]


def test_a_roster_is_uploaded_and_its_encoding_chosen(gm, office):
    upload(office.open("gm/import/roster"), ROSTER.read_bytes()).do("Import it")
    page = upload(office.open("gm/import/roster"), "name\nИван".encode("cp1251"))
    page = page.do("Import it", encoding="Cyrillic")
    page.do("Import it")
    assert {"Iron Anvil", "Иван"} <= {wrestler["name"] for wrestler in gm.json("wrestler list")}


def test_one_file_is_needed(office):
    page = office.open(RESULTS)
    assert "There is nothing to read." in page.press("Read it").text
    assert "Reading results.csv." in upload(page, TABLE.encode(), pasted="left over").text
    assert "The file is empty." in upload(office.open("gm/import/roster"), b"").text


def test_a_file_at_the_limit_comes_back_from_its_preview_and_a_larger_is_refused(gm, office):
    page = "<table><tr><td>date<td>result<tr><td>2027-01-08<td>Ace def. Bull</table><!--"
    full = page.ljust(limits.BYTES.most - 3).encode() + b"-->"
    assert "more than 10 MB" in upload(office.open(RESULTS), full + b" ").text
    upload(office.open(RESULTS), full).do("Import it")
    assert lines(gm) == ["Ace def. Bull by pinfall"]


def test_only_a_gm_may_import(gm, served, office):
    fields = office.open(RESULTS).do("Read it", pasted=TABLE).filled("Import it")
    assert served.join("Sam").send(RESULTS, fields).status == 403
    assert served.visitor().send(RESULTS, fields).status == 401
    assert lines(gm) == []
