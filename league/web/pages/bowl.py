"""Blood Bowl: teams, characters, episodes and fights."""

from functools import partial

from league.app import View
from league.bowl.reports import directory
from league.bowl.reports.characters import CharacterReport, advance_lines, condition
from league.bowl.reports.fights import FightReport, fight_reports, result_lines
from league.bowl.reports.matches import board_match_reports
from league.bowl.reports.standings import standings
from league.bowl.reports.teams import team_reports
from league.bowl.rules.stats import MATCH_STATS, Stat
from league.web.page import Folder, Page
from league.web.pages.play import charted_play, dice_page


def campaign(view: View) -> Page:
    shows = {
        "teams": team_reports(view),
        "table": standings(view),
        "fixtures": board_match_reports(view),
        "fights": fight_reports(view),
    }
    return Page("bowl/campaign.html", shows)


def _team(profile: directory.TeamProfile) -> Page:
    shows = {**profile._asdict(), "stats": MATCH_STATS, "condition": condition}
    return Page("bowl/team.html", shows)


def _character(who: CharacterReport) -> Page:
    shows = {
        "who": who,
        "stats": {stat.label: who.stats[stat] or None for stat in Stat},
        "condition": condition(who),
        "advances": advance_lines(who),
    }
    return Page("bowl/character.html", shows)


def _episode(report: directory.EpisodeInFull) -> Page:
    return Page("bowl/episode.html", report._asdict(), live=not report.episode.ended)


def _fight(fight: FightReport) -> Page:
    shows = {"fight": fight, "result": [line.text for line in result_lines(fight)]}
    play = charted_play(fight.id, fight.take)
    return Page("bowl/fight.html", shows, play, live=fight.status == "in_progress")


TEAM_PAGES = Folder(directory.teams, _team, by_name=True)
CHARACTER_PAGES = Folder(directory.characters, _character, by_name=True)
EPISODE_PAGES = Folder(directory.episodes, _episode)
FIGHT_PAGES = Folder(directory.fights, _fight, find=directory.fights)
DICE_PAGES = Folder(directory.takes, partial(dice_page, "bowl/fights"), find=directory.takes)
