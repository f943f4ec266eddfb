"""What `league demo --game bowl` shows of the campaign that it has built."""

from league.bowl.projections.clubs import teams_of
from league.bowl.reports.episodes import episode_document, episode_report
from league.bowl.reports.standings import standings, standings_document
from league.formats.document import Block
from league.projections.view import View


def tour(view: View) -> tuple[list[Block], list[tuple[str, str]]]:
    team, rows = teams_of(view)[0], standings(view)
    episode = episode_report(view, team) if team.episodes else None
    tries = [
        (f"bowl team show {team.name}", "the team's sheet"),
        ("bowl character list", "who is in the story"),
    ]
    if episode and episode.fights:
        tries += [
            ("bowl fight show last", "a fight, blow by blow"),
            ("bowl fight audit last --turn 1", "every die of its first turn"),
        ]
    blocks = [
        *(episode_document(episode).blocks if episode else ()),
        *standings_document(rows).blocks,
    ]
    return blocks, tries
