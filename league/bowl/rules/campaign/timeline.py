"""The order in which facts count: by date, and within a day as they were recorded."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.corrections import corrected
from league.bowl.rules.campaign.revisions import CharacterCorrected
from league.facts import Fact
from league.promotion.calendar import day
from league.references import references

_ARRIVALS = (f.Joined, f.CharacterCreated, f.PositionSought)
_CAREER = (*_ARRIVALS, f.Renamed, f.CharacterReleased, f.SkillRolled, f.Improved, f.PositionChanged)
"""The steps of a character's career. Each builds on the last, so they keep their order."""
_OWN_DATE = (
    *_CAREER,
    f.StaffHired,
    f.TreasuryAdjusted,
    f.CharacterArmed,
    f.MatchPlayed,
    CharacterCorrected,
)
"""The facts that keep their own date while an episode is being played. The rest take its."""


class Entry(NamedTuple):
    """A fact that counts, with the day that it counts on, and where it was in the list given."""

    day: datetime.date
    at: int
    fact: f.TeamFact


class _Place(NamedTuple):
    """A day, and the index of a fact on it. One that is not `behind` goes just ahead of that."""

    day: datetime.date
    at: int
    behind: bool = True


def timeline(facts: Iterable[Fact]) -> list[Entry]:
    """The facts that count, in order. A team is there before anything happens to it."""
    counted = corrected(facts)
    places = _by_date(counted)
    _keep_careers_in_order(counted, places)
    return [Entry(places[at].day, at, counted[at]) for at in sorted(places, key=places.__getitem__)]


def _by_date(facts: Mapping[int, f.TeamFact]) -> dict[int, _Place]:
    """Each fact's place. What is added to a rewound fight goes into that fight's episode."""
    places: dict[int, _Place] = {}
    playing: dict[str, int] = {}
    fought_in: dict[tuple[str, str | None], int] = {}
    endings: dict[int | None, _Place] = {}
    for at, fact in facts.items():
        if isinstance(fact, f.EpisodeStarted):
            playing[fact.team] = at
        start = None if isinstance(fact, _OWN_DATE) else playing.get(fact.team)
        places[at] = _Place(day((fact if start is None else facts[start]).date), at)
        match fact:
            case f.TeamFounded():
                places[at] = _Place(datetime.date.min, at)
            case f.FightBegun() if start is not None:
                fought_in[fact.team, fact.fight] = start
            case f.EpisodeEnded() if start is not None:
                endings[playing.pop(fact.team)] = places[at]._replace(behind=False)
            case f.CardPlayed() | f.FightReopened():
                places[at] = endings.get(fought_in.get((fact.team, fact.fight)), places[at])
    return places


def _keep_careers_in_order(facts: Mapping[int, f.TeamFact], places: dict[int, _Place]) -> None:
    """Put no step of a career before the last, and nobody's arrival after a mention of them."""
    careers: dict[str, list[int]] = defaultdict(list)
    for at, fact in facts.items():
        if isinstance(fact, _CAREER):
            career = careers[fact.recruit.id if isinstance(fact, f.Joined) else fact.who]
            if career and not isinstance(fact, f.PositionChanged):
                places[at] = max(places[at], _Place(places[career[-1]].day, at))
            career.append(at)
    newest = datetime.date.min
    for at, fact in facts.items():
        # A match or an episode may have been corrected to name someone who was recorded after it.
        if places[at].day < newest or isinstance(fact, f.MatchPlayed | f.EpisodeStarted):
            for _, who in references(fact):
                for step in _arrival(facts, careers.get(who, []), at):
                    places[step] = min(places[step], places[at]._replace(behind=False))
        if isinstance(fact, _ARRIVALS):
            newest = max(newest, places[at].day)


def _arrival(facts: Mapping[int, f.TeamFact], career: list[int], mention: int) -> list[int]:
    """As much of a career as has to come before a fact that names its character."""
    firsts = {type(facts[step]): step for step in reversed(career)}
    needed = _ARRIVALS[:2] if isinstance(facts[mention], f.EpisodeStarted) else _ARRIVALS[:1]
    arrivals = (
        step
        for kind, step in firsts.items()
        if step != mention and kind in (_ARRIVALS if step < mention else needed)
    )
    last = max(arrivals, default=-1)
    return [step for step in career if step <= last]
