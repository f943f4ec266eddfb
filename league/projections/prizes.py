"""Belts that are a tournament's prize, for their lineages to follow the bracket."""

from dataclasses import replace

from league.projections.matches import MATCHES, counted_by_then, matches_for
from league.projections.tournaments import (
    BRACKETS,
    TOURNAMENTS,
    belts_on_offer,
    tournament_of,
    tournaments_for,
    won_at,
)
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import day
from league.promotion.matches import Match, Moment, start_of
from league.promotion.roster import Wrestler
from league.promotion.titles import Act, Decree, Prize, Title
from league.promotion.tournaments import Tournament


def prize_touched_by(view: View, match: str) -> list[str]:
    """The belt, if any, of the tournament that a match is part of."""
    tournament = tournament_of(view, match)
    return prize_of(view, tournament) if tournament else []


def prize_of(_: View, tournament: Tournament) -> list[str]:
    return [tournament.plan.title] if tournament.plan.title else []


def prizes_billing(view: View, wrestler: Wrestler) -> set[str]:
    """The belts whose winner may have been billed under a name that has changed."""
    return view.remember(TOURNAMENTS, belts_on_offer) if len(wrestler.names) > 1 else set()


def with_prizes(view: View, title: Title) -> tuple[Title, list[Match]]:
    """A title and the matches for it, as its lineage must see them when it is a prize.

    A winner who didn't win the belt in a final is awarded it. A final that the bracket no longer
    leads to wasn't for the belt.
    """
    matches = counted_by_then(view, matches_for(view.uncut or view, title.id))
    for tournament in tournaments_for(view, title.id):
        bracket = view[BRACKETS][tournament.id]
        matches = [match for match in matches if match.id not in bracket.stranded]
        final = bracket.final
        in_the_ring = final and final.settled_by == "match" and final.played[-1]
        if bracket.winner and all(match.id != in_the_ring for match in matches):
            side, when = tournament.entrant(bracket.winner), bracket.decided
            billed = tuple(view[WRESTLERS][wrestler].name_on(when) for wrestler in side.wrestlers)
            (won, after), note = won_at(view, bracket), f"Won {tournament.name}"
            said = Act.AWARD, when, side.wrestlers, billed, side.team, after
            award = Prize(*said, note=note, tournament=tournament.id)
            place = _decrees_before(view, title, tournament, won)
            title = replace(title, decrees=(*title.decrees[:place], award, *title.decrees[place:]))
    return title, matches


def _decrees_before(view: View, title: Title, tournament: Tournament, won: Moment) -> int:
    """How many decrees come before a prize. Those of its day do, if the tournament is newer."""

    def moment(decree: Decree) -> Moment:
        anchor = (view.uncut or view)[MATCHES].get(decree.after) if decree.after else None
        return anchor.stakes_moment if anchor else start_of(decree.date)

    ranked = list(enumerate(title.decrees, start=1))
    that_day = [n for n, d in ranked if day(d.date) == won[0] and not isinstance(d, Prize)]
    older = that_day[: sum(day(date) == won[0] for date in tournament.decreed)]
    return max([0, *older, *(n for n, decree in ranked if moment(decree) < won)])
