"""Editing a segment or a title changes it where it stands."""

import pytest

from league.projections.cards import CARDS, SEGMENTS
from league.promotion.cards import START, Segment, SegmentAdded, SegmentEdited
from league.promotion.titles import TitleEdited
from tests.promotion.office import jan, opened


@pytest.fixture
def office():
    with opened() as office:
        yield office


def test_an_edited_segment_keeps_its_place_on_the_card(office):
    office.book(8, "a b")
    office(SegmentAdded("s1", "c8", "Promo", ("a",), "Words.", START))
    office(SegmentEdited("s1", "Brawl", ("b", "c"), "Chairs."))
    assert office.view[SEGMENTS]["s1"] == Segment(
        "s1", "c8", jan(8), "Brawl", ("b", "c"), "Chairs."
    )
    assert office.view[CARDS]["c8"].running_order == ("s1", "m1")


def test_editing_a_title_traces_its_lineage_again(office):
    office.award(1, "abc")
    match = office.result(8, "a d", "t1")
    assert office.lineage().stranded == (match,)
    office(TitleEdited("t1", tag=True, any_members=True))
    assert (office.reigns(), office.lineage().stranded) == ([("ABC", 1, 1)], ())
