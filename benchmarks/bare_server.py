"""The least that a live server can do: commit one row, and push it to those who watch.

python -m benchmarks.bare_server DATABASE
"""

import asyncio
import json
import socket
import sqlite3
import sys
from collections import defaultdict
from collections.abc import AsyncIterable
from threading import Lock

import uvicorn
from fastapi import FastAPI
from fastapi.sse import EventSourceResponse


def application(path: str) -> FastAPI:
    app, turn = FastAPI(), Lock()
    database = sqlite3.connect(path, check_same_thread=False)
    database.executescript("PRAGMA journal_mode = WAL; CREATE TABLE answers (match, answer)")
    viewers: dict[str, list[asyncio.Queue[dict[str, object]]]] = defaultdict(list)

    def commit(match: str, answer: str) -> int | None:
        with turn, database:
            return database.execute("INSERT INTO answers VALUES (?, ?)", (match, answer)).lastrowid

    @app.post("/{match}")
    async def answer(match: str, given: dict[str, str]) -> None:
        row = await asyncio.to_thread(commit, match, given["answer"])
        for viewer in viewers[match]:
            viewer.put_nowait({"row": row, **given})

    @app.get("/{match}/live", response_class=EventSourceResponse)
    async def live(match: str) -> AsyncIterable[dict[str, object]]:
        rows = asyncio.Queue[dict[str, object]]()
        viewers[match].append(rows)
        yield {}
        while True:
            yield await rows.get()

    return app


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(json.dumps({"url": f"http://127.0.0.1:{listener.getsockname()[1]}/"}), flush=True)
    uvicorn.Server(uvicorn.Config(application(sys.argv[1]), log_level="warning")).run([listener])
