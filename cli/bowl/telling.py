"""What a change prints: what happened in words, with a sheet or a check as its JSON."""

from league.bowl.actions.referee import Decision
from league.bowl.reports.characters import advance_lines, character_report
from league.bowl.reports.teams import team_report
from league.projections.view import View

from ..printing.output import Output, said


def about_team(view: View, decided: Decision) -> Output:
    return said(team_report(view, decided.team), *decided.told)


def about_character(view: View, decided: Decision, name: str) -> Output:
    report = character_report(view, decided.team, decided.team.called(name))
    return said(report, *decided.told, *advance_lines(report))
