"""Building the players' site, building it again after one more card, and serving its pages."""

import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from benchmarks.bench import Bench, Figure, league, run

PAGES = {
    "home": "index.html",
    "card": "cards/c1.html",
    "match": "matches/m1.html",
    "dice": "dice/m1-1.html",
    "record book": "records.html",
    "roster": "roster.html",
}
LISTS = {"wrestler": "wrestlers/iron-anvil.html", "title": "titles/world.html"}
"""These list a whole history, so they are measured for each row of their tables."""


def measure(bench: Bench) -> Iterator[Figure]:
    yield from _building(bench)
    yield from _serving(bench)


def _building(bench: Bench) -> Iterator[Figure]:
    """Once each, as the first build takes minutes."""
    long, folder = bench.scratch("site.db", bench.demo(bench.weeks)), bench.scratch("site")
    first = run(league(long, "site", folder))
    size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
    run(league(long, "season", "run", "--weeks", "1"))
    again = run(league(long, "site", folder))
    yield Figure(f"`site`, first build of {bench.weeks} weeks", first.seconds, "s")
    yield Figure("`site`, memory", first.megabytes, "MB", 300)
    yield Figure("`site`, the folder", size / 1e6, "MB", 300)
    share = again.seconds / first.seconds
    yield Figure("`site` again after one more card", share, "of the first", 0.1)
    bench.scratch("site")


def _serving(bench: Bench) -> Iterator[Figure]:
    """A page is made on its first request after a new card, and remembered for the rest."""
    short, long = (
        bench.scratch(f"serve-{name}.db", bench.demo(weeks))
        for name, weeks in (("short", max(bench.weeks // 10, 1)), ("long", bench.weeks))
    )
    times: dict[tuple[str, str, Path], list[float]] = {}
    with _server(short) as one, _server(long) as other:
        for _ in range(bench.repeats + 1):
            for database in (short, long):
                run(league(database, "season", "run", "--weeks", "1"))
            for name, path in (PAGES | LISTS).items():
                for request in ("made", "remembered"):
                    for database, server in ((short, one), (long, other)):
                        seconds, rows = _fetch(server, path)
                        cost = seconds / rows if name in LISTS else seconds
                        times.setdefault((name, request, database), []).append(cost)
        replayed = []
        for database, server in ((short, one), (long, other)):
            run(league(database, "match", "void", "m1", "--reason", "Why", "--later", "keep"))
            replayed.append(_fetch(server, PAGES["record book"])[0])
    what = "`serve`, record book page made after a correction, which replays every result"
    yield Figure(what, replayed[1] / replayed[0], "of a league a tenth as long")
    for name in PAGES | LISTS:
        for request in ("made", "remembered"):
            # The first turn also loads the templates and the rules, and replays every result.
            then, now = (median(times[name, request, size][1:]) for size in (short, long))
            what = f"`serve`, {name} page {request}{', for each row' if name in LISTS else ''}"
            yield Figure(what, now / then, "of a league a tenth as long", 1.5)


@contextmanager
def _server(database: Path) -> Iterator[str]:
    command = league(database, "--json", "serve", "--port", "0")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        try:
            yield urlsplit(json.loads(process.stdout.readline())["url"]).netloc
        finally:
            process.terminate()


def _fetch(server: str, path: str) -> tuple[float, int]:
    """How long a page took, and how many rows its tables have."""
    start = time.perf_counter()
    with closing(HTTPConnection(server)) as connection:
        connection.request("GET", f"/{path}")
        response = connection.getresponse()
        page = response.read()
    if response.status != 200:
        raise RuntimeError(f"{path} answered {response.status}")
    return time.perf_counter() - start, page.count(b"<tr")
