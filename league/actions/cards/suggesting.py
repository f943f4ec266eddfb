"""The booking assistant: telling the matchmaker how things stand, and taking up its advice."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from league.actions.cards.booking import Stipulations, absence, book_sides, game_for, terms_for
from league.actions.inbox.submitting import put, waiting_item
from league.actions.play.entrants import entrant
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.names import name_key
from league.projections.cards import CARDS, matches_on
from league.projections.defenses import last_at_stake, spoken_for
from league.projections.feuds import FEUDS
from league.projections.inbox import agreed_challenges
from league.projections.lineages import LINEAGES, champions
from league.projections.matches import MATCHES, matches_between, matches_that_are
from league.projections.record_book import ratings_now
from league.projections.teams import TEAMS, team_of
from league.projections.title_shots import title_shots, won_for
from league.projections.titles import TITLES
from league.projections.tournaments import (
    BRACKETS,
    reserved_card,
    undecided_tournaments,
)
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.absences import Status
from league.promotion.calendar import day
from league.promotion.cards import Card, CardReordered
from league.promotion.contenders import RANKED_FOR_DAYS
from league.promotion.inbox import ItemState
from league.promotion.matches import Match, Side
from league.promotion.matchmaking import CARD_SIZE
from league.promotion.matchmaking.card import propose
from league.promotion.matchmaking.saving import saved_matches
from league.promotion.matchmaking.scene import Belt, Proposal, Scene, Shot
from league.promotion.ratings import Ratings
from league.promotion.roster import Wrestler
from league.remedies import do


@dataclass(frozen=True, slots=True)
class Suggestion:
    card: Card
    proposals: list[Proposal]
    left_out: dict[str, str]
    """Why each wrestler who isn't retired would have no match."""
    players_left_out: list[str]
    """The players who have a free wrestler, and for whom there is no place."""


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
    reigns = champions(view)
    scene = Scene(
        card.date,
        room_on(view, card, size),
        free=[wrestler for wrestler in unbooked if wrestler not in barred],
        fit=frozenset(wrestler.id for wrestler in roster if wrestler.id not in away),
        names={wrestler.id: wrestler.name_on(card.date) for wrestler in roster},
        ratings=ratings,
        recent=_recent(view, card),
        belts=list(_belts(view, card)),
        champions=frozenset(r.holders[0] for title, r in reigns if r and not title.tag),
        feuds=[feud for feud in view[FEUDS].all() if feud.running and feud.covers(card.date)],
        teams=view[TEAMS].all(),
        team_matches=_allows(view, card.date, [2, 2]),
        blank=not booked,
        three_ways=_allows(view, card.date, [1, 1, 1]),
        players=_players(roster),
        booked=frozenset(booked),
        alignments={w.id: w.character_on(card.date).alignment for w in roster},
        challenges={} if view.date else agreed_challenges(view),
        coming=_saved(view, card),
        co_holders=[reign.holders for title, reign in reigns if reign and title.tag],
    )
    proposals = [_as_billed(view, proposal, card.date) for proposal in propose(scene)]
    used = {w for proposal in proposals for side in proposal.sides for w in side.wrestlers}
    spare = "no room on the card" if len(proposals) >= scene.room else "no fresh opponent is left"
    left_out = {w: barred.get(w, spare) for w in unbooked if w not in used}
    playing = {scene.players.get(wrestler) for wrestler in (*booked, *used)}
    left_off = {scene.players[w] for w in scene.free if w in scene.players} - playing
    return Suggestion(card, proposals, left_out, sorted(filter(None, left_off)))


def chosen(advice: Suggestion, only: Sequence[int]) -> dict[int, Proposal]:
    """The proposals by their numbers, from 1: those that are named, or else all."""
    numbered = dict(enumerate(advice.proposals, start=1))
    for number in only:
        if number not in numbered:
            hint = f"give a number from 1 to {len(numbered)}." if numbered else "book one by hand."
            raise LeagueError(f"There is no suggestion {number}.", hint, field="only")
    return {n: proposal for n, proposal in numbered.items() if n in only or not only}


def accept(work: UnitOfWork, advice: Suggestion, only: Sequence[int] = ()) -> list[Match]:
    work.open(f"Booked the suggested matches on {advice.card.name}")
    return [_book(work, advice.card, proposal) for proposal in chosen(advice, only).values()]


def _book(work: UnitOfWork, card: Card, proposal: Proposal) -> Match:
    belts = [work.view[TITLES][proposal.title].name] if proposal.title else []
    match = book_sides(work, card, proposal.sides, Stipulations(belts))
    if proposal.challenge:
        item = waiting_item(work, proposal.challenge)
        put(work, replace(item, state=ItemState.ACCEPTED, operation=work.operation))
    if (after := _place_for(work.view, match)) is not None:
        work.record(CardReordered(card.id, match.id, after, False))
    return work.view[MATCHES][match.id]


def _place_for(view: View, new: Match) -> str | None:
    """What it should follow, so as to go on before a bigger title match that is still to come."""
    belts = [title.id for title, _ in reversed(champions(view))]

    def rank(match: Match) -> int:
        return max((belts.index(t) for t in match.booking.titles if t in belts), default=-1)

    card = view[CARDS][new.card]
    standing = [match for match in matches_on(view, card) if not match.void]
    to_come = takewhile(lambda match: match.status == "booked", reversed(standing))
    bigger = [match for match in to_come if rank(match) > rank(new)]
    return card.item_before(bigger[-1].id) if bigger else None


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


def _players(roster: Sequence[Wrestler]) -> dict[str, str]:
    """Each wrestler's player, under one spelling of their name."""
    spellings = {name_key(w.player): w.player for w in reversed(roster) if w.player}
    return {w.id: spellings[name_key(w.player)] for w in roster if w.player}


def _allows(view: View, when: dt.date, sizes: list[int]) -> bool:
    game = game_for(view, when)
    try:
        game.check_booking(sizes, terms_for(view, game.name, None, None, when))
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


def _saved(view: View, card: Card) -> list[Match]:
    later = [m for m in matches_that_are(view, "booked") if m.moment[:2] > (card.date, card.slot)]
    return saved_matches(card.date, later, view[CARDS].all()) if later else []


def _belts(view: View, card: Card) -> Iterator[Belt]:
    """The belts free to be at stake: not promised elsewhere, nor contested after this card."""
    waiting, shots = spoken_for(view), list(title_shots(view))
    waiting.update(t for m in matches_on(view, card) if not m.void for t in m.booking.titles)
    for title, _ in champions(view):
        lineage = view[LINEAGES][title.id]
        since = last_at_stake(view, lineage)
        if title.id not in waiting and day(since) <= card.date:
            owed = [
                Shot(shot.side, won_for(view, shot))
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
        manager = team.manager_on(when)
        managers = (manager,) if manager and manager not in everyone else ()
        return Side(side.wrestlers, team.id, managers)

    return replace(proposal, sides=tuple(map(billed, proposal.sides)))
