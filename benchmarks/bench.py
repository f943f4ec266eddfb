"""What every benchmark shares: leagues to measure on, the floor, and timing whole commands."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from typing import Literal
from urllib.parse import urlsplit

Command = Sequence[str | Path]

MEGABYTES = 200
"""The memory cap for any command but `site`."""

FLOOR: Command = (
    sys.executable,
    "-c",
    "import typer, sqlalchemy, pydantic, rich.table, rich.console\n"
    "class Model(pydantic.BaseModel): name: str\n"
    "sqlalchemy.create_engine('sqlite://').connect()",
)
"""A process that only loads what any of League's commands must."""


@dataclass(frozen=True, slots=True)
class Figure:
    what: str
    value: float
    unit: str
    target: float | None = None
    bound: Literal["at most", "at least"] = "at most"

    def on_postgres(self) -> "Figure":
        """The targets are set for SQLite."""
        return Figure(f"{self.what}, on PostgreSQL", self.value, self.unit)

    @property
    def missed(self) -> bool:
        if self.target is None:
            return False
        return self.value > self.target if self.bound == "at most" else self.value < self.target


@dataclass(frozen=True, slots=True)
class Cost:
    seconds: float
    megabytes: float


def league(database: Path | str, *arguments: str | Path) -> Command:
    return (sys.executable, "-m", "league_cli", "--db", database, *arguments)


_TIMER = """
import os, sys, time
quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_RDWR, 0) for stream in range(3)]
start = time.perf_counter()
process = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(process, 0)
print(os.waitstatus_to_exitcode(status), time.perf_counter() - start, usage.ru_maxrss)
"""
"""A process inherits its parent's peak memory, so this small one starts what is measured."""


def run(command: Command) -> Cost:
    """Wall time and peak memory of one process, which must succeed. Needs a POSIX system."""
    timer = (sys.executable, "-S", "-c", _TIMER, *command)
    code, seconds, peak = subprocess.check_output(timer).split()
    if int(code):
        raise subprocess.CalledProcessError(int(code), command)
    return Cost(float(seconds), int(peak) * (1 if sys.platform == "darwin" else 1024) / 1e6)


@dataclass(frozen=True, slots=True)
class Bench:
    """`weeks` is how long the long league is: 520 for ten years."""

    folder: Path
    weeks: int
    repeats: int
    postgres: str | None = None
    """The address of a PostgreSQL server on which scratch databases may be made."""
    released: Path | None = None
    """The `league` program of an install of the last release, to compare with."""
    _up_to_date: set[Path] = field(default_factory=set)

    def demo(self, weeks: int, game: str = "wrestling") -> Path:
        """The demo league after so many weeks. It is kept between runs, so only read it."""
        path = self.folder / f"{game}-{weeks}.db"
        if not path.exists():
            run(league(path, "demo", "--weeks", str(weeks), "--game", game))
        elif path not in self._up_to_date:
            run(league(path, "rebuild"))  # or the first command that is timed might have to
        self._up_to_date.add(path)
        return path

    def released_demo(self, weeks: int) -> Path:
        """The same, as the last release makes it. Copy it before this League opens it."""
        assert self.released
        path = self.folder / f"released-{weeks}.db"
        if not path.exists():
            run((self.released, "--db", path, "demo", "--weeks", str(weeks)))
        return path

    def scratch(self, name: str, source: Path | None = None) -> Path:
        """A path to write to: a fresh copy of `source`, or else free."""
        path = self.folder / f"scratch-{name}"
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
        if source:
            shutil.copy(source, path)
        return path

    def database(self, name: str) -> str:
        """The address of an empty PostgreSQL database."""
        import psycopg

        assert self.postgres
        name = f"league_benchmark_{name}"
        with psycopg.connect(self.postgres, autocommit=True) as server:
            server.execute(f"DROP DATABASE IF EXISTS {name}".encode())
            server.execute(f"CREATE DATABASE {name}".encode())
        return urlsplit(self.postgres)._replace(path=name).geturl()

    def on_postgres(self, weeks: int) -> str:
        """A copy of the demo league, restored into PostgreSQL."""
        export, address = self.scratch("export.jsonl"), self.database(str(weeks))
        run(league(self.demo(weeks), "export", export))
        run(league(address, "restore", export))
        export.unlink()
        return address

    def compare(self, commands: Mapping[str, Callable[[], Command]]) -> dict[str, Cost]:
        """Median costs. The commands take turns, so that a busy moment slows them alike.

        Each is made afresh for each turn, off the clock, so it can first set up what it needs.
        """
        turns = [
            {name: run(make()) for name, make in commands.items()} for _ in range(self.repeats)
        ]
        return {
            name: Cost(
                median(t[name].seconds for t in turns), max(t[name].megabytes for t in turns)
            )
            for name in commands
        }
