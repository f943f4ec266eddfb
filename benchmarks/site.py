"""Building the players' site, and building it again after one more card."""

import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress

from benchmarks.bench import Bench, Command, Cost, Figure, league, run


def measure(bench: Bench) -> Iterator[Figure]:
    """Once each, as the first build takes minutes."""
    long, folder = bench.scratch("site.db", bench.demo(bench.weeks)), bench.scratch("site")
    first = _with_its_workers(league(long, "site", folder))
    size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
    run(league(long, "season", "run", "--weeks", "1"))
    again = run(league(long, "site", folder))
    yield Figure(f"`site`, first build of {bench.weeks} weeks", first.seconds, "s")
    yield Figure("`site`, memory of all its processes", first.megabytes, "MB", 300)
    yield Figure("`site`, the folder", size / 1e6, "MB", 300)
    share = again.seconds / first.seconds
    yield Figure("`site` again after one more card", share, "of the first", 0.1)
    bench.scratch("site")


def _with_its_workers(command: Command) -> Cost:
    """Wall time, and the most memory that a command and its children were seen to hold at once."""
    start, kilobytes = time.perf_counter(), 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.returncode is None:
            listed = subprocess.check_output(
                ("ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "rss=")
            )
            rows = (map(int, line.split()) for line in listed.splitlines())
            held = sum(size for own, parent, size in rows if process.pid in (own, parent))
            kilobytes = max(kilobytes, held)
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.25)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(time.perf_counter() - start, kilobytes * 1024 / 1e6)
