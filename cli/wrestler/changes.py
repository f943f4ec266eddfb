"""`league wrestler`: the changes."""

import datetime as dt
from collections.abc import Callable
from dataclasses import asdict
from typing import Annotated

import typer

from league.actions import roster
from league.actions.desk import Desk
from league.actions.sheets import SheetEdit
from league.games.wrestling.sheet import Attribute
from league.projections.wrestlers import WRESTLERS
from league.promotion.roster import Status, Wrestler
from league.reports.phrasing import counted
from league.reports.wrestlers import sheet_document, wrestler_report

from ..parsing.commands import Commands
from ..parsing.options import (
    AnyReason,
    Encoding,
    File,
    OnDate,
    WrestlerName,
    date_option,
    wrestler_names,
)
from ..printing.output import Output, said

commands = Commands()

Score = Annotated[int | None, typer.Option(metavar="N", help="1 to 10; one score may be 11.")]
Until = Annotated[dt.date | None, date_option("--until", "The day they can wrestle again.")]
OverBudget = Annotated[
    bool,
    typer.Option(
        "--over-budget", help="Admit more points or styles than the budget. Needs --reason."
    ),
]


def _repeated(flag: str, metavar: str, about: str) -> object:
    return typer.Option(flag, metavar=metavar, help=about)


def _sheet_command(write: Callable[..., Wrestler], about: str) -> Callable[..., Output]:
    """`new` and `edit` take the same flags."""

    def command(
        desk: Desk,
        name: WrestlerName,
        strength: Score = None,
        technique: Score = None,
        agility: Score = None,
        stamina: Score = None,
        charisma: Score = None,
        weight: Score = None,
        finishers: Annotated[
            list[str] | None,
            _repeated(
                "--finisher",
                "NAME:KIND",
                "Give two. KIND is body_blow, flying, power, drop or submission.",
            ),
        ] = None,
        styles: Annotated[
            list[str] | None, _repeated("--style", "STYLE", "Up to two, or `none`.")
        ] = None,
        moves: Annotated[
            list[str] | None,
            _repeated("--move", "NAME:KIND", "An ordinary move, for the commentary; or `none`."),
        ] = None,
        bought_endurance: Annotated[
            int | None, typer.Option(metavar="N", help="Endurance that a veteran has bought.")
        ] = None,
        player: Annotated[
            str | None, typer.Option("--player", metavar="NAME", help="Who plays them, or `none`.")
        ] = None,
        tactics: Annotated[
            list[str] | None,
            _repeated(
                "--tactics",
                "KEY=VALUE",
                "A standing order: favourite, cover, cheat, chant or struggle.",
            ),
        ] = None,
        figures: Annotated[
            list[str] | None,
            _repeated("--figure", "KEY=N", "A PCCS figure set by hand: sl, ca or will."),
        ] = None,
        over_budget: OverBudget = False,
        reason: AnyReason = None,
        date: OnDate = None,
    ) -> Output:
        given = zip(
            Attribute, (strength, technique, agility, stamina, charisma, weight), strict=True
        )
        scores = {attribute: score for attribute, score in given if score is not None}
        edit = SheetEdit(scores, finishers or (), styles or (), moves or (), bought_endurance)
        details = roster.Details(player, tactics or (), figures or ())
        wrestler = write(
            desk, name, edit, details, over_budget=over_budget, reason=reason, date=date
        )
        report = wrestler_report(desk.view, wrestler)
        return Output(report, sheet_document(report))

    command.__doc__ = about
    return command


commands.change(
    "new",
    'league wrestler new "Iron Anvil" --strength 9 --technique 5 --agility 3 \\\n'
    '  --stamina 8 --charisma 4 --weight 7 --style "Power Wrestling" \\\n'
    '  --finisher "Anvil Drop:power" --finisher "Forge Hammer:body_blow"',
)(
    _sheet_command(
        roster.new_wrestler,
        "Enter a wrestler.\n\nWith a name alone they have no sheet: their results "
        "can be recorded, but not rolled.",
    )
)

commands.change("edit", 'league wrestler edit "Iron Anvil" --agility 4 --charisma 3')(
    _sheet_command(
        roster.edit_wrestler,
        "Change a sheet, for later matches.\n\nFinishers, styles and moves, if "
        "given, replace the old ones.",
    )
)


