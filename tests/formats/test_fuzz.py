"""Sound input, damaged at random, is read or refused: never a traceback.

Set LEAGUE_EXAMPLES to 200, say, for a search twenty times as long.
"""

import json
import os
import random
import shutil
from contextlib import suppress

import pytest

from league.errors import LeagueError
from league.formats.card_file import read_card
from league.formats.dates import read_date
from league.formats.input_file import InputFile
from league.formats.lineage.file import read_lineage
from league.formats.notation.bookings import KnownNames, read_booking
from league.formats.notation.result_lines import read_result
from league.formats.results.file import read_results
from league.formats.roster_file import read_roster
from league.formats.tabular.layouts import read_cells
from league.store.chain import GENESIS, link
from league.store.codec import canonical
from tests.formats.files import file, ods, parts_of, read_by, xlsx, zipped
from tests.support.gm import Gm
from tests.support.requirements import ROOT

EXAMPLES = int(os.environ.get("LEAGUE_EXAMPLES", "10"))
KNOWN = KnownNames(["A", "Rock and Roll", "Smile :)"], {"Birds": 2})
NOISE = [
    *"()[]{}\"'\\,;|\t\n&:.-+=#<>*/!²٣İß†\0\x1b\u200b\ue000😀",
    *(" and ", " vs ", " def. ", " by ", " title ", "(c)", "w/", "9999-12-31", "0", "9" * 12),
    *("null", "true", "[]", "{}", "1e999", "Vacant", "(formerly )", "date", "name", "\\ud800"),
    *("0001-01-01", "-1", "nan", "\u0301", "\u2028", "\xa0", "ﷺ", "**", "[b]", "[/b]", "```", "©"),
]
RESULT = "1. World title match: Birds (A & B) (c) def. C and D (w/ E) by DQ [2:1] (8:02) to retain"
READERS = {
    "booking": (lambda t: read_booking(t, KNOWN), "Birds (A & B) (c) vs Rock and Roll (w/ E)"),
    "result": (lambda t: read_result(t, KNOWN), RESULT),
    "date": (read_date, "Friday, June 12th, 1987"),
    "numeric date": (read_date, "25/06/1987"),
    "cells": (lambda t: read_cells(file(t)), 'sep=;\na;"b""\nc";d\n1;2;3'),
    "roster": (
        lambda t: read_by(read_roster, file(t)),
        "name,str,tec,agi,sta,cha,wt,finishers,style 1,xp\nA,9,5,3,8,4,7,X:power;Y:drop,Flyer,3",
    ),
    "roster json": (
        lambda t: read_by(read_roster, file(t, "r.json")),
        '[{"name":"A","attributes":{"str":9},"finishers":[{"name":"X","kind":"power"}],"xp":{}}]',
    ),
    "roster toml": (
        lambda t: read_by(read_roster, file(t, "r.toml")),
        '[[wrestler]]\nname="A"\nstyle_1="Flyer"\nstyles=["Striker"]\nstatus="retired"',
    ),
    "card": (
        lambda t: read_card(file(t)),
        'name="W"\ndate=2027-01-08\n[[match]]\nsides=["A","B"]\n[[segment]]\ntitle="T"',
    ),
    "results text": (
        lambda t: read_by(read_results, file(t), KNOWN),
        f"# Week 1, 2027-01-08\n**{RESULT}**\n> aside\n[b]A vs B - draw[/b]",
    ),
    "results table": (
        lambda t: read_by(read_results, file(t), KNOWN),
        "date,card,winner,loser,finish,time,title\n25/1/2027,W,A,B,DQ,12:34,TV\n,,B,A,,,",
    ),
    "pasted": (
        lambda t: read_by(read_results, file(t), KNOWN),
        "Week 1, 8 Jan 2027\n===\n[spoiler]A\\* def. B[/spoiler]\n> [i]pccs rules[/i]\n"
        '```\nW  L\n-  -\n```\n||**A** beat B||\n"A, B and C went to a draw",,',
    ),
    "markdown table": (
        lambda t: read_by(read_results, file(t), KNOWN),
        "| date | result | rules |\n|---|---|--:|\n| 46395 | A def. B | pccs |",
    ),
    "lineage of periods": (
        lambda t: read_by(read_lineage, file(t), KNOWN),
        "Name\tWon\tLost\tLength\nRick and Al Fox (Foxes)\tc. 1987\t\t40\n"
        "Foxes\tJune 1988 – present\t\t<1\nRetired[1]\t\t\t",
    ),
    "lineage": (
        lambda t: read_by(read_lineage, file(t), KNOWN),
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
    seen = outcomes(read, ["", *(damaged(sound, dice) for _ in range(50 * EXAMPLES))])
    assert seen == {"read", "refused"}


@pytest.mark.parametrize("kind", READERS)
def test_long_runs_of_one_mark_end(kind):
    """A pattern that backtracks would never finish these."""
    read, sound = READERS[kind]
    dice = random.Random(kind)
    for noise in (*NOISE, " ", "a", "1 ", "a, ", "x: ", " - ", " to win ") * (EXAMPLES // 10):
        place, run = dice.randrange(len(sound) + 1), noise * (9000 // len(noise))
        with suppress(LeagueError):
            read(sound[:place] + run + sound[place:])
    assert outcomes(read, [sound]) == {"read"}


def small_xlsx():
    return xlsx([["name", "xp"], ["A", 3], ["B"]], prepare=lambda b: b.active.merge_cells("B2:B3"))


def small_ods():
    cell = '<table:table-cell office:value-type="string" table:number-columns-repeated="1">'
    rows = (f"{cell}<text:p>{text}</text:p></table:table-cell>" for text in ("name", "A"))
    return ods("".join(f"<table:table-row>{row}</table:table-row>" for row in rows))


@pytest.mark.parametrize("make", [small_xlsx, small_ods])
def test_damaged_workbooks_are_read_or_refused(make):
    book = make()
    parts, dice = parts_of(book), random.Random(1)

    def broken():
        name = dice.choice(sorted(parts))
        yield zipped(parts | {name: damaged(parts[name].decode(), dice)})
        place = dice.randrange(4, len(book.data))
        yield InputFile("f", book.data[:place] + dice.randbytes(2) + book.data[place + 2 :])

    sources = (source for _ in range(10 * EXAMPLES) for source in broken())
    assert outcomes(lambda source: read_by(read_roster, source), sources) == {"read", "refused"}


def fixture(name, lines=None):
    return "".join((ROOT / "fixtures" / name).read_text("utf-8").splitlines(True)[:lines])


def _a_little_of_everything(gm):
    gm("init Test")
    gm("wrestler import", ROOT / "fixtures" / "roster.csv")
    gm("title new World")
    gm("card import", ROOT / "fixtures" / "card.toml")
    gm("match record m3 'Iron Anvil def. Big Tom'")
    gm("xp award 'Iron Anvil' 3 --reason Won")


COMMANDS = {
    "results import --create-missing": fixture("past-results.csv"),
    "title import TV": fixture("world-title.csv"),
    "wrestler import --update": fixture("roster.csv", 3),
    "card import": fixture("card.toml"),
    "card record c1 --book-missing": "Mama Granite def. Scrapyard Sal [2:1]\nDoc Sly d. Big Tom",
    "rules load": fixture("match-types.toml"),
    "rules load --rules pccs": fixture("pccs-hit-table.csv"),
    "bowl load": fixture("bowl-almanac.toml"),
}


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_takes_a_damaged_file_or_refuses_it(built, tmp_path, command):
    gm, dice, sound = built(_a_little_of_everything), random.Random(command), COMMANDS[command]
    path = tmp_path / ("file.toml" if " = " in sound else "file.csv")
    codes = []
    for text in (sound, "[", *(damaged(sound, dice) for _ in range(2 * EXAMPLES))):
        path.write_text(text, "utf-8")
        copy = Gm(shutil.copy(gm.location, tmp_path / "copy.db"))
        codes.append(copy.tries(command, path).code)
    assert codes[:2] == [0, 1]
    assert set(codes) == {0, 1}


def with_a_value_changed(value, dice):
    if isinstance(value, dict | list) and value and dice.random() < 0.9:
        key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = with_a_value_changed(value[key], dice)
        return value
    return dice.choice([None, 0, -1, 2**70, "", "w1", "m99", "9999-12-31", [], {}, True])


def hashed_again(export, dice):
    """An edit by someone who has read how the chain is made, so only its sense gives it away."""
    header, *events, trailer = map(json.loads, export.splitlines())
    with_a_value_changed(event := dice.choice(events), dice)
    with_a_value_changed(event["data"], dice)
    head = GENESIS
    for event in events:
        head = link(head, (*list(event.values())[:7], canonical(event["data"])))
        event["hash"] = head.hex()
    return "\n".join(map(json.dumps, [header, *events, trailer | {"head": head.hex()}]))


@pytest.mark.parametrize("spoil", [damaged, hashed_again])
def test_a_spoiled_export_is_restored_or_leaves_nothing(built, tmp_path, spoil):
    built(_a_little_of_everything)("export", path := tmp_path / "league.jsonl")
    sound, dice, league = path.read_text("utf-8"), random.Random(1), tmp_path / "new.db"
    seen = set()
    for text in (sound, *(spoil(sound, dice) for _ in range(3 * EXAMPLES))):
        path.write_text(text, "utf-8")
        seen.add((Gm(league).tries("restore", path).code, league.exists()))
        league.unlink(missing_ok=True)
    assert seen == {(0, True), (1, False)}
