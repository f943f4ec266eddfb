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


def left_on_screen(written):
    """Each line, once every carriage return has had its effect."""
    lines = []
    for line in written.split("\n"):
        shown = ""
        for drawn in line.split("\r"):
            shown = drawn + shown[len(drawn) :]
        lines.append(shown.rstrip())
    return "\n".join(lines)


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
    assert re.search("Backing up.*Rebuilding, as League's version has changed", said)


@pytest.mark.usefixtures("impatient", "terminal")
def test_an_error_starts_on_a_clean_line(demo, tmp_path):
    demo.tamper("UPDATE events SET data = '[]' WHERE position = 900")
    said = demo.tries("export", tmp_path / "league.jsonl").err
    assert re.search(r"Exporting.*\r +\rError: Event 900", said)


@pytest.mark.usefixtures("impatient")
def test_a_pipe_gets_none_of_it(demo):
    assert demo.tries("rebuild").err == ""


@pytest.mark.usefixtures("terminal")
def test_short_work_shows_nothing(demo, monkeypatch):
    monkeypatch.setattr(progress, "monotonic", lambda: 0)
    assert demo.tries("rebuild").err == ""


def test_the_bar_gives_the_share_done_and_the_time_left(monkeypatch, capsys):
    monkeypatch.setattr(progress.sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(progress, "monotonic", iter([0, 0, 30, 30, 30]).__next__)
    with progress.showing_progress():
        assert list(tracked("abcd", "Reading")) == ["a", "b", "c", "d"]
    assert (
        capsys.readouterr().err.split("\r")[0] == "Reading  [#####...............]  25%  1:30 left"
    )
