"""The reports as JSON: each of the routes, with a view of its own."""

import datetime as dt
import re
from collections.abc import Callable
from dataclasses import dataclass
from inspect import Parameter, signature
from typing import Annotated, Any

from fastapi import APIRouter, Query

from league.actions.access import reading
from league.names import clean_name
from league.store.database import Database
from league.web.routes import REPORTS

AsOf = Annotated[dt.date | None, Query(description="As of this day, with every later correction.")]


@dataclass(frozen=True, slots=True)
class Refusal:
    error: str
    hint: str


def router(database: Database) -> APIRouter:
    refused = {"model": Refusal, "description": "The cause, and what to do about it."}
    routes = APIRouter(responses={"4XX": refused, "503": refused})
    for path, report in REPORTS.items():
        name = "_".join(re.findall(r"[a-z]+", path.replace(":path", "").replace("{", "by ")))
        routes.add_api_route(path, _endpoint(database, report), name=name, operation_id=name)
    return routes


def _endpoint(database: Database, report: Callable[..., object]) -> Callable[..., object]:
    """The report with a view of its own, and `as_of` in that view's place."""

    def endpoint(as_of: dt.date | None, **asked: Any) -> object:
        given = {key: clean_name(v, key) if isinstance(v, str) else v for key, v in asked.items()}
        with reading(database, as_of) as view:
            return report(view, **given)

    own = signature(report)
    as_of = Parameter("as_of", Parameter.KEYWORD_ONLY, default=None, annotation=AsOf)
    parameters = [*list(own.parameters.values())[1:], as_of]
    endpoint.__signature__ = own.replace(parameters=parameters)  # type: ignore[attr-defined]
    endpoint.__doc__ = report.__doc__
    return endpoint
