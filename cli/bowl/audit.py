"""`league bowl audit`."""

from league.bowl.projections.clubs import teams_of
from league.bowl.reports.audit import audit_document, team_audit
from league.bowl.rules.campaign.characters import find_team
from league.projections.view import View

from ..parsing.commands import Commands
from ..printing.output import MISMATCH, Output
from .options import EpisodeNumber, TeamName

commands = Commands()


@commands.report("audit", "league bowl audit Reavers --episode 2")
def audit(view: View, team: TeamName, episode: EpisodeNumber = None) -> Output:
    """List every die that a team has rolled outside fights, undone or not, and check it.

    It exits with 3 if a die disagrees with its seed or with its outcome.
    """
    report = team_audit(view, find_team(teams_of(view), team), episode)
    return Output(report, audit_document(report), 0 if report.ok else MISMATCH)
