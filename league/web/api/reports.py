"""The reports as JSON: an endpoint for each route, which runs its query."""

import re
from collections.abc import Callable
from inspect import Parameter, Signature
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic_core import to_json

from league.app import Database, execute
from league.app.parameters import Field
from league.errors import LeagueError
from league.names import clean_name
from league.principals import VISITOR
from league.promotion.calendar import Day
from league.web.api.routes import REPORTS, Route
from league.web.refusals import Refusal

_AsOf = Annotated[Day, Query(description="As of this day, with every later correction.")]


_REFUSED = {"model": Refusal, "description": "The cause, and what to do about it."}
REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": _REFUSED, "503": _REFUSED}


def router(database: Database, described: bool = False) -> APIRouter:
    """The reports' schemas are slow to build, so only a router that is `described` has them."""
    routes = APIRouter(prefix="/api", responses=REFUSALS if described else None)
    for path, route in REPORTS.items():
        name = "_".join(re.findall(r"[a-z]+", path.replace(":path", "").replace("{", "by ")))
        routes.add_api_route(
            path,
            _endpoint(database, path, route),
            name=name,
            operation_id=name,
            response_model=route.use_case.report_type if described else None,
            include_in_schema=described,
        )
    return routes


def json_response(value: object) -> Response:
    return Response(to_json(value), media_type="application/json")


def _endpoint(database: Database, path: str, route: Route) -> Callable[..., object]:
    use_case, outward = route.use_case, {own: name for name, own in route.parameters.items()}

    def endpoint(**asked: Any) -> object:
        given = {route.parameters[name]: value for name, value in asked.items()}
        try:
            given = {
                key: clean_name(v, key) if isinstance(v, str) else v for key, v in given.items()
            }
            return json_response(execute(database, use_case, given, by=VISITOR).report)
        except LeagueError as error:
            error.field = outward.get(error.field or "")
            raise

    def parameter(name: str, field: Field) -> Parameter:
        required = field.required or f"{{{name}" in path
        kind = field.kind if required or field.default is not None else field.kind | None
        default = Parameter.empty if required else field.default
        kind = _AsOf if name == "as_of" else kind
        return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=kind)

    fields = use_case.signature.fields
    parameters = [parameter(name, fields[own]) for name, own in route.parameters.items()]
    endpoint.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    endpoint.__doc__ = str(use_case.run.__doc__).partition("\n")[0]
    return endpoint
