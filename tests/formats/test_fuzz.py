"""Sound input, damaged at random, is read or refused: never a traceback."""

import random
from contextlib import suppress

import pytest

from league.errors import LeagueError
from league.formats.card_file import read_card
from league.formats.dates import read_date
from league.formats.lineage.file import read_lineage
from league.formats.notation.bookings import KnownNames, read_booking
from league.formats.notation.result_lines import read_result
from league.formats.results_file import read_results
from league.formats.roster_file import read_roster
from league.formats.source import Source
from league.formats.tabular.tables import read_cells
from tests.formats.files import file, parts_of, xlsx, zipped

KNOWN = KnownNames(["A", "Rock and Roll", "Smile :)"], {"Birds": 2})
NOISE = [
    *"()[]{}\"'\\,;|\t\n&:.-+=#<>*/!²٣İß†\0\x1b\u200b\ue000😀",
    *(" and ", " vs ", " def. ", " by ", " title ", "(c)", "w/", "9999-12-31", "0", "9" * 12),
    *("null", "true", "[]", "{}", "1e999", "Vacant", "(formerly )", "date", "name", "\\ud800"),
]
RESULT = "1. World title match: Birds (A & B) (c) def. C and D (w/ E) by DQ [2:1] (8:02) to retain"
READERS = {
    "booking": (lambda t: read_booking(t, KNOWN), "Birds (A & B) (c) vs Rock and Roll (w/ E)"),
    "result": (lambda t: read_result(t, KNOWN), RESULT),
    "date": (read_date, "Friday, June 12th, 1987"),
    "numeric date": (read_date, "25/06/1987"),
    "cells": (lambda t: read_cells(file(t)), 'sep=;\na;"b""\nc";d\n1;2;3'),
    "roster": (
        lambda t: read_roster(file(t)),
        "name,str,tec,agi,sta,cha,wt,finishers,style 1,xp\nA,9,5,3,8,4,7,X:power;Y:drop,Flyer,3",
    ),
    "roster json": (
        lambda t: read_roster(file(t, "r.json")),
        '[{"name":"A","attributes":{"str":9},"finishers":[{"name":"X","kind":"power"}],"xp":{}}]',
    ),
    "roster toml": (
        lambda t: read_roster(file(t, "r.toml")),
        '[[wrestler]]\nname="A"\nstyle_1="Flyer"\nstyles=["Striker"]\nstatus="retired"',
    ),
    "card": (
        lambda t: read_card(file(t)),
        'name="W"\ndate=2027-01-08\n[[match]]\nsides=["A","B"]\n[[segment]]\ntitle="T"',
    ),
    "results text": (
        lambda t: read_results(file(t), KNOWN),
        f"# Week 1, 2027-01-08\n**{RESULT}**\n> aside\n[b]A vs B - draw[/b]",
    ),
    "results table": (
        lambda t: read_results(file(t), KNOWN),
        "date,card,winner,loser,finish,time,title\n25/1/2027,W,A,B,DQ,12:34,TV\n,,B,A,,,",
    ),
    "lineage": (
        lambda t: read_lineage(file(t), KNOWN),
        '#,Champion,Change\n,,Date,Days,Lost\n1,T (A (2) and B (formerly C)),"May 2, 1988",5,\n'
        "—,Vacated,,,\n2,D (interim),12.06.1989,4+,1990-01-01",
    ),
}


def damaged(text, dice):
    for _ in range(dice.randint(1, 4)):
        start = dice.randrange(len(text) + 1)
        end = start + dice.choice([0, 0, 1, 3, 12])
        text = (
            text[:start] + dice.choice([dice.choice(NOISE), "", text[start:end] * 2]) + text[end:]
        )
    return text


def outcomes(read, inputs):
    seen = set()
    for given in inputs:
        try:
            read(given)
            seen.add("read")
        except LeagueError:
            seen.add("refused")
    return seen


@pytest.mark.parametrize("kind", READERS)
def test_damaged_text_is_read_or_refused(kind):
    read, sound = READERS[kind]
    dice = random.Random(kind)
    seen = outcomes(read, ["", *(damaged(sound, dice) for _ in range(600))])
    assert seen == {"read", "refused"}


@pytest.mark.parametrize("kind", READERS)
def test_long_runs_of_one_mark_end(kind):
    """A pattern that backtracks would never finish these."""
    read, sound = READERS[kind]
    middle = len(sound) // 2
    for noise in (*NOISE, " ", "a", "1 ", "a, ", "x: ", " - ", " to win "):
        run = noise * (9000 // len(noise))
        with suppress(LeagueError):
            read(sound[:middle] + run + sound[middle:])
    assert outcomes(read, [sound]) == {"read"}


def test_damaged_workbooks_are_read_or_refused():
    book = xlsx([["name", "xp"], ["A", 3]])
    parts, dice = parts_of(book), random.Random(1)

    def broken():
        name = dice.choice(sorted(parts))
        yield zipped(parts | {name: damaged(parts[name].decode(), dice)})
        place = dice.randrange(4, len(book.data))
        yield Source("f", book.data[:place] + dice.randbytes(2) + book.data[place + 2 :])

    sources = (source for _ in range(150) for source in broken())
    assert outcomes(read_roster, sources) == {"read", "refused"}
