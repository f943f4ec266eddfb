"""The campaign at a glance, and what in it needs the referee."""

from collections.abc import Iterator
from dataclasses import replace

from league.bowl.projections.clubs import CLUBS, teams_of
from league.bowl.projections.fights import FIGHTS
from league.bowl.reports.characters import advance_lines, character_report
from league.bowl.reports.clashes import clash_line
from league.bowl.rules.campaign.limits import FEWEST_PLAYERS, excess
from league.bowl.rules.campaign.team import Team
from league.bowl.rules.campaign.value import team_value
from league.projections.view import View
from league.promotion.calendar import day
from league.remedies import do
from league.reports.phrasing import counted
from league.reports.status import BowlTeamInBrief, StatusReport


def with_campaign(view: View, report: StatusReport) -> StatusReport:
    """A league's status, with its Blood Bowl teams and their concerns."""
    teams = teams_of(view)
    concerns = [
        line
        for team in teams
        for concern in (_episode, _clashes, _roster, _advances)
        for line in concern(view, team)
    ]
    return replace(
        report,
        bowl_teams=tuple(map(_in_brief, teams)),
        attention=(*report.attention, *_fights(view), *concerns),
    )


def _in_brief(team: Team) -> BowlTeamInBrief:
    record = team.record
    return BowlTeamInBrief(
        team.name,
        record.wins,
        record.draws,
        record.losses,
        team_value(team),
        team.treasury,
        team.episodes,
    )


def _fights(view: View) -> Iterator[str]:
    for fight in view[FIGHTS].each():
        if fight.status == "in_progress":
            play = do("play it out", "bowl.fight.play", sides=fight.id)
            # Imported here to keep a fight's rules out of a status with nothing in play.
            from league.reports.play.pause_text import held_up_by

            cast = (c for team in teams_of(view) for c in team.characters)
            waits = held_up_by(
                view, fight.id, fight.take, {c.id: c.player for c in cast if c.player}
            )
            yield f"{fight.id}, {fight.billing}, is in progress. {waits} You can " + play + "."


def _episode(_: View, team: Team) -> Iterator[str]:
    if (episode := team.episode) and not episode.fight:
        end = do("end it", "bowl.episode.end", team=team.name)
        yield f"{team.name} is in episode {episode.number}. When the evening is over, " + end + "."


def _clashes(view: View, team: Team) -> Iterator[str]:
    """Those that can be settled. What was played in an episode stands."""
    for clash in view[CLUBS][team.id].clashes:
        if (clash.match or clash.mvp) and (not view.date or day(clash.date) <= view.date):
            yield clash_line(team, clash)


def _roster(_: View, team: Team) -> Iterator[str]:
    if too_many := excess(team):
        yield f"{too_many} " + do("Let someone go", "bowl.team.release", name=...) + "."
    if len(team.roster) < FEWEST_PLAYERS:
        hire = do("hire more", "bowl.team.hire", team=team.name, position=...)
        yield f"{team.name} is down to {counted(len(team.roster), 'player')}: " + hire + "."
    if team.treasury < 0:
        yield f"{team.name} is {-team.treasury:,} in debt."


def _advances(view: View, team: Team) -> Iterator[str]:
    for who in (character_report(view, team, each) for each in team.roster):
        yield from advance_lines(who)
        if (goal := who.toward) and not goal.waiting:
            change = do("make the change", "bowl.advance.position", name=who.name)
            yield f"{who.name} is ready to become a {goal.position}: " + change + "."
        elif goal and who.spp.match + who.spp.roleplay >= goal.points:
            yield f"{who.name} has the points to become a {goal.position}. {goal.waiting}"
