import hashlib
import json
import re
import subprocess
import sys

import pytest

from league.actions.play import sealing
from tests.disputes import scenes
from tests.disputes.scenes import change, cover_tracks, dice, found, secrets
from tests.support.gm import Gm
from tests.support.requirements import ROOT


def _sealed(gm):
    scenes.booked(gm)
    gm("card commit c1")
    gm("card word c1 'purple: moose' --by Dana")
    gm("card word c1 Ñandú --by Eli")


@pytest.fixture
def gm(built):
    return built(_sealed)


def sha(text):
    return hashlib.sha256(text.encode()).hexdigest()


def due(card_seed, match):
    return sha(f"{card_seed}:purple: moose\nÑandú:{match}")


def seeds(gm, match):
    takes = gm.json(f"match audit {match}")["takes"]
    return [seed["seed"] for take in takes for seed in take["seeds"]]


def independent_check(export):
    page = (ROOT / "docs" / "dice.md").read_text(encoding="utf-8")
    (snippet,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert len(snippet.splitlines()) <= 10
    command = [sys.executable, "-I", "-S", "-c", snippet, export, "c1"]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_manuals_ten_lines_recompute_every_die(nowhere, tmp_path):
    _sealed(gm := Gm(nowhere))
    gm("card run c1")
    gm("verify")
    gm("export", export := tmp_path / "league.jsonl")
    rolled = len(gm.json("log --type die.rolled"))
    printed = independent_check(export).stdout
    assert printed.startswith(f"{rolled} dice, 0 wrong")
    assert gm.json("card seal c1")["commitment"] in printed
    text = export.read_text(encoding="utf-8")
    export.write_text(text.replace('"face":1,', '"face":2,', 1), encoding="utf-8")
    assert independent_check(export).stdout.startswith(f"{rolled} dice, 1 wrong")


@pytest.mark.parametrize(
    "ways",
    [
        ["card run c1"],
        ["match run m2", "match run m1"],
        ["match start m1 --human Ace", "card run c1", "match run m1"],
        ["match run m1", "match record m2 'Crow def. Duke'"],
        ["match run m1", "match unbook m2"],
        ["match record m1 'Ace def. Bull'", "match rewind m1 --reason roll", "match run m1",
         "match run m2"],
    ],
)  # fmt: skip
def test_however_it_is_played_a_card_draws_from_its_seal_and_reveals_it_at_the_end(gm, ways):
    seed, salt = secrets(gm)
    for command in ways:
        assert gm.json("card seal c1")["seed"] is None
        gm(command)
    seal = gm.json("card seal c1")
    assert (seal["seed"], seal["commitment"], seal["warnings"]) == (seed, sha(f"{salt}:{seed}"), [])
    assert seeds(gm, "m1") == [due(seed, "m1")]
    assert f"Seed secret, now revealed: {due(seed, 'm1')}" in " ".join(gm("match audit m1").split())
    assert secrets(gm) == []
    gm("verify")


def test_no_secret_is_in_anything_that_can_be_read(gm, tmp_path):
    said = [gm.tries("match start m1 --human Ace")]
    gm("export", export := tmp_path / "league.jsonl")
    for command in (
        "log --limit 9999", "history", "card seal c1", "card show c1", "match audit m1", "status",
        "match show m1", "match next m1", "verify", "match run m1 --dry-run",
        "card run c1 --dry-run", "match rewind m1 --reason x --dry-run", "undo --dry-run",
    ):  # fmt: skip
        said += [gm.tries(command), gm.tries(f"--json {command}")]
    assert {ran.code for ran in said} == {0}
    everything = export.read_text(encoding="utf-8") + "".join(ran.out + ran.err for ran in said)
    assert len(hidden := secrets(gm)) == 4
    assert not [secret for secret in hidden if secret in everything]


def test_a_dry_run_neither_reveals_nor_rolls_the_seed(gm, monkeypatch):
    from league.games.engine import recorder

    seed, _ = secrets(gm)
    used, roll = set(), recorder.seeded_face
    monkeypatch.setattr(recorder, "seeded_face", lambda s, *die: used.add(s) or roll(s, *die))
    for command in ("card reveal c1", "card run c1", "match start m1 --human Ace"):
        ran = gm.tries(f"{command} --dry-run")
        assert ran.code == 0
        assert seed not in ran.out + ran.err
    assert used
    assert used.isdisjoint({due(seed, "m1"), due(seed, "m2")})
    gm("match start m1 --human Ace")
    assert due(seed, "m1") in used
    used.clear()
    gm("match run m1 --dry-run")
    assert used
    assert due(seed, "m1") not in used


def test_nobody_may_choose_a_sealed_cards_seed(gm):
    for command in ("card run c1", "match run m1", "match start m1"):
        assert "is sealed" in gm.refused(f"{command} --seed lucky")
    gm("match start m1 --human Ace")
    assert "is sealed" in gm.refused("match run m1 --seed lucky")


def test_undoing_a_run_gives_the_same_dice_and_leaves_the_words_closed(gm):
    gm("card run c1")
    gm("undo")
    assert gm.json("card seal c1")["seed"]
    assert "no more words" in gm.refused("card word c1 another")
    assert "too late" in gm.refused("card commit c1")
    assert "is closed" in gm.refused("undo")
    gm("card run c1")
    assert dice(gm, "m1", 2) == dice(gm, "m1", 1)
    assert [take["status"] for take in gm.json("match audit m1")["takes"]] == ["undone", "finished"]
    gm("verify")


def test_people_never_play_on_dice_that_could_be_known(gm):
    seed, _ = secrets(gm)
    assert gm.json("card reveal c1")["seed"] == seed
    assert "could be known" in gm.tries("match start m1 --human Ace").err
    assert due(seed, "m1") not in secrets(gm)
    gm("match run m1")
    gm("match run m2")
    assert seeds(gm, "m2")[0] == due(seed, "m2")
    gm("verify")


def test_a_seal_has_its_order(built):
    gm = built(scenes.booked)
    assert "isn't sealed" in gm.refused("card word c1 early")
    assert "isn't sealed" in gm.refused("card reveal c1")
    gm("card commit c1")
    assert "already sealed" in gm.refused("card commit c1")
    assert "empty" in gm.refused("card word c1 ' '")
    assert "No player added a word" in gm.tries("match start m1 --human Ace").err
    assert "has begun" in gm.refused("card word c1 late")
    assert "next dice of m1" in gm.refused("card reveal c1")


def test_what_could_steer_the_dice_is_shown(gm):
    before, commitment = gm.events(), gm.json("card seal c1")["commitment"]
    sealed_in = next(op for op in gm.json("history") if op["summary"] == "Sealed Night")
    assert "Dana's" in gm.refused("undo", sealed_in["operation"])
    for _ in range(3):
        gm("undo")
    gm("card commit c1")
    gm("card word c1 again --by Dana")
    gm("card book c1 'Ace vs Crow' --force")
    gm("card run c1")
    assert gm.json("match audit m1")["seal"]["warnings"] == [
        f"An earlier commitment was withdrawn: {commitment}",
        'Dana\'s word "purple: moose" was withdrawn.',
        'Eli\'s word "Ñandú" was withdrawn.',
        "m3 was booked or changed after the first word was in.",
    ]
    assert gm.json(f"card seal c1 --at-event {before}")["commitment"] == commitment
    gm("verify")


def test_a_match_on_another_seed_is_caught(gm, monkeypatch):
    with monkeypatch.context() as crooked:
        crooked.setattr(sealing, "draw", lambda *_: "a seed that the GM liked")
        gm("match run m1")
    gm("match run m2")
    for command in ("verify", "match audit m1"):
        assert "not the seed that the seal of c1 gives" in found(gm, command)[0]
    gm("match audit m2")


@pytest.mark.parametrize(
    ("kind", "fields", "finding"),
    [
        ("seal.revealed", {"salt": "other"}, "not the seed that c1 was sealed with"),
        ("seal.closed", {"words": ["mine"]}, "closed on other words"),
    ],
)
def test_a_forged_seal_is_caught(gm, kind, fields, finding):
    gm("card run c1")
    change(gm, "c1", kind, **fields)
    cover_tracks(gm)
    for command in ("verify --quick", "match audit m1"):
        assert finding in found(gm, command)[0]


def test_a_card_restored_without_its_secret_is_sealed_again_in_the_open(gm, tmp_path):
    gm("export", export := tmp_path / "league.jsonl")
    (restored := Gm(tmp_path / "restored.db"))("restore", export)
    assert "isn't in this copy" in restored.refused("card reveal c1")
    assert "seal it again" in restored.refused("card word c1 more")
    assert "can't be used" in restored.tries("card run c1 --dry-run").err
    seal = json.loads(restored("--json card commit c1"))
    assert (seal["words"], len(seal["warnings"])) == ([], 3)
    restored("card run c1")
    restored("verify")
