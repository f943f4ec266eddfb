"""The same pages, live and read-only."""

import errno
import logging
import socket
from collections.abc import Callable
from dataclasses import asdict
from http import HTTPStatus
from pathlib import PurePosixPath
from threading import Lock

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.exceptions import HTTPException

from league.app import Database, reading
from league.errors import Code, LeagueError, NotFound, StoreError
from league.remedies import mention
from league.reports.history.versions import league_version
from league.reports.phrasing import sentence
from league.web import api
from league.web.output_folder import digest_of
from league.web.rendering import assets, render, render_notice
from league.web.sitemap import page_at

_BYTES_REMEMBERED = 10_000_000
_SEE_THE_PATHS = "see /api/openapi.json."
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'",
    "X-Content-Type-Options": "nosniff",
}


def application(database: Database) -> FastAPI:
    app = FastAPI(
        title="League",
        summary="A league's reports, as JSON.",
        version="1",
        openapi_url="/api/openapi.json",
        docs_url=None,  # FastAPI's own pages load their scripts from the internet
        redoc_url=None,
    )
    app.include_router(api.router(database), prefix="/api")
    for kind in (LeagueError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _refusal)

    pages = _Pages(database)

    @app.api_route("/{path:path}", methods=["GET", "HEAD"], include_in_schema=False)
    def page(path: str, request: Request) -> Response:
        if _wants_json(request):
            raise NotFound("There is no report at this address.", _SEE_THE_PATHS)
        path = path or "index.html"
        body = assets()[path].encode() if path in assets() else pages.at(path)
        headers = _HEADERS | {"ETag": f'"{digest_of(body)}"'}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=headers)
        return Response(body, headers=headers, media_type=_MEDIA_TYPES[PurePosixPath(path).suffix])

    return app


def serve(database: Database, host: str, port: int, announce: Callable[[str], None]) -> None:
    """Serve the site until interrupted. `announce` is given the address once it can be reached."""
    config = uvicorn.Config(application(database), log_level="warning", ws="none")
    with _listening(host, port) as listener:
        name = f"[{host}]" if ":" in host else host
        announce(f"http://{name}:{listener.getsockname()[1]}/")
        uvicorn.Server(config).run([listener])


def _listening(host: str, port: int) -> socket.socket:
    field, code = "host", Code.INVALID
    hint = (
        "give "
        + mention("the host", host=True)
        + " as localhost or one of this machine's addresses."
    )
    if not host.strip():  # to a socket, no host means every one
        raise LeagueError(mention("The host", host=True) + " is empty.", hint, field=field)
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # TypeError is for a name that can't be encoded
        cause = getattr(error, "errno", None)
        if cause == errno.EADDRINUSE:
            message, field, code = f"Port {port} is in use.", "port", Code.TAKEN
            hint = "stop what uses it, or give another " + mention("port", port=True) + "."
        elif cause == errno.EACCES:
            message, field = f"You may not use port {port}.", "port"
            hint = "give a " + mention("port", port=True) + " above 1023."
        else:
            message = f'"{host}" is not an address of this machine.'
        raise LeagueError(message, hint, code, field=field) from error


class _Pages:
    """A cache of pages until the log grows, so a room full of phones costs no more than one."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._one_at_a_time = Lock()  # or all who ask while a page is being made would make it too
        self._head: bytes | None = None
        self._made: dict[str, bytes] = {}

    def at(self, path: str) -> bytes:
        with self._one_at_a_time, reading(self._database) as view:
            head = league_version(view)
            if head != self._head:
                self._head, self._made = head, {}
            if path not in self._made:
                if sum(map(len, self._made.values())) > _BYTES_REMEMBERED:
                    self._made = {}
                self._made[path] = render(view, path, page_at(view, path), served=True).encode()
            return self._made[path]


def _wants_json(request: Request) -> bool:
    return f"{request.url.path}/".startswith("/api/")


def _refusal(request: Request, error: Exception) -> Response:
    status, refusal = _explained(error)
    if _wants_json(request):
        return JSONResponse(asdict(refusal), status, _HEADERS)
    text = f"{refusal.error} {sentence(refusal.hint)}"
    return HTMLResponse(render_notice(status.phrase, text), status, _HEADERS)


def _explained(error: Exception) -> tuple[HTTPStatus, api.Refusal]:
    """An error's status and refusal, whether it is League's or the framework's."""
    if isinstance(error, StoreError):
        # Where the league is kept is the GM's business, so the cause goes to their terminal.
        logging.getLogger(__name__).error("Error: %s\nHint: %s", error.message, error.hint)
        message = "The league can't be read just now."
        refusal = api.Refusal(message, "try again, or tell the GM.", error.code, error.field)
        return HTTPStatus.SERVICE_UNAVAILABLE, refusal
    if isinstance(error, LeagueError):
        status = HTTPStatus.NOT_FOUND if isinstance(error, NotFound) else HTTPStatus.BAD_REQUEST
        return status, api.Refusal(error.message, error.hint, error.code, error.field)
    if isinstance(error, RequestValidationError):
        faults = (f"{fault['loc'][-1]}: {fault['msg']}." for fault in error.errors())
        field = str(error.errors()[0]["loc"][-1])
        refusal = api.Refusal(" ".join(faults), _SEE_THE_PATHS, Code.USAGE, field)
        return HTTPStatus.BAD_REQUEST, refusal
    assert isinstance(error, HTTPException)
    status = HTTPStatus(error.status_code)
    return status, api.Refusal(f"{status.phrase}.", "this site can only be read.", Code.USAGE, None)
