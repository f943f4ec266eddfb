"""Whether a take's record is what the rules, its seed and its card's seal give."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from league.events import Event, to_json
from league.games.engine.dice import commitment_to, seeded_face
from league.games.engine.play import (
    DieRolled,
    Origin,
    Seats,
    SeedChosen,
    SeedCommitted,
    SeedRevealed,
)
from league.games.engine.recorder import Diverged
from league.games.engine.table import Request
from league.games.engine.verdict import Verdict
from league.projections.play import LoggedTake, ending_of, revealed_seeds
from league.projections.seals import read_seal
from league.promotion.matches import MatchBooked
from league.promotion.seals import Seal
from league.store.chain import Entry
from league.store.codec import decode
from league.store.log import Log


@dataclass(frozen=True, slots=True, order=True)
class Fault:
    position: int
    text: str

    def __str__(self) -> str:
        return f"Event {self.position}: {self.text}"


def altered_event(entry: Entry) -> str:
    event = f"Event {entry.position} ({entry.type})"
    return f"{event} is not as it was written: its hash doesn't match."


def follows_from(seed: str | None, die: DieRolled) -> bool:
    """Whether a die shows what the seed gives. One that a person supplied always passes."""
    if die.source is not Origin.SEED:
        return True
    return seed is not None and die.face == seeded_face(seed, die.n, die.sides)


def faults_in(log: Log, takes: Sequence[LoggedTake]) -> list[Fault]:
    """What is wrong with the takes of one match or fight, earliest first."""
    faults = list(_false_reveals(takes))
    seal = _seal_over(log, takes[0].contest) if takes else None
    for logged in takes:
        if die := logged.take.foreign_die():
            faults.append(_foreign(logged, die, "its seed"))
        if seal and seal.commitment:
            faults += _against_seal(logged, seal)
        if logged.take.playable:
            faults += _against_rules(logged, ending_of(log, logged))
    return sorted(faults)


def faults_in_seal(seal: Seal) -> Iterator[str]:
    if seal.closed and seal.closed.words != tuple(added.word for added in seal.words):
        yield f"The seal of {seal.card} closed on other words than those that were added."
    if seal.revealed and commitment_to(seal.revealed.seed, seal.revealed.salt) != seal.commitment:
        yield f"Event {seal.revealed_at}: this is not the seed that {seal.card} was sealed with."


def _seal_over(log: Log, contest: str) -> Seal | None:
    for row in log.stream(contest):
        if row.type == MatchBooked.TYPE and isinstance(booked := decode(row), MatchBooked):
            return read_seal(log, booked.card)
    return None


def _false_reveals(takes: Sequence[LoggedTake]) -> Iterator[Fault]:
    """Revealed seeds that fit no commitment in any take, as a new take carries the old seeds."""
    rows = (row for logged in takes for row in (*logged.entries, *logged.taken_back))
    made = {json.loads(r.data).get("commitment") for r in rows if r.type == SeedCommitted.TYPE}
    for logged in takes:
        for event in logged.take.events:
            if (
                isinstance(event, SeedRevealed)
                and commitment_to(event.seed, event.salt) not in made
            ):
                yield Fault(logged.position(event), "this seed fits no commitment that was made.")


def _against_seal(logged: LoggedTake, seal: Seal) -> Iterator[Fault]:
    """Where a take departs from its card's seal, which gives only its first seed."""
    seats, seed = Seats(), None
    for event in logged.take.events:
        if isinstance(event, Seats):
            seats = event
        elif isinstance(event, SeedChosen):
            yield Fault(logged.position(event), f"a seed was chosen, though {seal.card} is sealed.")
            return
        elif isinstance(event, SeedCommitted):
            position = logged.position(event)
            if seed or not seal.revealed or not seal.binds(logged.number, seats, position):
                return
            seed = seal.match_seed(seal.revealed.seed, logged.contest)
            if revealed_seeds(logged.take.events).get(event.commitment, seed) != seed:
                yield Fault(position, f"this is not the seed that the seal of {seal.card} gives.")
                return
        elif seed and isinstance(event, DieRolled) and not follows_from(seed, event):
            yield _foreign(logged, event, f"the seal of {seal.card}")
            return


def _against_rules(logged: LoggedTake, verdict: Verdict | None) -> Iterator[Fault]:
    """Where a take departs from its replay, or from the `verdict` that the league has for it."""
    try:
        replayed = logged.take.replay()
    except Exception as error:  # inputs that were tampered with can break any rule
        cause = f"the rules can't play the inputs of {logged.stream}: {error!r}."
        yield Fault(logged.entries[0].position, cause)
        return
    if isinstance(replayed, Diverged):
        yield Fault(
            logged.position(replayed.recorded),
            f"{logged.stream} has {_said(replayed.recorded)}, "
            f"where the rules give {_said(replayed.instead)}.",
        )
    elif replayed != verdict:
        cause = f"the result recorded for {logged.stream} is not the one that its play gives."
        yield Fault(logged.entries[-1].position, cause)


def _foreign(logged: LoggedTake, die: DieRolled, source: str) -> Fault:
    return Fault(
        logged.position(die),
        f"die {die.n} of {logged.stream} shows {die.face}, which is not what {source} gives.",
    )


def _said(what: Event | Request | None) -> str:
    if what is None:
        return "the end"
    if isinstance(what, Event):
        return (
            f"{what.TYPE} ({', '.join(f'{key} {value}' for key, value in to_json(what).items())})"
        )
    return f"a request to {what.by} for {what.purpose}"
