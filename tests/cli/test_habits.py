"""What every command does alike."""

import json
import os
import shlex
import subprocess
import sys

import pytest

from league_cli.main import run
from tests.support import reference

COMMANDS = dict(reference.commands())


def league(gm, command, **settings):
    """In a process of its own."""
    line = [sys.executable, "-m", "league_cli", "--db", gm.location, *shlex.split(command)]
    return subprocess.run(line, capture_output=True, env=os.environ | settings, check=False)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_the_shared_options_and_an_example_that_uses_its_own_flags(name):
    flags, example = reference.flags(COMMANDS[name]), reference.example(COMMANDS[name])
    assert {"--db", "--json", "--actor"} <= flags
    assert example.startswith(name)
    own_lines = (
        line for line in example.replace("\\\n", " ").splitlines() if line.startswith(name)
    )
    assert {
        word for line in own_lines for word in shlex.split(line) if word.startswith("--")
    } <= flags


@pytest.mark.parametrize(
    "line",
    [
        "--json --db DB wrestler list",
        "wrestler --db DB --json list",
        "wrestler list --json --db=DB",
    ],
)
def test_the_shared_options_work_anywhere(gm, capsys, line):
    assert run([word.replace("DB", gm.location) for word in line.split()]) == 0
    assert len(json.loads(capsys.readouterr().out)) == 4


def test_json_keeps_notes_off_stdout(gm):
    ran = gm.tries("xp award Ace 5 --reason test --json --dry-run")
    assert json.loads(ran.out)[0]["balance"] == 5
    assert "Dry run" in ran.err
    assert gm.json("wrestler show Ace")["xp"]["balance"] == 0


@pytest.mark.parametrize(
    "line", ["nonsense", "card book", "standings --bogus", "standings --json --format csv"]
)
def test_wrong_usage_exits_with_2(gm, line):
    assert gm.tries(line).code == 2


@pytest.mark.parametrize(
    "command",
    [
        "status",
        "standings",
        "wrestler list",
        "card show last",
        "match show m1",
        "match audit m1",
        "match list",
        "title history World",
        "history",
        "log",
        "rules show",
    ],
)
def test_reports_fit_80_columns(demo, monkeypatch, command):
    monkeypatch.setenv("COLUMNS", "80")
    assert max(map(len, demo(command).splitlines())) <= 80


def test_colour_is_for_terminals_that_want_it(demo):
    assert b"\x1b[" not in league(demo, "status").stdout
    assert b"33m" in league(demo, "status", FORCE_COLOR="1", TERM="xterm").stdout
    assert b"33m" not in league(demo, "status", FORCE_COLOR="1", TERM="xterm", NO_COLOR="1").stdout


def test_markup_and_escapes_in_a_name_stay_text(gm):
    gm.enter("[bold]Eve[/]")
    assert "[bold]Eve[/]" in gm("standings")
    assert "\x1b" not in gm.refused("wrestler show", "\x1b[2J")


def test_a_terminal_without_unicode_still_gets_everything(gm):
    gm.enter("Chōshū")
    assert league(gm, "wrestler list", PYTHONIOENCODING="ascii").returncode == 0
    assert (
        json.loads(league(gm, "wrestler show choshu --json", PYTHONIOENCODING="ascii").stdout)[
            "name"
        ]
        == "Chōshū"
    )


def test_a_closed_pipe_is_no_error(demo):
    line = [sys.executable, "-m", "league_cli", "--db", demo.location, "log", "--json"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_completion_knows_the_leagues_names(demo):
    asked = {
        "_LEAGUE_COMPLETE": "complete_bash",
        "COMP_WORDS": "league wrestler show Ir",
        "COMP_CWORD": "3",
    }
    assert (
        league(demo, "", LEAGUE_DB=demo.location, **asked).stdout.split(b"\n")[0].strip()
        == b"Iron Anvil"
    )
