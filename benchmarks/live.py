"""Live play on a server: how soon an answer is on the last of a match's screens.

Ten matches are in play, each with its two players' screens and eighteen spectators'. The answers
come one at a time, each match in turn, and the bare server takes its turn after each.
"""

import asyncio
import json
import socket
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median, quantiles
from typing import Any
from urllib.parse import urlencode, urlsplit

from bs4 import BeautifulSoup

from benchmarks.bench import MEGABYTES, Bench, Command, Figure, league
from league import League

MATCHES, SCREENS = 10, 20
LATE_ROUND = 200
_SHEET: dict[str, Any] = dict.fromkeys(
    ("strength", "technique", "agility", "stamina", "charisma", "weight"), 6
)


def measure(bench: Bench) -> Iterator[Figure]:
    answers = bench.repeats * 20
    early, late = (_timed(bench, first, answers) for first in (1, LATE_ROUND))
    for when, run in (("from round 1", early), (f"from round {LATE_ROUND}", late)):
        what = f"Answer to last screen, {when}"
        yield Figure(f"{what}, 95th percentile", _p95(run.ours), "ms")
        yield Figure(f"{what}, the bare server's", _p95(run.bare), "ms")
        yield Figure(f"{what}, against it", _p95(run.ours) / _p95(run.bare), "times", 5)
    slowing = late.typical / early.typical
    yield Figure(f"Round {LATE_ROUND} against round 1, median", slowing, "times", 1.25)
    stalled = _timed(bench, 1, answers, stalled=True)
    slowing = stalled.typical / early.typical
    yield Figure("With a stalled viewer of each match, median", slowing, "times", 1.25)
    yield Figure("The server's peak memory", late.megabytes, "MB", MEGABYTES)


@dataclass(frozen=True, slots=True)
class _Run:
    ours: list[float]
    bare: list[float]
    megabytes: float

    @property
    def typical(self) -> float:
        """Against the bare server beside it, as a machine's speed drifts between runs."""
        return median(self.ours) / median(self.bare)


def _p95(times: Sequence[float]) -> float:
    return quantiles(times, n=20)[-1]


def _timed(bench: Bench, first_round: int, answers: int, stalled: bool = False) -> _Run:
    path = bench.scratch("live.db", _in_play(bench, first_round))
    with League(path) as played:
        names = [player.name for player in played.execute("player.list").report]
        tokens = [played.execute("player.token", name=name).report.token for name in names]
        matches = [m.id for m in played.execute("match.list").report if m.status == "in_progress"]
    seats = {match: tokens[2 * n : 2 * n + 2] for n, match in enumerate(matches)}
    for left_over in bench.folder.glob("scratch-bare.db*"):
        left_over.unlink()
    bare = (sys.executable, "-m", "benchmarks.bare_server", bench.scratch("bare.db"))
    with (
        _started(league(path, "--json", "serve", "--sign-in", "--port", "0")) as (port, process),
        _started(bare) as (bare_port, _),
    ):
        ours, bares = asyncio.run(_play(port, bare_port, seats, answers, stalled))
        status = Path(f"/proc/{process}/status").read_text()
        return _Run(ours, bares, int(status.partition("VmHWM:")[2].split()[0]) / 1000)


def _in_play(bench: Bench, first_round: int) -> Path:
    """A league with the matches at this round, and a person asked for every choice."""
    kept = bench.folder / f"live-{bench.weeks}-{first_round}.db"
    if kept.exists():
        return kept
    path = bench.scratch("live.db", bench.demo(bench.weeks))
    with League(path) as played:
        played.execute("card.new", name="Marathon", date="2099-01-01")
        for n in range(MATCHES):
            for corner in ("Red", "Blue"):
                name, moves = f"{corner} {n}", ["Slam:power", "Kick:body_blow"]
                played.execute("wrestler.new", name=name, player=name, finishers=moves, **_SHEET)
                played.execute("player.invite", name=name)
            terms: dict[str, Any] = {
                "sides": f"Red {n} vs Blue {n}",
                "type": "iron man",
                "time_limit": 180,
            }
            match = played.execute("card.book", card="Marathon", **terms).report.id
            asked = played.execute("match.start", match=match, seed=f"live {n}").report.waiting
            while asked.round < first_round:
                some = ["auto"] * 10
                asked = played.execute("match.answer", match=match, answers=some).report.waiting
    return path.rename(kept)


