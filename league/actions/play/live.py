"""Live play, for any contest: answers, rulings, changes of seats, and taking one back."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any, TypeVar

from league.actions.play import takes
from league.actions.play.contests import Contest
from league.actions.play.seating import Cast, Seating, When
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, Forbidden, LeagueError
from league.games.engine.answer_queue import Player
from league.games.engine.play import RoundRestarted, Seats, SeedChosen
from league.games.engine.take import Progress
from league.names import MAX_REASON, clean_text
from league.principals import Role
from league.projections.play import LoggedTake
from league.projections.view import View
from league.remedies import mention
from league.reports.phrasing import first_few

_FACES = re.compile(r"[0-9]+(?:[ ,]+[0-9]+)*,?")
_QUOTED = 60
_NAMED = 4
_ASKING = {
    When.ALL: "Took back every choice for {}",
    When.KEY_MOMENTS: "Kept only the key moments for {}",
    When.NEVER: "Left {} to their orders",
}


C = TypeVar("C", bound=Contest)


class MovedOn(LeagueError):
    """The question that was answered is no longer the one being asked."""

    code = Code.STALE


def answer(work: UnitOfWork, contest: C, words: Sequence[str], request: int | None = None) -> C:
    """Answer the next questions in order, and play on until a person is needed."""
    logged = _current(work.view, contest, request)
    _check_attended(contest, logged)
    answers = [part for word in words for part in _parts(word.strip())]
    work.open(f"Answered in {contest.id}: {_quoted([word or 'default' for word in answers])}")
    secret = not isinstance(logged.take.seed, SeedChosen)
    player = None if work.by.role >= Role.GM else Player(work.by.owns, secret)
    try:
        progress = takes.play_on(work, logged, answers, player=player)
    except LeagueError as error:
        error.field = "answers"
        if len(answers) > 1:
            error.reworded(f"{error.message} None of the {len(answers)} answers was kept.")
        raise
    return _conclude(work, contest, progress)


def rule(
    work: UnitOfWork, contest: C, words: Sequence[str], reason: str, request: int | None = None
) -> C:
    """Make a GM's ruling, which takes effect in the middle of whatever is being asked."""
    logged, reason = _current(work.view, contest, request), clean_text(reason, "reason", MAX_REASON)
    take, enter = logged.take, partial(contest.entrant, work.view)
    ruling = take.game.read_ruling(_state(logged), words, reason, enter)
    work.open(f"Ruled in {contest.id}: {_quoted(words)}", reason)
    progress = takes.play_on(work, logged, [ruling], hold=take.seats.unattended)
    return _conclude(work, contest, progress)


def play_out(work: UnitOfWork, contest: C, seed: str | None = None) -> C:
    """Play to the end with the automatic player, from wherever it stands."""
    logged = contest.in_play(work.view)
    work.open(f"Ran {contest.id}")
    return _conclude(work, contest, takes.play_on(work, logged, seats=Seats(), chosen=seed))


def take_seats(work: UnitOfWork, contest: C, seating: Seating, seed: str | None = None) -> C:
    """Seat the players at a contest that nobody is playing, and play until a person is needed."""
    logged = contest.in_play(work.view)
    if not logged.take.seats.unattended:
        raise already_in_play(contest)
    work.open(f"Seated the players in {contest.id}")
    return _seat(
        work, contest, logged, seating.at_the_bell(_cast(work.view, contest, logged)), seed
    )


def reseat(work: UnitOfWork, contest: C, seating: Seating) -> C:
    """Change the seats. If no person is left to ask, the program plays to the end."""
    logged = contest.in_play(work.view)
    seats = seating.changing(logged.take.seats, _cast(work.view, contest, logged))
    return contest if seats == logged.take.seats else _seat(work, contest, logged, seats)


