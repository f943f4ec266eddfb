"""Leagues and sleights of hand that the tests of disputes share."""

import hashlib
import json

COLUMNS = ("position", "operation", "stream", "version", "type", "schema", "fact", "data")


def booked(gm):
    """m1 (Ace against Bull) and m2 (Crow against Duke) wait on card c1."""
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke")
    gm("title new World")
    gm("card new Night --date 2027-01-08")
    gm("card book c1 'Ace vs Bull'")
    gm("card book c1 'Crow vs Duke'")


def played(gm):
    booked(gm)
    gm("card run c1 --seed night")


def found(gm, command):
    """The problems of a `verify` or an audit that must exit with 3."""
    ran = gm.tries(f"--json {command}")
    assert ran.code == 3, ran
    report = json.loads(ran.out)
    assert report["ok"] is False
    return report["problems"]


def first(gm, stream, kind):
    """The position and data of a stream's first event of a type."""
    position, data = gm.sql(
        f"SELECT position, data FROM events WHERE stream = '{stream}' AND type = '{kind}' "
        "ORDER BY position"
    )[0]
    return position, json.loads(data)


def canonical(data):
    return json.dumps(data, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def change(gm, stream, kind, **fields):
    position, data = first(gm, stream, kind)
    text = canonical(data | fields).replace(":", r"\:").replace("'", "''")
    gm.tamper(f"UPDATE events SET data = '{text}' WHERE position = {position}")
    return position


def change_a_die(gm, stream="m1/1"):
    _, die = first(gm, stream, "die.rolled")
    return change(gm, stream, "die.rolled", face=die["face"] % die["sides"] + 1)


def hashes(rows):
    """The chain, as docs/log.md gives it."""
    digest = bytes(32)
    for row in rows:
        digest = hashlib.sha256(digest + "\n".join(map(str, row)).encode()).digest()
        yield digest.hex()


def cover_tracks(gm):
    """Work every hash out again, as a forger with a SQLite file could."""
    rows = gm.sql(f"SELECT {', '.join(COLUMNS)} FROM events ORDER BY position")
    gm.sql(
        *(
            f"UPDATE events SET hash = x'{digest}' WHERE position = {row[0]}"
            for row, digest in zip(rows, hashes(rows), strict=True)
        )
    )


def dice(gm, match, take=None):
    steps = gm.json(f"match audit {match} {f'--take {take}' if take else ''}")["steps"]
    return sorted((r["n"], r["sides"], r["face"]) for step in steps for r in step["rolls"])


def secrets(gm):
    return [text for row in gm.sql("SELECT secret, salt FROM secrets") for text in row]


def answer(gm, match, times, face=2):
    """Type one face for every die, and take the default for every choice."""
    for _ in range(times):
        waiting = gm.json(f"match next {match}")
        gm(f"match answer {match}", face if waiting["kind"] == "roll" else waiting["default"])
