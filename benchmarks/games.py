"""Commands of PCCS wrestling and of Blood Bowl, against `league status` on the same league."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from benchmarks.bench import Bench, Command, Figure, league, run

TARGET = 1.5
WEEKS = 52
"""A year of weekly play, unless the run asks for less."""

_PCCS = {
    "PCCS `match show`": ("match", "show", "m1"),
    "PCCS `match audit`": ("match", "audit", "m1"),
}
_BOWL = {
    "`bowl team show`": ("bowl", "team", "show", "Mudlarks"),
    "`bowl check`": ("bowl", "check", "Madam Soot", "Disguise"),
    "`bowl episode show`": ("bowl", "episode", "show", "Mudlarks"),
    "`bowl episode end`": ("bowl", "episode", "end", "Mudlarks"),
    "`bowl match record`": ("bowl", "match", "record", "Mudlarks", "Guests", "2-1"),
    "`bowl fight run`": ("bowl", "fight", "run", "Mudlarks vs 2 Orcs", "--seed", "1"),
    "`bowl fight audit`": ("bowl", "fight", "audit", "bf1"),
}


def measure(bench: Bench) -> Iterator[Figure]:
    weeks = min(bench.weeks, WEEKS)
    booked = bench.scratch("pccs.db", bench.demo(weeks, "pccs"))
    run(league(booked, "undo"))  # the XP
    run(league(booked, "undo"))  # the running of the last card
    main_event = {"PCCS `match run`": ("match", "run", f"m{6 * weeks}", "--seed", "1")}
    yield from _against_status(bench, booked, main_event | _PCCS)

    playing = bench.scratch("bowl.db", bench.demo(weeks, "bowl"))
    run(league(playing, "bowl", "episode", "start", "Mudlarks"))
    yield from _against_status(bench, playing, _BOWL)


def _against_status(
    bench: Bench, source: Path, commands: Mapping[str, Sequence[str]]
) -> Iterator[Figure]:
    def on_a_copy(*arguments: str) -> Command:
        return league(bench.scratch("game.db", source), *arguments)

    makers: dict[str, Callable[[], Command]] = {
        name: partial(on_a_copy, *arguments)
        for name, arguments in {"status": ("status",), **commands}.items()
    }
    costs = bench.compare(makers)
    for name in commands:
        yield Figure(name, costs[name].seconds / costs["status"].seconds, "times `status`", TARGET)
