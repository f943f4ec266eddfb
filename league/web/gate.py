"""Who a request is from: its cookie or its bearer token, as a principal."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial

from fastapi import Request, Response

from league.app import Database, View, reading
from league.app.rates import RateLimit
from league.app.remote import Remote
from league.app.signing_in import SESSION_LASTS, identify, issued_to
from league.errors import NotSignedIn
from league.principals import VISITOR, Principal
from league.reports.history.versions import league_identity
from league.web import limits
from league.web.hosting import Hosting


@dataclass(frozen=True, slots=True)
class Caller:
    """Someone who is signed in, and the secret that showed it."""

    principal: Principal
    secret: str

    def receipt_key(self, key: str) -> str:
        return f"{self.secret} {key}"

    def remote(self, key: str | None, request: str = "", previewed: str | None = None) -> Remote:
        own_key = self.receipt_key(key) if key else None
        return Remote(partial(identify, secret=self.secret), own_key, request, previewed)


class Gate:
    """A served league's door. Its methods that take a request are FastAPI dependencies."""

    def __init__(self, database: Database, hosting: Hosting) -> None:
        self.database, self.hosting = database, hosting
        self.calls = RateLimit(limits.CALLS_A_MINUTE, "requests")
        self.uploads = RateLimit(limits.UPLOADS_A_MINUTE, "uploads")
        self.failures = RateLimit(limits.FAILURES_A_MINUTE, "failed attempts to sign in")

    def caller(self, request: Request) -> Caller:
        """Whoever is signed in. Anyone else is refused."""
        with self.visit(request) as (caller, _):
            return caller

    @contextmanager
    def visit(self, request: Request) -> Iterator[tuple[Caller, View]]:
        """The same, with the view that showed it."""
        if (secret := self._secret_in(request)) is None:
            raise NotSignedIn(
                "You are not signed in.", "open the link that the GM sent you, or ask for one."
            )
        with reading(self.database) as view:
            try:
                caller = Caller(identify(view, secret), secret)
            except NotSignedIn:
                if issued_to(view, secret) is None:  # one that has lapsed is no guess
                    self.failures.count(address_of(request))
                raise
            yield caller, view

    def reader(self, request: Request) -> Principal:
        """Whoever is reading what is public. Unless the league is private, anyone may."""
        return self.caller(request).principal if self.hosting.private else self.anyone(request)

    def anyone(self, request: Request) -> Principal:
        """Whoever is signed in, or else a visitor."""
        if (secret := self._secret_in(request)) is None:
            return VISITOR
        with reading(self.database) as view:
            return _or_a_visitor(view, secret)

    def remembered(self, request: Request) -> str | None:
        return request.cookies.get(self._cookie) or None

    def remember(self, request: Request, response: Response, secret: str | None) -> None:
        """Set the browser's cookie or, with no secret, clear it."""
        response.set_cookie(
            self._cookie,
            secret or "",
            max_age=int(SESSION_LASTS.total_seconds()) if secret else 0,
            path=self.hosting.path,
            secure=self.hosting.is_secure or request.url.scheme == "https",
            httponly=True,
            samesite="lax",
        )

    @cached_property
    def _cookie(self) -> str:
        """Cookies ignore ports, so two leagues on one machine need two names.

        A browser takes a prefixed one only over https, and `__Host-` only from this very host.
        """
        prefix = "__Host-" if self.hosting.path == "/" else "__Secure-"
        with reading(self.database) as view:
            return f"{prefix if self.hosting.is_secure else ''}league-{league_identity(view)}"

    def _secret_in(self, request: Request) -> str | None:
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return token.strip()
        return self.remembered(request)


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


def _or_a_visitor(view: View, secret: str) -> Principal:
    try:
        return identify(view, secret)
    except NotSignedIn:
        return VISITOR
