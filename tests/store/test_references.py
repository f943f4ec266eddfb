"""Every id in a fact or a document is declared by its type."""

import json
import shutil
from contextlib import closing
from dataclasses import dataclass, fields, is_dataclass
from typing import Annotated, get_args, get_origin, get_type_hints

import pytest

from league.events import EVENT_TYPES, to_json
from league.facts import Fact
from league.projections import catalog
from league.projections.scratch import refolded
from league.projections.wrestlers import WRESTLERS
from league.references import (
    MatchId,
    WrestlerId,
    references,
    with_ids_changed,
    with_wrestler_replaced,
)
from league.store.chain import Entry
from league.store.codec import canonical, decode
from league.store.database import Database
from league.store.log import Log
from tests.stored.samples import STORED, samples

PLAIN_TEXT = """
    alias cause fixture match_type name note player position reason rules salt skill skills text
    Aftermath.winner BoardMatchRecorded.teams Check.modifiers Decree.billed DetailsSet.figures
    Decree.team_billed
    DetailsSet.orders EpisodeStarted.title FightBegun.sides FightSide.fighters MatchBooked.billed
    MatchPlayed.opponent Plan.points Purchase.subject RuleSet.key RuleSet.value RulesLoaded.entries
    RulesLoaded.game SceneBegun.title SeasonStarted.points SegmentAdded.title SegmentEdited.title
    ReignTied.billed SheetSet.fields CharacterSet.fields CharacterSet.finishers
    Deadline.zone Booking.drawn_from
    CharacterCorrected.dropped DisputeClosed.answer DisputeClosed.correction DisputeOpened.by
    LeagueFounded.defaults
    Portrait.id Portrait.jpeg CharacterHidden.parts
"""
"""The fields of facts whose bare strings are words: by name, or by class and name."""


def undeclared(hint, place=""):
    """The fields under a type that hold a bare string."""
    if hint is str:
        yield place
    elif is_dataclass(hint):
        hints = get_type_hints(hint, include_extras=True)
        for field in fields(hint):
            yield from undeclared(hints[field.name], f"{hint.__name__}.{field.name}")
    elif get_origin(hint) is not Annotated:
        for argument in get_args(hint):
            yield from undeclared(argument, place)


def undeclared_strings(value):
    """The strings and keys of a value as it is stored, less the ids that it declares."""
    return set(json.dumps(to_json(with_ids_changed(value, lambda *_: ""))).split('"'))


def test_a_string_in_a_fact_is_a_declared_id_or_known_to_be_plain_text():
    catalog.load()
    facts = [kind for kind in EVENT_TYPES.values() if issubclass(kind, Fact)]
    plain = set(PLAIN_TEXT.split())
    found = {place for kind in facts for place in undeclared(kind)}
    unknown = {place for place in found if not {place, place.partition(".")[2]} & plain}
    assert not unknown, "give each a type from league/references.py, or add it to PLAIN_TEXT"


@pytest.mark.parametrize("sample", samples(), ids=lambda sample: sample.folder.name)
def test_no_stored_fact_holds_an_id_that_it_does_not_declare(sample):
    catalog.load()
    rows = [row for row in sample.events() if row["fact"]]
    facts = [decode(Entry(**row | {"data": canonical(row["data"])})) for row in rows]
    named = {row["stream"] for row in rows} | {i for fact in facts for _, i in references(fact)}
    ids = {i for i in named if any(map(str.isdigit, i))}  # not "league", nor a card's target
    assert {"w1", "bt1"} & ids
    assert sample.folder != STORED / "0001" or {"w1", "m1", "bt1", "bf1"} <= ids
    assert not {(fact.TYPE, i) for fact in facts for i in undeclared_strings(fact) & ids}


WITH_WRESTLERS = [one for one in samples() if any(e["stream"] == "w1" for e in one.events())]


@pytest.mark.parametrize("sample", WITH_WRESTLERS, ids=lambda sample: sample.folder.name)
def test_no_document_holds_a_wrestler_whom_a_merge_would_miss(sample, tmp_path):
    copy = shutil.copyfile(sample.database, tmp_path / "copy.db")
    with (
        closing(Database.open(str(copy))) as database,
        database.transaction(write=False) as connection,
        refolded(Log(connection), "Folding") as view,
    ):
        wrestlers = set(view[WRESTLERS].ids())
        documents = [d for p in catalog.folded() if p is not WRESTLERS for d in view[p].each()]
    assert "w1" in wrestlers
    assert not {(d.id, w) for d in documents for w in undeclared_strings(d) & wrestlers}


@dataclass(frozen=True)
class Corner:
    partners: tuple[WrestlerId, ...]
    manager: WrestlerId | None = None


@dataclass(frozen=True)
class Bout:
    match: MatchId
    corners: tuple[Corner, ...]
    billed: dict[WrestlerId, str]
    fall: tuple[WrestlerId, str]
    note: str


BOUT = Bout("m1", (Corner(("w1", "w2")), Corner(("w3",), "w1")), {"w4": "w1"}, ("w1", "w1"), "m2")


def test_references_are_found_at_any_depth_and_never_in_plain_text():
    found = sorted((kind.what, identifier) for kind, identifier in references(BOUT))
    assert found == [("match", "m1"), *(("wrestler", w) for w in ("w1", "w2", "w3", "w4"))]


def test_a_replaced_wrestler_is_listed_once_and_plain_text_is_left_alone():
    corners = Corner(("w2",)), Corner(("w3",), "w2")
    expected = Bout("m1", corners, {"w4": "w1"}, ("w2", "w1"), "m2")
    assert with_wrestler_replaced(BOUT, "w1", "w2") == expected
    assert with_wrestler_replaced(BOUT, "w4", "w5").billed == {"w5": "w1"}
    assert with_wrestler_replaced(BOUT, "m1", "w5") == BOUT


def test_ids_where_the_walk_cannot_reach_are_an_error_and_not_passed_over():
    @dataclass
    class Crowd:
        wrestlers: frozenset[WrestlerId]

    with pytest.raises(TypeError, match="holds ids"):
        references(Crowd(frozenset()))
