"""The site's pages, live."""

from collections.abc import Callable
from http import HTTPStatus
from pathlib import PurePosixPath
from threading import Lock
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from league.app import Database, View, reading
from league.errors import NotFound
from league.principals import Principal, Role
from league.reports.history.versions import league_version
from league.web.output_folder import digest_of
from league.web.refusals import SEE_THE_PATHS, wants_json
from league.web.rendering import assets, render
from league.web.sitemap import Sitemap, every_portrait

_BYTES_REMEMBERED = 10_000_000
_MEDIA_TYPES = {
    ".html": "text/html",
    ".xml": "application/atom+xml",
    ".css": "text/css",
    ".js": "text/javascript",
    ".jpg": "image/jpeg",
    ".svg": "image/svg+xml",
}
_UNTIL_IT_CHANGES = {"Cache-Control": "no-cache"}
_BY_ROLE = {"Cache-Control": "private, no-cache", "Vary": "Cookie, Authorization"}


def router(database: Database, reader: Callable[..., Principal]) -> APIRouter:
    routes, pages = APIRouter(include_in_schema=False), _Pages(database)

    @routes.get("/assets/{name}")
    def asset(name: str, request: Request) -> Response:
        if (path := f"assets/{name}") not in assets():
            raise NotFound("There is no such file.", "reload the page that asked for it.")
        return _file(request, path, assets()[path].encode(), _UNTIL_IT_CHANGES)

    @routes.get("/{path:path}")
    def page(path: str, request: Request, by: Annotated[Principal, Depends(reader)]) -> Response:
        if wants_json(request):
            raise NotFound("There is no report at this address.", SEE_THE_PATHS)
        path = path or "index.html"
        caching = _BY_ROLE if by.account else _UNTIL_IT_CHANGES
        return _file(request, path, pages.at(path, by.role), caching)

    return routes


def _file(request: Request, path: str, body: bytes, caching: dict[str, str]) -> Response:
    headers = caching | {"ETag": f'"{digest_of(body)}"'}
    held = request.headers.get("If-None-Match", "").split(",")
    if headers["ETag"] in (tag.strip().removeprefix("W/") for tag in held):  # proxies weaken them
        return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=headers)
    return Response(body, headers=headers, media_type=_MEDIA_TYPES[PurePosixPath(path).suffix])


class _Pages:
    """A cache of pages until the log grows, so a room full of phones costs no more than one.

    A page here knows its reader's role, and nothing else of them.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._one_at_a_time = Lock()  # or all who ask while a page is being made would make it too
        self._head: bytes | None = None
        self._made: dict[tuple[str, Role], bytes] = {}

    def at(self, path: str, role: Role) -> bytes:
        with self._one_at_a_time, reading(self._database) as view:
            head = league_version(view)
            if head != self._head:
                self._head, self._made = head, {}
            if (path, role) not in self._made:
                if sum(map(len, self._made.values())) > _BYTES_REMEMBERED:
                    self._made = {}
                self._made[path, role] = _made(view, path, role)
            return self._made[path, role]


def _made(view: View, path: str, role: Role) -> bytes:
    if path.endswith(".jpg") and (portrait := every_portrait(view).get(path)):
        return portrait()
    return render(view, path, Sitemap(view).page_at(path), served=True, role=role).encode()
