"""Starting a new take from an old one, for any game."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from league.actions.play.contests import Disputed
from league.actions.play.takes import new_seed, play, play_on
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.events import Event
from league.games.engine.play import (
    BellRung,
    Declared,
    DieRolled,
    Input,
    Origin,
    RoundStarted,
    Seats,
    SeedChosen,
    SeedCommitted,
    SeedRevealed,
)
from league.games.engine.take import Progress, Take, latest_seed
from league.projections.play import LoggedTake, read_take, take_stream


def rewind(
    work: UnitOfWork, contest: Disputed, reason: str, to_round: int, bell: BellRung | None = None
) -> None:
    """Start a new take at a round, perhaps with another `bell`."""
    old = contest.rewindable(work.view)
    _check_round(old, to_round)
    word, parts = old.take.game.round_name, to_round
    if bell:
        parts = _parting_round(old.take, *_beginning(old.take, to_round, bell), to_round)
    why = ", where these sheets first make a difference" if parts < to_round else ""
    work.open(f"Rewound {contest.id} to {word} {parts}{why}", reason)
    progress = retake(work, old, contest.reopen(work, parts), to_round, bell=bell)
    if parts < to_round:
        work.notice(
            f"The new take differs from {word} {parts} on. The old dice and choices were used "
            f"again for as long as they fit, and not beyond the {word} that you gave."
        )
    contest.conclude(work, progress)


def correct_die(work: UnitOfWork, contest: Disputed, die: int, face: int, reason: str) -> None:
    """Start a new take with one typed die put right, reusing what followed while it fits."""
    old = contest.rewindable(work.view)
    to_round, corrected = _typed_die(old, die, face)
    work.open(f"Corrected die {die} of {contest.id} to {face}", reason)
    number = contest.reopen(work, to_round)
    contest.conclude(work, retake(work, old, number, to_round, corrected=corrected))


def retake(
    work: UnitOfWork,
    old: LoggedTake,
    number: int,
    to_round: int,
    *,
    bell: BellRung | None = None,
    corrected: DieRolled | None = None,
) -> Progress[Any]:
    """A new take that is the old one up to the start of a round.

    With another `bell`, the inputs of the earlier rounds are put through the rules again. With a
    `corrected` die, those from its round on are. Either way they are used while they fit.
    """
    take, stream = old.take, take_stream(old.contest, number)
    kept, reused = _beginning(take, to_round, bell, corrected)
    work.append(stream, kept)
    progress = play(work, stream, Take(take.game, kept), "", reused=reused, hold=True)
    if progress.verdict:
        return progress
    if all(event.unattended for event in take.events if isinstance(event, Seats)):
        return progress
    work.append(stream, [new_seed(work)[0]])  # the players have seen what the old one rolls
    fresh = read_take(work.log, old.contest, number)
    return play_on(work, fresh, seats=take.seats, hold=take.seats.unattended)


def _beginning(
    take: Take[Any, Any], to_round: int, bell: BellRung | None, corrected: DieRolled | None = None
) -> tuple[list[Event], list[Input]]:
    """The events that a new take starts with, and the inputs that it may use again."""
    kept = take.before_round(1 if bell else to_round)
    reused: list[Input] = []
    if bell:
        reused = _inputs(take, kept, take.before_round(to_round))
    elif corrected:
        reused = _inputs(take, kept, take.events)
        reused = [
            corrected if isinstance(i, DieRolled) and i.n == corrected.n else i for i in reused
        ]
    # Play that stands was under the old take's rules. With none left, today's apply.
    afresh = to_round == 1 and not corrected
    version = take.game.version if afresh else take.bell.version
    kept[0] = replace(bell or take.bell, version=version)
    kept += [event for event in take.events if isinstance(event, SeedRevealed)]
    return kept, _self_contained(Take(take.game, kept), reused)


def _parting_round(
    old: Take[Any, Any], kept: list[Event], reused: list[Input], to_round: int
) -> int:
    """The first round that goes another way from this beginning, or else the one asked for."""
    begun = Take(old.game, kept)
    again = [*begun.play, *begun.advance("", reused=reused, hold=True).events]
    reached = 1
    for was, now in zip_longest(old.play, again):
        if isinstance(was, RoundStarted):
            reached = was.round
        if isinstance(was, DieRolled) and isinstance(now, DieRolled):
            now = replace(now, source=was.source)  # whose word it stands on is no difference
        if was != now or reached == to_round:
            break
    return reached


def _check_round(logged: LoggedTake, to_round: int) -> None:
    last, word = max(logged.take.round, 1), logged.take.game.round_name
    if not 1 <= to_round <= last:
        hint = f"give a {word} from 1 to {last}."
        raise LeagueError(f"{logged.contest} has no {word} {to_round}.", hint, field=f"to_{word}")


def _typed_die(logged: LoggedTake, n: int, face: int) -> tuple[int, DieRolled]:
    """The round of a die that was typed in, and that die with another face."""
    round_number = 0
    for event in logged.take.play:
        if isinstance(event, RoundStarted):
            round_number = event.round
        elif isinstance(event, DieRolled) and event.n == n:
            if event.source is Origin.SEED:
                raise LeagueError(
                    f"Die {n} of {logged.contest} was rolled by the program, so it "
                    "wasn't mistyped.",
                    "to change what happened, rewind or overturn.",
                    Code.ILLEGAL,
                    field="die",
                )
            if not 1 <= face <= event.sides or face == event.face:
                hint = f"give another face, from 1 to {event.sides}."
                raise LeagueError(
                    f"Die {n} is a d{event.sides} that shows {event.face}.", hint, field="face"
                )
            return round_number, replace(event, face=face, source=Origin.GM)
    hint = "the audit gives each die's number after a #."
    raise LeagueError(f"{logged.contest} has no die {n}.", hint, Code.NOT_FOUND, field="die")


def _self_contained(take: Take[Any, Any], reused: list[Input]) -> list[Input]:
    """The inputs, short of any declaration that would now need a die that nobody has rolled."""
    for index in reversed([i for i, given in enumerate(reused) if isinstance(given, Declared)]):
        played = take.advance("", reused=reused, hold=True).events
        if all(e in reused for e in played if isinstance(e, DieRolled) and e.source is Origin.SEED):
            break
        reused = reused[:index]
    return reused


def _inputs(take: Take[Any, Any], start: Sequence[Event], end: Sequence[Event]) -> list[Input]:
    """The standing inputs that are in `end` but not in `start`, both beginnings of the take."""
    wanted = set(map(id, take.play)) - set(map(id, start))
    inputs: list[Input] = []
    reseeded = False
    for event in end:
        if isinstance(event, SeedChosen | SeedCommitted):
            reseeded = event != latest_seed(start)
        elif isinstance(event, Input) and id(event) in wanted:
            if reseeded and isinstance(event, DieRolled) and event.source is Origin.SEED:
                # The new take won't hold that seed, so the die stands on the GM's word.
                event = replace(event, source=Origin.GM)
            inputs.append(event)
    return inputs
