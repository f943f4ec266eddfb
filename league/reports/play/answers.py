"""Who gave each answer in a take."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import takewhile

from league.games.engine.play import (
    GM,
    ChoiceMade,
    Declared,
    DieRolled,
    Input,
    Origin,
    RoundStarted,
)
from league.projections.history import opening_of
from league.projections.play import LoggedTake
from league.store.log import Log

_BY_HAND = (Origin.PLAYER, Origin.TABLE, Origin.GM)
_ANSWERING = ("answer", "tick")


@dataclass(frozen=True, slots=True)
class AnswerReport:
    """What `given_by` said for the contestant `by`: a choice, a face, a declaration or `auto`."""

    round: int
    by: str
    purpose: str
    answer: str
    given_by: str


def answers_in(
    log: Log, takes: Sequence[LoggedTake], names: Mapping[str, str]
) -> Iterator[AnswerReport]:
    """Those of the last of these takes. What it took over from an earlier one keeps its giver."""
    opened, play = cache(partial(opening_of, log)), takes[-1].take.play
    number, previous = 0, None
    for event, operation in zip(play, _operations(takes), strict=True):
        first, previous = operation != previous, operation
        if isinstance(event, RoundStarted):
            number = event.round
        if not isinstance(event, Input) or (isinstance(event, Declared) and event.by == GM):
            continue
        if isinstance(event, Declared) or event.source in _BY_HAND:
            purpose, answer = _said(event)
        elif first and opened(operation).command.endswith(_ANSWERING):
            purpose, answer = event.purpose, "auto"
        else:
            continue
        by = names.get(event.by, "GM")
        yield AnswerReport(number, by, purpose, answer, opened(operation).actor)


def _said(event: Input) -> tuple[str, str]:
    match event:
        case DieRolled():
            return event.purpose, str(event.face)
        case ChoiceMade():
            return event.purpose, event.option
    return "declaration", event.what


def _operations(takes: Sequence[LoggedTake]) -> list[int]:
    """The operation that first wrote each event of the last take's play."""
    *earlier, logged = takes
    written = {
        id(e): row.operation for e, row in zip(logged.take.events, logged.entries, strict=True)
    }
    own = [written[id(event)] for event in logged.take.play]
    source = next((n for n in reversed(range(len(earlier))) if not earlier[n].undone), None)
    if source is None:
        return own
    pairs = zip(own, logged.take.play, earlier[source].take.play, strict=False)
    opening = logged.entries[0].operation
    copied = len(list(takewhile(lambda p: p[0] == opening and p[1] == p[2], pairs)))
    return _operations(earlier[: source + 1])[:copied] + own[copied:]
