"""Keeping a take from naming a card that has gone back to a hidden hand."""

from dataclasses import replace

from league.events import Event
from league.games.engine.play import Declared
from league.games.engine.take import Take
from league.projections.play import LoggedTake, read_take, take_numbers
from league.store.log import Log


def as_told(log: Log, logged: LoggedTake) -> LoggedTake:
    """A take to tell, not to check. If it no longer stands, its cards lose their names."""
    events = logged.take.events
    if not any(map(_plays_a_card, events)) or _stands(log, logged):
        return logged
    unnamed = [
        replace(event, reason="a card")
        if isinstance(event, Declared) and _plays_a_card(event)
        else event
        for event in events
    ]
    return replace(logged, take=Take(logged.take.game, unnamed))


def _plays_a_card(event: Event) -> bool:
    return isinstance(event, Declared) and "card" in event.detail


def _stands(log: Log, logged: LoggedTake) -> bool:
    later = take_numbers(log, logged.contest)[logged.number :]
    if logged.undone or not all(read_take(log, logged.contest, n).undone for n in later):
        return False
    facts = (row for row in log.stream(logged.contest) if row.operation not in log.cancelled)
    return not any(fact.type.endswith("voided") for fact in facts)
