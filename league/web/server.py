"""The server: the site's pages live, its reports as JSON and, with sign-in, all the rest."""

import asyncio
import gc
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import cast

import uvicorn
from fastapi import Depends, FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from league.app import Database
from league.app.timekeeping import Timekeeper
from league.errors import LeagueError
from league.principals import VISITOR
from league.web import joining, served_pages
from league.web.api import commands, openapi, reports
from league.web.gate import Gate
from league.web.guard import Guard
from league.web.hosting import Hosting
from league.web.live import match_events, spectating
from league.web.live.broadcasts import Broadcasts
from league.web.refusals import refuse
from league.web.screens import routing


def application(database: Database, hosting: Hosting | None = None) -> FastAPI:
    """The whole server. With no `hosting`, nobody signs in and nothing can be written."""
    app = FastAPI(
        lifespan=partial(_keeping_time, database) if hosting else None,
        title="League",
        summary="A league's reports, as JSON.",
        version="1",
        redirect_slashes=False,  # behind a proxy, it would send people to the wrong host
        openapi_url="/api/openapi.json",
        docs_url=None,  # FastAPI's own pages load their scripts from the internet
        redoc_url=None,
    )
    app.add_middleware(Guard, hosting=hosting)
    for kind in (LeagueError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, refuse)
    gate = Gate(database, hosting) if hosting else None
    reader = gate.reader if gate else lambda: VISITOR
    admit = gate.reader if gate and gate.hosting.private else None
    broadcasts = app.state.broadcasts = Broadcasts(database)
    for router in (reports.router(database), match_events.router(broadcasts, admit)):
        app.include_router(router, dependencies=[Depends(reader)])
    app.include_router(spectating.router(database, broadcasts, reader, admit))
    if gate:
        app.include_router(commands.router(gate))
        app.include_router(joining.router(gate))
        app.include_router(routing.router(gate, broadcasts))
    app.include_router(served_pages.router(database, reader))
    app.openapi = partial(openapi.described, app, database, bool(gate))  # type: ignore[method-assign]
    return app


def serve(database: Database, listener: socket.socket, hosting: Hosting | None) -> None:
    """Serve until interrupted. Requests aren't logged, as a link's code is in its address."""
    app = application(database, hosting)
    config = uvicorn.Config(app, log_level="warning", ws="none", timeout_graceful_shutdown=35)
    gc.freeze()  # or each full collection would pause every screen to look through the program
    gc.set_threshold(10_000)  # a command's rate, made for a short life, lets garbage pile up
    _Server(config).run([listener])


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        cast(FastAPI, self.config.app).state.broadcasts.close()
        await super().shutdown(sockets)


@asynccontextmanager
async def _keeping_time(database: Database, _: FastAPI) -> AsyncIterator[None]:
    timekeeper = asyncio.create_task(Timekeeper(database).run())
    yield
    timekeeper.cancel()
