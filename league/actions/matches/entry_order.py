"""Drawing the order in which a rumble's or a gauntlet's sides come in."""

import secrets
from dataclasses import replace

from league.actions.cards.booking import terms_for
from league.actions.play.sealing import refuse_chosen_seed
from league.actions.play.takes import DRY_RUN_NOTICE
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.games.catalog import match_game
from league.games.engine.dice import seeded_face
from league.names import clean_name
from league.projections.matches import MATCHES, find_match
from league.projections.view import View
from league.promotion.matches import Match, MatchRebooked
from league.remedies import do, mention


def draw_order(work: UnitOfWork, identifier: str, seed: str | None) -> Match:
    """Draw the sides one by one, by a die with a face for each that is left, as booked."""
    match = find_match(work.view, identifier)
    _check_undrawn(work.view, match)
    if seed is not None:
        refuse_chosen_seed(work, match.id)
    elif work.dry_run:
        work.notice(DRY_RUN_NOTICE)
    whose = "a random" if seed is None else "the chosen"
    seed = secrets.token_hex(8) if seed is None else clean_name(seed, "seed")
    left = list(match.booking.sides)
    order = tuple(left.pop(seeded_face(seed, n + 1, len(left)) - 1) for n in range(len(left)))
    work.open(f"Drew the order of entry in {match.id}, from {whose} seed {seed}")
    work.record(MatchRebooked(match.id, replace(match.booking, sides=order, drawn_from=seed)))
    return work.view[MATCHES][match.id]


def _check_undrawn(view: View, match: Match) -> None:
    booking = match.booking
    terms = terms_for(view, booking.rules, booking.match_type, booking.time_limit, match.date)
    if match.status != "booked":
        message, hint = f"{match.id} has been played, or begun.", "draw before the bell."
        raise LeagueError(message, hint, Code.WRONG_STATE, field="match")
    if not match_game(booking.rules).enters_in_turn(
        [len(s.wrestlers) for s in booking.sides], terms
    ):
        message = f"Everyone starts {match.id} together, so it has no order of entry."
        hint = do("make it a rumble", "match.edit", match=match.id, type="rumble") + "."
        raise LeagueError(message, hint, Code.ILLEGAL, field="match")
    if booking.drawn_from:
        hint = "to draw again, " + mention("undo", "undo") + " that draw. The history shows both."
        raise LeagueError(
            f"{match.id}'s order has been drawn.", hint, Code.NO_CHANGE, field="match"
        )
