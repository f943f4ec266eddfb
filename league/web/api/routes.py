"""Where every report is, under /api. Each gives the report of the query that it names.

The paths and their parameters are promised for good. They are run as a visitor, who sees no secret.
"""

from league.app import View
from league.app.catalog import find_use_case
from league.app.replies import Reply, said
from league.app.use_cases import UseCase, query
from league.principals import Role
from league.reports.history.corrections import Corrections, corrections


class Route:
    """A query, the parameters that its address may carry, and any that it calls something else."""

    def __init__(self, query: str | UseCase, *offered: str, **renamed: str) -> None:
        self._query = query
        self.parameters = {**{name: name for name in offered}, **renamed, "as_of": "as_of"}

    @property
    def use_case(self) -> UseCase:
        return find_use_case(self._query) if isinstance(self._query, str) else self._query


@query("corrections", Role.VISITOR)
def _corrections(view: View) -> Reply[Corrections]:
    """List every correction, and who made it."""
    return said(corrections(view))


REPORTS = {
    "/status": Route("status"),
    "/rules": Route("rules.show"),
    "/corrections": Route(_corrections),
    "/disputes": Route("dispute.list"),
    "/wrestlers": Route("wrestler.list"),
    "/wrestlers/{name:path}": Route("wrestler.show", "name"),
    "/careers/{name:path}": Route("wrestler.career", "name"),
    "/ledgers/{name:path}": Route("xp.ledger", "name"),
    "/teams": Route("team.list"),
    "/teams/{name:path}": Route("team.show", name="team"),
    "/feuds": Route("feud.list"),
    "/feuds/{name:path}": Route("feud.show", name="feud"),
    "/titles": Route("title.list"),
    "/titles/{name:path}": Route("title.history", name="title"),
    "/cards": Route("card.list"),
    "/cards/{name:path}": Route("card.show", "story", name="card"),
    "/matches/{match}": Route("match.show", "match", "take"),
    "/matches/{match}/audit": Route("match.audit", "match", "take"),
    "/standings": Route("standings", "season", "division", "all_time", "teams"),
    "/records": Route("records", "top"),
    "/ratings": Route("ratings", "all"),
    "/versus": Route("versus", "a", "b"),
    "/seasons": Route("season.list"),
    "/seasons/{name:path}": Route("season.show", name="season"),
    "/tournaments": Route("tournament.list"),
    "/tournaments/{name:path}": Route("tournament.show", name="tournament"),
    "/bowl/teams": Route("bowl.team.list"),
    "/bowl/characters": Route("bowl.character.list"),
    "/bowl/episodes": Route("bowl.episode.list"),
    "/bowl/standings": Route("bowl.standings"),
    "/bowl/matches": Route("bowl.match.list"),
    "/bowl/matches/{match}": Route("bowl.match.show", "match"),
    "/bowl/fights": Route("bowl.fight.list"),
    "/bowl/fights/{fight}": Route("bowl.fight.show", "fight"),
    "/bowl/fights/{fight}/audit": Route("bowl.fight.audit", "fight", "take"),
}
"""By path. A name may hold a slash, so it comes last in its path and takes all the rest."""
