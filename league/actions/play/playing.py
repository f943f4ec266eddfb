"""Playing matches: by the dice alone, or with people answering."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from league.actions.cards.booking import mention_the_unfit, terms_for
from league.actions.consequences.dependents import take_back_xp
from league.actions.matches.edges import fix_edges
from league.actions.matches.results import check_unplayed, mention_belts
from league.actions.play import sealing, takes
from league.actions.play.cues import mention_unused_angles
from league.actions.play.entrants import entrant
from league.actions.tournaments.advancing import advance
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.games.catalog import match_game
from league.games.engine.dice import derive_seed
from league.games.engine.game import Entrant, Terms
from league.games.engine.play import Seats
from league.games.engine.take import Progress
from league.names import clean_name
from league.projections.cards import CARDS, find_card, matches_on
from league.projections.edges import edges_in
from league.projections.matches import MATCHES, find_match, names_in
from league.projections.play import read_take
from league.projections.tournaments import TOURNAMENTS, needs_of
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day
from league.promotion.cards import Card
from league.promotion.edges import combined_edges
from league.promotion.matches import Match, MatchFinished, MatchStarted, same_result
from league.remedies import do, mention, see


def run_match(work: UnitOfWork, identifier: str, seed: str | None = None) -> Match:
    """Play a match to its end with the automatic player, from the bell or from where it stands."""
    match = find_match(work.view, identifier)
    work.open(f"Ran {match.id}")
    if match.playing and match.take:
        logged = read_take(work.log, match.id, match.take)
        conclude(work, match.id, takes.play_on(work, logged, seats=Seats(), chosen=seed))
    else:
        begin(work, match, Seats(), seed)
    return work.view[MATCHES][match.id]


def run_card(
    work: UnitOfWork, card_name: str, seed: str | None = None, skip: Sequence[str] = ()
) -> Card:
    view, card = work.view, find_card(work.view, card_name)
    skipped = {find_match(view, identifier).id for identifier in skip}
    if strays := sorted(skipped - set(card.running_order)):
        hint: str = see("the card", "card.show") + "."
        raise LeagueError(
            f"{', '.join(strays)} is not on {card.name}.", hint, Code.NOT_FOUND, field="except_"
        )

    def waiting() -> list[Match]:
        matches = matches_on(view, view[CARDS][card.id])
        return [match for match in matches if match.status == "booked" and match.id not in skipped]

    if not waiting():
        hint = _how_to_fill(view, card)
        raise LeagueError(
            f"{card.name} has no booked match left to play.", hint, Code.WRONG_STATE, field="card"
        )
    work.open(f"Ran {card.name}")
    while matches := waiting():
        own_seed = None if seed is None else derive_seed(clean_name(seed, "seed"), matches[0].id)
        begin(work, matches[0], Seats(), own_seed)
        advance(work)  # which may put a tournament's next round on this very card
    for match in matches_on(view, card):
        if match.playing and match.id not in skipped:
            work.notice(f"{match.id} is in progress, and was left as it stands.")
    return view[CARDS][card.id]


def _how_to_fill(view: View, card: Card) -> str:
    for tournament in view[TOURNAMENTS].all():
        if card.id in tournament.reserved.values() and not card.running_order:
            earlier = f"it is kept for {tournament.name}, so play the earlier rounds first."
            return next(needs_of(view, tournament), earlier)
    return do("book one", "card.book") + ", or " + do("see the results", "card.show") + "."


def begin(work: UnitOfWork, match: Match, seats: Seats, seed: str | None = None) -> None:
    """Ring the bell for a booked match, and play until a person is needed."""
    check_unplayed(match)
    if seed is not None:
        sealing.refuse_chosen_seed(work, match.id)
    fix_edges(work, match)
    setup, number = prepare(work.view, match, match.date), takes.next_take(work, match.id)
    work.record(MatchStarted(match.id, number))
    mention_the_unfit(work, match)
    if number > 1:
        work.notice(f"This is take {number} of {match.id}. Its audit shows the earlier ones.")
    game, drawn = match_game(match.booking.rules), sealing.draw(work, match.id, number, seats)
    progress = takes.first_take(work, match.id, number, game, setup, seats, seed, drawn)
    conclude(work, match.id, progress)


def conclude(work: UnitOfWork, identifier: str, progress: Progress[Any]) -> None:
    """Record the result if play has ended, with what the GM said at any rewind."""
    match = work.view[MATCHES][identifier]
    if progress.verdict is None or match.take is None:
        return
    work.record(MatchFinished(match.id, match.take, progress.verdict))
    if not same_result(progress.verdict, match.verdict):
        work.later = work.later or match.later
        if match.revoke_xp:
            take_back_xp(work, match.id, f"{match.id} was rewound")
    mention_belts(work, match)
    mention_unused_angles(work, match)


def prepare(view: View, match: Match, sheets_on: Day) -> object:
    """All that the match's game reads at the bell."""
    booking, roster = match.booking, view[WRESTLERS]
    entrants = {w: entrant(roster[w], sheets_on, name) for w, name in names_in(view, match).items()}
    terms = terms_for(view, booking.rules, booking.match_type, booking.time_limit, match.date)
    try:
        return set_up(view, match, entrants, terms)
    except LeagueError as error:
        skip = mention("Skipping it", "card.run", except_=match.id)
        error.reworded(hint=error.hint + " " + skip + " plays the rest of its card.")
        raise


def set_up(view: View, match: Match, entrants: Mapping[str, Entrant], terms: Terms) -> object:
    edges = combined_edges(edges_in(view, match, at_the_bell=True))
    sides = [
        [replace(entrants[wrestler], edge=edges.get(wrestler)) for wrestler in side.wrestlers]
        for side in match.booking.sides
    ]
    try:
        return match_game(match.booking.rules).prepare(sides, terms)
    except LeagueError as error:
        error.reworded(f"{match.id} can't be rolled. " + error.message)
        raise
