"""Fights: who was in each, and how its latest take stands."""

from dataclasses import replace

from league.bowl.rules.campaign.contests import (
    Brawl,
    FightFinished,
    FightRewound,
    FightStarted,
    FightVoided,
)
from league.bowl.rules.campaign.facts import FightEnded, TeamFact
from league.bowl.rules.campaign.revisions import Redated
from league.errors import NotFound
from league.projections.projection import Projection, number
from league.projections.view import View, fold
from league.promotion.calendar import day
from league.remedies import see

LAST = "last"

FIGHTS = Projection(
    "bowl_fights", Brawl, as_of=lambda fight, when: fight if day(fight.date) <= when else None
)


def find_fight(view: View, identifier: str) -> Brawl:
    """The fight with an id, or the `last` one."""
    key = identifier.strip().lower()
    if key == LAST:
        key = max(view[FIGHTS].ids(), key=number, default="")
    if key.isprintable() and (fight := view[FIGHTS].get(key)):
        return fight
    raise NotFound(
        f'There is no fight "{identifier}".',
        see("the list of fights", "bowl.fight.list") + ".",
        value=identifier,
    )


def take_in(view: View, fact: TeamFact) -> None:
    """Fold in a team's fact, if it is about a fight."""
    if isinstance(fact, FightEnded):
        view[FIGHTS].put(replace(view[FIGHTS][fact.fight], hurt=fact.aftermath.hurt))
    elif isinstance(fact, Redated):
        for fight in view[FIGHTS].all():
            if fight.episodes.get(fact.team) == fact.episode:
                view[FIGHTS].put(replace(fight, date=fact.date))


@fold
def _started(view: View, fact: FightStarted) -> None:
    view[FIGHTS].add(Brawl(fact.fight, fact.date, fact.sides, fact.episodes, cards=fact.cards))


@fold
def _finished(view: View, fact: FightFinished) -> None:
    view[FIGHTS].put(replace(view[FIGHTS][fact.fight], verdict=fact.verdict))


@fold
def _rewound(view: View, fact: FightRewound) -> None:
    view[FIGHTS].put(replace(view[FIGHTS][fact.fight], take=fact.take, verdict=None, hurt=()))


@fold
def _voided(view: View, fact: FightVoided) -> None:
    view[FIGHTS].put(replace(view[FIGHTS][fact.fight], verdict=None, void=True))
