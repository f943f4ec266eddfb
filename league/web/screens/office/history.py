"""The history, and undoing what is in it."""

from league.errors import NotFound
from league.reports.history.digest import Entry, history_page, one_operation
from league.reports.phrasing import counted
from league.web.rendering import day_in_words
from league.web.screens.forms import PREVIEW, Form, reason
from league.web.screens.parts import OFFICE, Buttons, Link, Part, Row, Rows, Screen
from league.web.screens.visits import Visit

_LENGTH = 30


def operations(visit: Visit) -> Screen:
    before = visit.number("before")
    entries = history_page(visit.view, before, _LENGTH)
    last = min((entry.operations[-1].operation for entry in entries), default=1)
    redo = Form("redo", "Redo it", folded="Bring back what was undone", preview=PREVIEW)
    undone = before is None and any(entry.operations[0].undoes for entry in entries[:1])
    parts: list[Part] = [
        redo if undone else None,
        Rows([*map(_row, entries)]),
        Buttons([Link("Earlier", f"gm/history?before={last}")]) if last > 1 else None,
    ]
    return Screen("The office", "History", parts, OFFICE)


def _row(entry: Entry) -> Row:
    latest, title = entry.operations[0], entry.operations[0].summary
    if entry.contest:
        title = f"{counted(len(entry.operations), 'answer')} in {entry.contest}"
    actors = ", ".join(dict.fromkeys(operation.actor for operation in entry.operations))
    when = f"{day_in_words(latest.at.date())}, {latest.at:%H:%M} UTC"
    undone = all(operation.undone for operation in entry.operations)
    to = f"gm/history/{latest.operation}"
    return Row(title, [f"{actors}, {when}"], to, "Undone" * undone, latest.reason)


def operation(visit: Visit, number: str) -> Screen:
    if not (number.isascii() and number.isdigit() and len(number) < 10):
        raise NotFound("There is no page at this address.", "go back to the history.")
    found = one_operation(visit.view, int(number))
    fixed, why = {"operation": found.operation}, [reason(required=False)]
    stays = "It stays in the history, marked as undone."
    undo = Form("undo", "Undo it", why, fixed, help=stays, preview=PREVIEW, then="gm/history")
    stands = not found.undone and found.undoes is None and found.operation > 1
    parts: list[Part] = [
        f"By {found.actor} on {day_in_words(found.at.date())}. {found.reason}",
        undo if stands else "It has been undone." if found.undone else None,
    ]
    return Screen(f"Operation {number}", found.summary, parts, Link("The history", "gm/history"))
