"""Where two copies of the projections differ, and making one agree with the other."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Connection, Table, select

from league.projections import catalog
from league.projections.projection import number
from league.projections.view import View

_BATCH = 1_000


def differing_ids(
    table: Table, one: Connection, other: Connection, spell: Callable[[Sequence[Any]], str] = repr
) -> list[str]:
    """The ids whose rows aren't the same on both, as `spell` writes them. Oldest first.

    The two databases sort text differently, so the rows are read in any order and only a sum of
    hashes is kept for each id.
    """
    sums: Counter[str] = Counter()
    key = table.columns.keys().index("id")
    for connection, sign in ((one, 1), (other, -1)):
        with connection.execute(select(table), execution_options={"yield_per": _BATCH}) as rows:
            for row in rows:
                sums[str(row[key])] += sign * hash(spell(tuple(row)))
    return sorted((i for i, total in sums.items() if total), key=lambda i: (number(i), i))


def bring_into_line(view: View, wanted: View) -> None:
    """Change only the documents that differ, so that the view can tell what has changed."""
    for projection in catalog.folded():
        cache = view[projection]
        cache.save()
        wanted[projection].save()
        changed = differing_ids(projection.table, view.connection, wanted.connection)
        standing = set(wanted[projection].ids()) if changed else set()
        for document in cache.each(i for i in changed if i not in standing):
            cache.remove(document.id)
        for document in wanted[projection].each(i for i in changed if i in standing):
            cache.put(document)
