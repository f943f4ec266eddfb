import json
import tracemalloc
from contextlib import closing

import pytest

from league.actions.backups import replaying
from league.actions.backups.verifying import verify
from league.store.database import Database
from league.store.log import Log
from tests.disputes import scenes
from tests.disputes.scenes import change, change_a_die, cover_tracks, first, found
from tests.support.gm import Gm


@pytest.fixture
def gm(built):
    return built(scenes.played)


def test_one_changed_die_fails_verify_and_that_matchs_audit_alone(nowhere):
    scenes.played(gm := Gm(nowhere))
    report = gm.json("verify")
    assert (report["ok"], report["events"], report["problems"]) == (True, gm.events(), [])
    assert report["replayed"] == 2
    position = change_a_die(gm)
    for command in ("verify", "verify --quick", "match audit m1"):
        assert found(gm, command)[0].startswith(f"Event {position} ")
        assert "does not hold up" in gm.tries(command).out
    assert gm.json("match audit m2")["ok"]


def test_the_head_is_the_documented_hash_of_the_whole_log(gm):
    rows = gm.sql(f"SELECT {', '.join(scenes.COLUMNS)} FROM events ORDER BY position")
    assert gm.json("verify --quick")["head"] == list(scenes.hashes(rows))[-1]


def test_a_forged_chain_is_caught_by_the_replay_and_by_a_posted_head(gm):
    head = gm.json("verify")["head"]
    position = change_a_die(gm)
    cover_tracks(gm)
    assert gm.json("verify --quick")["replayed"] is None
    for command in ("verify", "match audit m1"):
        assert found(gm, command)[0].startswith(f"Event {position}: die 1 of m1/1")
    assert "posted head" in found(gm, f"verify --quick --head {head}")[0]


def test_a_posted_head_holds_as_the_log_grows(gm):
    before = gm.json("verify --quick")
    gm("undo")
    for posted in (before["head"], before["head"][:17].upper()):
        assert f"is event {before['events']}." in gm("verify --head", posted)
    assert "not a head hash" in gm.refused("verify --head abc")


def test_only_a_posted_head_shows_that_the_end_was_cut_off(gm):
    kept = gm.events()
    gm("xp award Ace 1 --reason promo")
    head = gm.json("verify --quick")["head"]
    gm.tamper(f"DELETE FROM events WHERE position > {kept}")
    gm("rebuild")
    gm("verify")
    assert "cut off" in found(gm, f"verify --head {head}")[0]


def test_a_gap_is_named(gm):
    position, _ = first(gm, "m2/1", "die.rolled")
    gm.tamper(f"DELETE FROM events WHERE position = {position}")
    assert found(gm, "verify --quick")[0].startswith(f"Event {position} is missing")
    assert found(gm, "match audit m2")


@pytest.mark.parametrize(
    ("edit", "finding"),
    [
        ("version = 99999", "where 2 is due"),
        ("operation = 2", "outside operation 2"),
        ("fact = 1", "wrongly marked"),
        ("type = 'seats.stolen'", "doesn't know"),
        ("data = '{\"dice\": 7}'", "is damaged"),
    ],
)
def test_a_forged_chain_must_still_be_a_log(gm, edit, finding):
    position, _ = first(gm, "m1/1", "seats.taken")
    gm.tamper(f"UPDATE events SET {edit} WHERE position = {position}")
    cover_tracks(gm)
    problem = found(gm, "verify")[0]
    assert problem.startswith(f"Event {position} ")
    assert finding in problem


@pytest.mark.parametrize(
    "edit",
    ["data = 'not json'", "data = '[]'", "data = x'00ff'", "hash = 'text'", "schema = 'x'"],
)
@pytest.mark.parametrize(
    "event", [("m1/1", "bell.rung"), ("m1/1", "die.rolled"), ("m1", "match.finished")]
)
def test_a_damaged_event_is_a_finding(gm, event, edit):
    position, _ = first(gm, *event)
    gm.tamper(f"UPDATE events SET {edit} WHERE position = {position}")
    assert found(gm, "verify")[0].startswith(f"Event {position} ")
    assert any(f"Event {position} " in problem for problem in found(gm, "match audit m1"))


def test_an_event_that_is_not_even_text_is_named(gm):
    position, _ = first(gm, "m1/1", "die.rolled")
    gm.tamper(f"UPDATE events SET data = CAST(x'ff' AS TEXT) WHERE position = {position}")
    assert found(gm, "verify")[0].startswith(f"Event {position} can't be read")


def test_a_forged_result_is_not_what_the_play_gives(gm):
    _, fact = first(gm, "m1", "match.finished")
    verdict = fact["verdict"] | {"winner": 0 if fact["verdict"]["winner"] else 1}
    change(gm, "m1", "match.finished", verdict=verdict)
    cover_tracks(gm)
    gm("rebuild")
    assert "not the one that its play gives" in found(gm, "verify")[0]


