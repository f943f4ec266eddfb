"""The booking assistant: telling the matchmaker how things stand, and taking up its advice."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass, replace

from league.actions.cards.booking import Stipulations, absence, book_sides, game_for, terms_for
from league.actions.play.playing import entrant
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.projections.cards import matches_on
from league.projections.defenses import last_at_stake, spoken_for
from league.projections.feuds import FEUDS
from league.projections.lineages import LINEAGES, champions
from league.projections.matches import matches_between
from league.projections.record_book import ratings_now
from league.projections.teams import TEAMS, team_of
from league.projections.title_shots import title_shots
from league.projections.titles import TITLES
from league.projections.tournaments import (
    BRACKETS,
    TOURNAMENTS,
    reserved_card,
    undecided_tournaments,
)
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import day
from league.promotion.cards import Card
from league.promotion.contenders import RANKED_FOR_DAYS
from league.promotion.matches import Match, Side
from league.promotion.matchmaking import CARD_SIZE
from league.promotion.matchmaking.card import propose
from league.promotion.matchmaking.scene import Belt, Proposal, Scene, Shot
from league.promotion.ratings import Ratings
from league.promotion.roster import Status, Wrestler
from league.remedies import do


@dataclass(frozen=True, slots=True)
class Suggestion:
    card: Card
    proposals: list[Proposal]
    left_out: dict[str, str]
    """Why each wrestler who isn't retired would have no match."""


def suggest_card(view: View, card: Card, size: int = CARD_SIZE) -> Suggestion:
    """Enough matches to bring the card up to `size`."""
    if room_on(view, card, size) <= 0:
        longer = do("ask for a longer card", matches=...)
        raise LeagueError(
            f"{card.name} is full, with {size - room_on(view, card, size)} booked.",
            longer + ", or " + do("make the next", "card.new") + ".",
            Code.WRONG_STATE,
            field="card",
        )
    return advise(view, card, size, ratings_now(view), dice_only=False)


def room_on(view: View, card: Card, size: int) -> int:
    return size - sum(not match.void for match in matches_on(view, card))


def advise(view: View, card: Card, size: int, ratings: Ratings, *, dice_only: bool) -> Suggestion:
    """Matches for a card. Those with no sheet are left out if anyone has one, or `dice_only`."""
    roster = [
        w for w in view[WRESTLERS].all() if w.spell_on(card.date).status is not Status.RETIRED
    ]
    booked = {w for m in matches_on(view, card) if not m.void for w in m.booking.wrestlers}
    away = {w.id: why for w in roster if (why := absence(w, card.date))}
    guests = {w.id: "no sheet" for w in roster if not _can_roll(view, card.date, w)}
    if len(guests) == len(roster) and not dice_only:
        guests = {}
    barred = guests | dict(_held_for_tournaments(view, card)) | away
    unbooked = [wrestler.id for wrestler in roster if wrestler.id not in booked]
    scene = Scene(
        card.date,
        room_on(view, card, size),
        free=[wrestler for wrestler in unbooked if wrestler not in barred],
        fit=frozenset(wrestler.id for wrestler in roster if wrestler.id not in away),
        names={wrestler.id: wrestler.name_on(card.date) for wrestler in roster},
        ratings=ratings,
        recent=_recent(view, card),
        belts=list(_belts(view, card)),
        champions=frozenset(r.holders[0] for title, r in champions(view) if r and not title.tag),
        feuds=[feud for feud in view[FEUDS].all() if feud.running and feud.covers(card.date)],
        teams=view[TEAMS].all(),
        team_matches=_has_team_matches(view, card.date),
        blank=not booked,
    )
    proposals = [_as_billed(view, proposal, card.date) for proposal in propose(scene)]
    used = {w for proposal in proposals for side in proposal.sides for w in side.wrestlers}
    spare = "no room on the card" if len(proposals) >= scene.room else "no fresh opponent is left"
    return Suggestion(card, proposals, {w: barred.get(w, spare) for w in unbooked if w not in used})


def accept(work: UnitOfWork, advice: Suggestion) -> list[Match]:
    work.open(f"Booked the suggested matches on {advice.card.name}")
    titles = work.view[TITLES]
    return [
        book_sides(
            work, advice.card, p.sides, Stipulations([titles[p.title].name] if p.title else ())
        )
        for p in advice.proposals
    ]


def _can_roll(view: View, when: dt.date, wrestler: Wrestler) -> bool:
    """Whether the program can play a wrestler, from a sheet or from figures set by hand."""
    if wrestler.sheets or not wrestler.figures:
        return bool(wrestler.sheets)
    game = game_for(view, when)
    try:
        game.prepare([[entrant(wrestler, when)]] * 2, terms_for(view, game.name, None, None, when))
    except LeagueError:
        return False
    return True


def _has_team_matches(view: View, when: dt.date) -> bool:
    game = game_for(view, when)
    try:
        game.check_booking([2, 2], terms_for(view, game.name, None, None, when))
    except LeagueError:
        return False
    return True


def _held_for_tournaments(view: View, card: Card) -> Iterator[tuple[str, str]]:
    """Entrants who may yet be needed for a match that the card is kept for."""
    for tournament in (t for t in undecided_tournaments(view) if card.id in t.reserved.values()):
        fixtures = (f for f in view[BRACKETS][tournament.id].fixtures if not f.settled_by)
        if any(reserved_card(view, tournament, fixture) == card for fixture in fixtures):
            why = f"may be needed for {tournament.name}"
            yield from ((w, why) for side in tournament.entrants for w in side.wrestlers)


def _recent(view: View, card: Card) -> list[Match]:
    latest = min(card.date, view.today or card.date).toordinal()
    first = dt.date.fromordinal(max(latest - RANKED_FOR_DAYS, 1))
    last = dt.date.fromordinal(min(card.date.toordinal() + 7, dt.date.max.toordinal()))
    return [m for m in matches_between(view, first, last) if m.card != card.id and not m.void]


def _belts(view: View, card: Card) -> Iterator[Belt]:
    """The belts free to be at stake: not promised elsewhere, nor contested after this card."""
    waiting, shots = spoken_for(view), list(title_shots(view))
    waiting.update(t for m in matches_on(view, card) if not m.void for t in m.booking.titles)
    for title, _ in champions(view):
        lineage = view[LINEAGES][title.id]
        since = last_at_stake(view, lineage)
        if title.id not in waiting and day(since) <= card.date:
            owed = [
                Shot(shot.side, view[TOURNAMENTS][shot.tournament].name)
                for shot in shots
                if shot.title == title.id and day(shot.earned) <= card.date
            ]
            yield Belt(title, lineage, since, owed)


def _as_billed(view: View, proposal: Proposal, when: dt.date) -> Proposal:
    """A proposal with teams' names and managers, as if the GM had booked it."""

    def billed(side: Side) -> Side:
        named = side.team and len(side.wrestlers) > 1
        team = (
            view[TEAMS][side.team] if side.team and named else team_of(view, side.wrestlers, when)
        )
        if team is None:
            return Side(side.wrestlers)
        everyone = [wrestler for other in proposal.sides for wrestler in other.wrestlers]
        managers = (team.manager,) if team.manager and team.manager not in everyone else ()
        return Side(side.wrestlers, team.id, managers)

    return replace(proposal, sides=tuple(map(billed, proposal.sides)))