def ask_when(work: UnitOfWork, contest: C, name: str, when: When) -> C:
    """Change when one seat is asked, which its own player may do."""
    logged = contest.in_play(work.view)
    _check_attended(contest, logged)
    cast = _cast(work.view, contest, logged)
    some = cast.find(name)
    if work.by.role < Role.GM and (others := [one for one in some if one not in work.by.owns]):
        message = f"{cast.names[others[0]]} is not {work.by.name}'s."
        raise Forbidden(message, "a player acts only for their own.", field="name")
    seats = when.seating(logged.take.seats, some, cast)
    if seats == logged.take.seats:
        return contest
    who = first_few([cast.names[one] for one in some], _NAMED)
    work.open(f"{_ASKING[when].format(who)} in {contest.id}")
    return _seat(work, contest, logged, seats)


def resume(work: UnitOfWork, contest: C, seating: Seating, seed: str | None = None) -> C:
    """Sit down to a contest in progress. With the seats as they were, nothing is written."""
    logged = contest.in_play(work.view)
    seats = seating.at_the_table(logged.take.seats, _cast(work.view, contest, logged))
    if seed is not None and logged.take.seed == SeedChosen(seed):
        seed = None
    return _seat(work, contest, logged, seats, seed)


def last_answer(view: View, contest: Contest, request: int | None = None) -> int:
    """The operation that last played in this contest, whatever has been done in others."""
    logged = contest.latest(view) if request is None else _current(view, contest, request)
    entries = logged.entries if logged else []
    last = next((e for e in reversed(entries) if e.operation not in view.log.cancelled), None)
    if last is None or last.operation == entries[0].operation:
        hint = "to cancel its start as well, use " + mention("undo", "undo") + "."
        raise LeagueError(
            f"No answer in {contest.id} is left to take back.", hint, Code.WRONG_STATE
        )
    return last.operation


def already_in_play(contest: Contest) -> LeagueError:
    asked = contest.step("see what is asked", "next")
    return LeagueError(
        f"{contest.id} is already in progress.",
        asked + ", or " + contest.step("change who answers", "seat") + ".",
        Code.WRONG_STATE,
        field=contest.parameter,
        value=contest.id,
    )


def _check_attended(contest: Contest, logged: LoggedTake) -> None:
    if logged.take.seats.unattended:
        message = f"Nobody is seated at {contest.id}, so nothing is being asked."
        hint = contest.step("seat the players", "seat", humans=...) + "."
        raise LeagueError(message, hint, Code.WRONG_STATE, field=contest.parameter)


def _current(view: View, contest: Contest, request: int | None) -> LoggedTake:
    logged = contest.in_play(view)
    if request is not None and request != logged.request:
        raise MovedOn(
            f"{contest.id} has moved on: it is at request {logged.request}, not {request}.",
            contest.step("see what is asked now", "next") + ".",
            field="request",
        )
    return logged


def _seat(
    work: UnitOfWork, contest: C, logged: LoggedTake, seats: Seats, seed: str | None = None
) -> C:
    changed = seats != logged.take.seats
    work.open(f"Changed the seats in {contest.id}" if changed else f"Resumed {contest.id}")
    return _conclude(work, contest, takes.play_on(work, logged, seats=seats, chosen=seed))


def _conclude(work: UnitOfWork, contest: C, progress: Progress[Any]) -> C:
    if any(isinstance(event, RoundRestarted) for event in progress.events):
        work.notice(
            "The rules have changed since this round began, so it has started again, "
            "and answers to its old questions were not used."
        )
    contest.conclude(work, progress)
    return contest


def _state(logged: LoggedTake) -> Any:
    return logged.take.standing.state


def _cast(view: View, contest: Contest, logged: LoggedTake) -> Cast:
    names = {gauge.id: gauge.name for gauge in logged.take.game.gauges(_state(logged))}
    return Cast(names, lambda name: contest.called(view, name, names))


def _parts(word: str) -> list[str]:
    """The answers in one word. Faces pasted from a chat, such as `7, 3`, are one each."""
    return word.replace(",", " ").split() if _FACES.fullmatch(word) else [word]


def _quoted(words: Sequence[str]) -> str:
    text = " ".join(" ".join(words).split())
    return clean_text(text if len(text) <= _QUOTED else f"{text[:_QUOTED]}...", "answer")
