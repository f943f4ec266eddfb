"""Long work shows how far it has got on a terminal, and nowhere else."""

import json
import re

import pytest

from league.progress import tracked
from league_cli.printing import progress
from tests.support import gm as keyboard
from tests.support.next_format import next_format, write_migrations

LONG_WORK = {
    "rebuild": "Rebuilding",
    "verify": "Replaying matches",
    "verify --quick": "Checking the reports",
    "export {folder}/new.jsonl": "Exporting",
    "restore {folder}/league.jsonl --db {folder}/new.db": "Restoring",
    "backup {folder}/new.db": "Backing up",
    "undo": "Undoing",
    "standings --as-of 2027-01-10": "Going back to 2027-01-10",
    "standings --at-event 500": "Going back to event 500",
    "demo --weeks 1 --db {folder}/new.db": "Playing",
}


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", 0)


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr(keyboard._Screen, "isatty", lambda _: True)
    monkeypatch.setenv("TERM", "xterm")


def left_on_screen(written):
    """What is still there once the cursor has moved and lines have been erased."""
    lines, row = [""], 0
    for piece in re.findall(r"\x1b\[[\d;?]*[a-zA-Z]|\n|[^\x1b\r\n]+", written):
        if piece == "\n":
            row += 1
            lines.append("")
        elif piece == "\x1b[1A":
            row -= 1
        elif piece == "\x1b[2K":
            lines[row] = ""
        elif not piece.startswith("\x1b"):
            lines[row] += piece
    return "\n".join(lines).rstrip("\n")


def drawn(written):
    """Each state of the bar in turn, without its colours."""
    return re.sub(r"\x1b\[[\d;?]*[a-zA-Z]", "", written).replace("\n", "").split("\r")


@pytest.mark.parametrize(("command", "doing"), LONG_WORK.items())
@pytest.mark.usefixtures("impatient", "terminal")
def test_it_is_shown_and_then_wiped_and_json_stays_whole(demo, tmp_path, command, doing):
    demo("export", tmp_path / "league.jsonl")
    ran = demo.tries(f"--json {command.format(folder=tmp_path.as_posix())}")
    assert f"{doing}  " in ran.err
    assert (ran.code, left_on_screen(ran.err)) == (0, "")
    assert json.loads(ran.out)


@pytest.mark.usefixtures("impatient", "terminal")
def test_work_done_on_opening_is_shown_with_its_reason(demo, tmp_path):
    demo.sql("UPDATE projection_version SET version = 0")
    with next_format(write_migrations(tmp_path / "migrations")):
        said = demo.tries("status").err
    assert re.search("(?s)Backing up.*Rebuilding, as League's version has changed", said)


@pytest.mark.usefixtures("impatient", "terminal")
def test_an_error_starts_on_a_clean_line(demo, tmp_path):
    demo.tamper("UPDATE events SET data = '[]' WHERE position = 900")
    said = demo.tries("export", tmp_path / "league.jsonl").err
    assert "Exporting  " in said
    assert left_on_screen(said).startswith("Error: Event 900")


@pytest.mark.usefixtures("impatient")
def test_a_pipe_gets_none_of_it(demo):
    assert demo.tries("rebuild").err == ""


@pytest.mark.usefixtures("terminal")
def test_short_work_shows_nothing(demo, monkeypatch):
    monkeypatch.setattr(progress, "monotonic", lambda: 0)
    assert demo.tries("rebuild").err == ""


@pytest.fixture
def watching(monkeypatch, capsys):
    """Runs some work in which each step takes 30 seconds, and gives what was drawn."""
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", "1")

    def watch(items, doing, total=None):
        now = [0]
        monkeypatch.setattr(progress.sys.stderr, "isatty", lambda: True)
        monkeypatch.setattr(progress, "monotonic", lambda: now[0])
        with progress.showing_progress():
            for _ in tracked(items, doing, total):
                now[0] += 30
        return drawn(capsys.readouterr().err)

    return watch


def test_the_bar_gives_the_share_done_and_the_time_left(watching):
    assert "Reading  " + "━" * 15 + " " * 5 + "  75% 00:30 left" in watching("abcd", "Reading")


def test_work_of_unknown_length_is_counted_and_its_words_are_not_markup(watching):
    assert "[red]Reading  3 so far" in watching(iter("abcd"), "[red]Reading")


def test_a_wait_has_only_its_words(watching):
    assert {line.strip() for line in watching(iter("abcd"), "Waiting", 0)} == {"Waiting", ""}


def test_a_dumb_terminal_gets_the_words_once(watching, monkeypatch):
    monkeypatch.setenv("TERM", "dumb")
    assert watching("abcd", "Reading") == ["Reading"]
