"""The use cases over HTTP, for scripts."""

from hashlib import sha256
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPBearer
from pydantic_core import from_json, to_json

from league.app import execute, reading
from league.app.catalog import find_use_case
from league.app.parameters import Field
from league.app.replies import CommandResult
from league.app.ringside import turns_of
from league.errors import BadUsage
from league.reports.own_page import Me, me
from league.web import limits
from league.web.api.reports import REFUSALS, json_response
from league.web.gate import Caller, Gate

BEARER = Depends(HTTPBearer(auto_error=False, description="A player's or a GM's token."))
"""Only says so in the description. The gate reads the header, and takes a cookie too."""


def router(gate: Gate) -> APIRouter:
    routes = APIRouter(prefix="/api", responses=REFUSALS, dependencies=[BEARER])
    signed_in = Annotated[Caller, Depends(gate.caller)]

    async def parameters(request: Request, caller: signed_in) -> dict[str, Any]:
        gate.calls.count(caller.principal.name)
        return _json_object(await limits.bounded(request, limits.BODY).body())

    @routes.get("/me", operation_id="me")
    def who_am_i(caller: signed_in) -> Me:
        """Who is signed in, their wrestlers, and the matches that are waiting for them."""
        with reading(gate.database) as view:
            turns = turns_of(view, caller.principal)
            return me(view, caller.principal, (ring.contest.id for ring in turns))

    @routes.post("/commands/{name}", include_in_schema=False)  # `openapi.py` describes each
    def command(
        name: str,
        request: Request,
        caller: signed_in,
        given: Annotated[dict[str, Any], Depends(parameters)],
    ) -> Response:
        use_case, asked = find_use_case(name), to_json([name, sorted(given.items())])
        remote = caller.remote(request.headers.get("Idempotency-Key"), sha256(asked).hexdigest())
        dry_run = bool(Field("dry_run", bool).read(given.pop("dry_run", None) or False))
        later = given.pop("later", None)
        done = execute(
            gate.database,
            use_case,
            given,
            by=caller.principal,
            dry_run=dry_run,
            later=later,
            remote=remote,
        )
        return json_response(CommandResult(done.report, done.notices, done.changes, done.operation))

    return routes


def _json_object(body: bytes) -> dict[str, Any]:
    hint = 'send the parameters as a JSON object, such as {"name": "Iron Anvil"}.'
    try:
        given = from_json(body or b"{}", allow_inf_nan=False)
    except ValueError as error:
        raise BadUsage(f"The body is not JSON: {error}.", hint) from None
    if not isinstance(given, dict):
        raise BadUsage("The body is not a JSON object.", hint)
    return given
