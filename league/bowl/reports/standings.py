"""The league table that the board game's matches give."""

from collections.abc import Sequence
from dataclasses import astuple

from league.bowl.projections.clubs import teams_of
from league.bowl.rules.campaign.standings import Standing, league_table
from league.formats.document import Document, Grid, Heading, Line
from league.projections.settings import settings_of
from league.projections.view import View


def standings(view: View) -> list[Standing]:
    return league_table(teams_of(view), settings_of(view).rules_on(view.today))


def standings_document(rows: Sequence[Standing]) -> Document:
    columns = ["#", "Team", "W", "D", "L", "For", "Against", "Points"]
    grid = Grid(columns, [astuple(row) for row in rows])
    return Document([Heading("League table"), grid if rows else Line("No teams yet.")], grid)
