"""The pages for spectators: the big screen, and a finished match played back."""

from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from typing import Annotated, TypeAlias

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from league.app import Database, View, reading
from league.app.big_screen import big_screen, tonights_card
from league.app.replays import replay, replays_of
from league.app.ringside import ringside
from league.principals import Principal
from league.reports.play.scenes import latest_scene
from league.web.live.broadcasts import Broadcasts, Frame
from league.web.live.regions import as_event
from league.web.page import Page
from league.web.refusals import site_path
from league.web.rendering import render


def router(
    database: Database,
    broadcasts: Broadcasts,
    reader: Callable[..., Principal],
    admit: Callable[[Request], object] | None,
) -> APIRouter:
    routes = APIRouter(include_in_schema=False)
    by_anyone: TypeAlias = Annotated[Principal, Depends(reader)]

    def served(request: Request, by: Principal, page: Callable[[View], Page]) -> Response:
        with reading(database) as view:
            made = render(view, site_path(request), page(view), served=True, role=by.role)
            return HTMLResponse(made)

    @routes.get("/watch")
    def tonight(by: by_anyone) -> Response:
        with reading(database) as view:
            return RedirectResponse(f"watch/{tonights_card(view).id}", HTTPStatus.SEE_OTHER)

    @routes.get("/watch/{subject}")
    def watch(subject: str, request: Request, by: by_anyone) -> Response:
        return served(request, by, lambda view: _big_screen(view, subject).content)

    @routes.get("/watch/{subject}/live")
    async def follow(subject: str, request: Request, by: by_anyone) -> Response:
        def make(view: View) -> Frame[bytes]:
            frame = _big_screen(view, subject)
            return Frame(as_event(view, f"watch/{subject}", frame.content), frame.contests)

        again = partial(admit, request) if admit else None
        return await broadcasts.stream(("watch", subject), make, bytes, again)

    @routes.get("/replay/{subject}")
    def play_back(
        subject: str, request: Request, by: by_anyone, round: Annotated[int, Query(ge=0)] = 0
    ) -> Response:
        return served(request, by, partial(_replay, subject=subject, number=round))

    return routes


def _is_a_card(subject: str) -> bool:
    return subject.startswith("c")


def _big_screen(view: View, subject: str) -> Frame[Page]:
    whole = big_screen(view, subject) if _is_a_card(subject) else None
    featured = whole.featured if whole else ringside(view, subject)
    scene = latest_scene(featured.pause) if featured and featured.pause else None
    followed = [match.id for match in whole.matches] if whole else []
    followed += [featured.contest.id] if featured else []
    shows = {"whole": whole, "ringside": featured, "scene": scene}
    return Frame(Page("live/watch.html", shows), followed)


def _replay(view: View, subject: str, number: int) -> Page:
    if _is_a_card(subject):
        return Page("live/replays.html", replays_of(view, subject)._asdict())
    return Page("live/replay.html", {"replay": replay(view, subject, number)})
