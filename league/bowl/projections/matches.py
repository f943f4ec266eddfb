"""The board game matches that have been recorded."""

from dataclasses import replace

from league.bowl.rules.campaign.contests import Fixture, MatchRecorded
from league.bowl.rules.campaign.facts import MatchPlayed, MatchVoided, TeamFact
from league.errors import NotFound
from league.projections.projection import Projection, fold
from league.projections.view import View
from league.promotion.calendar import day

FIXTURES = Projection(
    "bowl_matches", Fixture, as_of=lambda match, when: match if day(match.date) <= when else None
)


def find_fixture(view: View, identifier: str) -> Fixture:
    key = identifier.strip().lower()
    if key.isprintable() and (match := view[FIXTURES].get(key)):
        return match
    raise NotFound(f'There is no Blood Bowl match "{identifier}".', "see `league bowl match list`.")


def take_in(view: View, fact: TeamFact) -> None:
    """A team's fact, if it is about a match."""
    if isinstance(fact, MatchPlayed):
        match = view[FIXTURES][fact.match]
        view[FIXTURES].put(replace(match, played=(*match.played, fact)))
    elif isinstance(fact, MatchVoided):
        view[FIXTURES].put(replace(view[FIXTURES][fact.match], void=True))


@fold
def _recorded(view: View, fact: MatchRecorded) -> None:
    view[FIXTURES].add(Fixture(fact.match, fact.date, fact.teams, fact.score))
