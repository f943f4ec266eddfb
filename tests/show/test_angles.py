"""Planned angles, and drawing a rumble's order."""

from datetime import timedelta
from hashlib import sha256

import pytest

from league import clock
from league.principals import Role


def _rulings(gm, match="m2"):
    return [s for s in gm.json(f"match audit {match}")["steps"] if s["action"].startswith("Ruling")]


@pytest.mark.parametrize(
    ("what", "outcome"),
    [
        ("run-in Crow against Ace", "Crow runs in against Ace for 3 turns."),
        ("manager Crow against Ace", "Crow gets at Ace from ringside. Ace is stunned for 1 turn."),
        ("referee down", "The referee is down."),
    ],
)
def test_an_angle_writes_nothing_until_it_is_a_ruling_in_its_round(night, what, outcome):
    before = night.events()
    night(f"angle new m2 {what} --at 2 --reason 'Old scores'")
    assert night.events() == before
    night("card run Night --seed a")
    ((ruling,), audit) = _rulings(night), night.json("match audit m2")
    assert (ruling["round"], ruling["outcome"]) == (2, outcome)
    assert ruling["rules"][0] == {"text": "Old scores", "origin": "GM"}
    assert audit["ok"]
    assert [(c["actor"], c["reason"]) for c in audit["corrections"]] == [("the GM", "Old scores")]
    assert [(a["status"], a["round"]) for a in night.json("angle list c1")] == [("happened", 2)]
    assert _rulings(night, "m1") == []
    assert "Crow" in night("match show m2") or what == "referee down"
    night("verify")


@pytest.mark.parametrize("moment", ["cover", "near-fall"])
def test_an_angle_comes_before_the_next_die_after_its_moment(night, moment):
    def marks(outcomes):
        words = {"cover": " covers ", "near-fall": "That is count 2 of 3"}[moment]
        return [n for n, text in enumerate(outcomes) if words in text]

    night("match edit m2 --type iron-man")
    night(f"angle new m2 referee down --at {moment}")
    night("match run m2 --seed a")
    steps = night.json("match audit m2")["steps"]
    outcomes = [step["outcome"] for step in steps]
    mark, bump = marks(outcomes)[0], outcomes.index("The referee is down.")
    assert mark < bump
    assert not any(step["rolls"] for step in steps[mark + 1 : bump])
    assert outcomes.count("The referee is down.") == 1


@pytest.mark.parametrize("kind", ["singles", "submission-only"])
def test_no_pin_or_submission_comes_without_a_near_fall_first(night, kind):
    for number in range(3, 7):
        night(f"card book c1 'Ace vs Bull' --type {kind} --force")
        night(f"angle new m{number} referee down --at near-fall")
    night("card run c1 --seed a")
    assert [angle["status"] for angle in night.json("angle list c1")] == ["happened"] * 4


def test_the_gm_is_told_of_an_angle_that_went_unused_and_a_player_is_not(night, caller):
    for match, at in (("m1", 1), ("m1", 900), ("m2", 900)):
        night(f"angle new {match} referee down --at {at}")
    notices = caller(night, role=Role.GM)("match.run", match="m1").notices
    assert notices == ("m1 ended before the time came for angle i2, so it went unused.",)
    night("match start m2 --human Ace --ask key-moments --seed a")
    sam = caller(night, owns=["w1"])
    while night.json("match show m2")["result"] is None:
        assert "angle" not in repr(sam("match.answer", match="m2", answers=["auto"]).notices)


@pytest.mark.parametrize(
    ("kind", "seed", "action"), [("cage", "a", "Climb"), ("battle-royal", "b", "Throw")]
)
def test_a_climb_or_a_failed_throw_is_a_near_fall(night, kind, seed, action):
    night(f"card book c1 'Ace vs Bull vs Crow vs Duke' --type {kind} --force")
    night("angle new m3 referee down --at near-fall")
    night("match run m3 --seed", seed)  # not every match has one
    steps = [
        step for step in night.json("match audit m3")["steps"] if step["action"] != "Initiative"
    ]
    actions = [step["action"] for step in steps]
    assert actions[actions.index("Ruling: referee") - 1].startswith(action)


def test_an_angle_happens_once_in_live_play_and_no_reply_tells_of_it_sooner(night, caller):
    night("angle new m2 run-in Crow against Ace --at 3 --reason Zebra")
    night("match start m2 --human Ace")
    sam = caller(night, owns=["w1"])
    for name, given in (("angle.list", {"card": "c1"}), ("inbox.withdraw", {"id": "i1"})):
        assert sam.refused(name, **given).code == "forbidden"
    while not _rulings(night):
        assert "Zebra" not in night("--json log")
        reply = sam("match.answer", match="m2", answers=["auto"])
        assert "Crow" not in repr(reply) or _rulings(night)
    night("match run m2")
    assert [ruling["round"] for ruling in _rulings(night)] == [3]


