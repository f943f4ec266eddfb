"""Showing a screen, and taking its forms. A form is sent to the address of its own screen."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from secrets import token_urlsafe
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic_core import to_jsonable_python

from league.app import Executed, View, reading
from league.app.remote import receipt
from league.app.signing_in import identify
from league.errors import Code, Forbidden, LeagueError, NotFound
from league.formats.input_file import InputFile
from league.principals import Role
from league.web import limits
from league.web.gate import Caller, Gate
from league.web.live.broadcasts import Broadcasts, Frame
from league.web.live.regions import as_event
from league.web.page import Page
from league.web.refusals import refuse, site_path, status_of
from league.web.rendering import render
from league.web.screens.catalog import LIVE, SCREENS, TAKES_UPLOADS
from league.web.screens.forms import LATER, Form, Typed
from league.web.screens.parts import Screen, form_among, is_empty
from league.web.screens.submitting import Attempt, first, key_of, submit, words_in
from league.web.screens.visits import Visit

_MOVED_ON = "That is no longer on the page, as things have moved on."
_GONE = Form("", "")
_WORTH_RESENDING = (HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.TOO_MANY_REQUESTS)


def router(gate: Gate, broadcasts: Broadcasts) -> APIRouter:
    routes = APIRouter(include_in_schema=False)
    for path, lay_out in SCREENS.items():
        served = _Served(gate, lay_out, Role.GM if path.startswith("gm") else Role.PLAYER)
        routes.add_api_route(f"/{path}", served.show, methods=["GET"])
        routes.add_api_route(f"/{path}", served.take, methods=["POST"])
        if lay_out in LIVE:
            routes.add_route(f"/{path}/live", partial(served.follow, broadcasts), methods=["GET"])
    return routes


class _Served:
    """One kind of screen."""

    def __init__(self, gate: Gate, lay_out: Callable[..., Screen], role: Role) -> None:
        self._gate, self._lay_out, self._role = gate, lay_out, role

    def show(self, request: Request) -> Response:
        with self._gate.visit(request) as (caller, view):
            self._check(caller)
            key = request.query_params.get("done")
            done = receipt(view.connection, caller.receipt_key(key)) if key else None
            screen = self._screen(request, caller, view, done)
            return _response(request, caller, view, _page(screen, done=done))

    async def follow(self, broadcasts: Broadcasts, request: Request) -> Response:
        """The screen's regions, whenever they change. Each sign-in has a view of its own."""
        caller = await run_in_threadpool(self._let_in, request)
        path = site_path(request).removesuffix("/live")

        def make(view: View) -> Frame[bytes]:
            now = Caller(identify(view, caller.secret), caller.secret)
            screen = self._screen(request, now, view)
            return Frame(as_event(view, path, _page(screen), now.principal.role), [screen.follows])

        return await broadcasts.stream((path, caller.secret), make, bytes, of=caller.principal.name)

    async def take(self, request: Request) -> Response:
        typed: Typed = {}
        try:
            if self._lay_out in TAKES_UPLOADS:  # nobody may send so much until they are let in
                by = (await run_in_threadpool(self._let_in, request)).principal
                typed = await _typed_in(limits.bounded(request, limits.UPLOAD), files=1)
                if by.role < Role.GM and _has_a_file(typed):
                    self._gate.uploads.count(by.name)
            else:
                typed = await _typed_in(limits.bounded(request, limits.BODY), files=0)
            return await run_in_threadpool(self._answer, request, typed)
        except LeagueError as error:
            sent = [(name, value) for name, values in typed.items() for value in values]
            resend = sent if status_of(error) in _WORTH_RESENDING else ()
            return refuse(request, error, resend, words_in(typed))

    def _answer(self, request: Request, typed: Typed) -> Response:
        database, key = self._gate.database, key_of(typed)
        form, next_to = None, "gm" if self._role is Role.GM else "me"
        with self._gate.visit(request) as (caller, view):
            self._check(caller)
            with suppress(NotFound):  # what the screen was about has gone
                screen = self._screen(request, caller, view, typed=typed)
                form, next_to = screen.form(first(typed, "_form")), ""
            # The first of two taps may have taken the form off the page.
            if form is None and (earlier := receipt(view.connection, caller.receipt_key(key))):
                return _onward(request, next_to, earlier, key)
        if next_to:
            raise LeagueError(_MOVED_ON, "nothing was done: go back, and reload.", Code.STALE)
        outcome = submit(database, caller, form, typed) if form else _too_late(screen, typed)
        if isinstance(outcome, Executed):
            return _onward(request, form.then if form else "", outcome, key)
        with reading(database) as view:
            screen = self._screen(request, caller, view, typed=typed, attempt=outcome)
            return _response(request, caller, view, _page(screen, outcome))

    def _let_in(self, request: Request) -> Caller:
        self._check(caller := self._gate.caller(request))
        return caller

    def _check(self, caller: Caller) -> None:
        self._gate.calls.count(caller.principal.name)
        if caller.principal.role < self._role:
            raise Forbidden("This is the GM's office.", "go to your own page.")

    def _screen(
        self,
        request: Request,
        caller: Caller,
        view: View,
        done: Executed | None = None,
        typed: Typed | None = None,
        attempt: Attempt | None = None,
    ) -> Screen:
        address, sent = self._gate.hosting.url, request.method == "POST"
        visit = Visit(
            view, caller.principal, address, request.query_params, done, sent, typed or {}, attempt
        )
        return self._lay_out(visit, **request.path_params)


