"""PCCS bouts, as a GM and a visitor meet them."""

import re
import shutil

import pytest

from tests.stored.samples import STORED
from tests.support.gm import Gm
from tests.web.reading import pages_in


def escape_bonus(gm):
    rule = next(rule for rule in gm.json("rules show") if rule["key"] == "escape_bonus")
    return rule["value"], rule["default"]


def played_with(gm):
    """The bonus that a bout begun now has at its bell."""
    gm.enter("Ivo", "Bo")
    gm("card new Shoot --date 2031-01-03")
    match = gm.json("card book Shoot 'Ivo vs Bo' --rules pccs")["id"]
    gm(f"match start {match} --dice table")
    [(bell,)] = gm.sql(f"SELECT data FROM events WHERE stream = '{match}/1' AND type = 'bell.rung'")
    return int(re.search(r'"escape_bonus":(\d+)', bell)[1])


@pytest.fixture
def old(tmp_path):
    return Gm(shutil.copyfile(STORED / "0001" / "league.db", tmp_path / "old.db"))


def test_a_new_league_plays_the_authors_table(empty):
    assert (escape_bonus(empty), played_with(empty)) == ((0, 0), 0)


def test_an_older_league_keeps_its_eased_escapes_even_when_restored(old, tmp_path):
    old("export", tmp_path / "log.jsonl")
    restored = Gm(tmp_path / "restored.db")
    restored("restore", tmp_path / "log.jsonl")
    assert (escape_bonus(restored), played_with(restored)) == ((2, 2), 2)


def test_an_older_league_can_take_up_the_authors_table(old):
    old("rules set escape_bonus 0")
    assert (escape_bonus(old), played_with(old)) == ((0, 2), 0)


def test_a_knockout_is_told_with_its_terms_explained_and_the_loser_at_nothing(empty, tmp_path):
    for name in ("Ivo", "Bo"):
        empty(f"wrestler new {name} --figure sl=6 --figure ca=4 --figure will=12")
    empty("card new Shoot --date 2031-01-03")
    empty("card book Shoot 'Ivo vs Bo' --rules pccs")
    empty("match start m1 --dice table")
    empty("match ruling m1 damage Bo 20 sp --reason Chair")
    empty("match answer m1 1")
    audit = empty("match audit m1")
    assert "KV left: Ivo (36), Bo (0)" in audit
    assert "left left" not in audit
    empty("site", tmp_path / "site")
    pages = pages_in(tmp_path / "site")
    for text in (audit, pages["matches/m1.html"].text, pages["dice/m1-1.html"].text):
        assert all(term in text for term in ("Knockout Value", "Physical damage", "Shock points"))
    assert "<td>36<td>0<td>" in (tmp_path / "site/matches/m1.html").read_text(encoding="utf-8")
