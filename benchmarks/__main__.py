"""Runs the benchmarks, and prints each figure beside its target as a Markdown table."""

import argparse
import compileall
import pkgutil
import tempfile
from importlib import import_module
from pathlib import Path

from benchmarks.bench import Bench

_HELPERS = ("bench", "bare_server", "__main__")


def main() -> None:
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    names = [module.name for module in modules if module.name not in _HELPERS]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("only", nargs="*", help=f"any of {', '.join(names)}; else all")
    parser.add_argument("--weeks", type=int, default=520, help="the long league's length")
    parser.add_argument("--repeats", type=int, default=9, help="runs of each command")
    parser.add_argument("--keep", type=Path, help="a folder to keep the built leagues in")
    parser.add_argument("--postgres", metavar="ADDRESS", help="a server to measure on as well")
    parser.add_argument("--released", type=Path, help="the last release's `league`, to compare")
    asked = parser.parse_args()
    if unknown := set(asked.only) - set(names):
        parser.error(f"no benchmark is called {', '.join(unknown)}")
    # An installed package comes compiled, as the floor's libraries do.
    for package in ("league", "cli", "migrations"):
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    with tempfile.TemporaryDirectory() as temporary:
        bench = Bench(
            asked.keep or Path(temporary),
            asked.weeks,
            asked.repeats,
            asked.postgres,
            asked.released,
        )
        bench.folder.mkdir(parents=True, exist_ok=True)
        print("| Benchmark | Figure | Measured | Target |\n|---|---|---|---|")
        for name in asked.only or names:
            for figure in import_module(f"benchmarks.{name}").measure(bench):
                value = f"{figure.value:,.{2 if figure.value < 20 else 0}f} {figure.unit}"
                target = "" if figure.target is None else f"{figure.bound} {figure.target:,g}"
                missed = " **missed**" if figure.missed else ""
                print(f"| {name} | {figure.what} | {value} | {target}{missed} |", flush=True)


if __name__ == "__main__":
    main()
