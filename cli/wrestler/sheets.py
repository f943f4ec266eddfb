"""`league wrestler`: entering wrestlers, and changing their sheets."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Annotated

import typer

from league.actions.roster import wrestlers
from league.actions.roster.sheets import SheetEdit
from league.actions.unit_of_work import UnitOfWork
from league.games.wrestling.sheet import Attribute
from league.promotion.roster import Wrestler
from league.reports.phrasing import counted
from league.reports.roster.wrestlers import roster_changes, sheet_document, wrestler_report

from ..parsing.commands import Commands
from ..parsing.options import (
    AnyReason,
    Encoding,
    File,
    OnDate,
    wrestler_names,
)
from ..printing.output import Output, said

commands = Commands()


Score = Annotated[int | None, typer.Option(metavar="N", help="1 to 10; one score may be 11.")]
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
        work: UnitOfWork,
        name: Annotated[
            str, typer.Argument(metavar="NAME", help="The wrestler.", autocompletion=wrestler_names)
        ],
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
        details = wrestlers.Details(player, tactics or (), figures or ())
        wrestler = write(
            work, name, edit, details, over_budget=over_budget, reason=reason, date=date
        )
        report = wrestler_report(work.view, wrestler)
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
        wrestlers.new_wrestler,
        "Enter a wrestler.\n\nWith a name alone they have no sheet: their results "
        "can be recorded, but not rolled.",
    )
)

commands.change("edit", 'league wrestler edit "Iron Anvil" --agility 4 --charisma 3')(
    _sheet_command(
        wrestlers.edit_wrestler,
        "Change a sheet, for later matches.\n\nFinishers, styles and moves, if "
        "given, replace the old ones.",
    )
)


@commands.change("import", "league wrestler import roster.csv")
def import_wrestlers(
    work: UnitOfWork,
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
    from league.actions.imports.roster_import import import_roster
    from league.formats.input_file import InputFile

    source = InputFile.open(file, encoding)
    done = import_roster(
        work, source, update=update, over_budget=over_budget, reason=reason, date=date
    )
    report = roster_changes(work.view, done.added, done.updated, done.unchanged)
    lines = (
        f"{outcome.title()} {counted(len(who), 'wrestler')}: {', '.join(who)}."
        for outcome, who in asdict(report).items()
        if who
    )
    return said(report, *lines)
