"""A refusal as HTTP has it: a status, and JSON or a page."""

import logging
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from http import HTTPStatus

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.exceptions import HTTPException

from league.errors import Code, FateUnknown, LeagueError, StoreError
from league.reports.phrasing import sentence
from league.web.rendering import render_notice

SEE_THE_PATHS = "see /api/openapi.json."

_STATUSES = {
    Code.NOT_SIGNED_IN: HTTPStatus.UNAUTHORIZED,
    Code.FORBIDDEN: HTTPStatus.FORBIDDEN,
    Code.NOT_FOUND: HTTPStatus.NOT_FOUND,
    Code.STALE: HTTPStatus.CONFLICT,
    Code.TOO_LARGE: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    Code.TOO_MANY: HTTPStatus.TOO_MANY_REQUESTS,
    Code.BUSY: HTTPStatus.SERVICE_UNAVAILABLE,
}
_HEADINGS = {
    HTTPStatus.UNAUTHORIZED: "Not signed in",
    HTTPStatus.FORBIDDEN: "Not for you",
    HTTPStatus.CONFLICT: "Things have moved on",
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: "Too much at once",
    HTTPStatus.TOO_MANY_REQUESTS: "Not so fast",
    HTTPStatus.SERVICE_UNAVAILABLE: "Back in a moment",
}
_HEADERS = {
    HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
    HTTPStatus.TOO_MANY_REQUESTS: {"Retry-After": "60"},
    HTTPStatus.SERVICE_UNAVAILABLE: {"Retry-After": "5"},
}


@dataclass(frozen=True, slots=True)
class Refusal:
    """A `LeagueError` as JSON gives it. `field` is the parameter at fault."""

    error: str
    hint: str
    code: str
    field: str | None


def site_path(request: Request) -> str:
    """The path within the site, such as `cards/c1.html`, whatever it is served under."""
    path, root = request.scope["path"], request.scope.get("root_path", "")
    return str(path.removeprefix(root) if path.startswith(f"{root}/") else path).removeprefix("/")


def wants_json(request: Request) -> bool:
    return f"{site_path(request)}/".startswith("api/")


def status_of(error: LeagueError) -> HTTPStatus:
    if isinstance(error, StoreError):
        return HTTPStatus.SERVICE_UNAVAILABLE
    return _STATUSES.get(error.code, HTTPStatus.BAD_REQUEST)


def refuse(
    request: Request,
    error: Exception,
    resend: Sequence[tuple[str, object]] = (),
    words: Sequence[str] = (),
) -> Response:
    """An error as JSON or a page, which offers a form to `resend`, or else its `words` to copy."""
    status, refusal = _explained(error, request.method)
    headers = _HEADERS.get(status, {}) | dict(getattr(error, "headers", None) or {})
    if wants_json(request):
        return JSONResponse(asdict(refusal), status, headers)
    heading, text = (
        _HEADINGS.get(status, status.phrase),
        f"{refusal.error} {sentence(refusal.hint)}",
    )
    page = render_notice(site_path(request), heading, text, resend, words)
    return HTMLResponse(page, status, headers)


def _explained(error: Exception, method: str) -> tuple[HTTPStatus, Refusal]:
    """An error's status and refusal, whether it is League's or the framework's."""
    if isinstance(error, StoreError):
        # Where the league is kept is the GM's business, so the cause goes to their terminal.
        logging.getLogger(__name__).error("Error: %s\nHint: %s", error.message, error.hint)
        message = "The league can't be read just now."
        if isinstance(error, FateUnknown):
            message = "The league went out of reach while this was being saved."
        elif method == "POST":
            message = "The league can't be reached just now, so nothing was saved."
        return status_of(error), Refusal(message, "try again, or tell the GM.", error.code, None)
    if isinstance(error, LeagueError):
        return status_of(error), Refusal(error.message, error.hint, error.code, error.field)
    if isinstance(error, RequestValidationError):
        faults = (f"{fault['loc'][-1]}: {fault['msg']}." for fault in error.errors())
        field = str(error.errors()[0]["loc"][-1])
        return HTTPStatus.BAD_REQUEST, Refusal(" ".join(faults), SEE_THE_PATHS, Code.USAGE, field)
    assert isinstance(error, HTTPException)
    status = HTTPStatus(error.status_code)
    only_read = status is HTTPStatus.METHOD_NOT_ALLOWED and method != "GET"
    hint = "this address can only be read." if only_read else "check the request."
    return status, Refusal(f"{status.phrase}.", hint, Code.USAGE, None)
