"""Telling a database's address from a file's name, and reading a PostgreSQL address."""

import os
import re
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from league.errors import StoreError

_SCHEME = re.compile(r"postgres(ql)?(\+\w+)?://")
_KEYWORDS = re.compile(
    r"\s*(host|hostaddr|port|dbname|user|password|passfile|service|ssl\w+|options"
    r"|application_name|connect_timeout|server|database|data source)\s*=",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r"://|^postgres(ql)?(\+\w+)?:|\bpassword\s*=|^\w+:[^/\\]*@", re.IGNORECASE)

# Hosts add it to a pooler's address to turn off prepared statements, and League makes none.
_FOR_OTHER_PROGRAMS = "pgbouncer"
_SAFE_TO_SHOW = ("service", "host", "hostaddr", "port", "dbname", "user")


class Address(NamedTuple):
    """Where a PostgreSQL database is. `name` holds no password."""

    name: str
    url: URL
    parameters: Mapping[str, object]
    """What libpq is given besides the URL."""


def is_postgresql(text: str) -> bool:
    """Whether it is a postgresql:// URL, or keywords such as `host=db dbname=league`."""
    # An earlier League took keywords for a file's name, and such a league must still open.
    return bool(_SCHEME.match(text) or (_KEYWORDS.match(text) and not os.path.isfile(text)))  # noqa: PTH113 - never raises


def is_address(text: str) -> bool:
    """Whether it is meant for a server of any kind, and so may hold a password."""
    return bool(_ADDRESS.search(text)) or is_postgresql(text)


def read_address(text: str) -> Address:
    if not _SCHEME.match(text):
        return _as_libpq_reads(text)
    try:  # SQLAlchemy's reading comes first, as it lets a password hold / and % unescaped
        url = make_url(text).difference_update_query([_FOR_OTHER_PROGRAMS])
    except (ArgumentError, ValueError):
        url = None
    if url is None or "]" in (url.host or ""):  # it can't read a list of hosts with ports
        return _as_libpq_reads(_SCHEME.sub("postgresql://", text, count=1))
    if "@" in f"{url.host}{url.database}":  # part of a password, so never shown
        raise bad_address()
    name = url.set(query={}).render_as_string(hide_password=True)
    return Address(name, url.set(host=url.host and unquote(url.host)), {})


def _as_libpq_reads(text: str) -> Address:
    from psycopg import ProgrammingError  # an extra, and slow to import
    from psycopg.conninfo import conninfo_to_dict, make_conninfo

    try:
        given = conninfo_to_dict(re.sub(rf"(?<=[?& ]){_FOR_OTHER_PROGRAMS}=\w+&?", "", text))
    except (ProgrammingError, UnicodeError):
        raise bad_address() from None
    shown = {key: str(given[key]) for key in _SAFE_TO_SHOW if key in given}
    host, port, database = (shown.get(key, "") for key in ("host", "port", "dbname"))
    if "@" in host + database or not re.fullmatch(r"[0-9,]*", port):  # a misplaced password
        raise bad_address()
    return Address(make_conninfo("", **shown) or "PostgreSQL", URL.create("postgresql"), given)


def bad_address() -> StoreError:
    return StoreError(
        "That is not the address of a database that League can use.",
        "give a file's path, or postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
        "with an @ in the password written as %40.",
    )
