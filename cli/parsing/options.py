"""Arguments and options that several commands take, spelled and completed one way."""

import datetime as dt
from collections.abc import Callable, Iterable
from typing import Annotated, Any

import typer

from league.actions.access import opened, reading
from league.errors import LeagueError
from league.projections.cards import CARDS
from league.projections.matches import MATCHES
from league.projections.teams import TEAMS
from league.projections.titles import TITLES
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS

from .shared import Shared


def _read_date(text: str) -> dt.date:
    from league.formats.dates import read_date

    return read_date(text)


def date_option(flag: str, about: str) -> Any:
    return typer.Option(flag, parser=_read_date, metavar="DATE", help=about, show_default=False)


def completing(names: Callable[[View], Iterable[str]]) -> Callable[[typer.Context], list[str]]:
    def complete(ctx: typer.Context) -> list[str]:
        levels = (ctx, ctx.parent, ctx.find_root())
        db = next(
            (level.params["db"] for level in levels if level and level.params.get("db")), None
        )
        try:
            with opened(Shared(db).location) as database, reading(database) as view:
                return list(names(view))  # Typer keeps those that start as typed
        except LeagueError:
            return []

    return complete


wrestler_names = completing(lambda view: (w.name for w in view[WRESTLERS].all()))
title_names = completing(lambda view: (title.name for title in view[TITLES].all()))
team_names = completing(lambda view: (team.name for team in view[TEAMS].all()))
card_names = completing(lambda view: ("last", "next", *(card.name for card in view[CARDS].all())))
match_ids = completing(lambda view: view[MATCHES].ids())

WrestlerName = Annotated[
    str,
    typer.Argument(
        metavar="NAME", help="A wrestler, by any of their names.", autocompletion=wrestler_names
    ),
]
TitleName = Annotated[
    str, typer.Argument(metavar="TITLE", help="A title.", autocompletion=title_names)
]
TeamName = Annotated[
    str, typer.Argument(metavar="TEAM", help="A team or stable.", autocompletion=team_names)
]
CardName = Annotated[
    str,
    typer.Argument(
        metavar="CARD", help="A card's id or name, `last` or `next`.", autocompletion=card_names
    ),
]
MatchId = Annotated[
    str,
    typer.Argument(metavar="MATCH", help="A match's id, such as m12.", autocompletion=match_ids),
]
NewName = Annotated[str, typer.Argument(metavar="NAME", help="What to call it.")]
File = Annotated[
    str, typer.Argument(metavar="FILE", help="The file to read, or - for standard input.")
]

DryRun = Annotated[
    bool, typer.Option("--dry-run", help="Show what would happen, and write nothing.")
]
OnDate = Annotated[
    dt.date | None, date_option("--date", "When, on the league's calendar. Else its latest date.")
]
Reason = Annotated[str, typer.Option("--reason", metavar="TEXT", help="Why, for the record.")]
AnyReason = Annotated[
    str | None, typer.Option("--reason", metavar="TEXT", help="Why, for the record.")
]
Force = Annotated[
    bool, typer.Option("--force", help="Book someone who is unavailable, or already on the card.")
]
Seed = Annotated[
    str | None,
    typer.Option(
        "--seed", metavar="SEED", help="Roll repeatable dice from this seed. Else a secret one."
    ),
]
Encoding = Annotated[
    str | None,
    typer.Option(
        "--encoding", metavar="NAME", help="The file's encoding. Else UTF-8, then Windows-1252."
    ),
]

Titles = Annotated[
    list[str] | None,
    typer.Option(
        "--title",
        metavar="TITLE",
        help="A belt at stake. Repeat for more.",
        autocompletion=title_names,
    ),
]
MatchType = Annotated[
    str | None,
    typer.Option(
        "--type",
        metavar="TYPE",
        help="Such as cage or tag+elimination. Else it follows from the sides.",
    ),
]
TimeLimit = Annotated[
    int | None, typer.Option("--time-limit", metavar="MINUTES", help="Else the house rule.")
]
Rules = Annotated[
    str | None,
    typer.Option("--rules", metavar="GAME", help="wrestling or pccs. Else the house rule."),
]
Interim = Annotated[
    bool, typer.Option("--interim", help="It is for an interim reign, beside the champion's.")
]
AnyFinish = Annotated[
    bool,
    typer.Option("--any-finish", help="The belt moves on a disqualification or count-out too."),
]
ResultText = Annotated[
    str,
    typer.Argument(metavar="RESULT", help='Such as "A def. B by DQ (8:02)" or "A vs B - draw".'),
]