@contextmanager
def _started(command: Command) -> Iterator[tuple[int, int]]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield urlsplit(json.loads(server.stdout.readline())["url"]).port or 0, server.pid
        finally:
            server.kill()


class _Connection:
    """Just enough HTTP, so that the client's own time is small beside either server's."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer, self.last = reader, writer, b""

    def send(self, line: str, token: str = "", body: str = "", kind: str = "json") -> None:
        headers = [f"{line} HTTP/1.1", "Host: 127.0.0.1", f"Content-Length: {len(body)}"]
        headers += [f"Authorization: Bearer {token}"] * bool(token)
        self.writer.write(
            "\r\n".join([*headers, f"Content-Type: application/{kind}", "", body]).encode()
        )

    async def event(self) -> None:
        while b"data: " not in (chunk := await self.reader.readuntil(b"\n\n")):
            pass
        self.last = chunk

    async def reply(self) -> None:
        head = await self.reader.readuntil(b"\r\n\r\n")
        assert head.split()[1] in (b"200", b"303"), head


@asynccontextmanager
async def _connected(port: int, small: bool = False) -> AsyncIterator[_Connection]:
    own = socket.socket()
    if small:
        own.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    own.connect(("127.0.0.1", port))
    reader, writer = await asyncio.open_connection(sock=own, limit=1 if small else 2**20)
    try:
        yield _Connection(reader, writer)
    finally:
        writer.close()


async def _play(
    port: int, bare_port: int, seats: Mapping[str, Sequence[str]], answers: int, stalled: bool
) -> tuple[list[float], list[float]]:
    async with AsyncExitStack() as stack:

        async def watching(port: int, path: str, token: str = "") -> _Connection:
            screen = await stack.enter_async_context(_connected(port))
            screen.send(f"GET {path}", token)
            await screen.event()
            return screen

        screens, bare_screens = {}, {}
        await watching(port, "/watch/c1/live")  # so that the log's watcher has started
        await asyncio.sleep(1)
        for match, tokens in seats.items():
            own = [await watching(port, f"/me/ring/{match}/live", token) for token in tokens]
            others = [await watching(port, f"/watch/{match}/live") for _ in range(SCREENS - 2)]
            bare_screens[match] = [
                await watching(bare_port, f"/{match}/live") for _ in own + others
            ]
            screens[match] = own + others
            if stalled:
                deaf = await stack.enter_async_context(_connected(port, small=True))
                deaf.send(f"GET /watch/{match}/live")
        ours, bare, matches = [], [], list(seats)
        for turn in range(answers + len(matches)):
            match = matches[turn % len(matches)]
            seat = next(n for n in (0, 1) if b"data-your-turn" in screens[match][n].last)
            body, kind = _first_move(screens[match][seat].last), "x-www-form-urlencoded"
            tap = (f"POST /me/ring/{match}", seats[match][seat], body, kind)
            ours.append(await _answer(port, tap, screens[match]))
            row = (f"POST /{match}", "", '{"answer": "auto"}', "json")
            bare.append(await _answer(bare_port, row, bare_screens[match]))
        return ours[len(matches) :], bare[len(matches) :]  # the first of each warms the server


def _first_move(screen: bytes) -> str:
    form = BeautifulSoup(screen, "html.parser").select("#now form")[0]
    sent = (*form.select("[type=hidden]"), form.select("button")[0])
    return urlencode({str(one["name"]): str(one["value"]) for one in sent})


async def _answer(
    port: int, request: tuple[str, str, str, str], screens: Sequence[_Connection]
) -> float:
    async with _connected(port) as phone:
        await asyncio.sleep(0.01)
        start = time.perf_counter()
        phone.send(*request)
        for screen in screens:
            await screen.event()
        took = time.perf_counter() - start
        await phone.reply()
        return took * 1000
