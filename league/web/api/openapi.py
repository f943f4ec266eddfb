"""The OpenAPI description, with an operation for each use case. It is made when first asked for."""

from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from fastapi import APIRouter, FastAPI, Header
from fastapi.openapi.utils import get_openapi
from pydantic import ConfigDict, create_model

from league.app import Database
from league.app.catalog import use_cases
from league.app.use_cases import UseCase
from league.principals import Role
from league.promotion.matches import Later
from league.reports.changes import Change
from league.web.api import reports
from league.web.api.commands import BEARER
from league.web.api.reports import REFUSALS

R = TypeVar("R")

_Key = Annotated[
    str | None, Header(description="Send it again with a retry, and the write happens once.")
]


@dataclass(frozen=True)
class Outcome(Generic[R]):
    """What a command did. `operation` is its number in the history, if it wrote one."""

    report: R
    notices: tuple[str, ...]
    changes: tuple[Change, ...]
    operation: int | None


def offered() -> dict[str, UseCase]:
    """The use cases that a script can run: all but the jobs, and those that must name a file."""
    return {
        name: one
        for name, one in sorted(use_cases().items())
        if one.role < Role.LOCAL
        and not any(f.required and f.names_a_file for f in one.signature.fields.values())
    }


def described(app: FastAPI, database: Database, with_commands: bool) -> dict[str, Any]:
    if app.openapi_schema is None:
        commands = APIRouter(prefix="/api/commands", responses=REFUSALS, dependencies=[BEARER])
        for use_case in offered().values() if with_commands else ():
            _describe(use_case, commands)
        routes = [*reports.router(database, described=True).routes, *app.routes, *commands.routes]
        app.openapi_schema = get_openapi(
            title=app.title, version=app.version, summary=app.summary, routes=routes
        )
    return app.openapi_schema


def _describe(use_case: UseCase, commands: APIRouter) -> None:
    def endpoint(parameters: Any, idempotency_key: _Key = None) -> None:
        """Never called: one route runs them all."""

    endpoint.__annotations__["parameters"] = _parameters_of(use_case)
    summary, _, more = str(use_case.run.__doc__).partition("\n")
    commands.add_api_route(
        f"/{use_case.name}",
        endpoint,
        methods=["POST"],
        operation_id=f"commands.{use_case.name}",
        summary=summary,
        description=f"{' '.join(more.replace(chr(8), '').split())} {_who_may(use_case)}".strip(),
        response_model=Outcome[use_case.report_type],  # type: ignore[name-defined]
    )


def _parameters_of(use_case: UseCase) -> type:
    fields: dict[str, Any] = {
        field.name.removesuffix("_"): (
            list[field.kind] if field.repeats else field.kind,  # type: ignore[name-defined]
            ... if field.required else None,
        )
        for field in use_case.signature.fields.values()
        if not field.names_a_file and field.name != "encoding"
    }
    fields |= {"dry_run": (bool, False)} if use_case.takes_dry_run else {}
    fields |= {"later": (Later, None)} if use_case.takes_later else {}
    name = use_case.name.title().replace(".", "").replace("-", "")
    return create_model(f"{name}Parameters", __config__=ConfigDict(extra="forbid"), **fields)


def _who_may(use_case: UseCase) -> str:
    if use_case.role < Role.GM:
        return "For anyone who is signed in."
    if use_case.owners is None:
        return "For a GM."
    return f"For a GM, or a player with only {', '.join(use_case.owners.parameters)}."
