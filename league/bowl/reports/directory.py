"""Everything in Blood Bowl that has a page of its own. No report here reads a hand of cards."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from league.bowl.projections.clubs import CLUBS, team_with_id, teams_of
from league.bowl.projections.fights import FIGHTS
from league.bowl.projections.matches import BOARD_MATCHES
from league.bowl.reports.appearances import Cast, casts
from league.bowl.reports.audit import TeamAudit, team_audit
from league.bowl.reports.characters import CharacterReport, character_report
from league.bowl.reports.episodes import EpisodeReport
from league.bowl.reports.fights import FightReport, fight_report
from league.bowl.reports.matches import BoardMatchReport, board_match_reports, deeds_of
from league.bowl.reports.teams import Payment, TeamReport, accounts, team_report
from league.bowl.rules.campaign.contests import Brawl
from league.bowl.rules.campaign.team import Character, Team
from league.projections.view import View
from league.reports.directory import Listing, all_or_one, takes_of
from league.reports.play.takes import TakeInBrief


class TeamProfile(NamedTuple):
    team: TeamReport
    casts: list[Cast]
    accounts: list[Payment]


class CharacterProfile(NamedTuple):
    """A character, with their episodes, and what they did in each match that names them."""

    who: CharacterReport
    casts: list[Cast]
    matches: list[tuple[BoardMatchReport, list[str]]]


class EpisodeInFull(NamedTuple):
    episode: EpisodeReport
    cast: Cast
    fights: list[FightReport]
    dice: TeamAudit


def has_teams(view: View) -> bool:
    return bool(view[CLUBS].all())


def teams(view: View) -> Iterator[Listing[TeamProfile]]:
    for team in teams_of(view):
        yield Listing(team.id, partial(_team_profile, view, team), team.name)


def characters(view: View) -> Iterator[Listing[CharacterProfile]]:
    for team in teams_of(view):
        for who in team.characters:
            yield Listing(who.id, partial(_character_profile, view, team, who), who.name, team.name)


def episodes(view: View) -> Iterator[Listing[EpisodeInFull]]:
    for cast in casts(view):
        name = cast.episode.title or f"Episode {cast.episode.number}"
        yield Listing(cast.id, partial(_in_full, view, cast), name, cast.episode.team)


def fights(view: View, only: str | None = None) -> Iterator[Listing[FightReport]]:
    for fight in all_or_one(view[FIGHTS], only):
        yield Listing(fight.id, partial(fight_report, view, fight))


def takes(view: View, only: str | None = None) -> Iterator[Listing[TakeInBrief]]:
    return takes_of(view, view[FIGHTS], only, _take_in_brief)


def _team_profile(view: View, team: Team) -> TeamProfile:
    own = [cast for cast in casts(view) if cast.team == team.id]
    return TeamProfile(team_report(view, team), own, accounts(view, team))


def _character_profile(view: View, team: Team, who: Character) -> CharacterProfile:
    played = view.remember(BOARD_MATCHES, board_match_reports)
    deeds = ((m, deeds_of(m, who.name)) for m in played if m.status == "finished")
    return CharacterProfile(
        character_report(view, team, who),
        [cast for cast in casts(view) if cast.team == team.id and cast.has(who)],
        [(match, done) for match, done in deeds if done],
    )


def _in_full(view: View, cast: Cast) -> EpisodeInFull:
    episode, team = cast.episode, team_with_id(view, cast.team)
    fought = [fight_report(view, view[FIGHTS][fight]) for fight in episode.fights]
    return EpisodeInFull(episode, cast, fought, team_audit(view, team, episode.number))


def _take_in_brief(view: View, fight: Brawl, number: int) -> TakeInBrief:
    report = fight_report(view, fight)
    current = number == fight.take
    playing = current and report.status == "in_progress"
    return TakeInBrief(fight.id, number, report.billing, playing, current=current)
