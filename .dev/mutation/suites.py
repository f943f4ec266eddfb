"""A suite: a file in .dev/mutants that says what to change, and which tests should notice."""

import sys
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SUITES = ROOT / ".dev" / "mutants"


@dataclass(frozen=True)
class Suite:
    name: str
    sources: list[str]
    """The files to change. Here and in `tests`, a path may hold a `*`."""
    tests: list[str]
    """Test files, or single tests as `file::name`."""
    skip: list[str] = field(default_factory=list)
    """Functions, classes, constants and calls that decide nothing, such as wording."""
    only: dict[str, list[str]] = field(default_factory=dict)
    """By file, the functions to change, where the rest of it is about something else."""
    swaps: list[list[str]] = field(default_factory=list)
    """Pairs of names that could be mistaken for each other."""
    members: list[list[str]] = field(default_factory=list)
    """Constants that are members of one enum. Each is changed to the one before it."""
    harmless: dict[str, dict[str, str]] = field(default_factory=dict)
    """By file, the mutants that change no behaviour, and why."""


def suite_names() -> list[str]:
    return sorted(file.stem for file in SUITES.glob("*.toml"))


def read_suite(name: str) -> Suite:
    data = tomllib.loads((SUITES / f"{name}.toml").read_text("utf-8"))
    for key in ("sources", "tests"):
        data[key] = [path for pattern in data[key] for path in _matching(pattern, name)]
    return Suite(name, **data)


def _matching(pattern: str, suite: str) -> list[str]:
    files, *test = pattern.partition("::")
    found = [path.relative_to(ROOT) for path in sorted(ROOT.glob(files))]
    if not found:
        sys.exit(f"{suite}.toml names {files}, and there is no such file.")
    return [path.as_posix() + "".join(test) for path in found if path.name != "__init__.py"]
