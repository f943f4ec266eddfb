"""Correcting a result. Nothing here rolls a die by itself, and nothing is erased."""

import datetime as dt
from dataclasses import replace

from league.actions.cards.lineups import known_names, verdict_from
from league.actions.dependents import (
    HasDependents,
    at_risk,
    choice_needed,
    settle,
    strike_out,
    take_back_xp,
)
from league.actions.matches.belt_claims import check_stakes, mention_claims
from league.actions.play import retakes, takes
from league.actions.play.contests import Disputed
from league.actions.play.live_matches import LiveMatch
from league.actions.play.playing import prepare
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.formats.notation.result_lines import read_result
from league.games.catalog import match_game
from league.games.engine.play import Seats
from league.games.engine.take import ring_bell
from league.projections.matches import find_match
from league.projections.play import LoggedTake, take_stream
from league.projections.view import View
from league.promotion.matches import (
    Later,
    Match,
    MatchOverturned,
    MatchRewound,
    StakesKept,
    same_result,
)
from league.remedies import do, mention


def overturn(
    work: UnitOfWork, identifier: str, text: str, reason: str, revoke_xp: bool = False
) -> str:
    match = _played(work.view, identifier)
    line = read_result(text, known_names(work.view))
    verdict = verdict_from(work.view, line, match)
    check_stakes(work, match, line)
    if (old := match.verdict) and verdict.seconds is None:
        verdict = replace(verdict, rounds=old.rounds, seconds=old.seconds)  # it lasted as long
    if verdict == old and not (match.playing or match.kept):
        hint = "there is nothing to overturn."
        raise LeagueError(
            f"That is already the result of {match.id}.", hint, Code.NO_CHANGE, field="result"
        )
    work.open(f"Overturned {match.id}: {' '.join(text.split())}", reason)
    work.record(MatchOverturned(match.id, verdict))
    if match.kept and same_result(verdict, old) and work.later in (Later.RECOUNT, Later.VOID):
        work.record(StakesKept(match.id, verdict))  # belts and brackets now follow it after all
    if revoke_xp:
        take_back_xp(work, match.id, f"{match.id} was overturned")
    settle(work)  # so that the claims are held against the belts as they will be
    mention_claims(work, match, line)
    return match.id


def void(work: UnitOfWork, identifier: str, reason: str) -> str:
    match = _played(work.view, identifier)
    if match.status == "void":
        hint = mention("the history", "history") + " shows who voided it."
        raise LeagueError(f"{match.id} is already void.", hint, Code.NO_CHANGE, field="match")
    work.open(f"Voided {match.id}", reason)
    strike_out(work, match.id)
    return match.id


class DisputedMatch(LiveMatch, Disputed):
    """A match to be played again. Its old result counts until the new take ends."""

    def __init__(self, view: View, identifier: str, revoke_xp: bool) -> None:
        super().__init__(_played(view, identifier).id)
        self._revoke_xp = revoke_xp

    def rewindable(self, view: View) -> LoggedTake:
        if (logged := self.latest(view)) is None:
            hint = "use " + mention("an overturn", "match.overturn") + "."
            raise LeagueError(
                f"{self.id} was recorded, not rolled.", hint, Code.WRONG_STATE, field="match"
            )
        return logged

    def reopen(self, work: UnitOfWork, to_round: int) -> int:
        """Ask now about dependents, as the result may change with nobody there to ask."""
        match = self.match(work.view)
        later, dependents = work.later or match.later, at_risk(work.view, match)
        if dependents and later is None:
            if not work.dry_run:
                raise HasDependents(work.view, dependents)
            work.notice(choice_needed(dependents))
        work.at_risk += dependents
        number, revoke_xp = takes.next_take(work, match.id), self._revoke_xp or match.revoke_xp
        work.record(MatchRewound(match.id, number, to_round, later, revoke_xp))
        return number


def rewind(
    work: UnitOfWork, contest: DisputedMatch, reason: str, to_round: int, current_sheets: bool
) -> None:
    """Start a new take at a round. A match that was only recorded gets its first."""
    match = contest.match(work.view)
    game, bell = match_game(match.booking.rules), None
    if match.take is None and to_round != 1:
        message = f"{match.id} was recorded, not rolled, so it has no {game.round_name}s."
        hint = "leave out " + mention("the round", to_round=True) + " to roll it from the bell."
        raise LeagueError(message, hint, Code.WRONG_STATE, field="to_round")
    if current_sheets or match.take is None:
        sheets_on = dt.date.max if current_sheets else match.date
        bell = ring_bell(game, prepare(work.view, match, sheets_on))
    if bell and match.take is None:
        work.open(f"Rewound {match.id} to {game.round_name} 1", reason)
        work.append(take_stream(match.id, contest.reopen(work, 1)), [bell, Seats()])
    else:
        retakes.rewind(work, contest, reason, to_round, bell)


def _played(view: View, identifier: str) -> Match:
    match = find_match(view, identifier)
    if match.status == "booked":
        record = mention("a recorded result", "match.record", match=match.id)
        unbook = do("take it off", "match.unbook", match=match.id)
        raise LeagueError(
            f"{match.id} hasn't been played, so there is nothing to correct.",
            "use " + record + ", or " + unbook + ".",
            Code.WRONG_STATE,
            field="match",
        )
    if len(set(match.booking.wrestlers)) < len(match.booking.wrestlers):
        message = f"{match.id} is void, and since a merge it has one wrestler on two sides."
        hint = "undo the merge first, or book a new match."
        raise LeagueError(message, hint, Code.WRONG_STATE, field="match")
    return match
