"""The entry point, and the one place where errors become exit codes."""

import gc
import io
import os
import sys
from collections.abc import Sequence

from league.errors import BadFile, Code, LeagueError

from .printing.messages import say
from .printing.remedies import typed
from .tree import root

REFUSED, MAYBE_SAVED, INTERRUPTED = 1, 4, 130
_EXITS = {Code.USAGE: 2, Code.FATE_UNKNOWN: MAYBE_SAVED}
_MOST_PROBLEMS = 200


def main() -> None:
    # Start-up makes many objects and frees few, so collecting at the usual rate is wasted time.
    gc.set_threshold(50_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file gets every character, whatever the locale; a terminal gets what it can show.
            to_file = not stream.isatty() and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if to_file else None, errors="replace")
    code = run(sys.argv[1:])
    gc.freeze()  # nothing is left to finalise, so skip the last collection too
    sys.exit(code)


def run(arguments: Sequence[str]) -> int:
    """Run one command line, and return its exit code."""
    try:
        root().main(arguments, prog_name="league")
    except SystemExit as done:
        return done.code if isinstance(done.code, int) else int(bool(done.code))
    except KeyboardInterrupt:
        return INTERRUPTED
    except LeagueError as error:
        refuse(error)
        return _EXITS.get(error.code, REFUSED)
    except OSError as error:
        return _failed(error)
    return 0


def _failed(error: OSError) -> int:
    cause = error.strerror or error
    if error.filename:
        hint = "check the path, its permissions and the free space."
        refuse(LeagueError(f"Can't use {error.filename}: {cause}.", hint))
        return REFUSED
    # A change is saved before it is printed.
    hint = "check the free space. Any change is saved: see `league history` before repeating it."
    refuse(LeagueError(f"Can't print the output: {cause}.", hint))
    return MAYBE_SAVED


def refuse(error: LeagueError) -> None:
    if not isinstance(error, BadFile):
        say(f"Error: {typed(error.message)}\nHint: {typed(error.hint)}")
        return
    for problem in error.problems[:_MOST_PROBLEMS]:
        say(f"Error: {problem}\nHint: {typed(problem.hint)}")
    if (count := len(error.problems)) > 1:
        shown = f" The first {_MOST_PROBLEMS} are shown." if count > _MOST_PROBLEMS else ""
        say(f"{count:,} problems.{shown} Nothing was written.")
