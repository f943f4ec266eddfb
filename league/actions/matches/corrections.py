"""Correcting a result. Nothing here rolls a die by itself, and nothing is erased."""

import datetime as dt
from dataclasses import replace

from league.actions.cards.lineups import known_names, verdict_from
from league.actions.dependents import HasDependents, at_risk, settle, strike_out, take_back_xp
from league.actions.matches.belt_claims import check_stakes, mention_claims
from league.actions.play import retakes, takes
from league.actions.play.playing import conclude, prepare
from league.actions.unit_of_work import UnitOfWork
from league.errors import LeagueError
from league.formats.notation.result_lines import read_result
from league.games.catalog import match_game
from league.games.engine.play import Seats
from league.games.engine.take import ring_bell
from league.projections.matches import find_match
from league.projections.play import read_take, take_stream
from league.promotion.matches import Match, MatchOverturned, MatchRewound


def overturn(
    work: UnitOfWork, identifier: str, text: str, reason: str, revoke_xp: bool = False
) -> str:
    match = _played(work, identifier)
    line = read_result(text, known_names(work.view))
    verdict = verdict_from(work.view, line, match)
    check_stakes(work, match, line)
    if (old := match.verdict) and verdict.seconds is None:
        verdict = replace(verdict, rounds=old.rounds, seconds=old.seconds)  # it lasted as long
    if verdict == old and not (match.playing or match.kept):
        raise LeagueError(
            f"That is already the result of {match.id}.", "there is nothing to overturn."
        )
    work.open(f"Overturned {match.id}: {' '.join(text.split())}", reason)
    work.record(MatchOverturned(match.id, verdict))
    if revoke_xp:
        take_back_xp(work, match.id, f"{match.id} was overturned")
    settle(work)
    mention_claims(work, match, line)
    return match.id


def void(work: UnitOfWork, identifier: str, reason: str) -> str:
    match = _played(work, identifier)
    if match.status == "void":
        raise LeagueError(f"{match.id} is already void.", "`league history` shows who voided it.")
    work.open(f"Voided {match.id}", reason)
    strike_out(work, match.id)
    settle(work)
    return match.id


def rewind(
    work: UnitOfWork,
    identifier: str,
    reason: str,
    to_round: int = 1,
    *,
    current_sheets: bool = False,
    revoke_xp: bool = False,
) -> str:
    """Start a new take at a round. The old result counts until that take ends."""
    match = _played(work, identifier)
    game = match_game(match.booking.rules)
    work.open(f"Rewound {match.id} to {game.round_name} {to_round}", reason)
    sheets_on = dt.date.max if current_sheets else match.date
    if match.take is None:
        if to_round != 1:
            raise LeagueError(
                f"{match.id} was recorded, not rolled, so it has no {game.round_name}s.",
                "leave out --to-round to roll it from the bell.",
            )
        bell = ring_bell(game, prepare(work.view, match, sheets_on))
        number = _announce(work, match, to_round, revoke_xp)
        work.append(take_stream(match.id, number), [bell, Seats()])
        return match.id
    old = read_take(work.log, match.id, match.take)
    retakes.check_round(old, to_round)
    new_bell = ring_bell(game, prepare(work.view, match, sheets_on)) if current_sheets else None
    number = _announce(work, match, to_round, revoke_xp)
    conclude(work, match.id, retakes.retake(work, old, number, to_round, bell=new_bell))
    settle(work)
    return match.id


def correct_die(
    work: UnitOfWork, identifier: str, die: int, face: int, reason: str, revoke_xp: bool = False
) -> str:
    """Start a new take with one typed die put right, reusing what followed while it fits."""
    match = _played(work, identifier)
    if match.take is None:
        raise LeagueError(f"{match.id} was recorded, not rolled.", "use `league match overturn`.")
    old = read_take(work.log, match.id, match.take)
    to_round, corrected = retakes.typed_die(old, die, face)
    work.open(f"Corrected die {die} of {match.id} to {face}", reason)
    number = _announce(work, match, to_round, revoke_xp)
    conclude(work, match.id, retakes.retake(work, old, number, to_round, corrected=corrected))
    settle(work)
    return match.id


def _announce(work: UnitOfWork, match: Match, to_round: int, revoke_xp: bool) -> int:
    """Ask now about dependents, as the result may change with nobody there to ask."""
    later = work.later or match.later
    dependents = at_risk(work.view, match)
    if dependents and later is None:
        if not work.dry_run:
            raise HasDependents(work.view, dependents)
        work.notice(f"This needs --later, for {', '.join(dependents)}.")
    work.at_risk += dependents
    number = takes.next_take(work, match.id)
    work.record(MatchRewound(match.id, number, to_round, later, revoke_xp or match.revoke_xp))
    return number


def _played(work: UnitOfWork, identifier: str) -> Match:
    match = find_match(work.view, identifier)
    if match.status == "booked":
        raise LeagueError(
            f"{match.id} hasn't been played, so there is nothing to correct.",
            f"use `league match record {match.id}`, or take it off with `league match "
            f"unbook {match.id}`.",
        )
    if len(set(match.booking.wrestlers)) < len(match.booking.wrestlers):
        raise LeagueError(
            f"{match.id} is void, and since a merge it has one wrestler on two sides.",
            "undo the merge first, or book a new match.",
        )
    return match
