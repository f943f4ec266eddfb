"""Exit 1 means that nothing was written, whatever goes wrong after a change is saved."""

import errno
import os
import subprocess
import sys

import pytest

from league.errors import LeagueError
from league.web import output_folder
from league_cli import invocations
from league_cli.printing import output, remedies, streams
from tests.support.gm import Gm

AWARD = "xp award Ace 1 --reason promo"

linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs a POSIX shell and /dev/full")


def balance(gm):
    return gm.json("wrestler show Ace")["xp"]["balance"]


def in_a_shell(gm, line, **pipes):
    command = ["sh", "-c", f'"$0" -m league_cli --db "$1" {line}', sys.executable, gm.location]
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | pipes
    return subprocess.run(command, env=buffered, text=True, check=False, **pipes)


@linux
@pytest.mark.parametrize(
    ("redirections", "code"), [(">&-", 0), ("--json <&- >&- 2>&-", 0), (">/dev/full 2>&1", 4)]
)
def test_a_stream_that_is_closed_or_full(gm, redirections, code):
    ran = in_a_shell(gm, f"{AWARD} {redirections}")
    assert (ran.returncode, "Traceback" in ran.stderr, balance(gm)) == (code, False, 1)


@linux
def test_notes_that_nobody_reads_cost_neither_the_json_nor_the_exit_code(gm):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as broken:
        ran = in_a_shell(gm, f"{AWARD} --json", stderr=broken)
    assert (ran.returncode, '"balance": 1' in ran.stdout) == (0, True)


def failing(error):
    def fail(*_):
        raise error

    return fail


@pytest.mark.parametrize(
    "error",
    [
        LeagueError("No.", "try again."),
        PermissionError(errno.EACCES, "Permission denied", "a file"),
        BrokenPipeError(errno.EPIPE, "Broken pipe"),
        EOFError(),
        ZeroDivisionError(),
    ],
    ids=repr,
)
def test_whatever_fails_after_the_save_exits_with_4(gm, monkeypatch, error):
    with monkeypatch.context() as patch:
        patch.setattr(invocations, "print_outcome", failing(error))
        ran = gm.tries(AWARD)
    assert (ran.code, "had been saved" in ran.err, balance(gm)) == (4, True, 1)


def test_only_what_is_kept_counts_as_saved(nowhere, tmp_path, monkeypatch):
    gm = Gm(nowhere)
    monkeypatch.setattr(invocations, "print_outcome", failing(LeagueError("No.", "try again.")))
    files = (f"export {tmp_path / 'log.jsonl'}", f"backup {tmp_path / 'copy.db'}")
    for change in ("init Test", "title new World", "rebuild", *files):
        assert [gm.tries(change, "--dry-run").code, gm.tries(change).code] == [1, 4], change
    gm.sql("UPDATE projection_version SET version = 0")
    assert gm.tries("status").code == 1  # it rebuilt the reports, but changed nothing


def test_a_site_that_is_half_written_is_no_refusal(gm, tmp_path, monkeypatch):
    full = OSError(errno.ENOSPC, "No space left on device", "index.html")
    monkeypatch.setattr(output_folder.OutputFolder, "write", failing(full))
    assert gm.tries("site", tmp_path / "site").code == 4


@pytest.mark.parametrize(("platform", "code"), [("win32", 0), ("linux", 4)])
def test_an_invalid_argument_is_a_closed_pipe_only_on_windows(gm, monkeypatch, platform, code):
    monkeypatch.setattr(output, "_print_json", failing(OSError(errno.EINVAL, "Invalid argument")))
    monkeypatch.setattr(streams, "ON_WINDOWS", platform == "win32")
    assert gm.tries("--json status").code == code


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        ("m12", "m12"),
        (r"C:\GM\league.db", r"C:\GM\league.db"),
        ("Ca$h O'Brien!", '"Ca$h O\'Brien!"'),
        ('Tom "A&B" Jones', '"Tom ""A&B"" Jones"'),
        ("my folder\\", '"my folder\\\\"'),
        ("100%", '"100%"'),
        ("", '""'),
    ],
)
def test_a_hint_is_quoted_as_cmd_exe_reads_it(monkeypatch, word, typed):
    monkeypatch.setattr(streams, "ON_WINDOWS", True)
    assert remedies.quoted(word) == typed
