"""Teams as they stand. Their past is folded again from their own streams of the log."""

from dataclasses import dataclass

from league.bowl.projections import fights, matches
from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign import fold as campaign
from league.bowl.rules.campaign.corrections import CORRECTING
from league.bowl.rules.campaign.team import Team
from league.events import kinds_of
from league.projections.projection import Projection
from league.projections.view import View, fold_all
from league.promotion.calendar import Day, day, up_to
from league.store.codec import decode
from league.store.schema import IS_FACT


@dataclass(frozen=True, slots=True)
class Club:
    """A team after the first so many `facts` of its stream, which run `since` one day `until`."""

    id: str
    team: Team
    facts: int
    since: Day
    until: Day


CLUBS = Projection(
    "bowl_teams",
    Club,
    happened=lambda club: club.until,
    as_of=lambda club, when: club if day(club.since) <= when else None,
)


def teams_of(view: View) -> list[Team]:
    return [team_with_id(view, club.id) for club in view[CLUBS].all()]


def team_with_id(view: View, identifier: str) -> Team:
    club = view[CLUBS][identifier]
    if view.date is None or day(club.until) <= view.date:
        return club.team
    return campaign.fold(facts_of(view, identifier))[identifier]


def facts_of(view: View, team: str) -> list[f.TeamFact]:
    """A team's facts that stand, in the order recorded, up to the view's date."""
    rows = (
        row for row in view.log.stream(team, IS_FACT) if row.operation not in view.log.cancelled
    )
    facts = [fact for fact in map(decode, rows) if isinstance(fact, f.TeamFact)]
    return list(up_to(facts, view.date)) if view.date else facts


def _fold(view: View, fact: f.TeamFact) -> None:
    if isinstance(fact, f.TeamFounded):
        view[CLUBS].add(Club(fact.team, campaign.fold([fact])[fact.team], 1, fact.date, fact.date))
        return
    club = view[CLUBS][fact.team]
    count = club.facts + 1
    if _reaches_back(view, fact):
        team = campaign.fold(facts_of(view, club.id)[:count])[club.id]
    else:
        team = campaign.apply(club.team, fact)
    view[CLUBS].put(Club(club.id, team, count, club.since, max(club.until, fact.date, key=day)))
    fights.take_in(view, fact)
    matches.take_in(view, fact)


def _reaches_back(view: View, fact: f.TeamFact) -> bool:
    if isinstance(fact, f.FightEnded):
        fight = view[fights.FIGHTS][fact.fight]
        return fight.take > 1 or fight.void
    return isinstance(fact, CORRECTING)


fold_all(kinds_of(f.TeamFact), _fold)
