"""A card at the table: one choice of seats and one seed, shared out among its matches."""

from dataclasses import replace

from league.actions.play import live_matches
from league.actions.play.live_matches import LiveMatch, cast_of
from league.actions.play.seating import Cast, Seating
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.games.engine.dice import derive_seed
from league.games.engine.play import Seats
from league.names import clean_name
from league.projections.cards import CARDS, matches_on
from league.projections.matches import names_in
from league.projections.view import View
from league.promotion.cards import Card
from league.remedies import do


def check_seating(view: View, card: Card, seating: Seating) -> Card:
    """Refuse a name that fits nobody on the card, before any bell rings."""
    if not matches_on(view, card):
        hint = do("book one", "card.book") + "."
        raise LeagueError(f"{card.name} has no matches.", hint, Code.WRONG_STATE, field="card")
    seating.changing(Seats(), _whole_cast(view, card))
    return card


def sit_down(
    work: UnitOfWork, contest: LiveMatch, seating: Seating, seed: str | None = None
) -> None:
    """Bring one of a card's matches to the table. The seating may name people in the others."""
    match = contest.match(work.view)
    cast, names = _whole_cast(work.view, work.view[CARDS][match.card]), names_in(work.view, match)
    humans = seating.at_the_table(Seats(), cast).humans
    if seating.humans or seating.auto:
        here = [name for one, name in names.items() if one in humans]
        others = [name for name in names.values() if name not in here]
        seating = replace(seating, humans=here, auto=others)
    live_matches.sit_down(work, contest, seating, seed_for(contest, seed))


def seed_for(contest: LiveMatch, seed: str | None) -> str | None:
    """The seed that running the whole card would give the match."""
    return None if seed is None else derive_seed(clean_name(seed, "seed"), contest.id)


def _whole_cast(view: View, card: Card) -> Cast:
    everyone = (names_in(view, match).items() for match in matches_on(view, card))
    return cast_of(view, {one: name for names in everyone for one, name in names}, card.date)
