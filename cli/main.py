"""The entry point, and the one place where errors become exit codes."""

import gc
import sys
import traceback
from collections.abc import Sequence

from league.errors import Code, LeagueError
from league.saving import own_saves

from .printing import streams
from .printing.messages import say
from .printing.refusals import refuse
from .tree import root

REFUSED, WRONG_USAGE, MAYBE_SAVED, INTERRUPTED = 1, 2, 4, 130
_EXITS = {Code.USAGE: WRONG_USAGE, Code.FATE_UNKNOWN: MAYBE_SAVED}
_SAVED_FIRST = (
    "Note: part or all of this command had been saved by then. Check before repeating it."
)


def main() -> None:
    # Start-up makes many objects and frees few, so collecting at the usual rate is wasted time.
    gc.set_threshold(150_000)
    streams.prepare()
    code = run(sys.argv[1:])
    for stream in (sys.stdout, sys.stderr):
        streams.flush_or_discard(stream)
    gc.freeze()  # nothing is left to finalise, so skip the last collection too
    sys.exit(code)


def run(arguments: Sequence[str]) -> int:
    """Run one command line, and return its exit code, which is never 1 or 2 after a save."""
    with own_saves() as saves:
        try:
            code = _attempt(arguments)
        except Exception:
            if not saves.any:
                raise
            say(traceback.format_exc().rstrip())
            code = REFUSED
    if saves.any and code in (REFUSED, WRONG_USAGE):
        say(_SAVED_FIRST)
        return MAYBE_SAVED
    return code


def _attempt(arguments: Sequence[str]) -> int:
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
    if streams.reader_has_left(error):
        return REFUSED  # without a word, as Typer ends a broken pipe
    cause = error.strerror or error
    if error.filename:
        hint = "check the path, its permissions and the free space."
        refuse(LeagueError(f"Can't use {error.filename}: {cause}.", hint))
        return REFUSED
    # A change is saved before it is printed.
    hint = "check the free space. Any change is saved: see `league history` before repeating it."
    refuse(LeagueError(f"Can't print the output: {cause}.", hint))
    return MAYBE_SAVED
