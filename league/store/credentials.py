"""Links, sign-ins and tokens. Only a hash of each is kept, and never in the log."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from hashlib import sha256
from secrets import token_urlsafe

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from league import clock
from league.store.schema import credentials


class Kind(StrEnum):
    LINK = "link"
    SESSION = "session"
    TOKEN = "token"
    MEMBER = "member"  # of Discord. Their number is no secret, and stands in place of a digest


class State(StrEnum):
    LIVE = "live"
    USED = "used"
    ENDED = "ended"
    EXPIRED = "expired"  # never stored, as it follows from the time


_MEMBERS = select(credentials.c.digest, credentials.c.account).filter_by(
    kind=Kind.MEMBER, state=State.LIVE
)


@dataclass(frozen=True, slots=True)
class Credential:
    account: str
    kind: Kind
    state: State


def new_secret() -> str:
    """192 random bits, which are too many to guess, so a plain hash is enough to store."""
    return token_urlsafe(24)


def digest_of(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


class Credentials:
    """The table of credentials, in one transaction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def add(
        self, secret: str, account: str, kind: Kind, lasting: timedelta | None = None
    ) -> datetime | None:
        """Returns when it expires."""
        expires = clock.now() + lasting if lasting else None
        row = {"digest": digest_of(secret), "account": account, "kind": kind, "state": State.LIVE}
        self._connection.execute(insert(credentials), row | {"expires": _text(expires)})
        return expires

    def find(self, secret: str) -> Credential | None:
        return next(iter(self._where(credentials.c.digest == digest_of(secret))), None)

    def live(self, account: str) -> list[Kind]:
        """The kind of each of an account's that still works."""
        own = self._where(credentials.c.account == account)
        return [one.kind for one in own if one.state is State.LIVE]

    def close(self, secret: str, state: State) -> None:
        self._set(state, credentials.c.digest == digest_of(secret))

    def end_all(self, account: str, kinds: Iterable[Kind] = Kind, but: str = "") -> None:
        """End an account's credentials of some `kinds`, all `but` the one with that secret."""
        own = (credentials.c.account == account) & credentials.c.kind.in_(list(kinds))
        self._set(State.ENDED, own & (credentials.c.digest != digest_of(but)))

    def members(self) -> dict[int, str]:
        """The account of each member of Discord who is linked to one."""
        return {int(member): account for member, account in self._connection.execute(_MEMBERS)}

    def link(self, member: int, account: str) -> None:
        """Pair a member with an account, in place of any other that either had."""
        either = (credentials.c.digest == str(member)) | (credentials.c.account == account)
        self._connection.execute(delete(credentials).filter_by(kind=Kind.MEMBER).where(either))
        row = {"digest": str(member), "account": account, "kind": Kind.MEMBER, "state": State.LIVE}
        self._connection.execute(insert(credentials), row)

    def _set(self, state: State, which: ColumnElement[bool]) -> None:
        self._connection.execute(update(credentials).where(which).values(state=state))

    def _where(self, which: ColumnElement[bool]) -> list[Credential]:
        now, found = clock.now().isoformat(), []
        for row in self._connection.execute(select(credentials).where(which)):
            expired = row.state == State.LIVE and row.expires and row.expires <= now
            state = State.EXPIRED if expired else State(row.state)
            found.append(Credential(row.account, Kind(row.kind), state))
        return found


def _text(moment: datetime | None) -> str | None:
    return moment.isoformat() if moment else None
