"""Secrets, such as a seed in use, which stay out of the log. The log holds commitments to them."""

from dataclasses import dataclass
from secrets import token_hex

from sqlalchemy import Connection, delete, insert, select

from league.games.engine.dice import commitment_to
from league.store.schema import secrets


@dataclass(frozen=True, slots=True)
class Secret:
    text: str
    salt: str

    @property
    def commitment(self) -> str:
        return commitment_to(self.text, self.salt)


def random_seed() -> str:
    return token_hex(16)


class Vault:
    """The table of secrets, in one transaction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    @property
    def is_empty(self) -> bool:
        return self._connection.scalar(select(secrets.c.commitment).limit(1)) is None

    def keep(self, text: str) -> Secret:
        secret = Secret(text, salt=token_hex(16))
        row = {"commitment": secret.commitment, "salt": secret.salt, "secret": text}
        self._connection.execute(insert(secrets), row)
        return secret

    def find(self, commitment: str) -> Secret | None:
        """The secret behind a commitment. None once it is revealed, or after a restore."""
        query = select(secrets.c.secret, secrets.c.salt).where(secrets.c.commitment == commitment)
        row = self._connection.execute(query).first()
        return Secret(*row) if row else None

    def discard(self, commitment: str) -> None:
        self._connection.execute(delete(secrets).where(secrets.c.commitment == commitment))
