"""XP by hand: awarding it, and taking it back."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from league.promotion.xp import MAX_AWARD
from league.reports.xp import LedgerEntry
from league.web.screens.forms import Form, Input, options, reason
from league.web.screens.parts import Row


def award_form(names: Iterable[str], fixed: Mapping[str, object]) -> Form:
    """With no `names` to choose from, `fixed` says whose it is."""
    inputs = [
        Input("points", "XP", "number", value=1, required=True, limits=(1, MAX_AWARD)),
        reason("What for"),
    ]
    if choices := options(dict.fromkeys(names)):
        inputs.insert(0, Input("names", "To", "checks", choices, help="With none, to them all."))
    return Form("xp.award", "Award it", inputs, fixed, folded="Award XP by hand")


def entry_row(entry: LedgerEntry) -> Row:
    row = Row(f"{entry.name}, {entry.points:+} XP", [entry.reason])
    if entry.reversed:
        return replace(row, details=[entry.reason, entry.reversed], tag="Taken back")
    command, label = (
        ("xp.revoke", "Take it back") if entry.points > 0 else ("xp.refund", "Refund it")
    )
    return replace(
        row, actions=[Form(command, label, [reason()], {"entry": entry.id}, folded=label)]
    )
