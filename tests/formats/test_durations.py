"""Lengths of time, such as 45s."""

import pytest

from league.formats.durations import in_words, read_duration
from tests.support.live import book


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("45s", 45), ("24h", 86_400), ("1h30m", 5_400), (" 2 Minutes ", 120), ("1 day 1 sec", 86_401)],
)
def test_a_length_of_time_is_read(text, seconds):
    assert read_duration(text, "clock") == seconds


@pytest.mark.parametrize("text", ["45", "0s", "-5s", "1.5h", "15d", "soon", "", "5 months"])
def test_what_is_no_length_of_time_is_refused(gm, text):
    book(gm)
    assert "such as 45s" in gm.refused("match start m1 --clock", text)


def test_a_length_of_time_is_told_in_its_two_largest_units():
    told = [in_words(seconds) for seconds in (0, 1, 60, 3_601, 86_399)]
    assert told == ["no time", "1 second", "1 minute", "1 hour", "23 hours 59 minutes"]
