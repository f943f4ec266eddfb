"""Seeded histories read back exactly from each layout, and no damage goes uncounted."""

import csv
import json
import os
from random import Random

import pytest

from tests.imports import histories
from tests.imports.histories import TABLES, as_csv, as_expected, history

SEEDS = range(int(os.environ.get("LEAGUE_EXAMPLES", "1")))
CONTAINERS = [as_csv, histories.as_workbook, histories.as_markdown, histories.as_html]
IMPORT = "results import --create-missing"
SURELY_BAD = ["#REF!", "#N/A", "#VALUE!"]
ANY_DAMAGE = [
    *SURELY_BAD,
    "",
    "???",
    "TBA",
    "99:99",
    "-1",
    "def.",
    "((",
    '"',
    "a & & b",
    "<a href=",
]


def matches(gm):
    return [as_expected(match) for card in gm.json("card list") for match in card["matches"]]


def check_read_back(gm, path, bouts, champion, options=""):
    report = gm.json(f"{IMPORT} {options}", path)
    assert matches(gm) == [bout.expected() for bout in bouts]
    assert report["rows"]["added"] == len(bouts)
    assert {row["text"] for row in report["passed_over"]} <= {"the header again"}
    assert [holder.split(",")[0] for holder in report["champions"].values()] == [champion]
    assert gm.json(f"{IMPORT} {options}", path)["rows"]["already_in"] == len(bouts)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("container", CONTAINERS)
@pytest.mark.parametrize("layout", TABLES)
def test_a_table_reads_back_exactly(empty, file, layout, container, seed):
    bouts, champion = history(Random(f"{layout.__name__} {container.__name__} {seed}"))
    path = file(container(list(layout(bouts))), "history")
    check_read_back(empty, path, bouts, champion, TABLES[layout])


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("layout", [histories.wikipedia, histories.simulator])
def test_a_page_or_a_post_reads_back_exactly(empty, file, layout, seed):
    bouts, champion = history(Random(seed))
    check_read_back(empty, file(layout(bouts), "history"), bouts, champion)


def damaged(random, rows, damage):
    """The rows with some cells that are read replaced, and the lines of those."""
    rows, lines = [list(row) for row in rows], random.sample(range(2, len(rows) + 1), 4)
    for line in lines:
        rows[line - 1][random.randrange(min(len(rows[0]), 8))] = random.choice(damage)
    return rows, sorted(lines)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("layout", TABLES)
def test_broken_cells_are_refused_or_set_aside_and_import_once_mended(empty, file, layout, seed):
    bouts, _ = history(random := Random(seed))
    sound = list(layout(bouts))
    rows, lines = damaged(random, sound, SURELY_BAD)
    command, path, aside = f"{IMPORT} {TABLES[layout]}", file(as_csv(rows)), file("", "aside.csv")
    refusal = empty.refused(command, path)
    assert all(f"{path}:{line}: " in refusal for line in lines)
    report = empty.json(command, path, "--set-aside", aside)
    assert [row["line"] for row in report["set_aside"]] == lines
    assert report["rows"]["added"] == len(matches(empty)) == len(bouts) - len(lines)

    header, *left = csv.reader(aside.read_text("utf-8-sig").splitlines())
    mended = [(row[0], *sound[line - 1]) for row, line in zip(left, lines, strict=True)]
    empty(f"{command} --later recount", file(as_csv([header, *mended])))
    assert sorted(matches(empty)) == sorted(bout.expected() for bout in bouts)


@pytest.mark.parametrize("seed", range(len(SEEDS) * 3))
@pytest.mark.parametrize("layout", TABLES)
def test_whatever_the_damage_the_counts_add_up_and_sound_rows_are_right(empty, file, layout, seed):
    bouts, _ = history(random := Random(seed))
    rows, lines = damaged(random, list(layout(bouts)), ANY_DAMAGE)
    path, aside = file(as_csv(rows)), file("", "aside.csv")
    ran = empty.tries(f"--json {IMPORT} {TABLES[layout]}", path, "--set-aside", aside)
    assert ran.code == 0, ran.err
    report, found = json.loads(ran.out), matches(empty)
    counts = report["rows"]
    assert counts.pop("read") == sum(counts.values()) == len(bouts)
    assert counts["added"] == len(found)
    assert {row["line"] for row in report["set_aside"] + report["passed_over"]} <= set(lines)
    assert sum(bout.expected() in found for bout in bouts) >= len(bouts) - len(lines)
    assert set(report["new"]["wrestlers"]) <= set(histories.NAMES)
