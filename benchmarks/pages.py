"""Served pages just after a write, and a purchase, on a long league against one a tenth as long.

The public pages are asked for by a player who is signed in. Each is made afresh, as the log has
grown: before each turn a card is played, and before each page the GM awards XP.
"""

import json
import subprocess
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from benchmarks.bench import MEGABYTES, Bench, Figure, league, run

PUBLIC = (
    *("index.html", "results.html", "roster.html", "titles.html", "standings.html"),
    *("records.html", "search.html", "feuds.html", "corrections.html", "feed.xml"),
    *("cards/c{week}.html", "matches/m1.html", "dice/m1-1.html"),
    *("wrestlers/iron-anvil.html", "titles/world.html"),
)
ARCHIVED = ("archive/results-2027.html", "archive/w1-2027.html")
"""A league has these once it has outgrown the pages above, as it has in a year."""
SIGNED_IN = ("me", "me/xp/w1", "api/me", "gm", "gm/cards/c{week}")
PURCHASE = "a purchase"
TARGET = 1.5


class Client:
    """A server, with a GM and a player who have followed their links."""

    def __init__(self, address: str, database: Path, weeks: int) -> None:
        self._address, self._weeks = address, weeks
        self._gm, self._player = self._join(database, "Boss", "--gm"), self._join(database, "Sam")

    def page(self, path: str) -> float:
        self.award(1)
        cookie = self._gm if path.startswith("gm") else self._player
        return self._timed("GET", path.format(week=self._weeks), cookie)

    def purchase(self) -> float:
        self.award(2)
        buying = {"name": "w1", "purchase": "endurance"}
        return self._timed("POST", "api/commands/xp.spend", self._player, buying)

    def award(self, points: int) -> None:
        earned = {"names": ["w1"], "points": points, "reason": "Benchmark"}
        self._timed("POST", "api/commands/xp.award", self._gm, earned)

    def _join(self, database: Path, name: str, *flags: str) -> str:
        invite = league(database, "--json", "player", "invite", name, *flags)
        path = json.loads(subprocess.check_output(invite))["path"]
        with closing(HTTPConnection(self._address)) as connection:
            connection.request("POST", f"/{path}")
            return connection.getresponse().headers["Set-Cookie"].partition(";")[0]

    def _timed(self, method: str, path: str, cookie: str, body: object = None) -> float:
        headers = {"Cookie": cookie, "Content-Type": "application/json"}
        start = time.perf_counter()
        with closing(HTTPConnection(self._address)) as connection:
            connection.request(method, f"/{path}", json.dumps(body) if body else None, headers)
            response = connection.getresponse()
            said = response.read()
        if response.status != 200:
            raise RuntimeError(f"{path} answered {response.status}: {said[:300]!r}")
        return time.perf_counter() - start


def measure(bench: Bench) -> Iterator[Figure]:
    lengths = max(bench.weeks // 10, 1), bench.weeks
    short, long = (bench.scratch(f"served-{n}.db", bench.demo(n)) for n in lengths)
    times: dict[str, dict[Path, list[float]]] = defaultdict(lambda: defaultdict(list))
    with _serving(short, lengths[0]) as (one, _), _serving(long, lengths[1]) as (other, process):
        clients = {short: one, long: other}
        for _ in range(bench.repeats + 1):
            for database in clients:
                run(league(database, "season", "run", "--weeks", "1"))
            for path in (*PUBLIC, *(ARCHIVED if lengths[0] >= 52 else ()), *SIGNED_IN):
                for database, client in clients.items():
                    times[f"`{path}`"][database].append(client.page(path))
            for database, client in clients.items():
                times[PURCHASE][database].append(client.purchase())
        resident = subprocess.check_output(("ps", "-o", "rss=", "-p", str(process)))
    for what, taken in times.items():
        # The first turn also loads the templates and the rules, and replays every result.
        then, now = (median(taken[database][1:]) for database in (short, long))
        said = f"{what.format(week='N')}, {now * 1000:.0f} ms, against a league a tenth as long"
        yield Figure(said, now / then, "times", TARGET)
    yield Figure("The server's memory after all that", int(resident) * 1024 / 1e6, "MB", MEGABYTES)


@contextmanager
def _serving(database: Path, weeks: int) -> Iterator[tuple[Client, int]]:
    """A client, and the id of its server's process."""
    run(league(database, "wrestler", "edit", "w1", "--player", "Sam"))
    command = league(database, "--json", "serve", "--sign-in", "--port", "0")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        try:
            address = urlsplit(json.loads(process.stdout.readline())["url"]).netloc
            yield Client(address, database, weeks), process.pid
        finally:
            process.terminate()
