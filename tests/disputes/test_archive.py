import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest

from league.actions.backups import exports
from tests.disputes import scenes
from tests.support.gm import Gm


def _exported(gm):
    scenes.booked(gm)
    gm("wrestler rename Duke", 'Señor 雷\u2028"Duke"')
    gm("match run m2 --seed one")
    gm("match start m1 --human Ace")


@pytest.fixture
def gm(built):
    return built(_exported)


@pytest.fixture
def export(gm, tmp_path):
    gm("export", path := tmp_path / "league.jsonl")
    return path


def log_of(gm):
    return [(*row[:-1], bytes(row[-1])) for row in gm.sql("SELECT * FROM events ORDER BY position")]


def files_in(folder):
    return sorted(path.name for path in folder.iterdir())


def test_an_export_is_the_documented_lines(gm, export):
    header, *events, trailer = map(json.loads, export.read_bytes().splitlines())
    assert header == {"format": "league-export", "version": 1}
    rows = [[*(e[c] for c in scenes.COLUMNS[:-1]), scenes.canonical(e["data"])] for e in events]
    assert [e["hash"] for e in events] == list(scenes.hashes(rows))
    assert trailer == {"events": gm.events(), "head": events[-1]["hash"]}
    die = next(e["data"] for e in events if e["type"] == "die.rolled")
    assert 1 <= die["face"] <= die["sides"]


def test_it_restores_into_either_database_with_the_same_hashes(gm, export, nowhere, tmp_path):
    restored = Gm(nowhere)
    restored("restore --dry-run", export)
    assert restored.tries("status").code == 1
    assert restored.json("restore", export)["head"] == restored.json("verify")["head"]
    assert log_of(restored) == log_of(gm)
    assert restored.json("standings") == gm.json("standings")
    restored("export", again := tmp_path / "again.jsonl")
    assert again.read_bytes() == export.read_bytes()
    assert "already exists" in restored.refused("restore", export)


def test_a_match_restored_without_its_secret_goes_on_under_a_new_commitment(export, nowhere):
    (restored := Gm(nowhere))("restore", export)
    assert scenes.secrets(restored) == []
    before = scenes.dice(restored, "m1")
    scenes.answer(restored, "m1", 2)
    restored("match run m1")
    (take,) = restored.json("match audit m1")["takes"]
    lost, new = take["seeds"]
    assert lost["seed"] is None
    assert all((lost["commitment"], new["commitment"], new["seed"]))
    assert scenes.dice(restored, "m1")[: len(before)] == before
    restored("verify")


@pytest.mark.parametrize(
    "resaved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: f"\ufeff{text}".encode("utf-16-be"),
        lambda text: text.replace("\n", " \n\n").encode(),
        lambda text: text.rstrip().encode(),
        lambda text: "\n".join(
            json.dumps(dict(reversed(json.loads(line).items()))) for line in text.split("\n")[:-1]
        ).encode(),
    ],
    ids=[
        "crlf",
        "bom",
        "utf-16",
        "big-endian",
        "blank lines",
        "no last newline",
        "rewritten as ASCII",
    ],
)
def test_a_resaved_export_still_restores(gm, export, tmp_path, resaved):
    export.write_bytes(resaved(export.read_bytes().decode()))
    (restored := Gm(tmp_path / "restored.db"))("restore", export)
    assert log_of(restored) == log_of(gm)


def _put(line):
    return lambda lines: [*lines[:4], line + b"\n", *lines[5:]]


def _swap(old, new):
    return lambda lines: [*lines[:4], lines[4].replace(old, new), *lines[5:]]


SPOILED = {
    "edited": (_swap(b"Ace", b"Axe"), ":5: Event 4 "),
    "line dropped": (lambda lines: lines[:4] + lines[5:], ":5: Event 4 is missing"),
    "cut at a line": (lambda lines: lines[:30], ":30: The export is cut off"),
    "cut in a line": (lambda lines: [*lines[:30], lines[30][:40]], ":31: The export is cut off"),
    "end dropped": (lambda lines: lines[:30] + lines[-1:], ":31: The closing line doesn't"),
    "doubled": (lambda lines: lines + lines, "more after the export's last line"),
    "no header": (lambda lines: lines[1:], ":1: This doesn't begin as an export"),
    "empty": (lambda lines: [], "doesn't begin as an export"),
    "newer": (lambda lines: [lines[0].replace(b"1", b"2"), *lines[1:]], "version 2"),
    "not an object": (_put(b"[1]"), ":5: This is not a line"),
    "a key too many": (_swap(b'{"position"', b'{"x":1,"position"'), ":5: This is not an event"),
    "wrong kind": (_swap(b'"fact":1', b'"fact":true'), ":5: This is not an event"),
    "a fraction": (_swap(b'"fact":1', b'"fact":1.0'), ":5: This is not a line"),
    "half a surrogate": (_swap(b"Ace", rb"\ud800"), ":5: This is not an event"),
    "not UTF-8": (_swap(b"Ace", b"\xf1"), ":5: This is not UTF-8"),
    "deep": (_put(b"[" * 100_000), ":5: This line has more than 32 levels"),
    "long": (_put(b"x" * (8 * 2**20 + 1)), ":5: The file has more than 8 MB"),
    "compressed": (lambda lines: [gzip.compress(b"".join(lines))], "compressed"),
    "no events": (
        lambda lines: [lines[0], b'{"events":0,"head":"%s"}' % (b"0" * 64)],
        "No league is founded",
    ),
}


