"""Whether a take's record is what the rules and its seed give."""

from collections.abc import Iterator

from league.events import Event, to_json
from league.games.engine.recorder import Diverged
from league.games.engine.table import Request
from league.games.engine.verdict import Verdict
from league.projections.takes import LoggedTake


def played_under_other_rules(logged: LoggedTake) -> bool:
    """Such a take may fairly differ from what today's rules give."""
    return logged.take.bell.version != logged.take.game.version


def faults_in(logged: LoggedTake, verdict: Verdict | None) -> Iterator[str]:
    """`verdict` is how the league's facts say that this take ended, if it has."""
    take = logged.take
    positions = {
        id(event): row.position for event, row in zip(take.events, logged.entries, strict=True)
    }
    if die := take.foreign_die():
        yield (
            f"Event {positions[id(die)]}: die {die.n} shows {die.face}, which is "
            "not what its seed gives."
        )
    if played_under_other_rules(logged):
        return
    try:
        replayed = take.replay()
    except Exception as error:  # inputs that were tampered with can break any rule
        yield f"The rules can't play the inputs of {logged.stream}: {error!r}."
        return
    if isinstance(replayed, Diverged):
        yield (
            f"Event {positions[id(replayed.recorded)]}: the record has {_said(replayed.recorded)}, "
            f"where the rules give {_said(replayed.instead)}."
        )
    elif replayed != verdict:
        yield f"The result recorded for {logged.stream} is not the one that its play gives."


def _said(what: Event | Request | None) -> str:
    if what is None:
        return "the end"
    if isinstance(what, Event):
        return (
            f"{what.TYPE} ({', '.join(f'{key} {value}' for key, value in to_json(what).items())})"
        )
    return f"a request to {what.by} for {what.purpose}"
