"""`league title`: the changes."""

from typing import Annotated

import typer

from league.actions import titles
from league.actions.titles import When
from league.actions.unit_of_work import UnitOfWork
from league.projections.titles import find_title
from league.reports.titles import holder_line, title_history

from ..parsing.commands import Commands
from ..parsing.options import (
    AnyReason,
    Interim,
    NewName,
    OnDate,
    TitleName,
    match_ids,
    title_names,
    wrestler_names,
)
from ..printing.output import Output, said

commands = Commands()

After = Annotated[
    str | None,
    typer.Option(
        "--after",
        metavar="MATCH",
        help=(
            "Straight after this match, or at the `start` of the day. Else after "
            "all played that day."
        ),
        autocompletion=match_ids,
    ),
]


@commands.change("new", 'league title new World\nleague title new "Tag Team" --tag')
def new(
    work: UnitOfWork,
    name: NewName,
    tag: Annotated[bool, typer.Option("--tag", help="It is held by a team.")] = False,
    any_members: Annotated[
        bool,
        typer.Option(
            "--any-members", help="A tag title that any members of the holding stable can defend."
        ),
    ] = False,
    date: OnDate = None,
) -> Output:
    """Create a title. It is vacant until someone wins it or is awarded it."""
    return _done(work, titles.new_title(work, name, tag, any_members, date).name)


@commands.change("award", 'league title award World "Iron Anvil"', later=True)
def award(
    work: UnitOfWork,
    title: TitleName,
    holder: Annotated[
        str,
        typer.Argument(
            metavar="HOLDER", help='A wrestler, a team, or "A & B".', autocompletion=wrestler_names
        ),
    ],
    after: After = None,
    interim: Interim = False,
    date: OnDate = None,
    reason: AnyReason = None,
) -> Output:
    """Hand a title to someone, with no match."""
    titles.award_title(work, title, holder, When(date, after), interim, reason)
    return _done(work, title)


@commands.change("vacate", 'league title vacate World --reason "injury"', later=True)
def vacate(
    work: UnitOfWork,
    title: TitleName,
    after: After = None,
    interim: Interim = False,
    date: OnDate = None,
    reason: AnyReason = None,
) -> Output:
    """Strip the champion. The next winner of a match for it takes it."""
    titles.vacate_title(work, title, When(date, after), interim, reason)
    return _done(work, title)


@commands.change("rename", 'league title rename World "World Heavyweight"')
def rename(work: UnitOfWork, title: TitleName, name: NewName) -> Output:
    """Rename a title. Its old name still finds it."""
    return _done(work, titles.rename_title(work, title, name).name)


@commands.change("unify", "league title unify Television World", later=True)
def unify(
    work: UnitOfWork,
    title: TitleName,
    into: Annotated[
        str,
        typer.Argument(metavar="INTO", help="The title that goes on.", autocompletion=title_names),
    ],
    after: After = None,
    date: OnDate = None,
    reason: AnyReason = None,
) -> Output:
    """Retire a title into another that the same champion holds."""
    titles.unify_titles(work, title, into, When(date, after), reason)
    return _done(work, into)


@commands.change("retire", "league title retire Television", later=True)
def retire(
    work: UnitOfWork,
    title: TitleName,
    after: After = None,
    date: OnDate = None,
    reason: AnyReason = None,
) -> Output:
    """End a title's history. Awarding it brings it back."""
    titles.retire_title(work, title, When(date, after), reason)
    return _done(work, title)


def _done(work: UnitOfWork, title: str) -> Output:
    history = title_history(work.view, find_title(work.view, title))
    return said(history, f"{work.summary}.", f"{history.title}: {holder_line(history)}")
