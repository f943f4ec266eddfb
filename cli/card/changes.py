"""`league card`: the changes."""

import datetime as dt
from typing import Annotated

import typer

from league.actions.cards import schedule
from league.actions.matches import results
from league.actions.unit_of_work import UnitOfWork
from league.formats.input_file import InputFile
from league.projections.cards import find_card
from league.reports.cards import card_report

from ..parsing.commands import Commands
from ..parsing.options import (
    AnyReason,
    CardName,
    Encoding,
    File,
    Force,
    NewName,
    Seed,
    card_names,
    date_option,
    match_ids,
)
from ..printing.output import Output, said
from .reports import shown

commands = Commands()


@commands.change("new", 'league card new "Week 1" --date 2027-01-08')
def new(
    work: UnitOfWork,
    name: NewName,
    date: Annotated[dt.date, date_option("--date", "The day of the show.")],
) -> Output:
    """Announce a card, to book matches on."""
    return shown(work.view, schedule.new_card(work, name, date))


@commands.change("import", "league card import week-2.toml", later=True)
def import_card(
    work: UnitOfWork, file: File, force: Force = False, encoding: Encoding = None
) -> Output:
    """Bring in a whole card from a TOML file."""
    from league.actions.imports import card_import

    return shown(work.view, card_import.import_card(work, InputFile.open(file, encoding), force))


@commands.change("run", "league card run next", later=True)
def run(
    work: UnitOfWork,
    card: CardName,
    seed: Seed = None,
    skip: Annotated[
        list[str] | None,
        typer.Option(
            "--except",
            metavar="MATCH",
            help="Leave this one unplayed. Repeat for more.",
            autocompletion=match_ids,
        ),
    ] = None,
) -> Output:
    """Have the dice play a card's booked matches."""
    from league.actions.play.playing import run_card

    return shown(work.view, run_card(work, card, seed, skip or ()))


@commands.change("record", "league card record next results.txt", later=True)
def record(
    work: UnitOfWork,
    card: CardName,
    file: File,
    book_missing: Annotated[
        bool, typer.Option("--book-missing", help="Book any match that isn't on the card.")
    ] = False,
    encoding: Encoding = None,
) -> Output:
    """Record a card's results, one a line, as played away from the computer."""
    return shown(
        work.view, results.record_card(work, card, InputFile.open(file, encoding), book_missing)
    )


@commands.change("edit", 'league card edit c3 --date 2027-01-29 --reason "typo"', later=True)
def edit(
    work: UnitOfWork,
    card: CardName,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="A new name.")] = None,
    date: Annotated[
        dt.date | None, date_option("--date", "A new date, for all that is on it.")
    ] = None,
    after: Annotated[
        str | None,
        typer.Option(
            "--after",
            metavar="CARD",
            help="Put it after another card of its day, or at the `start`.",
            autocompletion=card_names,
        ),
    ] = None,
    reason: AnyReason = None,
) -> Output:
    """Change a card's name, date or place in its day."""
    from ..printing.previews import compared

    with compared(work) as preview:
        edited = schedule.edit_card(work, card, name=name, date=date, after=after, reason=reason)
    return preview.output(also=card_report(work.view, edited))


@commands.change("cancel", "league card cancel c9")
def cancel(work: UnitOfWork, card: CardName) -> Output:
    """Call off a card on which nothing has been played."""
    as_it_was = card_report(work.view, find_card(work.view, card))
    schedule.cancel_card(work, card)
    return said(as_it_was, f"{work.summary}.")
