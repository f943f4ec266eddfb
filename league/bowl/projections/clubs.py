"""Teams as they stand. Their past is folded again from their own streams of the log."""

from dataclasses import dataclass, replace
from itertools import pairwise

from league.bowl.projections import fights, matches
from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign import fold as campaign
from league.bowl.rules.campaign.clashes import Clash, clashes
from league.bowl.rules.campaign.contests import Brawl
from league.bowl.rules.campaign.corrections import CORRECTING
from league.bowl.rules.campaign.past import as_it_stood
from league.bowl.rules.campaign.revisions import revised
from league.bowl.rules.campaign.team import Team
from league.bowl.rules.campaign.timeline import timeline
from league.events import kinds_of
from league.projections.projection import Projection
from league.projections.view import View, fold_all
from league.promotion.calendar import Day, day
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
    clashes: tuple[Clash, ...] = ()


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
    return campaign.fold(facts_of(view, identifier), view.date)[identifier]


def team_on(view: View, identifier: str, date: Day) -> Team:
    """A team as it stood at the end of a day, for something that happened then."""
    club = view[CLUBS][identifier]
    if day(club.until) <= day(date):
        return club.team
    entries = timeline(facts_of(view, identifier))
    return as_it_stood(club.team, entries, sum(entry.day <= day(date) for entry in entries))


def team_before(view: View, identifier: str, entry: int) -> Team:
    """A team as it stood just before one entry of its stream."""
    entries = entries_of(view, identifier)
    line, at = timeline(entries.values()), list(entries).index(entry)
    return as_it_stood(view[CLUBS][identifier].team, line, [e.at for e in line].index(at))


def at_the_table(view: View, team: Team, date: Day = None) -> Team:
    """A team as its episode finds it, which may be in the past. Between two, as on any `date`."""
    if team.episode:
        return team_on(view, team.id, team.episode.date)
    return team_on(view, team.id, date) if date else team


def tables_of(view: View, team: Team) -> list[Team]:
    """A team in each episode whose hands are live: one with a rewound fight, then the open one."""
    rewound = [
        _back_in(view, team, fight)
        for fight in view[fights.FIGHTS].all()
        if fight.status == "in_progress" and team.id in fight.episodes
        if not (team.episode and team.episode.number == fight.episodes[team.id])
    ]
    return [*rewound, at_the_table(view, team)] if team.episode else rewound


def _back_in(view: View, team: Team, fight: Brawl) -> Team:
    """A team as the episode of a fight left it, but with that fight in progress."""
    entries = entries_of(view, team.id)
    endings = [entry for entry, fact in entries.items() if isinstance(fact, f.EpisodeEnded)]
    numbers = [fact.number for fact in entries.values() if isinstance(fact, f.EpisodeStarted)]
    then = team_before(view, team.id, endings[numbers.index(fight.episodes[team.id])])
    return replace(then, episode=replace(then.playing(), fight=fight.id))


def facts_of(view: View, team: str) -> list[f.TeamFact]:
    """A team's facts that stand, whatever their dates, as its revisions leave them."""
    return list(entries_of(view, team).values())


def entries_of(view: View, team: str, count: int | None = None) -> dict[int, f.TeamFact]:
    """The same by their numbers in its stream, from no more than the first `count` facts."""
    rows = [r for r in view.log.stream(team, IS_FACT) if r.operation not in view.log.cancelled]
    facts = ((row.version, decode(row)) for row in rows[:count])
    return revised((entry, fact) for entry, fact in facts if isinstance(fact, f.TeamFact))


def _fold(view: View, fact: f.TeamFact) -> None:
    if isinstance(fact, f.TeamFounded):
        view[CLUBS].add(Club(fact.team, campaign.fold([fact])[fact.team], 1, fact.date, fact.date))
        return
    club = view[CLUBS][fact.team]
    club = replace(club, facts=club.facts + 1)
    view[CLUBS].put(_refolded(view, club) if _reaches_back(view, club, fact) else _next(club, fact))
    fights.take_in(view, fact)
    matches.take_in(view, fact)


def _next(club: Club, fact: f.TeamFact) -> Club:
    found = tuple(dict.fromkeys((*club.clashes, *clashes(club.team, fact))))
    return replace(club, team=campaign.apply(club.team, fact), until=fact.date, clashes=found)


def _refolded(view: View, club: Club) -> Club:
    entries = timeline(entries_of(view, club.id, club.facts).values())
    told = list(campaign.replay(entries))
    found = (clash for (_, team), (fact, _) in pairwise(told) for clash in clashes(team, fact))
    until = club.since if entries[-1].day <= day(club.since) else entries[-1].day
    team = campaign.outcome(told)[club.id]
    return replace(club, team=team, until=until, clashes=tuple(dict.fromkeys(found)))


def _reaches_back(view: View, club: Club, fact: f.TeamFact) -> bool:
    """Whether a fact may count anywhere but after all the others."""
    episode = club.team.episode
    if day(fact.date) < day(club.until) or (episode and episode.date != fact.date):
        return True
    match fact:
        case f.FightEnded():
            fight = view[fights.FIGHTS][fact.fight]
            return fight.take > 1 or fight.void
        case f.CardPlayed():
            return fact.fight != (episode and episode.fight)
        case f.MatchPlayed():
            played = view[matches.BOARD_MATCHES][fact.match].played
            return any(side.team == fact.team for side in played)
    return isinstance(fact, CORRECTING)


fold_all(kinds_of(f.TeamFact), _fold)
