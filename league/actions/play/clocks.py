"""The clock on a take: pausing it, extending it, and what happens when it runs out."""

from dataclasses import dataclass, replace
from itertools import pairwise

from league.actions.play import takes
from league.actions.play.contests import Contest
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.formats.durations import LONGEST, in_words, read_duration
from league.games.engine.play import ClockAdjusted, ClockExpired, Input, RoundStarted, Seats
from league.games.engine.table import Roll
from league.projections.play import LoggedTake
from league.reports.play.countdowns import countdown_of

MISSES_TO_UNSEAT = 3


@dataclass(frozen=True, slots=True)
class Timeout:
    """A deadline that passed. If they were `unseated`, their orders answer until they return."""

    match: str
    by: str
    player: str | None
    unseated: bool


def adjust(
    work: UnitOfWork, contest: Contest, pause: bool, resume: bool, extend: str | None
) -> None:
    logged = contest.in_play(work.view)
    if (pause and resume) or not (pause or resume or extend):
        hint = "pause it, resume it or extend it."
        raise LeagueError("It isn't clear what the clock should do.", hint, Code.USAGE)
    if (now := countdown_of(work.log, logged)) is None:
        hint = contest.step("give it one", "seat", clock="45s") + "."
        raise LeagueError(f"{contest.id} has no clock.", hint, Code.WRONG_STATE)
    more, paused = read_duration(extend, "extend") if extend else 0, pause or now.paused != resume
    if (resume and not now.paused) or (pause and now.paused):
        state = "paused" if now.paused else "running"
        raise LeagueError(f"The clock is {state} already.", "leave it so.", Code.NO_CHANGE)
    done = ["Paused"] * pause + ["Resumed"] * resume + ["Extended"] * bool(more)
    by = f" by {in_words(more)}" if more else ""
    work.open(f"{' and '.join(done).capitalize()} the clock in {contest.id}{by}")
    work.append(logged.stream, [ClockAdjusted(paused, min(now.left + more, LONGEST))])


def expire(work: UnitOfWork, contest: Contest) -> Timeout | None:
    """If the deadline has passed, let the standing orders answer and roll that move's dice."""
    pause = contest.pause(work.view)
    if not (pause and pause.asked and pause.clock and pause.clock.deadline) or pause.clock.left:
        return None
    late, logged = pause.asked.by, pause.logged
    unseated = _misses_in_a_row(logged, late) + 1 >= MISSES_TO_UNSEAT
    work.open(f"Time ran out for {pause.name(late)} in {contest.id}")
    work.append(logged.stream, [ClockExpired(late)])
    while True:
        progress = takes.play_on(work, contest.in_play(work.view), ["auto"])
        next_round = any(isinstance(event, RoundStarted) for event in progress.events)
        if next_round or not (isinstance(progress.waiting, Roll) and progress.waiting.by == late):
            break
    if unseated and not progress.verdict:
        others = _without(logged.take.seats, late)
        progress = takes.play_on(work, contest.in_play(work.view), seats=others)
    contest.conclude(work, progress)
    return Timeout(contest.id, pause.name(late), pause.player, unseated)


def _without(seats: Seats, late: str) -> Seats:
    humans = tuple(one for one in seats.humans if one != late)
    own_ask = {one: ask for one, ask in seats.own_ask.items() if one != late}
    return replace(seats, humans=humans, own_ask=own_ask, absent=(*seats.absent, late))


def _misses_in_a_row(logged: LoggedTake, contestant: str) -> int:
    """Since they were last given up on, or last began an operation, if only with `auto`."""
    misses, rows = 0, pairwise(reversed(logged.entries))
    for event, (row, before) in zip(reversed(logged.take.events), rows, strict=False):
        own = isinstance(event, Input) and event.by == contestant
        if own and row.operation != before.operation:
            break
        if isinstance(event, Seats) and contestant in event.absent:
            break
        misses += event == ClockExpired(contestant)
    return misses
