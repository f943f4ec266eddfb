"""What the bot remembers: its server, how far it has posted, and what awaits a button."""

from datetime import timedelta

from sqlalchemy import Connection, bindparam, delete, insert, or_, select, update

from league import clock
from league.store.schema import chat

# Built once, as every answer in a match runs them.
_NAMED = chat.c.name == bindparam("named")
_FRESH = or_(chat.c.expires.is_(None), chat.c.expires > bindparam("now"))
_GET = select(chat.c.value).where(_NAMED, _FRESH)
_REPLACE = update(chat).where(_NAMED)


class Notes:
    """Texts by name, in one transaction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def get(self, name: str) -> str | None:
        now = clock.now().isoformat()
        text: str | None = self._connection.scalar(_GET, {"named": name, "now": now})
        return text

    def names(self, prefix: str) -> list[str]:
        starting = select(chat.c.name).where(chat.c.name.startswith(prefix, autoescape=True))
        return list(self._connection.scalars(starting))

    def put(self, name: str, value: str, lasting: timedelta | None = None) -> None:
        row = {"value": value, "expires": (clock.now() + lasting).isoformat() if lasting else None}
        if not self._connection.execute(_REPLACE, row | {"named": name}).rowcount:
            self._connection.execute(delete(chat).where(chat.c.expires <= clock.now().isoformat()))
            self._connection.execute(insert(chat), row | {"name": name})

    def remove(self, name: str) -> None:
        self._connection.execute(delete(chat).filter_by(name=name))

    def clear(self) -> None:
        self._connection.execute(delete(chat))
