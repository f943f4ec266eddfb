"""Where this copy of the league is served. It is no part of the league's record."""

from sqlalchemy import Connection, delete, insert, select

from league.store.schema import hosting

_ADDRESS = "address"


def served_address(connection: Connection) -> str | None:
    """Where players last had to go to sign in."""
    address: str | None = connection.scalar(select(hosting.c.value).filter_by(name=_ADDRESS))
    return address


def set_served_address(connection: Connection, address: str) -> None:
    connection.execute(delete(hosting).where(hosting.c.name == _ADDRESS))
    connection.execute(insert(hosting), {"name": _ADDRESS, "value": address})
