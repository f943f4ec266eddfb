"""Facts that an earlier one, entered late or corrected, has made impossible. They still count."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.team import Character, Team

Trouble = Literal["dead", "released", "out", "misses_match"]


@dataclass(frozen=True, slots=True)
class Clash:
    """Someone who was in no state for their part in a `match`, or else in an `episode`."""

    who: str
    trouble: Trouble
    date: datetime.date | None
    match: str | None = None
    episode: int | None = None
    mvp: bool = False


def clashes(team: Team, fact: f.TeamFact) -> Iterator[Clash]:
    """What is impossible about a fact, given its team just before it."""
    episode = team.episode.number if team.episode else None
    match fact:
        case f.MatchPlayed():
            named = {each.who for each in fact.tallies} | {each.who for each in fact.hurt}
            for c in (c for c in team.characters if c.id in named):
                if trouble := _gone(c) or ("misses_match" if c.misses_match else None):
                    yield Clash(c.id, trouble, fact.date, fact.match)
        case f.EpisodeStarted():
            for c in filter(None, map(team.get, fact.players)):
                if trouble := _gone(c):
                    yield Clash(c.id, trouble, fact.date, episode=fact.number)
        case f.EpisodeEnded() if (mvp := team.get(fact.mvp)) and mvp.dead:
            yield Clash(mvp.id, "dead", fact.date, episode=episode, mvp=True)
        case _ if episode:
            for c in filter(None, map(team.get, _actors(fact))):
                if c.out:
                    yield Clash(c.id, _gone(c) or "out", fact.date, episode=episode)


def _gone(c: Character) -> Trouble | None:
    return "dead" if c.dead else "released" if c.released else None


def _actors(fact: f.TeamFact) -> list[str | None]:
    """Those who had to be on their feet for a fact."""
    match fact:
        case f.Checked():
            return [fact.check.who]
        case f.ClueFound() | f.Fell():
            return [fact.who]
        case f.FightEnded():
            hurts = fact.aftermath.hurt
            return [who for h in hurts for who in (h.who, None if h.by_card else h.by)]
    return []
