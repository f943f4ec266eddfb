"""Blood Bowl: teams, characters, episodes and fights."""

from functools import partial
from typing import NamedTuple

from league.app import View
from league.bowl.reports import directory
from league.bowl.reports.appearances import casts
from league.bowl.reports.characters import (
    CharacterReport,
    advance_lines,
    character_reports,
    condition,
    particulars,
)
from league.bowl.reports.fights import fight_reports
from league.bowl.reports.matches import board_match_reports
from league.bowl.reports.standings import standings
from league.bowl.reports.teams import team_reports
from league.bowl.rules.stats import MATCH_STATS, Stat
from league.web.page import Folder, Page
from league.web.pages.fights import fight_page
from league.web.pages.play import dice_page


def campaign(view: View) -> Page:
    shows = {
        "values": {team.name: team.value for team in team_reports(view)},
        "table": standings(view),
        "fixtures": board_match_reports(view),
        "characters": character_reports(view),
        "casts": casts(view),
        "condition": condition,
        "fights": fight_reports(view),
    }
    return Page("bowl/campaign.html", shows)


def _team(profile: directory.TeamProfile) -> Page:
    shows = {**profile._asdict(), "stats": MATCH_STATS, "condition": condition}
    return Page("bowl/team.html", shows)


class Sheet(NamedTuple):
    """A character's sheet, as a page lays it out."""

    stats: dict[str, int | None]
    particulars: dict[str, str]
    condition: str


def sheet_of(who: CharacterReport) -> Sheet:
    more = {"Advances": " ".join(advance_lines(who)), "Ambition": str(who.toward or "")}
    stats = {stat.label: who.stats[stat] or None for stat in Stat}
    return Sheet(stats, particulars(who) | more, condition(who))


def _character(profile: directory.CharacterProfile) -> Page:
    return Page("bowl/character.html", {**profile._asdict(), "sheet": sheet_of(profile.who)})


def _episode(report: directory.EpisodeInFull) -> Page:
    return Page("bowl/episode.html", report._asdict(), live=not report.episode.ended)


TEAM_PAGES = Folder(directory.teams, _team, by_name=True)
CHARACTER_PAGES = Folder(directory.characters, _character, by_name=True)
EPISODE_PAGES = Folder(directory.episodes, _episode)
FIGHT_PAGES = Folder(directory.fights, fight_page, find=directory.fights)
DICE_PAGES = Folder(directory.takes, partial(dice_page, "bowl/fights"), find=directory.takes)
