"""The lists that grow with a league, cut into pages so that none grows without end.

Results and careers are cut by year, and a lineage by its reigns' numbers. So an old page keeps its
address and its rows. A list that fits on its owner's page has no pages here.
"""

from collections.abc import Iterator
from functools import partial

from league.projections.lineages import titles_so_far
from league.projections.roster import on_the_roster
from league.projections.teams import TEAMS
from league.projections.view import View
from league.reports.card_programmes import Results, results, years_of_results
from league.reports.directory import Listing
from league.reports.roster import profiles
from league.reports.title_profiles import TitleProfile, lineage_parts, title_profile

Archived = Results | profiles.WrestlerYear | profiles.TeamProfile | TitleProfile


def archive(view: View, only: str | None = None) -> Iterator[Listing[Archived]]:
    """Every page, such as `results-2027`, `w1-2027` and `t1-2`, or those of `only`'s owner."""

    def wanted(owner: str) -> bool:
        return only is None or only.partition("-")[0] == owner

    for year in years_of_results(view) if wanted("results") else ():
        yield Listing(f"results-{year}", partial(results, view, year))
    for one in (one for one in on_the_roster(view) if wanted(one.id)):
        for year in (years := profiles.years_of_wrestler(view, one)):
            report = partial(profiles.wrestler_year, view, one, year, years)
            yield Listing(f"{one.id}-{year}", report)
    for team in (team for team in view[TEAMS].all() if wanted(team.id)):
        for year in profiles.years_of_team(view, team):
            yield Listing(f"{team.id}-{year}", partial(profiles.team_profile, view, team, year))
    for title in (title for title in titles_so_far(view) if wanted(title.id)):
        for part in lineage_parts(view, title):
            yield Listing(f"{title.id}-{part}", partial(title_profile, view, title, part))
