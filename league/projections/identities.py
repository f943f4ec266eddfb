"""Facts about who someone is, which reach beyond the roster."""

from collections.abc import Callable
from dataclasses import replace

from league.projections.matches import APPEARANCES, MATCHES, matches_between
from league.projections.projection import PROJECTIONS
from league.projections.teams import TEAMS
from league.projections.titles import TITLES
from league.projections.view import Derived, View, fold
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import day, in_order
from league.promotion.namings import Naming, Renaming
from league.promotion.roster import WrestlerMerged, WrestlerRenamed
from league.promotion.teams import Management, Team, TeamEdited
from league.promotion.titles import Act, Decree
from league.references import WRESTLER


def reason_to_keep_apart(view: View, one: str, other: str) -> tuple[str, str] | None:
    """What shows two wrestlers to be different people, if anything does, and the remedy."""
    for projection in PROJECTIONS:
        if distinct := projection.distinct:
            documents = view[projection].referring_to(WRESTLER, one)
            groups = (group for each in documents for group in distinct.groups(view, each))
            if places := [place for place, group in groups if one in group and other in group]:
                return distinct.because.format(", ".join(dict.fromkeys(places))), distinct.remedy
    return None


@fold
def _renamed(view: View, fact: WrestlerRenamed) -> None:
    wrestler = view[WRESTLERS][fact.wrestler]
    renaming = Renaming(wrestler.names, Naming(fact.date, fact.name))
    view[WRESTLERS].put(replace(wrestler, names=in_order(wrestler.names, renaming.new)))
    c = APPEARANCES.table.c
    later = c.wrestler == wrestler.id, c.date > str(day(fact.date))
    for match in view[MATCHES].where(APPEARANCES, *later):
        if billed := match.billed.get(wrestler.id):
            names = match.billed | {wrestler.id: renaming.rebilled(billed, match.date)}
            view[MATCHES].put(replace(match, billed=names))

    def rebilled(decree: Decree) -> Decree:
        names = (
            renaming.rebilled(name, decree.date) if holder == wrestler.id else name
            for holder, name in zip(decree.holders, decree.billed, strict=True)
        )
        return replace(decree, billed=tuple(names)) if decree.act is Act.AWARD else decree

    _change_decrees(view, rebilled)


@fold
def _team_edited(view: View, fact: TeamEdited) -> None:
    team, when = view[TEAMS][fact.team], fact.date or view.today
    if fact.manager != team.manager_on(when):
        management = Management(when if team.managers else fact.date, fact.manager)
        view[TEAMS].put(team := replace(team, managers=in_order(team.managers, management)))
    if fact.name != team.name_on(when):
        _rename_team(view, team, Renaming(team.names, Naming(when, fact.name)))


def _rename_team(view: View, team: Team, renaming: Renaming) -> None:
    view[TEAMS].put(replace(team, names=in_order(team.names, renaming.new)))
    # Anyone may stand in under a team's name, so its members' matches aren't all of them.
    for match in matches_between(view, renaming.new.date, None):
        if billed := match.teams_billed.get(team.id):
            names = match.teams_billed | {team.id: renaming.rebilled(billed, match.date)}
            view[MATCHES].put(replace(match, teams_billed=names))

    def rebilled(decree: Decree) -> Decree:
        name = renaming.rebilled(decree.team_billed, decree.date)
        return replace(decree, team_billed=name) if decree.team == team.id else decree

    _change_decrees(view, rebilled)


def _change_decrees(view: View, change: Callable[[Decree], Decree]) -> None:
    for title in view[TITLES].all():
        view[TITLES].put(replace(title, decrees=tuple(map(change, title.decrees))))


@fold
def _merged(view: View, fact: WrestlerMerged) -> None:
    for projection in (p for p in PROJECTIONS if not isinstance(p, Derived)):
        cache = view[projection]
        for document in cache.referring_to(WRESTLER, fact.wrestler):
            if (merged := projection.merged(document, fact.wrestler, fact.into)) is None:
                cache.remove(document.id)
            else:
                cache.put(merged)
    gone, kept = view[WRESTLERS][fact.wrestler], view[WRESTLERS][fact.into]
    view[WRESTLERS].remove(gone.id)
    view[WRESTLERS].put(kept.joined_by(gone))