def test_a_result_needs_its_take(gm):
    change(gm, "m1", "match.finished", take=2)
    cover_tracks(gm)
    assert "ends a take that is not in the log" in found(gm, "verify --quick")[0]


def test_a_revealed_seed_must_fit_its_commitment(built):
    gm = built(scenes.booked)
    gm("match run m1")
    position = change(gm, "m1/1", "seed.revealed", seed="another")
    cover_tracks(gm)
    assert found(gm, "verify") == [f"Event {position}: this seed fits no commitment that was made."]


def test_earlier_and_undone_takes_are_replayed_too(gm):
    gm("undo")
    gm("card run c1")
    assert gm.json("verify")["replayed"] == 4
    change_a_die(gm, "m2/1")
    cover_tracks(gm)
    assert "m2/1" in found(gm, "verify")[0]
    assert "m2/1" in found(gm, "match audit m2")[0]


def test_blood_bowl_fights_are_replayed_too(tmp_path):
    (gm := Gm(tmp_path / "league.db"))("demo --game bowl")
    assert gm.json("verify")["replayed"] == len(gm.json("log --type bell.rung")) > 0
    position = change_a_die(gm, "bf1/1")
    cover_tracks(gm)
    assert found(gm, "verify")[0].startswith(f"Event {position}: die 1 of bf1/1")


def test_every_table_is_compared_and_left_as_it_was(nowhere):
    scenes.played(gm := Gm(nowhere))
    gm.sql(
        "UPDATE wrestlers SET document = replace(document, 'Ace', 'Axe')",
        "UPDATE appearances SET side = 5 WHERE id = 'm2'",
        "INSERT INTO schedule SELECT * FROM schedule WHERE id = 'm1'",
        "DROP TABLE stakes",
    )
    assert found(gm, "verify") == [
        "The table appearances differs from a rebuild, at m2.",
        "The table schedule differs from a rebuild, at m1.",
        "The table stakes is missing or has the wrong columns.",
        "The table wrestlers differs from a rebuild, at w1.",
    ]
    gm("rebuild")
    gm("verify")


def test_a_later_leagues_rules_are_reported_as_that_and_not_as_tampering(gm, monkeypatch):
    from league.games.wrestling.game import GAME, Wrestling

    monkeypatch.setattr(Wrestling, "editions", {0: GAME.editions[GAME.version]})
    monkeypatch.setattr(Wrestling, "play_round", lambda _, table: table.roll("gm", 7, "new"))
    report = gm.json("verify")
    assert report["replayed"] == 0
    assert "a later League's rules: 2 takes" in report["notes"][-1]
    audit = gm.json("match audit m1")
    assert (audit["ok"], audit["older_rules"], bool(audit["steps"])) == (True, True, True)
    change_a_die(gm)
    cover_tracks(gm)
    assert "not what its seed gives" in found(gm, "match audit m1")[0]


def test_memory_does_not_grow_with_the_play(tmp_path):
    def peak(weeks):
        (gm := Gm(tmp_path / f"{weeks}.db"))(f"demo --weeks {weeks}")
        with closing(Database.open(gm.location)) as database:
            verify(database, quick=True)  # everything lazy is loaded now
            tracemalloc.start()
            assert verify(database, quick=True).ok
            _, most = tracemalloc.get_traced_memory()
            tracemalloc.stop()
        return most

    assert peak(7) < 1.4 * peak(4)


def test_workers_find_what_one_process_finds(nowhere, monkeypatch):
    monkeypatch.setattr(replaying, "_CONTESTS_IN_A_PART", 1)
    scenes.played(gm := Gm(nowhere))
    position = change_a_die(gm, "m2/1")
    alone, shared = (json.loads(gm.tries(f"--json verify --workers {n}").out) for n in (1, 2))
    assert shared == alone
    assert shared["replayed"] == 2
    assert shared["problems"][1].startswith(f"Event {position}: die 1 of m2/1")


def test_what_is_written_meanwhile_is_no_part_of_the_check(gm, monkeypatch):
    gm("card new Later --date 2030-01-01")
    match = gm.json("card book Later 'Ace vs Bull'")["id"]
    gm(f"match start {match} --human Ace")
    before, spread = gm.json("verify"), replaying.spread

    def write_first(*work):
        gm(f"match run {match}")
        gm.tamper(f"UPDATE events SET data = '[]' WHERE position > {before['events']}")
        return spread(*work)

    monkeypatch.setattr(replaying, "spread", write_first)
    assert gm.json("verify") == before


def test_a_take_that_the_index_hides_is_replayed_all_the_same(gm, monkeypatch):
    monkeypatch.setattr(Log, "streams_in_order", lambda _: ["m1/1"])
    change_a_die(gm, "m2/1")
    cover_tracks(gm)
    assert "m2/1" in found(gm, "verify")[0]