@pytest.fixture
def server(night, monkeypatch):
    """A process that stays up, and so resumes each round from a checkpoint."""
    monkeypatch.setattr("league.games.engine.take._EVENTS_BETWEEN_CHECKPOINTS", 0)
    return night


@pytest.mark.parametrize(
    ("at", "way"),
    [
        ("cover", "player"),
        *(("2", way) for way in ("player", "gm", "clock", "orders", "run", "undo", "refusal")),
    ],
)
def test_an_angle_happens_once_however_the_match_moves_on(server, caller, set_clock, at, way):
    server("match edit m2 --type iron-man --time-limit 40")
    server(f"angle new m2 referee down --at {at}")
    server("match start m2 --human Ace --seed a --clock 1h")
    sam = caller(server, role=Role.GM if way == "gm" else Role.PLAYER, owns=["w1"])

    def answer(word="auto"):
        return sam("match.answer", match="m2", answers=[word])

    while not _rulings(server):
        answer()
    (made,) = _rulings(server)
    if way == "undo":
        server("undo", answer().operation)
    while way != "undo" and server.json("match next m2")["round"] < made["round"] + 2:
        answer()
    if way == "refusal":
        sam.refused("match.answer", match="m2", answers=["auto", "nonsense"])
    for _ in range(3):
        if way == "clock":
            set_clock(clock.now() + timedelta(hours=2))
            server("tick")
        elif way not in ("orders", "run"):
            answer()
    if way == "orders":
        sam("match.ask", match="m2", name="Ace", when="never")
    elif way != "clock":
        server("match run m2")
    assert server.json("match show m2")["result"]
    assert [ruling["round"] for ruling in _rulings(server)] == [made["round"]]


def test_a_rewind_repeats_an_angle_only_if_it_goes_back_past_it(night):
    night("angle new m2 referee down --at 2")
    night("match run m2 --seed a")
    for to_round in (3, 1):
        night(f"match rewind m2 --to-round {to_round} --reason Again")
        night("match run m2 --seed b")
        assert [ruling["round"] for ruling in _rulings(night)] == [2]
    night("angle drop i1")
    night("match rewind m2 --to-round 1 --reason Again")
    night("match run m2 --seed b")
    assert _rulings(night) == []


def test_an_angle_waits_for_its_victim_to_come_in(night):
    night("wrestler new Boss")
    night("card book c1 'Ace vs Bull vs Crow' --type rumble --force")
    night("angle new m3 manager Boss against Crow --at 1")
    night("match run m3 --seed a")
    actions = [step["action"] for step in night.json("match audit m3")["steps"]]
    assert actions.index("Ruling: manager") == actions.index("Entry") + 1


def test_the_gm_is_told_of_an_angle_that_a_new_booking_rules_out(night):
    night("angle new m2 run-in Crow against Ace --at 1")
    night("match substitute m2 Ace Duke --force")
    assert "It can't happen now. Ace is not in this match." in night("angle list c1")
    night("match run m2")
    assert [angle["status"] for angle in night.json("angle list c1")] == ["missed"]


@pytest.mark.parametrize(
    ("before", "angle", "cause"),
    [
        ("status", "run-in Bull against Ace --at 1", "Bull is in this match already"),
        ("status", "run-in Crow against Duke --at 1", "Duke is not in this match"),
        ("wrestler new Boss", "run-in Boss against Ace --at 1", "no character sheet"),
        ("status", "referee down --at dawn", "near-fall"),
        ("status", "referee down --at -3", "not a time"),
        ("match run m2", "referee down --at 1", "before the bell"),
        ("match edit m2 --rules pccs", "referee down --at 1", "not a ruling in a PCCS bout"),
        ("match edit m2 --rules pccs", "strikes on --at cover", "number of a phase"),
    ],
)
def test_an_angle_that_cannot_happen_is_refused(night, before, angle, cause):
    night(before)
    assert cause in night.refused(f"angle new m2 {angle}")
    assert night.json("angle list c1") == []


def test_a_pccs_ruling_can_be_planned_for_a_phase(night):
    night("match edit m2 --rules pccs")
    night("angle new m2 finish dq Bull --at 1")
    assert night.json("match run m2")["result"]["winners"] == ["Bull"]


def test_the_dice_draw_a_rumbles_order_once_by_the_published_method(night):
    left = ["Ace", "Bull", "Crow", "Duke"]
    night("card book c1 --type rumble --force", " vs ".join(left))
    digests = (int(sha256(f"moose:die:{n}:0".encode()).hexdigest(), 16) for n in (1, 2, 3, 4))
    order = [[left.pop(digest % len(left))] for digest in digests]
    assert order != sorted(order)
    assert night.json("match draw-order m3 --seed moose")["sides"] == order
    assert "the dice drew the order of entry" in night("match edit m3 --shot World")
    assert "has been drawn" in night.refused("match draw-order m3")
    assert "no order of entry" in night.refused("match draw-order m2")
