"""Correcting a result. Nothing here rolls a die by itself, and nothing is erased."""

import datetime as dt
from dataclasses import replace
from enum import Enum, auto

from league.actions.cards.lineups import known_names, verdict_from
from league.actions.consequences.dependents import (
    HasDependents,
    at_risk,
    choice_needed,
    settle,
    strike_out,
    take_back_xp,
)
from league.actions.consequences.imported_reigns import ties_overdue
from league.actions.matches.belt_claims import check_stakes, mention_claims
from league.actions.play import retakes, takes
from league.actions.play.contests import Disputed
from league.actions.play.live_matches import LiveMatch
from league.actions.play.match_night import MatchNight
from league.actions.play.playing import prepare
from league.actions.unit_of_work import UnitOfWork
from league.errors import BadUsage, Code, LeagueError
from league.formats.notation.result_lines import read_result
from league.games.catalog import match_game
from league.games.engine.play import BellRung, Seats
from league.games.engine.take import ring_bell
from league.projections.matches import find_match
from league.projections.play import LoggedTake, take_stream
from league.projections.view import View
from league.projections.xp import standing_awards
from league.promotion.matches import (
    Later,
    Match,
    MatchOverturned,
    MatchRewound,
    MatchUnrecorded,
    StakesKept,
    same_result,
)
from league.promotion.titles import ReignTied
from league.remedies import do, mention


class Sheets(Enum):
    """The sheets that a match is played again on."""

    AT_THE_BELL = auto()
    CORRECTED = auto()
    CURRENT = auto()


def sheets_for(current: bool, corrected: bool) -> Sheets:
    if current and corrected:
        one = mention("the current sheets", current_sheets=True)
        other = mention("the corrected ones", corrected_sheets=True)
        hint = "give " + one + " or " + other + "."
        raise BadUsage("A take has one set of sheets.", hint, field="corrected_sheets")
    if current:
        return Sheets.CURRENT
    return Sheets.CORRECTED if corrected else Sheets.AT_THE_BELL


def overturn(
    work: UnitOfWork, identifier: str, text: str, reason: str, revoke_xp: bool = False
) -> str:
    match = _played(work.view, identifier)
    line = read_result(text, known_names(work.view))
    verdict = verdict_from(work.view, line, match)
    check_stakes(work, match, line)
    if (old := match.verdict) and verdict.seconds is None:
        verdict = replace(verdict, rounds=old.rounds, seconds=old.seconds)  # it lasted as long
    revoking = revoke_xp and standing_awards(work.view, [match.id])
    ties = _ties_to_make(work, match)
    if verdict == old and not (match.playing or match.kept or revoking or ties):
        hint = "there is nothing to overturn."
        raise LeagueError(
            f"That is already the result of {match.id}.", hint, Code.NO_CHANGE, field="result"
        )
    work.open(f"Overturned {match.id}: {' '.join(text.split())}", reason)
    for fact in (MatchOverturned(match.id, verdict), *ties):
        work.record(fact)
    if match.kept and same_result(verdict, old) and work.later in (Later.RECOUNT, Later.VOID):
        work.record(StakesKept(match.id, verdict))  # belts and brackets now follow it after all
    if revoke_xp:
        take_back_xp(work, match.id, f"{match.id} was overturned")
    settle(work)  # so that the claims are held against the belts as they will be
    mention_claims(work, match, line)
    return match.id


def void(work: UnitOfWork, identifier: str, reason: str) -> str:
    match = _played(work.view, identifier)
    ties = _ties_to_make(work, match)
    if match.status == "void" and not ties and (not match.kept or work.later is Later.KEEP):
        hint = mention("the history", "history") + " shows who voided it."
        raise LeagueError(f"{match.id} is already void.", hint, Code.NO_CHANGE, field="match")
    work.open(f"Voided {match.id}", reason)
    strike_out(work, match.id)
    for tie in ties:
        work.record(tie)
    if match.void and match.kept:
        work.record(StakesKept(match.id, None))  # belts and brackets now follow it after all
    return match.id


