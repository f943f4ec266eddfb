"""What was released is still there, and what is there has been recorded."""

from dataclasses import is_dataclass
from typing import get_args, get_type_hints

import pytest

import league
from tests.promises import snapshot
from tests.promises.signatures import methods
from tests.promises.surface import READERS
from tests.support.requirements import ROOT


@pytest.mark.parametrize("name", READERS)
def test_every_promise_is_kept_and_recorded(name):
    recorded, present = snapshot.read(snapshot.FOLDER / name), READERS[name]()
    assert snapshot.broken(recorded, present) == []
    assert snapshot.added(recorded, present) == [], f"to promise these, run `{snapshot.COMMAND}`"


def test_the_api_returns_only_types_that_it_exports():
    hints = [get_type_hints(method)["return"] for _, method in methods(league.League)]
    returned = {kind for hint in hints for kind in (hint, *get_args(hint)) if is_dataclass(kind)}
    assert returned == set(filter(is_dataclass, (getattr(league, n) for n in league.__all__)))


def test_the_manual_names_all_of_the_api():
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    names = [*league.__all__, *(name for name, _ in methods(league.League) if name[0] != "_")]
    assert [name for name in names if f"{name}`" not in page and f"{name}(" not in page] == []


@pytest.mark.parametrize(
    ("listing", "showing"),
    [
        ("wrestler list", "wrestler show"),
        ("team list", "team show"),
        ("feud list", "feud show"),
        ("title list", "title history"),
        ("card list", "card new"),
        ("match list", "card book"),
        ("season list", "season show"),
        ("tournament list", "tournament show"),
        ("bowl team list", "bowl team show"),
        ("bowl character list", "bowl character show"),
        ("bowl match list", "bowl match show"),
    ],
)
def test_a_list_is_an_array_of_what_is_shown_singly(listing, showing):
    keys = snapshot.read(snapshot.FOLDER / "json.txt")
    each = {f".[]{path.rstrip('.')}": terms for path, terms in keys[f"league {showing}"].items()}
    assert keys[f"league {listing}"] == {".": {"array"}} | each
