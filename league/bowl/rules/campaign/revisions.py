"""The facts that put a team's record right. An *entry* is a fact's number in the team's stream."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum

from league.bowl.rules.campaign.facts import TeamFact
from league.bowl.rules.ids import CharacterId, WoundSourceId
from league.bowl.rules.stats import Stat, Talent
from league.events import event


class Condition(StrEnum):
    """What the referee can declare a character to be."""

    FIT = "fit"
    KNOCKED_OUT = "knocked_out"
    BADLY_HURT = "badly_hurt"
    SERIOUSLY_INJURED = "seriously_injured"
    DEAD = "dead"


@event("bowl.character.corrected")
class CharacterCorrected(TeamFact):
    """A sheet is put right. `stats` and both kinds of points are what is added to them."""

    STANDS_ALONE = True

    who: CharacterId
    source: WoundSourceId
    stats: tuple[tuple[Stat, int], ...]
    match: int
    roleplay: int
    condition: Condition | None
    skills: tuple[str, ...]
    talents: tuple[Talent, ...]
    dropped: tuple[str, ...]
    player: str | None
    """Who plays them from now on, if that changes. Empty for nobody."""


@event("bowl.team.revised")
class Revised(TeamFact):
    """The `struck` entries stop counting, and the `moved` ones count straight `after` another."""

    struck: tuple[int, ...]
    moved: tuple[int, ...] = ()
    after: int | None = None


@event("bowl.team.redated")
class Redated(TeamFact):
    """An episode moves to this fact's date, with these entries."""

    episode: int
    entries: tuple[int, ...]


def revised(entries: Iterable[tuple[int, TeamFact]]) -> dict[int, TeamFact]:
    """One team's facts by entry, in the order and with the dates that its revisions leave."""
    facts: dict[int, TeamFact] = {}
    for entry, fact in entries:
        match fact:
            case Revised():
                facts = _rearranged(facts, fact)
            case Redated():
                facts |= {n: replace(facts[n], date=fact.date) for n in fact.entries if n in facts}
            case _:
                facts[entry] = fact
    return facts


def _rearranged(facts: dict[int, TeamFact], revision: Revised) -> dict[int, TeamFact]:
    order = list(facts)
    if revision.after and revision.after in facts:
        order = [entry for entry in order if entry not in revision.moved]
        place = order.index(revision.after) + 1
        order[place:place] = revision.moved
    return {entry: facts[entry] for entry in order if entry not in revision.struck}
