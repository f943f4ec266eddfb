"""A league that a released League stored or exported opens, whole, in this one."""

import json
import pkgutil
import shutil
from importlib import import_module

import pytest

import league
from league.events import EVENT_TYPES, to_json
from league.store.chain import Entry
from league.store.codec import canonical, decode
from tests.stored.samples import lost, samples
from tests.support.gm import Gm


@pytest.fixture(params=samples(), ids=lambda sample: sample.folder.name)
def sample(request):
    return request.param


@pytest.fixture
def opened(sample, tmp_path):
    return Gm(shutil.copyfile(sample.database, tmp_path / "copy.db"))


@pytest.fixture(scope="module")
def kinds():
    """Every event type that League declares, wherever that is."""
    for module in pkgutil.walk_packages(league.__path__, "league."):
        import_module(module.name)
    return {name: k for name, k in EVENT_TYPES.items() if k.__module__.startswith("league.")}


def changed_reports(gm, sample):
    answers = json.loads(sample.reports.read_bytes())
    assert answers
    return [loss for asked, was in answers.items() for loss in lost(was, gm.json(asked), asked)]


def test_every_event_type_has_a_sample_in_its_newest_schema(kinds):
    sampled = {(e["type"], e["schema"]) for sample in samples() for e in sample.events()}
    missing = {(name, kind.SCHEMA) for name, kind in kinds.items()} - sampled
    assert not missing, "store a league that uses these: see tests/stored/making.py"


def test_no_stored_field_is_dropped_or_read_another_way(sample, kinds):
    for row in sample.events():
        event = decode(Entry(**row | {"data": canonical(row["data"])}))
        if row["schema"] == kinds[row["type"]].SCHEMA:
            assert not list(lost(row["data"], to_json(event), row["type"]))


def test_the_database_opens_verifies_and_gives_the_same_reports(opened, sample):
    assert "The league holds up." in opened("verify")
    assert not changed_reports(opened, sample)


def test_it_gives_the_same_reports_when_rebuilt(opened, sample):
    opened("rebuild")
    assert not changed_reports(opened, sample)


def test_the_export_restores_verifies_and_gives_the_same_reports(nowhere, sample):
    gm = Gm(nowhere)
    gm("restore", sample.export)
    assert "The league holds up." in gm("verify")
    assert not changed_reports(gm, sample)


def test_the_database_and_the_export_are_one_league(opened, sample, tmp_path):
    opened("export", tmp_path / "again.jsonl")
    _header, *again = (tmp_path / "again.jsonl").read_bytes().splitlines()
    assert again == sample.export.read_bytes().splitlines()[1:]


def test_play_goes_on_in_it(opened):
    """A match that was left waiting for a player is finished from its stored seed."""
    waiting = [m["id"] for m in opened.json("match list") if m["status"] == "in_progress"]
    for match in waiting:
        assert opened.json("match run", match)["status"] == "finished"
    opened.enter("A Newcomer")
    assert "The league holds up." in opened("verify")


@pytest.mark.parametrize(
    ("new", "losses"),
    [
        ({"reigns": [{"days": 7, "notes": ""}], "name": "World"}, []),
        ({"reigns": [{"days": 8}]}, [".reigns[0].days was 7, and is 8"]),
        ({"reigns": [{"days": 7.0}]}, [".reigns[0].days was 7, and is 7.0"]),
        ({"reigns": [{}]}, [".reigns[0].days is gone"]),
        ({"reigns": []}, [".reigns was [{'days': 7}], and is []"]),
    ],
)
def test_only_an_added_key_is_no_loss(new, losses):
    assert list(lost({"reigns": [{"days": 7}]}, new)) == losses
