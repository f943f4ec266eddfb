"""Live play: whether an answer slows as a match goes on, and how soon the next prompt comes."""

import json
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

import pexpect  # type: ignore[import-untyped]

from benchmarks.bench import Bench, Command, Figure, league, run
from league import League

LATE_ROUND = 200
PROMPTS = 40
ROYAL_ROUND = 20


def measure(bench: Bench) -> Iterator[Figure]:
    early = bench.scratch("early.db", bench.demo(1))
    royal = bench.scratch("royal.db", early)
    match = _start(early, "iron man", wrestlers=2)
    late = bench.scratch("late.db", early)
    _play_until(late, match, LATE_ROUND)

    def answer(source: Path) -> Callable[[], Command]:
        return lambda: league(bench.scratch("answer.db", source), "match", "answer", match, "auto")

    costs = bench.compare({"early": answer(early), "late": answer(late)})
    slowing = costs["late"].seconds / costs["early"].seconds
    yield Figure(f"`match answer`, round {LATE_ROUND} against round 1", slowing, "times", 1.5)
    crowd = _start(royal, "battle royal", wrestlers=12)
    _play_until(royal, crowd, ROYAL_ROUND)
    for source, contest, when in (
        (early, match, "from round 1"),
        (late, match, f"from round {LATE_ROUND}"),
        (royal, crowd, f"in a battle royal of 12, from round {ROYAL_ROUND}"),
    ):
        waits = sorted(_prompts(bench.scratch("play.db", source), contest))
        what = f"`match play`, next prompt {when}"
        yield Figure(f"{what}, median", median(waits), "ms", 100)
        yield Figure(f"{what}, 95th percentile", waits[len(waits) * 19 // 20 - 1], "ms", 100)


def _start(path: Path, match_type: str, wrestlers: int) -> str:
    """A long match, with every die and choice asked for."""

    def asked(*arguments: str) -> str:
        return subprocess.check_output(league(path, "--json", *arguments), text=True)

    roster = json.loads(asked("wrestler", "list"))
    sides = " vs ".join(wrestler["name"] for wrestler in roster[:wrestlers])
    run(league(path, "card", "new", "Marathon", "--date", "2099-01-01"))
    terms = ("--type", match_type, "--time-limit", "120", "--force")
    match: str = json.loads(asked("card", "book", "Marathon", sides, *terms))["id"]
    run(league(path, "match", "start", match, "--dice", "table", "--seed", "marathon"))
    return match


def _play_until(path: Path, match: str, last_round: int) -> None:
    with League(path) as played:
        waiting = played.match(match).waiting
        while waiting and waiting.round < last_round:
            answered = played.execute("match.answer", match=match, answers=["auto"] * 4)
            waiting = answered.report.waiting


def _prompts(path: Path, match: str) -> Iterator[float]:
    """Milliseconds from each Enter to the next prompt, in a real pseudo-terminal."""
    program, *arguments = map(str, league(path, "match", "play", match))
    with closing(pexpect.spawn(program, arguments, timeout=60)) as table:
        table.delaybeforesend = None
        table.expect_exact(" > ")
        for _ in range(PROMPTS):
            start = time.perf_counter()
            table.sendline("")
            table.expect_exact(" > ")
            yield (time.perf_counter() - start) * 1000
