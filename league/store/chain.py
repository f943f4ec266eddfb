"""A stored event, and the hash that ties it to every event before it."""

from hashlib import sha256
from typing import NamedTuple

GENESIS = bytes(32)
_COLUMNS = "\n".join(["%s"] * 8)


class Entry(NamedTuple):
    """One row of the log, exactly as stored."""

    position: int
    operation: int
    stream: str
    version: int
    type: str
    schema: int
    fact: int
    data: str
    hash: bytes


def link(previous: bytes, columns: tuple[object, ...]) -> bytes:
    """The hash of an entry's first eight columns. None can hold a newline, so one parts them."""
    return sha256(previous + (_COLUMNS % columns).encode()).digest()
