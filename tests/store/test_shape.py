"""The projections' version can't stay the same when their shape changes."""

import subprocess
import sys
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum
from hashlib import sha256
from typing import get_args, get_origin, get_type_hints

import pytest

from league.projections import catalog
from league.projections.projection import metadata
from league.projections.view import FOLDS, Derived, fold
from league.promotion.matches import MatchRecorded


def shape(kind):
    """A type as it is stored, told in the same way on every version of Python."""
    if is_dataclass(kind):
        hints = get_type_hints(kind)
        return {field.name: shape(hints[field.name]) for field in fields(kind)}
    if isinstance(kind, type):
        return [member.value for member in kind] if issubclass(kind, Enum) else kind.__name__
    if arguments := get_args(kind):
        origin = get_origin(kind)
        container = origin.__name__ if origin in (tuple, list, dict, frozenset) else "one of"
        return container, [shape(argument) for argument in arguments]
    return str(kind)


def test_the_version_follows_every_table_and_document():
    documents = sorted((p.name, repr(shape(p.kind))) for p in catalog.load())
    tables = sorted(
        (
            table.name,
            [(c.name, str(c.type), c.nullable) for c in table.columns],
            sorted((index.name, index.columns.keys()) for index in table.indexes),
        )
        for table in metadata.tables.values()
    )
    digest = int(sha256(repr((documents, tables)).encode()).hexdigest()[:7], 16)
    assert digest == catalog.SHAPE, f"set SHAPE = {digest} in league/projections/catalog.py"


def test_a_change_deep_in_a_document_changes_its_shape():
    def document(points):
        @dataclass
        class Line:
            value: points

        @dataclass
        class Ledger:
            lines: tuple[Line, ...] | None

        return shape(Ledger)

    assert document(int) == document(int) != document(str)


def test_a_second_fold_of_a_fact_is_refused_and_replaces_nothing():
    catalog.load()
    first = FOLDS[MatchRecorded]

    def second(view: object, fact: MatchRecorded) -> None: ...

    with pytest.raises(TypeError, match="a fact has one fold"):
        fold(second)
    assert FOLDS[MatchRecorded] is first


def test_a_projection_that_follows_another_is_loaded_for_every_write():
    followers = (p.derive.__module__ for p in catalog.load() if isinstance(p, Derived))
    assert {name.removeprefix("league.projections.") for name in followers} <= {
        *catalog.INTERLOCKING
    }


DECLARED_BY_THE_REST = """
import importlib, pkgutil
import league
from league.events import kinds_of
from league.facts import Fact
from league.projections import catalog, projection, view

def declared():
    names = {*projection.metadata.tables, *(p.name for p in projection.PROJECTIONS)}
    return names | {f"fold of {k.TYPE}" for k in view.FOLDS} | {k.TYPE for k in kinds_of(Fact)}

catalog.load()
loaded = declared()
for module in pkgutil.walk_packages(league.__path__, "league."):
    if not module.name.endswith("__main__") and ".migrations." not in module.name:
        importlib.import_module(module.name)
print(sorted(declared() - loaded))
"""


def test_nothing_is_declared_once_the_catalog_is_loaded():
    """So threads only ever read the registries."""
    ran = subprocess.run(
        [sys.executable, "-c", DECLARED_BY_THE_REST], capture_output=True, text=True, check=False
    )
    assert ran.stdout == "[]\n", ran.stderr