@commands.change("import", "league wrestler import roster.csv")
def import_wrestlers(
    desk: Desk,
    file: File,
    update: Annotated[
        bool, typer.Option("--update", help="Take the file's sheets for those already here.")
    ] = False,
    over_budget: OverBudget = False,
    reason: AnyReason = None,
    date: OnDate = None,
    encoding: Encoding = None,
) -> Output:
    """Bring in a roster from CSV, TSV, xlsx, TOML or JSON."""
    from league.actions.roster_import import import_roster
    from league.formats.source import Source

    source = Source.open(file, encoding)
    done = import_roster(
        desk, source, update=update, over_budget=over_budget, reason=reason, date=date
    )
    names = {
        outcome: [desk.view[WRESTLERS][identifier].name for identifier in identifiers]
        for outcome, identifiers in asdict(done).items()
    }
    lines = (
        f"{outcome.title()} {counted(len(who), 'wrestler')}: {', '.join(who)}."
        for outcome, who in names.items()
        if who
    )
    return said(names, *lines)


@commands.change("rename", 'league wrestler rename "Big Tom" "Tom Thunder"')
def rename(
    desk: Desk,
    name: WrestlerName,
    new: Annotated[str, typer.Argument(metavar="NEW", help="Their name from now on.")],
    date: OnDate = None,
) -> Output:
    """Give a wrestler a new name. Old results keep the name of their day."""
    wrestler = roster.rename(desk, name, new, date)
    return said(wrestler_report(desk.view, wrestler), f"{name} is now {wrestler.name}.")


@commands.change("alias", 'league wrestler alias "Iron Anvil" Anvil')
def alias(
    desk: Desk,
    name: WrestlerName,
    alias: Annotated[str, typer.Argument(metavar="ALIAS", help="Another name that finds them.")],
) -> Output:
    """Let another name stand for a wrestler."""
    report = wrestler_report(desk.view, roster.add_alias(desk, name, alias))
    return said(
        report, f"{report.name} is also known as {', '.join(report.aliases) or report.name}."
    )


@commands.change("merge", 'league wrestler merge "Iron Anvill" "Iron Anvil"', later=True)
def merge(
    desk: Desk,
    name: WrestlerName,
    into: Annotated[
        str,
        typer.Argument(metavar="INTO", help="The entry to keep.", autocompletion=wrestler_names),
    ],
    reason: AnyReason = None,
) -> Output:
    """Make two entries one person, with all their results, reigns and XP."""
    from ..printing.previews import compared

    with compared(desk) as preview:
        kept = roster.merge(desk, name, into, reason)
    return preview.output(also=wrestler_report(desk.view, kept))


@commands.change("injure", 'league wrestler injure "Big Tom" --until 2027-03-01')
def injure(
    desk: Desk,
    name: WrestlerName,
    until: Until = None,
    date: OnDate = None,
    reason: AnyReason = None,
) -> Output:
    """Record an injury."""
    return _status(desk, roster.set_status(desk, name, Status.INJURED, date, until, reason))


@commands.change("suspend", 'league wrestler suspend "Big Tom" --until 2027-03-01')
def suspend(
    desk: Desk,
    name: WrestlerName,
    until: Until = None,
    date: OnDate = None,
    reason: AnyReason = None,
) -> Output:
    """Suspend a wrestler."""
    return _status(desk, roster.set_status(desk, name, Status.SUSPENDED, date, until, reason))


@commands.change("retire", 'league wrestler retire "Big Tom"')
def retire(desk: Desk, name: WrestlerName, date: OnDate = None, reason: AnyReason = None) -> Output:
    """Retire a wrestler. Their record stays."""
    return _status(desk, roster.set_status(desk, name, Status.RETIRED, date, None, reason))


@commands.change("return", 'league wrestler return "Big Tom"')
def come_back(
    desk: Desk, name: WrestlerName, date: OnDate = None, reason: AnyReason = None
) -> Output:
    """Bring a wrestler back from injury, suspension or retirement."""
    return _status(desk, roster.set_status(desk, name, Status.ACTIVE, date, None, reason))


def _status(desk: Desk, wrestler: Wrestler) -> Output:
    spell = wrestler.spell_on(desk.dates[0])
    until = f" until {spell.until}" if spell.until else ""
    return said(wrestler_report(desk.view, wrestler), f"{wrestler.name} is {spell.status}{until}.")
