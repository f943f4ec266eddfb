"""Importing results, a title's history or a roster: send it, steer it, preview it, confirm it."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from league.errors import BadFile, LeagueError
from league.formats.accounting import FilePreview, ImportRefused
from league.formats.input_file import InputFile
from league.web.screens.forms import Fieldset, Form, Input
from league.web.screens.office.importing import steering
from league.web.screens.office.importing.uploads import carried, file_in, file_inputs
from league.web.screens.parts import (
    OFFICE,
    Buttons,
    Link,
    Part,
    Row,
    Rows,
    Screen,
    Section,
    Template,
)
from league.web.screens.submitting import Attempt, first
from league.web.screens.visits import Visit


@dataclass(frozen=True, slots=True)
class _Kind:
    path: str
    command: str
    title: str
    about: str
    inputs: Sequence[Input]
    rarer: Sequence[Input] = (steering.DATE_ORDER, steering.ORDER)


_RESULTS = _Kind(
    "gm/import/results",
    "results.import",
    "Past results",
    "A table with a match in each row, or result lines under each card's name and date.",
    [Input("create_missing", "Enter any new wrestlers and titles", "check", value=True)],
)
_LINEAGE = _Kind(
    "gm/import/lineage",
    "title.import",
    "A title's history",
    "A table of champions and dates, as an encyclopedia has it.",
    [Input("title", "The title", required=True, help="It is created if it is new.")],
)
_ROSTER = _Kind(
    "gm/import/roster",
    "wrestler.import",
    "A roster",
    "A table with a wrestler in each row, with or without their sheets.",
    [Input("update", "Change those who are on the roster already", "check")],
    rarer=(),
)


def imports(_: Visit) -> Screen:
    rows = [Row(kind.title, [kind.about], kind.path) for kind in (_RESULTS, _LINEAGE, _ROSTER)]
    promise = "You see what a file would do before anything is saved, and you can undo it."
    return Screen("The office", "Import", [promise, Rows(rows)], OFFICE)


def results(visit: Visit) -> Screen:
    return _screen(visit, _RESULTS)


def lineage(visit: Visit) -> Screen:
    return _screen(visit, _LINEAGE)


def roster(visit: Visit) -> Screen:
    return _screen(visit, _ROSTER)


def _screen(visit: Visit, kind: _Kind) -> Screen:
    def compose(values: dict[str, Any]) -> dict[str, Any]:
        return steering.steered(values) | {"file": file_in(visit.sent)}

    form = Form(
        kind.command, "Import it", compose=compose, preview="Read it", again="Read it again"
    )
    try:
        parts = _steering(visit, kind, form, file_in(visit.sent))
    except LeagueError:  # sending the form says what is wrong
        parts = _choosing(visit, kind, form)
    return Screen("The office", kind.title, parts, Link("Import", "gm/import"))


def _choosing(visit: Visit, kind: _Kind, form: Form) -> list[Part]:
    """The first step, under the account of any import that has just been made."""
    done, left = visit.done, ""
    parts: list[Part] = [done.document if done else kind.about]
    if done and done.attachment and done.report["set_aside"]:
        left = done.attachment.text
        name = f"set-aside.{'json' if left.startswith('[') else 'csv'}"
        shows = {"name": name, "data": b64encode(left.encode(errors="replace")).decode()}
        parts.append(Template("set_aside.html", shows))
    return [*parts, replace(form, inputs=[*file_inputs(left.lstrip("\ufeff")), *kind.inputs])]


def _steering(visit: Visit, kind: _Kind, form: Form, file: InputFile) -> list[Part]:
    sent, error = visit.sent, visit.attempt.error if visit.attempt else None
    read = _file_preview(visit.attempt)
    is_text = bool(read.first_rows and not read.columns.used)
    can_set_aside = first(sent, "set_aside") or (isinstance(error, BadFile) and error.can_set_aside)
    rarer = [*kind.rarer, steering.WORDS, steering.ENCODING]
    asked = [
        one for one in rarer if one is not steering.WORDS and any(steering.offers(error, one.name))
    ]
    inputs: list[Input | Fieldset] = [
        *asked,
        *(steering.day_input(error, sent) if kind is _RESULTS else []),
        *steering.word_questions(error, sent),
        *([steering.SET_ASIDE] if can_set_aside else []),
        *steering.sheet_menu(read, sent),
        *([] if is_text else steering.column_menus(read, sent, error)),
        *kind.inputs,
        Fieldset("More ways to read it", [one for one in rarer if one not in asked], folded=True),
    ]
    first_rows = Template("first_rows.html", {"rows": read.first_rows}) if read.first_rows else None
    return [
        f"Reading {file.name}.",
        Section("The first rows, as League reads them", [first_rows]),
        replace(form, inputs=inputs, carried=carried(file)),
        Buttons([Link("Start again", kind.path)]),
    ]


def _file_preview(attempt: Attempt | None) -> FilePreview:
    """As much as the last try found out about the file."""
    if attempt and attempt.preview and attempt.preview.file_preview:
        return attempt.preview.file_preview
    error = attempt and attempt.error
    return error.preview if isinstance(error, ImportRefused) else FilePreview()
