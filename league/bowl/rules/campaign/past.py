"""A team as it stood at some point, for deciding something that is entered late."""

from collections.abc import Sequence
from dataclasses import replace

from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.fold import apply, replay
from league.bowl.rules.campaign.team import Team
from league.bowl.rules.campaign.timeline import Entry


def as_it_stood(now: Team, entries: Sequence[Entry], count: int) -> Team:
    """The team after so many of its entries, under today's names.

    Those who arrived later can be named, as a hiring is often recorded long after it was made.
    """
    *_, (_, then) = replay(entries[:count])
    team, awaited = then, set()
    for _, _, fact in entries[count:]:
        if isinstance(fact, f.Joined | f.CharacterCreated):
            team = apply(team, fact)
            awaited.add(fact.recruit.id if isinstance(fact, f.Joined) else fact.who)
    names = now.names
    characters = (replace(c, name=names[c.id], awaited=c.id in awaited) for c in team.characters)
    return replace(then, characters=tuple(characters), episodes=now.episodes)
