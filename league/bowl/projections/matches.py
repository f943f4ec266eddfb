"""The board game matches that have been recorded."""

from dataclasses import replace

from league.bowl.rules.campaign.contests import BoardMatch, BoardMatchCorrected, BoardMatchRecorded
from league.bowl.rules.campaign.facts import BoardMatchVoided, MatchPlayed, TeamFact
from league.errors import NotFound
from league.projections.projection import Projection
from league.projections.view import View, fold
from league.promotion.calendar import day
from league.remedies import see

BOARD_MATCHES = Projection(
    "bowl_matches", BoardMatch, as_of=lambda match, when: match if day(match.date) <= when else None
)


def find_board_match(view: View, identifier: str) -> BoardMatch:
    key = identifier.strip().lower()
    if key.isprintable() and (match := view[BOARD_MATCHES].get(key)):
        return match
    raise NotFound(
        f'There is no Blood Bowl match "{identifier}".',
        see("the list of matches", "bowl.match.list") + ".",
        value=identifier,
    )


def take_in(view: View, fact: TeamFact) -> None:
    """Fold in a team's fact, if it is about a match."""
    if isinstance(fact, MatchPlayed):
        match = view[BOARD_MATCHES][fact.match]
        sides = {side.team: side for side in (*match.played, fact)}
        view[BOARD_MATCHES].put(replace(match, played=tuple(sides.values())))
    elif isinstance(fact, BoardMatchVoided):
        view[BOARD_MATCHES].put(replace(view[BOARD_MATCHES][fact.match], void=True))


@fold
def _recorded(view: View, fact: BoardMatchRecorded) -> None:
    view[BOARD_MATCHES].add(BoardMatch(fact.match, fact.date, fact.teams, fact.score))


@fold
def _corrected(view: View, fact: BoardMatchCorrected) -> None:
    match = view[BOARD_MATCHES][fact.match]
    view[BOARD_MATCHES].put(replace(match, date=fact.date, score=fact.score))