@pytest.mark.parametrize("how", SPOILED)
def test_a_spoiled_export_is_refused_by_line_and_leaves_nothing(export, tmp_path, how):
    spoil, message = SPOILED[how]
    export.write_bytes(b"".join(spoil(export.read_bytes().splitlines(keepends=True))))
    ran = Gm(tmp_path / "restored.db").tries("restore", export)
    assert ran.code == 1
    assert message in ran.err
    assert files_in(tmp_path) == [export.name]


def test_a_refused_restore_leaves_the_place_free(export, nowhere, tmp_path):
    (cut := tmp_path / "cut.jsonl").write_bytes(export.read_bytes()[:-200])
    assert Gm(nowhere).tries("restore", cut).code == 1
    Gm(nowhere)("restore", export)


def test_an_export_can_be_piped_into_a_restore(gm, tmp_path):
    def league(db, *arguments, **more):
        command = [sys.executable, "-m", "league_cli", "--db", db, *arguments]
        return subprocess.run(command, capture_output=True, check=True, **more).stdout

    league(tmp_path / "piped.db", "restore", "-", input=league(gm.location, "export", "-"))
    assert log_of(Gm(tmp_path / "piped.db")) == log_of(gm)


@pytest.mark.parametrize("command", ["export", "backup"])
def test_nothing_overwrites_a_league(gm, empty, tmp_path, command):
    other = Path(empty.location).read_bytes()
    for target in (gm.location, f"{gm.location}-wal", empty.location, tmp_path, tmp_path / "a/b"):
        gm.refused(command, target)
    assert Path(empty.location).read_bytes() == other
    gm("verify")


def test_an_interrupted_export_leaves_the_good_one(gm, export, tmp_path, monkeypatch):
    def disk_full(entry):
        raise OSError(28, "No space left on device")

    good = export.read_bytes()
    monkeypatch.setattr(exports, "_event_line", disk_full)
    assert "No space left" in gm.refused("export", export)
    assert (files_in(tmp_path), export.read_bytes()) == ([export.name], good)


@pytest.mark.parametrize("command", ["export", "backup"])
def test_a_tampered_league_never_replaces_a_good_copy(gm, tmp_path, command):
    gm(command, copy := tmp_path / "copy")
    good = copy.read_bytes()
    position = scenes.change_a_die(gm, "m2/1")
    assert f"Event {position} " in gm.refused(command, copy)
    assert (files_in(tmp_path), copy.read_bytes()) == (["copy"], good)


def test_a_backup_of_either_database_is_a_league_with_its_secrets(nowhere, tmp_path):
    _exported(gm := Gm(nowhere))
    (folder := tmp_path / "backups").mkdir()
    gm("backup", folder / "copy.db")
    gm("xp award Ace 1 --reason promo")
    assert gm.json("backup", folder / "copy.db")["events"] == gm.events()
    assert files_in(folder) == ["copy.db"]
    copy = Gm(folder / "copy.db")
    assert scenes.secrets(copy) == scenes.secrets(gm) != []
    assert log_of(copy) == log_of(gm)
    for league in (gm, copy):
        league("match run m1")
    assert scenes.dice(copy, "m1") == scenes.dice(gm, "m1")
    copy("verify")
    copy("xp award Bull 1 --reason 'only in the copy'")
    assert "not an earlier backup" in gm.refused("backup", folder / "copy.db")


def test_a_backup_is_not_taken_for_an_export(gm, tmp_path):
    assert "not an export" in Gm(tmp_path / "new.db").tries("restore", gm.location).err


@pytest.mark.parametrize("command", ["export", "backup"])
def test_a_dry_run_writes_no_file(gm, tmp_path, command):
    assert gm.json(f"{command} --dry-run", tmp_path / "copy")["events"] == gm.events()
    assert list(tmp_path.iterdir()) == []
