"""Everything in Blood Bowl that has a page of its own. No report here reads a hand of cards."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from league.bowl.projections.clubs import CLUBS, teams_of
from league.bowl.projections.fights import FIGHTS
from league.bowl.reports.audit import TeamAudit, team_audit
from league.bowl.reports.characters import CharacterReport, character_report
from league.bowl.reports.episodes import EpisodeReport, episode_reports
from league.bowl.reports.fights import FightReport, fight_report
from league.bowl.reports.teams import Payment, TeamReport, accounts, team_report
from league.bowl.rules.campaign.contests import Brawl
from league.bowl.rules.campaign.team import Team
from league.projections.view import View
from league.reports.directory import Listing, all_or_one, takes_of
from league.reports.play.takes import TakeInBrief


class TeamProfile(NamedTuple):
    team: TeamReport
    episodes: list[EpisodeReport]
    accounts: list[Payment]


class EpisodeInFull(NamedTuple):
    episode: EpisodeReport
    fights: list[FightReport]
    dice: TeamAudit


def has_teams(view: View) -> bool:
    return bool(view[CLUBS].all())


def teams(view: View) -> Iterator[Listing[TeamProfile]]:
    for team in teams_of(view):
        yield Listing(team.id, partial(_team_profile, view, team), team.name)


def characters(view: View) -> Iterator[Listing[CharacterReport]]:
    for team in teams_of(view):
        for who in team.characters:
            yield Listing(who.id, partial(character_report, view, team, who), who.name, team.name)


def episodes(view: View) -> Iterator[Listing[EpisodeInFull]]:
    for team in teams_of(view):
        for one in episode_reports(view, team):
            name, report = one.title or f"Episode {one.number}", partial(_in_full, view, team, one)
            yield Listing(f"{team.id}-{one.number}", report, name, team.name)


def fights(view: View, only: str | None = None) -> Iterator[Listing[FightReport]]:
    for fight in all_or_one(view[FIGHTS], only):
        yield Listing(fight.id, partial(fight_report, view, fight))


def takes(view: View, only: str | None = None) -> Iterator[Listing[TakeInBrief]]:
    return takes_of(view, view[FIGHTS], only, _take_in_brief)


def _team_profile(view: View, team: Team) -> TeamProfile:
    return TeamProfile(team_report(view, team), episode_reports(view, team), accounts(view, team))


def _in_full(view: View, team: Team, episode: EpisodeReport) -> EpisodeInFull:
    fought = [fight_report(view, view[FIGHTS][fight]) for fight in episode.fights]
    return EpisodeInFull(episode, fought, team_audit(view, team, episode.number))


def _take_in_brief(view: View, fight: Brawl, number: int) -> TakeInBrief:
    report = fight_report(view, fight)
    return TakeInBrief(fight.id, number, report.billing, report.status == "in_progress")
