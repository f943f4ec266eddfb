"""Blood Bowl: teams, characters, episodes and fights. No report here reads a hand of cards."""

from league.bowl.projections.clubs import teams_of
from league.bowl.projections.fights import FIGHTS
from league.bowl.reports.audit import team_audit
from league.bowl.reports.characters import advance_lines, character_report, condition
from league.bowl.reports.episodes import EpisodeReport, episode_reports
from league.bowl.reports.fights import fight_report, fight_reports, result_lines
from league.bowl.reports.matches import board_match_reports
from league.bowl.reports.standings import standings
from league.bowl.reports.teams import accounts, team_report, team_reports
from league.bowl.rules.campaign.contests import Brawl
from league.bowl.rules.campaign.team import Character, Team
from league.bowl.rules.stats import MATCH_STATS, Stat
from league.projections.view import View
from league.web.page import Folder, Page
from league.web.pages.play import account_of, dice_page, take_called, takes_in
from league.web.rendering import file_stem


def campaign(view: View) -> Page:
    shows = {
        "teams": team_reports(view),
        "table": standings(view),
        "fixtures": board_match_reports(view),
        "fights": fight_reports(view),
    }
    return Page("bowl/campaign.html", shows)


def characters(view: View) -> dict[str, tuple[Team, Character]]:
    return {file_stem(who.name): (team, who) for team in teams_of(view) for who in team.characters}


def episodes(view: View) -> dict[str, tuple[Team, EpisodeReport]]:
    return {
        f"{team.id}-{report.number}": (team, report)
        for team in teams_of(view)
        for report in episode_reports(view, team)
    }


def _team(view: View, team: Team) -> Page:
    shows = {
        "team": team_report(view, team),
        "episodes": episode_reports(view, team),
        "accounts": accounts(view, team),
        "stats": MATCH_STATS,
        "condition": condition,
    }
    return Page("bowl/team.html", shows)


def _character(view: View, member: tuple[Team, Character]) -> Page:
    report = character_report(view, *member)
    shows = {
        "who": report,
        "stats": {stat.label: report.stats[stat] or None for stat in Stat},
        "condition": condition(report),
        "advances": advance_lines(report),
    }
    return Page("bowl/character.html", shows)


def _episode(view: View, told: tuple[Team, EpisodeReport]) -> Page:
    team, episode = told
    shows = {
        "episode": episode,
        "fights": [fight_report(view, view[FIGHTS][fight]) for fight in episode.fights],
        "dice": team_audit(view, team, episode.number),
    }
    return Page("bowl/episode.html", shows, live=not episode.ended)


def _fight(view: View, fight: Brawl) -> Page:
    report = fight_report(view, fight)
    shows = {"fight": report, "result": [line.text for line in result_lines(report)]}
    play = account_of(view, fight.id, fight.take)
    return Page("bowl/fight.html", shows, play, live=fight.status == "in_progress")


def _dice(view: View, take: tuple[Brawl, int]) -> Page:
    fight, number = take
    billing, back = fight_report(view, fight).billing, f"bowl/fights/{fight.id}.html"
    return dice_page(view, (fight.id,), number, billing, back, fight.status == "in_progress")


TEAM_PAGES = Folder(lambda view: {file_stem(team.name): team for team in teams_of(view)}, _team)
CHARACTER_PAGES = Folder(characters, _character)
EPISODE_PAGES = Folder(episodes, _episode)
FIGHT_PAGES = Folder(
    lambda view: {fight.id: fight for fight in view[FIGHTS].all()},
    _fight,
    lambda view, stem: view[FIGHTS].get(stem),
)
DICE_PAGES = Folder(
    lambda view: takes_in(view, FIGHTS), _dice, lambda view, stem: take_called(view, FIGHTS, stem)
)
