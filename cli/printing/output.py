"""What a command has to show, and printing it as JSON, for the terminal, or ready to paste."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import typer
from pydantic_core import to_jsonable_python

from league.actions.unit_of_work import UnitOfWork
from league.formats.document import Document, Line
from league.formats.paste import Format, render

from ..parsing.shared import Shared
from .messages import DRY_RUN, say

MISMATCH = 3


@dataclass(frozen=True, slots=True)
class Output:
    """`value` is what --json prints. An iterator is printed as an array, an item at a time."""

    value: object
    document: Document
    exit_code: int = 0


def said(value: object, *lines: str) -> Output:
    """The output of a change that a sentence or two describes."""
    return Output(value, Document([Line(line) for line in lines]))


def print_output(
    output: Output, shared: Shared, paste: Format | None = None, spoilers: bool = False
) -> None:
    if shared.json and paste:
        raise typer.BadParameter("give --json or --format, not both.")
    with _until_the_reader_leaves():
        if shared.json:
            _print_json(output.value)
        elif paste:
            _print_parts(render(output.document, paste, spoilers))
        else:
            from .terminal import show

            show(output.document)
    if output.exit_code:
        raise typer.Exit(output.exit_code)


def print_receipt(work: UnitOfWork, shared: Shared) -> None:
    """What else the GM should know about a change."""
    if work.operation and work.dates:
        when = work.dates[0]
        dated = (
            f"Dated {when}."
            if when
            else "The league has no date yet, so this counts from the start."
        )
        with _until_the_reader_leaves():
            (say if shared.json else print)(dated)
    for notice in work.notices:
        say(f"Note: {notice}")
    if work.dry_run:
        say(DRY_RUN)
    elif work.operation is None:
        say("Nothing changed.")


@contextmanager
def _until_the_reader_leaves() -> Iterator[None]:
    """A closed pipe, as after `| head`, is no failure: what was asked for has been done."""
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the exit fails too


def _print_json(value: object) -> None:
    escape = "utf" not in sys.stdout.encoding.lower()

    def text(item: object, indent: int | None) -> str:
        return json.dumps(to_jsonable_python(item), indent=indent, ensure_ascii=escape)

    if not isinstance(value, Iterator):
        print(text(value, indent=2))
        return
    print("[", end="")
    for index, item in enumerate(value):
        print(",\n" if index else "\n", text(item, indent=None), sep="", end="")
    print("\n]")


def _print_parts(parts: list[str]) -> None:
    for number, part in enumerate(parts, start=1):
        if len(parts) > 1:
            sys.stdout.flush()
            say(f"--- message {number} of {len(parts)} ---")
        print(part.removesuffix("\n"), end="\n\n" if number < len(parts) else "\n")
