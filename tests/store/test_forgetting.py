"""A view lets go of documents to keep its memory small, and no answer changes."""

from dataclasses import replace

import pytest

from league.actions.access import opened
from league.errors import StoreError
from league.projections import document_cache, rebuilding
from league.projections.matches import MATCHES
from tests.support.gm import writing


@pytest.fixture
def matches(demo, monkeypatch):
    """The cache of m1 to m18, which reads four at a time."""
    monkeypatch.setattr(document_cache, "_BATCH", 4)
    with opened(demo.location) as database, writing(database, dry_run=True) as work:
        yield work.view[MATCHES]


def test_each_gives_all_oldest_first_or_those_named_in_their_order(matches):
    assert [match.id for match in matches.each()] == [f"m{n}" for n in range(1, 19)]
    assert [match.id for match in matches.each(["m10", "m2"])] == ["m10", "m2"]


def test_each_refuses_to_pass_over_a_document_that_is_missing(matches):
    with pytest.raises(StoreError, match="m99 is missing"):
        list(matches.each(["m10", "m99"]))


def test_each_keeps_only_what_was_held_already(matches):
    held = matches["m1"]
    first, second, *_ = matches.each()
    assert matches["m1"] is first is held
    assert matches["m2"] == second
    assert matches["m2"] is not second


def test_changes_made_along_the_way_are_kept(matches):
    for match in matches.each():
        matches.put(replace(match, take=7))
        if match.id == "m6":
            matches.forget()
    matches.forget()
    assert [match.take for match in matches.all()] == [7] * 18
    assert {match.take for match in matches.before.values()} == {1}


@pytest.mark.parametrize("held", [1, 7])
def test_folding_gives_the_same_however_often_it_forgets(demo, monkeypatch, held):
    demo("match void m6 --reason test --later recount")
    demo("wrestler rename 'Iron Anvil' Anvil --date 2027-01-10")
    demo("card edit c1 --date 2027-01-09")
    past = [f"{report} --as-of 2027-01-15" for report in ("standings", "title history World")]
    before = [demo.json(report) for report in past]
    monkeypatch.setattr(rebuilding, "HELD", held)
    assert demo.json("verify --quick")["ok"]
    assert [demo.json(report) for report in past] == before
