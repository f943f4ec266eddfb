"""Signing in by a link, and signing out."""

from http import HTTPStatus
from secrets import token_urlsafe
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from league.app import reading
from league.app.signing_in import issued_to, link_holder, sign_in, sign_out, sign_out_elsewhere
from league.errors import NotSignedIn
from league.principals import Role
from league.web import limits
from league.web.gate import Caller, Gate, address_of
from league.web.page import Page
from league.web.rendering import render

_ATTEMPT_BYTES = 24


async def _attempt(request: Request) -> str:
    """The random word in the page's form, which a second tap sends again."""
    async with limits.bounded(request, limits.BODY).form(max_files=0) as form:
        sent = str(form.get("attempt", ""))
    return sent if len(sent) >= _ATTEMPT_BYTES else token_urlsafe(_ATTEMPT_BYTES)


def _home(is_gm: bool) -> Response:
    return RedirectResponse("../gm" if is_gm else "../me", HTTPStatus.SEE_OTHER)


def router(gate: Gate) -> APIRouter:
    routes = APIRouter(include_in_schema=False)

    @routes.get("/join/{code}")
    def invitation(code: str, request: Request) -> Response:
        """A link's page. Only its button signs in, as chat apps fetch a link to preview it."""
        gate.failures.count(address_of(request), times=0)
        by = gate.anyone(request)
        with reading(gate.database) as view:
            try:
                account = link_holder(view, code)
            except NotSignedIn:
                if by.account and by.account == issued_to(view, code):  # used as a bookmark
                    return _home(by.role is Role.GM)
                gate.failures.count(address_of(request))
                raise
            shows = {"account": account, "by": by, "attempt": token_urlsafe(_ATTEMPT_BYTES)}
            return HTMLResponse(render(view, "join/", Page("join.html", shows)))

    @routes.post("/join/{code}")
    def join(code: str, request: Request, attempt: Annotated[str, Depends(_attempt)]) -> Response:
        gate.failures.count(address_of(request), times=0)
        try:
            account, secret = sign_in(gate.database, code, attempt, gate.remembered(request))
        except NotSignedIn:
            gate.failures.count(address_of(request))
            raise
        response = _home(account.gm)
        gate.remember(request, response, secret)
        return response

    @routes.post("/sign-out")
    def leave(request: Request, caller: Annotated[Caller, Depends(gate.caller)]) -> Response:
        sign_out(gate.database, caller.secret)
        response = RedirectResponse("index.html", HTTPStatus.SEE_OTHER)
        gate.remember(request, response, None)
        return response

    @routes.post("/sign-out-elsewhere")
    def shut_out_the_rest(caller: Annotated[Caller, Depends(gate.caller)]) -> Response:
        gate.calls.count(caller.principal.name)
        sign_out_elsewhere(gate.database, caller.secret)
        return RedirectResponse("me#account", HTTPStatus.SEE_OTHER)

    return routes
