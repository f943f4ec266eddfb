"""Starting a new take from an old one, for any game."""

from collections.abc import Sequence
from dataclasses import replace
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
from league.games.engine.take import Progress, Take
from league.projections.play import LoggedTake, latest_seed, read_take, take_stream


def rewind(
    work: UnitOfWork, contest: Disputed, reason: str, to_round: int, bell: BellRung | None = None
) -> None:
    """Start a new take at a round, perhaps with another `bell`."""
    old = contest.rewindable(work.view)
    _check_round(old, to_round)
    work.open(f"Rewound {contest.id} to {old.take.game.round_name} {to_round}", reason)
    contest.conclude(work, retake(work, old, contest.reopen(work, to_round), to_round, bell=bell))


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
    kept = take.before_round(1 if bell else to_round)
    reused: list[Input] = []
    if bell:
        reused = _inputs(take, kept, take.before_round(to_round))
        kept[0] = bell
    elif corrected:
        reused = _inputs(take, kept, take.events)
        reused = [
            corrected if isinstance(i, DieRolled) and i.n == corrected.n else i for i in reused
        ]
    if to_round == 1:  # nothing is left of any older rules
        kept[0] = replace(bell or take.bell, version=take.game.version)
    kept += [event for event in take.events if isinstance(event, SeedRevealed)]
    work.append(stream, kept)
    begun = Take(take.game, kept)
    progress = play(work, stream, begun, "", reused=_self_contained(begun, reused), hold=True)
    if progress.verdict:
        return progress
    if all(event.unattended for event in take.events if isinstance(event, Seats)):
        return progress
    work.append(stream, [new_seed(work)[0]])  # the players have seen what the old one rolls
    fresh = read_take(work.log, old.contest, number)
    return play_on(work, fresh, seats=take.seats, hold=take.seats.unattended)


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
