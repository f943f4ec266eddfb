"""A match as a stream of JSON, for scripts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import Annotated, Any

from fastapi import APIRouter, Header, Request, Response
from fastapi.sse import EventSourceResponse, format_sse_event
from pydantic_core import to_json

from league.app import View
from league.app.live import LiveMatch
from league.games.engine.telling import Call
from league.web.api.reports import REFUSALS
from league.web.live.broadcasts import Broadcasts, Frame

_STREAM: dict[str, Any] = {
    "content": {EventSourceResponse.media_type: {"schema": {"type": "string"}}}
}


@dataclass(frozen=True, slots=True)
class _State:
    """The match's report as JSON, all its commentary, and how much of that is not the latest."""

    match: str
    told: Sequence[Call]
    old: int


def router(broadcasts: Broadcasts, admit: Callable[[Request], object] | None) -> APIRouter:
    routes = APIRouter(prefix="/api", responses=REFUSALS)

    @routes.get(
        "/matches/{match}/live",
        operation_id="live",
        response_class=Response,
        responses={200: _STREAM},
    )
    async def live(
        match: str, request: Request, last_event_id: Annotated[int | None, Header(ge=0)] = None
    ) -> Response:
        """Follow a match. Each event's data is `{match, news}`: its report, and the new lines."""
        again = partial(admit, request) if admit else None
        listener = _Listener(last_event_id)
        return await broadcasts.stream(("api", match), partial(_state, match), listener.hear, again)

    return routes


def _state(match: str, view: View) -> Frame[_State]:
    contest = LiveMatch.find(view, match)
    pause, report = contest.pause(view), to_json(contest.report(view)).decode()
    told, news = (pause.told, pause.news) if pause else ([], [])
    return Frame(_State(report, told, len(told) - len(news)), [contest.id])


class _Listener:
    """What one script has heard. An event's id is the number of lines so far."""

    def __init__(self, heard_before: int | None) -> None:
        self._heard_before = heard_before
        self._last: _State | None = None

    def hear(self, state: _State) -> bytes:
        last, self._last = self._last, state
        if last is None:
            heard = state.old if self._heard_before is None else self._heard_before
        else:
            heard = _in_common(last.told, state.told)
            if last.match == state.match and heard == len(state.told):
                return b""
        news = to_json([call.text for call in state.told[heard:]]).decode()
        data = f'{{"match":{state.match},"news":{news}}}'
        return format_sse_event(data_str=data, id=str(len(state.told)))


def _in_common(old: Sequence[Call], new: Sequence[Call]) -> int:
    """All of the old, unless an answer was taken back or the match rewound."""
    if old[-1:] == new[len(old) - 1 : len(old)]:
        return len(old)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False))))
