"""Planning an angle. It waits outside the log, and leaves no trace there until it happens."""

from collections.abc import Sequence
from dataclasses import replace

from league.actions.play.cues import rounds_of_angles, ruling_of
from league.actions.play.playing import prepare
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError, NotFound
from league.games.catalog import match_game
from league.games.engine.answers import NotNow
from league.names import MAX_REASON, clean_text, word_key
from league.projections.inbox import angles_for, stored_item
from league.projections.matches import MATCHES, find_match
from league.projections.view import View
from league.promotion.inbox import LAST_ROUND, Angle, ItemState
from league.promotion.matches import Match
from league.remedies import mention, see
from league.reports.angles import AngleReport, angle_report
from league.store.inbox import Inbox

MOST_ANGLES = 10
USUAL_REASON = "A planned angle."


def plan(
    work: UnitOfWork, identifier: str, words: Sequence[str], at: str, reason: str | None
) -> AngleReport:
    view, match = work.view, find_match(work.view, identifier)
    if match.status != "booked":
        message = f"{match.id} has been played, or begun, and an angle is planned before the bell."
        hint = "while it is in the ring, use " + mention("a ruling", "match.ruling") + "."
        raise LeagueError(message, hint, Code.WRONG_STATE, field="match")
    if len(angles_for(view, match.id)) >= MOST_ANGLES:
        message = f"{match.id} has {MOST_ANGLES} angles planned, which is the limit."
        raise LeagueError(message, "drop one first.", Code.WRONG_STATE, field="match")
    what = " ".join(clean_text(" ".join(words), "angle", 1_000).split())
    why = USUAL_REASON if reason is None else clean_text(reason, "reason", MAX_REASON)
    angle = Angle(match.id, what, _read_when(match, at), why)
    if fault := _fault_in(view, angle):
        raise fault
    work.wrote_beside_the_log = True
    return angle_report(match, Inbox(work.log).add(work.actor, angle).id, angle)


def drop(work: UnitOfWork, identifier: str) -> AngleReport:
    item = stored_item(work.view, identifier)
    angle = item.content if item and item.state is ItemState.WAITING else None
    if not (item and isinstance(angle, Angle) and (match := work.view[MATCHES].get(angle.match))):
        hint = "give an id such as i1: " + see("what is planned", "angle.list", card=...) + "."
        raise NotFound(f'There is no angle "{identifier[:80]}".', hint, field="id")
    happened = rounds_of_angles(work.view, match).get(item.id)
    if happened:
        work.notice("It has happened, and stays on the record. A new take won't repeat it.")
    work.wrote_beside_the_log = True
    Inbox(work.log).put(replace(item, state=ItemState.WITHDRAWN))
    return angle_report(match, item.id, angle, happened)


def angle_reports(view: View, match: Match) -> list[AngleReport]:
    angles = angles_for(view, match.id)
    rounds = rounds_of_angles(view, match) if angles else {}
    reports = []
    for identifier, angle in angles.items():
        fault = _fault_in(view, angle) if match.status == "booked" else None
        obstacle = fault.message if fault else None
        reports.append(angle_report(match, identifier, angle, rounds.get(identifier), obstacle))
    return reports


def _read_when(match: Match, typed: str) -> int | str:
    game = match_game(match.booking.rules)
    key = word_key(typed).removeprefix("the").removeprefix("first").removeprefix(game.round_name)
    if key.isdecimal() and len(key) < 10 and 1 <= int(key) <= LAST_ROUND and "-" not in typed:
        return int(key)
    if moment := next((name for name in game.moments if word_key(name) == key), None):
        return moment
    others = f", or one of {', '.join(game.moments)}" if game.moments else ""
    raise LeagueError(
        f'"{typed[:80]}" is not a time for an angle in {game.title}.',
        f"give the number of a {game.round_name}{others}.",
        field="at",
    )


def _fault_in(view: View, angle: Angle) -> LeagueError | None:
    """Why it can never happen, with the match booked as it now is."""
    match = view[MATCHES][angle.match]
    try:
        _read_when(match, str(angle.at))
        game = match_game(match.booking.rules)
        ruling_of(view, angle, game.open(prepare(view, match, match.date)))
    except NotNow:
        return None
    except LeagueError as error:
        return error
    return None
