"""Rows that are inserted many at a time come back as they went in, from either database."""

from contextlib import closing

import pytest
from sqlalchemy import BigInteger, Column, LargeBinary, MetaData, Table, Text, select

from league.store.bulk import insert_rows
from league.store.database import Database

TABLE = Table(
    "odds_and_ends",
    MetaData(),
    Column("number", BigInteger),
    Column("text", Text),
    Column("bytes", LargeBinary),
)


@pytest.mark.parametrize(
    "rows",
    [
        [(None, None, None)],
        [
            (1, "NULL", b""),
            (2**40, '{"a", \\ %s} é', b"\0\xff"),
            (None, "", None),
            (-3, None, b"x"),
        ],
    ],
)
def test_any_value_comes_back(either, rows):
    with closing(Database.open(either.location)) as database, database.transaction(True) as writer:
        TABLE.create(writer)
        insert_rows(writer, TABLE, rows)
        assert writer.execute(select(TABLE)).all() == rows
