"""Who may do what on PostgreSQL, and keeping it so when League makes a table again."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import Connection, Table, func, inspect, select, text

_OWNER = text("""
    SELECT CAST(CAST(relowner AS regrole) AS text) FROM pg_class WHERE oid = to_regclass(:table)
""")
_GRANTS = text("""
    SELECT CASE grantee WHEN 0 THEN 'PUBLIC' ELSE CAST(CAST(grantee AS regrole) AS text) END,
           privilege_type, is_grantable
    FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner)))
    WHERE pg_class.oid = to_regclass(:table)
""")
_MAY_HAND_OVER = text("""
    SELECT pg_has_role(CAST(:owner AS regrole), 'USAGE')
       AND has_schema_privilege(CAST(:owner AS regrole), relnamespace, 'CREATE')
    FROM pg_class WHERE oid = to_regclass(:table)
""")


@dataclass(frozen=True, slots=True)
class Privileges:
    """A table's owner and grants. Roles are named as SQL needs them, quotes included."""

    owner: str
    grants: frozenset[tuple[str, str, bool]]
    """Each is a role, a privilege, and whether the role may pass it on."""


def may_read(connection: Connection, table: Table) -> bool:
    """Whether this user may read a table, for a report that can do without a private one."""
    if connection.dialect.name != "postgresql":
        return True
    return bool(connection.scalar(select(func.has_table_privilege(table.name, "SELECT"))))


@contextmanager
def keeping_privileges(connection: Connection, like: str) -> Iterator[None]:
    """A table made again in the block keeps its privileges, and a new one takes those of `like`."""
    if connection.dialect.name != "postgresql":
        yield
        return
    before = {name: privileges_on(connection, table) for name, table in _tables(connection)}
    yield
    for name, table in _tables(connection):
        if wanted := before.get(name) or before.get(like):
            set_privileges(connection, table, wanted)


def privileges_on(connection: Connection, table: str) -> Privileges:
    """`table` is named as SQL needs it."""
    named = {"table": table}
    grants = frozenset((*row,) for row in connection.execute(_GRANTS, named))
    return Privileges(connection.execute(_OWNER, named).scalar_one(), grants)


def set_privileges(connection: Connection, table: str, wanted: Privileges) -> None:
    """Give a table these privileges and no others, whatever the server grants by default."""
    if (present := privileges_on(connection, table)) == wanted:
        return
    statements = []
    handing_over = {"table": table, "owner": wanted.owner}
    if present.owner != wanted.owner and connection.scalar(_MAY_HAND_OVER, handing_over):
        statements.append(f"ALTER TABLE {table} OWNER TO {wanted.owner}")
    others = {role for role, *_ in present.grants} - {present.owner}
    statements += (f"REVOKE ALL ON {table} FROM {role}" for role in others)
    statements += (
        f"GRANT {privilege} ON {table} TO {role}{' WITH GRANT OPTION' * passes_on}"
        for role, privilege, passes_on in wanted.grants
    )
    connection.exec_driver_sql("; ".join(statements), execution_options={"no_parameters": True})


def _tables(connection: Connection) -> Iterator[tuple[str, str]]:
    """Each table's name, plain and quoted."""
    for name in inspect(connection).get_table_names():
        yield name, '"{}"'.format(name.replace('"', '""'))
