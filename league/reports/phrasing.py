"""Small turns of phrase that reports share."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from league.promotion.calendar import Day
from league.remedies import Remedy

NOTHING = "-"


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def partners(names: Iterable[str]) -> str:
    return " & ".join(names)


def side_name(wrestlers: Iterable[str], team: str | None) -> str:
    return f"{team} ({partners(wrestlers)})" if team else partners(wrestlers)


def belt_name(title: str) -> str:
    """`World` as `World title`. A name that already says what it is stays as it is."""
    named = re.search(r"\b(?:title|championship|belt)s?\b", title, re.IGNORECASE)
    return title if named else f"{title} title"


def first_few(names: Sequence[str], most: int, joint: str = ", ") -> str:
    """A list that is cut short, such as `Ace, Bull and 3 more`."""
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return joint.join(names[:most]) + more


def dated(when: Day) -> str:
    return str(when) if when else "the start"


def spaced(word: str) -> str:
    """`body_blow` as `body blow`."""
    return word.replace("_", " ")


def tally(count: int, running: bool) -> str:
    """A count of days: `431+` while it can grow, and `<1` for a reign that ended on its first."""
    return f"{count:,}+" if running else f"{count:,}" if count else "<1"


def sentence(hint: str) -> str:
    """A hint with a capital letter. Any steps in it are kept."""
    first, *rest = Remedy(hint).parts
    if isinstance(first, str):
        return Remedy(_capital(first), *rest)
    return Remedy(replace(first, plain=_capital(first.plain), lead=_capital(first.lead)), *rest)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
