"""Live play, for any contest: answers, rulings, changes of seats, and taking one back."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from league.actions.history import undoing
from league.actions.play import takes
from league.actions.play.contests import Contest
from league.actions.play.seating import Cast, Seating
from league.actions.unit_of_work import UnitOfWork
from league.errors import LeagueError
from league.games.engine.play import RoundRestarted, Seats, SeedChosen
from league.games.engine.take import Progress
from league.names import clean_text
from league.projections.history import Operation
from league.projections.play import LoggedTake, latest_seed
from league.projections.view import View

_FACES = re.compile(r"[0-9]+(?:[ ,]+[0-9]+)*,?")
_QUOTED = 60


class MovedOn(LeagueError):
    """The question that was answered is no longer the one being asked."""


def answer(
    work: UnitOfWork, contest: Contest, words: Sequence[str], request: int | None = None
) -> None:
    """Answer the next questions in order, and play on until a person is needed."""
    logged = _current(work.view, contest, request)
    if logged.take.seats.unattended:
        raise LeagueError(
            f"Nobody is seated at {contest.id}, so nothing is being asked.",
            f"seat the players with `{contest.command} seat {contest.id} --human NAME`.",
        )
    answers = [part for word in words for part in _parts(word.strip())]
    work.open(f"Answered in {contest.id}: {_quoted([word or 'default' for word in answers])}")
    try:
        progress = takes.play_on(work, logged, answers)
    except LeagueError as error:
        if len(answers) == 1:
            raise
        none = f"None of the {len(answers)} answers was kept."
        raise LeagueError(f"{error.message} {none}", error.hint) from error
    _conclude(work, contest, progress)


def rule(
    work: UnitOfWork,
    contest: Contest,
    words: Sequence[str],
    reason: str,
    request: int | None = None,
) -> None:
    """The GM's word, which takes effect in the middle of whatever is being asked."""
    logged, reason = _current(work.view, contest, request), clean_text(reason, "reason", 2_000)
    take, enter = logged.take, partial(contest.entrant, work.view)
    ruling = take.game.read_ruling(_state(logged), words, reason, enter)
    work.open(f"Ruled in {contest.id}: {_quoted(words)}", reason)
    _conclude(work, contest, takes.play_on(work, logged, [ruling], hold=take.seats.unattended))


def reseat(
    work: UnitOfWork, contest: Contest, seating: Seating, request: int | None = None
) -> None:
    """Change the seats. If no person is left to ask, the program plays to the end."""
    logged = _current(work.view, contest, request)
    seats = seating.changing(logged.take.seats, _cast(work.view, contest, logged))
    if seats != logged.take.seats:
        _seat(work, contest, logged, seats)


def resume(work: UnitOfWork, contest: Contest, seating: Seating, seed: str | None = None) -> None:
    """Sit down to a contest in progress. With the seats as they were, nothing is written."""
    logged = contest.in_play(work.view)
    seats = seating.at_the_table(logged.take.seats, _cast(work.view, contest, logged))
    if seed is not None and latest_seed(logged.take.events) == SeedChosen(seed):
        seed = None
    _seat(work, contest, logged, seats, seed)


def take_back(work: UnitOfWork, contest: Contest, request: int | None = None) -> Operation:
    """Undo the last operation that played in this contest, whatever has been done in others."""
    logged = contest.latest(work.view) if request is None else _current(work.view, contest, request)
    entries = logged.entries if logged else []
    last = next((e for e in reversed(entries) if e.operation not in work.log.cancelled), None)
    if last is None or last.operation == entries[0].operation:
        raise LeagueError(
            f"No answer in {contest.id} is left to take back.",
            "to cancel its start as well, use `league undo`.",
        )
    return undoing.undo(work, last.operation)


def _current(view: View, contest: Contest, request: int | None) -> LoggedTake:
    logged = contest.in_play(view)
    if request is not None and request != logged.request:
        raise MovedOn(
            f"{contest.id} has moved on: it is at request {logged.request}, not {request}.",
            f"see what is asked now with `{contest.command} next {contest.id}`.",
        )
    return logged


def _seat(
    work: UnitOfWork, contest: Contest, logged: LoggedTake, seats: Seats, seed: str | None = None
) -> None:
    changed = seats != logged.take.seats
    work.open(f"Changed the seats in {contest.id}" if changed else f"Resumed {contest.id}")
    _conclude(work, contest, takes.play_on(work, logged, seats=seats, chosen=seed))


def _conclude(work: UnitOfWork, contest: Contest, progress: Progress[Any]) -> None:
    if any(isinstance(event, RoundRestarted) for event in progress.events):
        work.notice(
            "The rules have changed since this round began, so it has started again, "
            "and answers to its old questions were not used."
        )
    contest.conclude(work, progress)


def _state(logged: LoggedTake) -> Any:
    return logged.take.advance("", hold=True).state


def _cast(view: View, contest: Contest, logged: LoggedTake) -> Cast:
    names = {gauge.id: gauge.name for gauge in logged.take.game.gauges(_state(logged))}
    return Cast(names, lambda name: contest.called(view, name, names))


def _parts(word: str) -> list[str]:
    """Faces pasted from a chat, such as `7, 3`, are an answer each."""
    return word.replace(",", " ").split() if _FACES.fullmatch(word) else [word]


def _quoted(words: Sequence[str]) -> str:
    text = " ".join(" ".join(words).split())
    return clean_text(text if len(text) <= _QUOTED else f"{text[:_QUOTED]}...", "answer")
