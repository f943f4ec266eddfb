"""`league xp`."""

from typing import Annotated

import typer

from league.actions import xp
from league.actions.unit_of_work import UnitOfWork
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS, find_wrestler
from league.reports.roster.wrestlers import wrestler_report
from league.reports.xp import awards_document, entry_report, ledger, ledger_document

from ..parsing.commands import Commands
from ..parsing.options import OnDate, Reason, WrestlerName, card_names, match_ids, wrestler_names
from ..printing.output import Output, said

commands = Commands()

EntryId = Annotated[
    str, typer.Argument(metavar="ENTRY", help="Its id in `league xp ledger`, such as x4.")
]


@commands.change(
    "award", 'league xp award "Iron Anvil" "El Halcon" 1 --reason "a classic" --match m12'
)
def award(
    work: UnitOfWork,
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="NAME... POINTS",
            help="With no names, all in the match, segment or card.",
            autocompletion=wrestler_names,
        ),
    ],
    reason: Reason,
    match: Annotated[
        str | None,
        typer.Option(
            "--match", metavar="MATCH", help="The match that earned it.", autocompletion=match_ids
        ),
    ] = None,
    segment: Annotated[
        str | None, typer.Option("--segment", metavar="SEGMENT", help="The segment that earned it.")
    ] = None,
    card: Annotated[
        str | None,
        typer.Option(
            "--card", metavar="CARD", help="The card that earned it.", autocompletion=card_names
        ),
    ] = None,
    date: OnDate = None,
) -> Output:
    """Award XP, with a reason."""
    names, points = _names_and_points(words)
    entries = xp.award(
        work, names, points, reason, xp.occasion(work.view, match, segment, card), date
    )
    reports = [entry_report(work.view, entry) for entry in entries]
    return Output(reports, awards_document(reports))


@commands.change(
    "spend",
    'league xp spend "Iron Anvil" endurance\n'
    'league xp spend "Iron Anvil" attribute agility\n'
    'league xp spend "Iron Anvil" style Striker\n'
    'league xp spend "Iron Anvil" finisher "Anvil Drop" "Slag Heap:power"',
)
def spend(
    work: UnitOfWork,
    name: WrestlerName,
    what: Annotated[
        str,
        typer.Argument(
            metavar="PURCHASE", help="finisher (1 XP), endurance (2), style (7) or attribute (10)."
        ),
    ],
    details: Annotated[
        list[str] | None, typer.Argument(metavar="[DETAILS]...", help="As in the examples.")
    ] = None,
    date: OnDate = None,
) -> Output:
    """Spend XP at the book's prices. It changes later matches only."""
    entry = xp.spend(work, name, what, details or (), date)
    report = wrestler_report(work.view, work.view[WRESTLERS][entry.wrestler])
    return said(
        report,
        f"{work.summary} for {-entry.points} XP ({entry.id}), and has {report.xp.balance} left.",
    )


@commands.report("ledger", 'league xp ledger "Iron Anvil"')
def show_ledger(view: View, name: WrestlerName) -> Output:
    """Show a wrestler's awards and purchases."""
    report = ledger(view, find_wrestler(view, name))
    return Output(report, ledger_document(report))


@commands.change("revoke", 'league xp revoke x4 --reason "awarded twice"')
def revoke(work: UnitOfWork, entry: EntryId, reason: Reason) -> Output:
    """Take back an award. Anything that it bought is kept, and the XP is then owed."""
    return _reversed(work, entry, reason, purchase=False)


@commands.change("refund", 'league xp refund x5 --reason "meant Agility"')
def refund(work: UnitOfWork, entry: EntryId, reason: Reason) -> Output:
    """Undo a purchase and return its XP. Matches already played stand."""
    return _reversed(work, entry, reason, purchase=True)


def _names_and_points(words: list[str]) -> tuple[list[str], int]:
    """Options that the command doesn't have arrive as words, so that -1 can be a number."""
    *names, last = words
    if unknown := next((word for word in words if word.startswith("--")), None):
        raise typer.BadParameter(f"there is no option {unknown}.")
    try:
        return names, int(last)
    except ValueError:
        raise typer.BadParameter(f"{last!r} is not a whole number. The points come last.") from None


def _reversed(work: UnitOfWork, entry: str, reason: str, purchase: bool) -> Output:
    from ..printing.previews import compared

    with compared(work) as preview:
        xp.reverse(work, entry, reason, purchase=purchase)
    return preview.output()
