"""`league segment`."""

from typing import Annotated

import typer

from league.actions.cards import schedule
from league.actions.unit_of_work import UnitOfWork
from league.formats.document import Document
from league.formats.input_file import InputFile
from league.reports.cards import segment_group, segment_report

from .parsing.commands import Commands
from .parsing.options import CardName, Encoding, match_ids, wrestler_names
from .printing.output import Output, said

commands = Commands()


@commands.change("new", 'league segment new next "Contract signing" --with "Iron Anvil" --after m3')
def new(
    work: UnitOfWork,
    card: CardName,
    title: Annotated[str, typer.Argument(metavar="TITLE", help="What to call it.")],
    cast: Annotated[
        list[str] | None,
        typer.Option(
            "--with",
            metavar="NAME",
            help="Someone in it. Repeat for more.",
            autocompletion=wrestler_names,
        ),
    ] = None,
    text: Annotated[
        str | None, typer.Option("--text", metavar="TEXT", help="What happens.")
    ] = None,
    file: Annotated[
        str | None, typer.Option("--file", metavar="FILE", help="Read the text from a file.")
    ] = None,
    after: Annotated[
        str | None,
        typer.Option(
            "--after",
            metavar="MATCH",
            help="A match or segment to follow, or `start`. Else last.",
            autocompletion=match_ids,
        ),
    ] = None,
    encoding: Encoding = None,
) -> Output:
    """Put a promo or an angle in a card's running order."""
    if text is not None and file is not None:
        raise typer.BadParameter("give --text or --file, not both.")
    if file is not None:
        text = InputFile.open(file, encoding).text()
    report = segment_report(
        work.view, schedule.add_segment(work, card, title, cast or (), text, after)
    )
    return Output(report, Document([segment_group(report)]))


@commands.change("drop", "league segment drop s2")
def drop(
    work: UnitOfWork,
    segment: Annotated[str, typer.Argument(metavar="SEGMENT", help="A segment's id, such as s2.")],
) -> Output:
    """Take a segment off its card."""
    return said(segment_report(work.view, schedule.drop_segment(work, segment)), f"{work.summary}.")
