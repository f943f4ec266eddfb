from datetime import date

import pytest

from league.errors import BadFile
from league.formats.card_file import CardFile, CardMatch, CardSegment, read_card
from tests.formats.files import file

CARD = '''name = "Week 1"
date = 2027-01-08

[[match]]
sides = "A vs B"
title = "World"

[[segment]]
title = "Promo"
with = ["A", "B"]
text = """
[[match]]
is only a word here"""

[[match]]
sides = [["A", "B"], "C"]
titles = ["Tag", "TV"]
type = "cage"
time-limit = 20
rules = "pccs"
result = "C def. A & B"
'''


def test_matches_and_segments_keep_the_files_order():
    assert read_card(file(CARD)) == CardFile(
        "Week 1",
        date(2027, 1, 8),
        (
            CardMatch(4, "A vs B", ("World",)),
            CardSegment(8, "Promo", ("A", "B"), "[[match]]\nis only a word here"),
            CardMatch(15, "A & B vs C", ("Tag", "TV"), "cage", 20, "pccs", "C def. A & B"),
        ),
    )


def test_the_date_may_be_text():
    assert read_card(file('name = "W"\ndate = "8 Jan 2027"')).date == date(2027, 1, 8)


def test_every_fault_is_reported_at_once():
    text = 'name = "W"\n[[match]]\nsides = "A vs B"\ntitel = "World"\n[[match]]\ntime_limit = 0'
    with pytest.raises(BadFile) as refusal:
        read_card(file(text))
    assert [(problem.line, problem.message) for problem in refusal.value.problems] == [
        (None, '"date" is missing.'),
        (2, '"titel" is not a key that League knows.'),
        (5, '"sides" is missing.'),
        (5, "The time limit is 0."),
    ]
    assert refusal.value.problems[1].hint == "did you mean title?"
