"""`league bowl episode`."""

from typing import Annotated

import typer

from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions.dice import Rolls
from league.bowl.actions.referee import Decision, Referee
from league.bowl.projections.clubs import teams_of
from league.bowl.reports.characters import advance_lines
from league.bowl.reports.episodes import (
    episode_document,
    episode_report,
    episode_reports,
    episode_summary,
    episodes_document,
)
from league.bowl.reports.teams import team_report
from league.bowl.rules.campaign import episodes
from league.bowl.rules.campaign.characters import find_team
from league.bowl.rules.campaign.team import Episode
from league.projections.view import View

from ..parsing.commands import Commands
from ..parsing.options import OnDate, Seed
from ..printing.output import Output, said
from .options import CharacterName, EpisodeNumber, Faces, OfTeam, TeamName, Title, character_names

commands = Commands()


@commands.change("start", 'league bowl episode start Reavers --title "The Missing Mascot"')
def start(
    work: UnitOfWork,
    team: TeamName,
    cast: Annotated[
        list[str] | None,
        typer.Option(
            "--with",
            metavar="NAME",
            help="A character who plays. Repeat for more. Else all of them.",
            autocompletion=character_names,
        ),
    ] = None,
    title: Title = "",
    date: OnDate = None,
) -> Output:
    """Start an evening's play, with fresh re-rolls, apothecary and wizard."""
    referee = Referee(work, date)
    return _told(referee.for_team(team, episodes.start_episode, cast or (), title))


@commands.change("join", 'league bowl episode join "Sam Spiker"')
def join(work: UnitOfWork, name: CharacterName) -> Output:
    """Bring a latecomer into the episode."""
    return _told(Referee(work).for_character(name, episodes.join_episode))


@commands.change("end", "league bowl episode end Reavers")
def end(work: UnitOfWork, team: TeamName, faces: Faces = None, seed: Seed = None) -> Output:
    """End the episode: all who played earn 3 points, and one is drawn as MVP for 5 more.

    The die has a face for each who played, in the order that the episode lists them.
    """
    referee = Referee(work, rolls=Rolls(faces or (), seed))
    episode, decided = referee.team(team).playing(), referee.for_team(team, episodes.end_episode)
    players = team_report(work.view, decided.team).players
    return _told(decided, episode, *(line for who in players for line in advance_lines(who)))


@commands.report("show", "league bowl episode show Reavers --format discord")
def show(view: View, team: TeamName, number: EpisodeNumber = None) -> Output:
    """Recap an episode: by default the team's latest."""
    report = episode_report(view, find_team(teams_of(view), team), number)
    return Output(report, episode_document(report))


@commands.report("list", "league bowl episode list")
def list_episodes(view: View, team: OfTeam = None) -> Output:
    """List the episodes."""
    reports = episode_reports(view, find_team(teams_of(view), team) if team else None)
    return Output(reports, episodes_document(reports))


def _told(decided: Decision, episode: Episode | None = None, *more: str) -> Output:
    summary = episode_summary(decided.team, episode or decided.team.playing(), decided.facts)
    return said(summary, *decided.told, *more)
