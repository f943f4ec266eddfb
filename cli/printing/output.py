"""Printing an outcome: as JSON, for the terminal, or ready to paste."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

from pydantic_core import to_jsonable_python

from league.app import Executed
from league.formats.document import Document
from league.formats.paste import Format, render

from .messages import DRY_RUN, say
from .remedies import typed, with_commands
from .streams import reader_has_left

_UNDATED = "The league has no date yet, so this counts from the start."


def print_outcome(
    outcome: Executed, as_json: bool, paste: Format | None = None, spoilers: bool = False
) -> None:
    """What is meant for a program or for pasting has stdout to itself."""
    with _until_the_reader_leaves():
        if as_json:
            _print_json(outcome.report)
        elif paste:
            _print_parts(render(outcome.document, paste, spoilers))
        else:
            _show(outcome.document)
        with redirect_stdout(sys.stderr if as_json or paste else sys.stdout):
            for day in outcome.dated:
                print(f"Dated {day}." if day else _UNDATED)
            if outcome.consequences:
                print()
                _show(outcome.consequences)
    for notice in outcome.notices:
        say(f"Note: {typed(notice)}")
    if outcome.dry_run or outcome.idle:
        say(DRY_RUN if outcome.dry_run else "Nothing changed.")


def _show(document: Document) -> None:
    from .terminal import show  # Rich is slow to load, and JSON doesn't need it

    show(with_commands(document))


@contextmanager
def _until_the_reader_leaves() -> Iterator[None]:
    """A closed pipe, as after `| head`, is no failure: what was asked for has been done."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        if not reader_has_left(error):
            raise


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
