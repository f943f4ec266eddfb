"""What the GM writes of a match: a write-up of one that was recorded, and a closing word."""

from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.names import clean_text
from league.projections.matches import MATCHES, find_match
from league.promotion.matches import (
    LONGEST_CLOSING_WORD,
    LONGEST_WRITE_UP,
    ClosingWordSet,
    Match,
    WriteUpSet,
)
from league.remedies import do


def write_up(work: UnitOfWork, identifier: str, text: str) -> Match:
    match = _played(work, identifier)
    if match.take is not None and text.strip():
        hint = do("add a closing word", "match.closing-word", match=match.id, text=...) + "."
        message = f"{match.id} was rolled, so its dice tell its story."
        raise LeagueError(message, hint, Code.WRONG_STATE, field="match")
    words = clean_text(text, "write-up", LONGEST_WRITE_UP) if text.strip() else None
    work.open(f"Wrote up {match.id}" if words else f"Took down the write-up of {match.id}")
    if words != match.write_up:
        work.record(WriteUpSet(match.id, words))
    return work.view[MATCHES][match.id]


def closing_word(work: UnitOfWork, identifier: str, text: str) -> Match:
    match = _played(work, identifier)
    words = clean_text(text, "closing word", LONGEST_CLOSING_WORD) if text.strip() else None
    work.open(f"{'Wrote' if words else 'Took down'} the closing word on {match.id}")
    if words != match.closing_word:
        work.record(ClosingWordSet(match.id, words))
    return work.view[MATCHES][match.id]


def _played(work: UnitOfWork, identifier: str) -> Match:
    match = find_match(work.view, identifier)
    if match.verdict is None and not match.void:
        hint = "write of it once it has one, as everyone can read this at once."
        raise LeagueError(f"{match.id} has no result yet.", hint, Code.WRONG_STATE, field="match")
    return match
