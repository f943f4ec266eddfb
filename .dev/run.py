"""Set League up in .venv, and run its demo or its tests. It needs only Python 3.11 or later.

python3 .dev/run.py demo [ARGUMENTS FOR league demo]
python3 .dev/run.py test [ARGUMENTS FOR pytest]
"""

import hashlib
import os
import subprocess
import sys
from itertools import count
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / os.environ.get("LEAGUE_VENV", ".venv")  # one for each Python that CI tries
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")


def call(*command: "str | Path") -> None:
    if code := subprocess.call(command, cwd=ROOT):
        sys.exit(code)


def install(extras: str) -> None:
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
    call(BIN / "pytest", "-n", "auto", *arguments)


if __name__ == "__main__":
    jobs = {"demo": demo, "test": test}
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what finds out
        sys.exit(f"League needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if len(sys.argv) < 2 or sys.argv[1] not in jobs:
        sys.exit(__doc__)
    jobs[sys.argv[1]](sys.argv[2:])