def _too_late(screen: Screen, typed: Typed) -> Attempt:
    why = screen.gone.get(first(typed, "_form").rpartition("-")[0]) or _MOVED_ON
    return Attempt(_GONE, typed, LeagueError(why, "nothing was done.", Code.STALE))


async def _typed_in(request: Request, files: int) -> Typed:
    typed: dict[str, list[str | InputFile]] = defaultdict(list)
    most = limits.UPLOAD if files else limits.BODY
    async with request.form(
        max_files=files, max_fields=limits.FORM_FIELDS, max_part_size=most
    ) as f:
        for name, value in f.multi_items():
            if isinstance(value, str):
                typed[name].append(value)
            elif (value.size or 0) > limits.FILE:
                raise limits.file_too_large()
            elif value.filename:
                typed[name].append(InputFile(value.filename, await value.read()))
    return dict(typed)


def _has_a_file(typed: Typed) -> bool:
    return any(isinstance(value, InputFile) for values in typed.values() for value in values)


def _page(screen: Screen, attempt: Attempt | None = None, done: Executed | None = None) -> Page:
    shows = {
        "screen": screen,
        "attempt": attempt,
        "done": done,
        "nonce": token_urlsafe(16),
        "later": LATER,
        "largest_file": limits.FILE,
        "is_empty": is_empty,
        "form_among": form_among,
    }
    return Page("screens/screen.html", shows)


def _response(request: Request, caller: Caller, view: View, page: Page) -> Response:
    text = render(view, site_path(request), page, served=True, role=caller.principal.role)
    failed = getattr(page.shows["attempt"], "error", None)
    return HTMLResponse(text, status_of(failed) if failed else HTTPStatus.OK)


def _onward(request: Request, then: str, outcome: Executed, key: str) -> Response:
    """After a write, a fresh page that says what was done, so that a reload does nothing."""
    here, report = site_path(request), to_jsonable_python(outcome.report)
    there = then.format_map(report if isinstance(report, dict) else {}) or here
    root = "../" * here.count("/") or "./"
    told = outcome.report is not None or outcome.notices  # a move in play shows for itself
    query = f"?done={key}" if told else ""
    return RedirectResponse(f"{root}{quote(there)}{query}", HTTPStatus.SEE_OTHER)
