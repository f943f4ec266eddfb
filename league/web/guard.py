"""What every request passes through, before it has a route."""

from urllib.parse import urlsplit

from fastapi import Request
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from league.errors import BadUsage, Forbidden, LeagueError
from league.web.hosting import Hosting
from league.web.refusals import refuse

_OPEN = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'",
    "X-Content-Type-Options": "nosniff",
}
_WITH_SIGN_IN = _OPEN | {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "object-src 'none'; img-src 'self' data:"  # a portrait in the inbox has no address yet
    ),
    "Referrer-Policy": "same-origin",  # a link's code is in its page's address
}


class Guard:
    """Adds the usual headers, reads HEAD as GET and, with sign-in, turns away other sites."""

    def __init__(self, app: ASGIApp, hosting: Hosting | None) -> None:
        self._app, self._hosting = app, hosting

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in (_WITH_SIGN_IN if self._hosting else _OPEN).items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["method"] == "HEAD":  # the server keeps its own copy, and sends no body
            scope = {**scope, "method": "GET"}
        if self._hosting:
            scope = {**scope, "root_path": self._hosting.path.removesuffix("/")}
        request, app = Request(scope), self._app
        if "\0" in scope["path"]:  # PostgreSQL can't even look for one
            app = refuse(request, BadUsage("This address holds a null character.", "check it."))
        elif self._hosting and (fault := _fault_in(request, self._hosting)):
            app = refuse(request, fault)
        return await app(scope, receive, send_with_headers)


def _fault_in(request: Request, hosting: Hosting) -> LeagueError | None:
    host = request.headers.get("Host", "").lower()
    if not hosting.answers_to(_name_in(host)):  # or a page elsewhere could point its name here
        hint = "use the address in your link. A GM can give the server a public address."
        return BadUsage("The league is not served under this name.", hint)
    origin, site = request.headers.get("Origin"), request.headers.get("Sec-Fetch-Site")
    ours = (None, hosting.origin, f"{request.url.scheme}://{host}")
    if request.method == "GET" or (origin in ours and site in (None, "same-origin", "none")):
        return None
    return Forbidden("This was sent from another site.", "do it from the league's own pages.")


def _name_in(host: str) -> str | None:
    try:
        parts = urlsplit(f"//{host}")
        rebuilt = host.removesuffix(f":{parts.port}").strip("[]")
    except ValueError:
        return None
    return parts.hostname if rebuilt == parts.hostname else None
