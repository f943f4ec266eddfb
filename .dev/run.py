"""Set League up in .venv, and run its demo or its tests. It needs only Python 3.11 or later.

python3 .dev/run.py demo [ARGUMENTS FOR league demo]
python3 .dev/run.py test [ARGUMENTS FOR pytest]
python3 .dev/run.py lowest [ARGUMENTS FOR pytest]
"""

import hashlib
import os
import re
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
USUAL = ".venv-lowest" if sys.argv[1:2] == ["lowest"] else ".venv"
VENV = ROOT / os.environ.get("LEAGUE_VENV", USUAL)  # one for each Python that CI tries
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")

LIBRARY_TESTS = (
    "tests/test_api.py",
    "tests/cli/test_record_book.py",
    "tests/cli/test_roster.py",
    "tests/cli/test_terminal.py",
    "tests/formats/test_source.py",
    "tests/formats/test_tables.py",
    "tests/promotion/test_look_alikes.py",
    "tests/store/test_bulk.py",
    "tests/store/test_database.py",
    "tests/stored",
    "tests/survival/test_upgrades.py",
    "tests/web/test_server.py",
)
"""A short set that, between them, use every library that League depends on."""


def call(*command: "str | Path") -> None:
    if code := subprocess.call(command, cwd=ROOT):
        sys.exit(code)


def install(extras: str, *pins: str) -> None:
    """Install League as it stands in this folder, unless that is already done."""
    stamp = VENV / f"installed{extras}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing League into {VENV.name} ...", file=sys.stderr)
    if not any(BIN.glob("pip*")):
        call(sys.executable, "-m", "venv", VENV)
    call(
        BIN / "python",
        "-m",
        "pip",
        "install",
        "-q",
        "--disable-pip-version-check",
        "-e",
        f".{extras}",
        *pins,
    )
    stamp.write_text(wanted)


def demo(arguments: "list[str]") -> None:
    install("")
    names = (f"demo-{number}" if number > 1 else "demo" for number in count(1))
    call(
        BIN / "league",
        "demo",
        next(name for name in names if not (ROOT / name).exists()),
        *arguments,
    )
    activate = r".venv\Scripts\activate" if os.name == "nt" else "source .venv/bin/activate"
    print(f"\nFirst put `league` on your PATH with: {activate}", file=sys.stderr)


def test(arguments: "list[str]") -> None:
    install("[dev]")
    call(BIN / "ruff", "check", ".")
    call(BIN / "ruff", "format", "--check", ".")
    call(BIN / "mypy")
    call(BIN / "lint-imports")
    # Where Python is told to keep no bytecode, each process that a test starts would compile it.
    call(BIN / "python", "-m", "compileall", "-q", "league", "cli", "migrations", "tests")
    call(BIN / "pytest", "-n", "auto", *arguments)


def lowest(arguments: "list[str]") -> None:
    """Run the demos and a short set of tests on the oldest libraries that League allows."""
    install("[dev]", *lowest_versions())
    with tempfile.TemporaryDirectory() as folder:
        for game in ("wrestling", "bowl"):
            league = (BIN / "league", "--db", Path(folder, f"{game}.db"))
            call(*league, "demo", "--game", game)
            call(*league, "verify")
            call(*league, "site", Path(folder, game))
    call(BIN / "pytest", "-n", "auto", *(arguments or LIBRARY_TESTS))


def lowest_versions() -> "list[str]":
    """Each library that a user may install, pinned to its lower bound."""
    import tomllib  # not at the top, where it would fail before an old Python is told so

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = [needs for name, needs in project["optional-dependencies"].items() if name != "dev"]
    requirements = [each for needs in (project["dependencies"], *extras) for each in needs]
    if unbounded := [each for each in requirements if ">=" not in each]:
        sys.exit(f"Give {unbounded[0]} a lower bound in pyproject.toml.")
    return [re.sub(r">=([\w.]+)", r"==\1", each) for each in requirements]


if __name__ == "__main__":
    jobs = {"demo": demo, "test": test, "lowest": lowest}
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what finds out
        sys.exit(f"League needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if len(sys.argv) < 2 or sys.argv[1] not in jobs:
        sys.exit(__doc__)
    jobs[sys.argv[1]](sys.argv[2:])
