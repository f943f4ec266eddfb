"""Words for the person rather than the pipe, which go to stderr."""

import re
import sys
from contextlib import suppress

DRY_RUN = "Dry run: nothing was written."

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """Text that can't move the cursor or recolour the terminal."""
    return _CONTROL.sub("?", text)


def say(text: str) -> None:
    with suppress(OSError):  # there is nowhere left to report it
        print(harmless(text), file=sys.stderr)
