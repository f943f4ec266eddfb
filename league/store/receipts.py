"""The replies to recent writes, kept so that a retry is answered without writing again.

A reply may hold a link or a token. So each is masked with a stream drawn from its `key`, which
includes the caller's own secret, is used for one reply alone, and is not stored.
"""

from datetime import timedelta
from hashlib import shake_256

from sqlalchemy import Connection, delete, insert, select

from league import clock
from league.store.credentials import digest_of
from league.store.schema import receipts

KEPT_FOR = timedelta(days=2)


def keep_receipt(connection: Connection, key: str, reply: bytes) -> None:
    now = clock.now()
    connection.execute(delete(receipts).where(receipts.c.expires <= now.isoformat()))
    row = {"digest": digest_of(key), "expires": (now + KEPT_FOR).isoformat()}
    connection.execute(insert(receipts), row | {"reply": _masked(reply, key)})


def find_receipt(connection: Connection, key: str) -> bytes | None:
    fresh = select(receipts.c.reply).where(receipts.c.expires > clock.now().isoformat())
    kept = connection.scalar(fresh.filter_by(digest=digest_of(key)))
    return None if kept is None else _masked(kept, key)


def _masked(data: bytes, key: str) -> bytes:
    mask = shake_256(key.encode(errors="replace")).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(mask)).to_bytes(len(data))