def _ties_to_make(work: UnitOfWork, match: Match) -> list[ReignTied]:
    return [] if work.later is Later.KEEP else list(ties_overdue(work.view, match))


def unrecord(work: UnitOfWork, identifier: str, reason: str, revoke_xp: bool = False) -> str:
    """Take out a result that was typed in, so that the match is booked again."""
    match = _played(work.view, identifier)
    if match.take is not None:
        raise LeagueError(
            f"{match.id} was rolled, and its dice stay on the record.",
            do("change its result", "match.overturn", match=match.id)
            + ", or "
            + do("play it again", "match.rewind", match=match.id)
            + ".",
            Code.WRONG_STATE,
            field="match",
        )
    if work.later is Later.KEEP:
        raise LeagueError(
            "A match that is only booked has no result for belts and brackets to keep.",
            "use "
            + mention("recount", later="recount")
            + ", or "
            + mention("void", later="void")
            + ".",
            Code.ILLEGAL,
            field="later",
        )
    work.open(f"Put {match.id} back to booked", reason)
    work.record(MatchUnrecorded(match.id))
    if revoke_xp:
        take_back_xp(work, match.id, f"The result of {match.id} was taken out")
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
        work.at_risk += dependents.matches
        number, revoke_xp = takes.next_take(work, match.id), self._revoke_xp or match.revoke_xp
        work.record(MatchRewound(match.id, number, to_round, later, revoke_xp))
        return number


def rewind(
    work: UnitOfWork, contest: DisputedMatch, reason: str, to_round: int, sheets: Sheets
) -> None:
    """Start a new take at a round. A match that was only recorded gets its first."""
    match = contest.match(work.view)
    game, bell = match_game(match.booking.rules), None
    if match.take is None and to_round != 1:
        message = f"{match.id} was recorded, not rolled, so it has no {game.round_name}s."
        hint = "leave out " + mention("the round", to_round=True) + " to roll it from the bell."
        raise LeagueError(message, hint, Code.WRONG_STATE, field="to_round")
    if sheets is not Sheets.AT_THE_BELL or match.take is None:
        bell = ring_bell(game, _setup(work.view, match, sheets))
        _mention_sheets(work, contest, bell, sheets)
    if bell and match.take is None:
        work.open(f"Rewound {match.id} to {game.round_name} 1", reason)
        work.append(take_stream(match.id, contest.reopen(work, 1)), [bell, Seats()])
    else:
        retakes.rewind(work, contest, reason, to_round, bell)


def _setup(view: View, match: Match, sheets: Sheets) -> object:
    try:
        if sheets is Sheets.CURRENT:
            return prepare(view, match, dt.date.max)
        return MatchNight(view, match).setup()
    except LeagueError as error:
        if match.take is None:
            back = do("put it back to booked", "match.unrecord", match=match.id, reason=...)
            overturn = do("change its result", "match.overturn", match=match.id)
            error.reworded(hint=back + ", or " + overturn + ".")
        raise


def _mention_sheets(
    work: UnitOfWork, contest: DisputedMatch, bell: BellRung, sheets: Sheets
) -> None:
    """Say when the sheets that were asked for may not be the ones that were meant."""
    match, old = contest.match(work.view), contest.latest(work.view)
    if sheets is Sheets.CORRECTED and old and old.take.bell.setup == bell.setup:
        work.notice(
            "The sheets are as they were at the bell. A correction needs "
            + mention(f"the date {match.date}", date=match.date)
            + " or an earlier one."
        )
    if sheets is Sheets.CURRENT and (bought := MatchNight(work.view, match).bought_since()):
        corrected = mention("the corrected sheets", corrected_sheets=True)
        work.notice(
            f"Today's sheets have what was bought since {match.id} ({', '.join(bought)}). "
            "To leave that out, use " + corrected + "."
        )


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
