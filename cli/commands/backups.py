"""Copying a league, checking it, and rebuilding its reports."""

import sys
from contextlib import nullcontext
from typing import Any

import typer

from league.errors import LeagueError
from league.progress import watched_by

from ..parsing.wording import Wording, argument, option, run_by, switch


def _export(call: Any) -> None:
    file = call.parameters["file"]
    if file.lower().endswith((".csv", ".tsv", ".xlsx", ".md", ".html")):
        raise LeagueError(
            f"An export is the whole log as JSON Lines, and {file} is named as something else.",
            "call it NAME.jsonl. For a table, give a report --format: "
            "`league standings --format csv`.",
        )
    if file == "-" and call.shared.json:
        raise typer.BadParameter("an export is JSON Lines already: give - or --json, not both.")
    with watched_by(None) if file == "-" and sys.stdout.isatty() else nullcontext():
        call.run()


def _backup(call: Any) -> None:
    if (file := call.parameters["file"]) == "-" or "://" in file:
        raise typer.BadParameter("a backup is a SQLite file: give a file's name.")
    call.run()


WORDINGS = {
    "verify": Wording(
        "league verify\nleague verify --quick --head 9f2c41d07be85a36",
        quick=switch("Don't replay the matches."),
        head=option("HASH", "A head posted earlier: nothing up to it may differ."),
    ),
    "rebuild": Wording("league rebuild"),
    "export": Wording(
        "league export league.jsonl",
        _export,
        file=argument("FILE", "The file to write, or - for standard output."),
    ),
    "restore": Wording("league restore league.jsonl --db restored.db", run_by("founding.found")),
    "backup": Wording(
        "league backup league-backup.db",
        _backup,
        file=argument("FILE", "The SQLite file to write."),
    ),
}
