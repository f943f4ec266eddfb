"""Files at the edge of each limit, each with the command that reads it."""

from datetime import date, timedelta
from itertools import cycle, islice, pairwise
from random import Random

from league.formats import limits
from tests.formats.files import ods, parts_of, xlsx, zipped

MB = 2**20
RESULTS, ROSTER = "results import --create-missing", "wrestler import"
LINEAGE, CARD, RESTORE = "title import World", "card import", "restore"
WEEK = "Week 1, 2027-01-08\n"
EXPORT = '{"format":"league-export","version":1}\n'
# One such character makes Python keep a whole text at four bytes a character.
WIDE = "😀"


def sheet(rows, **other_parts):
    parts = parts_of(xlsx([["name"]]))
    parts["xl/worksheets/sheet1.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    return zipped(parts | {f"xl/{name}.xml": text for name, text in other_parts.items()}).data


def row(*cells):
    texts = "".join(f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in cells)
    return f"<row>{texts}</row>"


def names(count, length):
    dice = Random(length)
    return ["".join(dice.choices("bdgkmnprstzaeiou", k=length)).title() for _ in range(count)]


def day(number):
    return date(1800, 1, 1) + timedelta(number)


def lines(*parts):
    return "\n".join(line for part in parts for line in ([part] if isinstance(part, str) else part))


def battles(people, size):
    crowd = iter(people)
    while side := list(islice(crowd, size)):
        yield f"A def. B (w/ {' & '.join(side)})"


PAST = {
    limits.BYTES: (RESULTS, "txt", lambda: "x" * (10 * MB + 1)),
    limits.FAULTS: (RESULTS, "txt", lambda: WEEK + "?\n" * 59_000),
    limits.LINES: (RESULTS, "txt", lambda: "a\n" * (5 * MB)),
    limits.LINE_LENGTH: (ROSTER, "csv", lambda: WIDE + "a," * (5 * MB - 2)),
    limits.ROWS: (LINEAGE, "csv", lambda: "date,champion\n" * 60_001),
    limits.COLUMNS: (ROSTER, "csv", lambda: "name\n" + "a," * 201),
    limits.CELLS: (
        RESULTS,
        "csv",
        lambda: (
            "date,card,result" + ",x" * 197 + ("\n2027-01-08,Night,A def. B" + ",ab" * 197) * 15_000
        ),
    ),
    limits.UNPACKED: (ROSTER, "xlsx", lambda: sheet(" " * 40 * MB)),
    limits.PARTS: (ROSTER, "xlsx", lambda: zipped({str(n): "" for n in range(1_001)}).data),
    limits.AREA: (ROSTER, "xlsx", lambda: sheet('<row><c r="XFD1000000"><v>1</v></c></row>')),
    limits.CELL_TEXT: (
        ROSTER,
        "ods",
        lambda: ods('<table:table-cell><text:s text:c="999999999"/></table:table-cell>').data,
    ),
    limits.TAGS: (RESULTS, "html", lambda: "<table>" + "<tr>" * 300_000),
    limits.XML_DEPTH: (ROSTER, "xlsx", lambda: sheet("<a>" * 10_000_000)),
    limits.NESTING: (ROSTER, "json", lambda: "[" * (5 * MB)),
    limits.TOML_BYTES: (CARD, "toml", lambda: "#" * (MB + 1)),
    limits.TOML_VALUES: (CARD, "toml", lambda: lines(f"[t{n}{'.a' * 30}]" for n in range(15_000))),
    limits.JSON_BYTES: (ROSTER, "json", lambda: " " * (5 * MB + 1)),
    limits.JSON_VALUES: (RESTORE, "jsonl", lambda: EXPORT + "[" + '{"a":{}},' * 900_000),
    limits.EXPORT_LINE: (RESTORE, "jsonl", lambda: EXPORT + WIDE + "x" * (30 * MB)),
    limits.NAMES: (RESULTS, "txt", lambda: lines(WEEK, battles(names(10_001, 12), 400))),
    limits.NAME_LETTERS: (ROSTER, "csv", lambda: lines("name", names(1_001, 200))),
    limits.MENTIONS: (RESULTS, "txt", lambda: lines(WEEK, battles("C" * 200_000, 2_000))),
    limits.ON_A_CARD: (RESULTS, "txt", lambda: WEEK + "A def. B\n" * 201),
    limits.TITLE_MATCHES: (RESULTS, "csv", lambda: table(title_changes(12_001, among=12_001))),
    limits.NEW_TITLES: (
        RESULTS,
        "csv",
        lambda: lines("date,result,title", (f"{day(n)},A def. B,T{n}" for n in range(501))),
    ),
    limits.WRESTLERS: (ROSTER, "csv", lambda: lines("name", names(2_001, 12))),
    limits.REIGNS: (LINEAGE, "csv", lambda: "date,champion" + "\n2027-01-08,A" * 5_001),
    limits.CHAMPION_CELL: (LINEAGE, "csv", lambda: "date,champion\n2027-01-08," + "A & " * 151),
    limits.LIST: (ROSTER, "csv", lambda: "name,aliases\nA," + "B;" * 101),
    limits.NOTATION: (RESULTS, "txt", lambda: WEEK + "A def. " + "B" * 9_994),
    limits.BRACKETS: (RESULTS, "txt", lambda: WEEK + "A def. B " + "(" * 5 + ")" * 5),
}


def results(count, sides, on_a_card=6, title=""):
    for number, (winner, loser) in enumerate(islice(sides, count)):
        card = number // on_a_card
        result = f"{winner} def. {loser} ({number % 59}:00)"
        yield str(day(card)), f"Show {card}", result, title


def pairs(people):
    crowd = cycle(people)
    return zip(crowd, crowd, strict=True)


def title_changes(count, among):
    """Everyone beats the winner before, and so each title match begins a reign."""
    sides = ((winner, loser) for loser, winner in pairwise(cycle(names(9_999, 20))))
    for number, (*row, _) in enumerate(results(among, sides)):
        yield *row, "World" if number < count else ""


def tag_teams():
    return pairs([f"{a} & {b}" for a, b in islice(pairs(names(9_999, 20)), 9_999)])


def table(rows, padding=""):
    return lines("date,card,result,title,notes", (",".join((*r, padding)) for r in rows))


def roster_entry(name):
    scores = ",".join(f'"{key}":6' for key in ("str", "tec", "agi", "sta", "cha", "wt"))
    return f'{{"name":"{name}",{scores},"finishers":["A:power","B:drop"],"x":[{"{}," * 50}0]}}'


# Those marked False are inside every limit, but are refused for what they say.
INSIDE = {
    "tag matches": (True, RESULTS, "csv", lambda: table(results(50_000, tag_teams()), WIDE * 20)),
    "a card each": (
        *(True, RESULTS, "csv"),
        lambda: table(results(59_999, pairs(names(9_999, 20)), on_a_card=1)),
    ),
    "title matches": (True, RESULTS, "csv", lambda: table(title_changes(12_000, among=59_999))),
    "long names": (True, RESULTS, "csv", lambda: table(results(500, pairs(names(1_000, 200))))),
    "pasted": (
        *(True, RESULTS, "txt"),
        lambda: lines(
            f"{card}, {when}\r\n\r\n**{result}**\r\n> {WIDE}{'x' * 200}\r"
            for when, card, result, _ in results(29_999, pairs(names(9_999, 20)))
        ),
    ),
    "workbook": (
        *(True, RESULTS, "xlsx"),
        lambda: sheet(
            row("date", "card", "result", "title", *"abcd")
            + "".join(row(*r, *["ab"] * 4) for r in results(59_999, pairs(names(9_999, 20))))
        ),
    ),
    "roster": (
        *(True, ROSTER, "json"),
        lambda: f"[{','.join(map(roster_entry, names(2_000, 99)))}]",
    ),
    "lineage": (
        *(True, LINEAGE, "csv"),
        lambda: lines(
            "date,champion",
            (
                f"{day(n)},{' & '.join([*names(20, 20), name])}"
                for n, name in enumerate(names(5_000, 38))
            ),
        ),
    ),
    "cells": (False, ROSTER, "csv", lambda: wide_roster()),
    "TOML": (False, CARD, "toml", lambda: lines(f"[t{n}{'.a' * 30}]" for n in range(2_500))),
    "JSON": (False, ROSTER, "json", lambda: nested(4 * MB)),
    "export": (False, RESTORE, "jsonl", lambda: EXPORT + nested(7 * MB) + "\n"),
}


def wide_roster():
    header = "name," + ",".join(f"move {n}" for n in range(199))
    return header + ("\nA" + f",{WIDE}{'x' * 15}" * 199) * 2_499


def nested(size):
    branch = '{"a":' * 30 + "0" + "}" * 30
    return f'[{f"{branch}," * 8_000}"{WIDE}{"x" * (size - MB)}"]'
