"""Deadlines, promos, their scores, and who may read them."""

from datetime import timedelta

import pytest

from league.principals import Role
from tests.show.conftest import DEADLINE, DUE
from tests.support.gm import Gm

SECRET = "The **zebra** walks at dawn."


def send(gm, name="Ace", text=SECRET):
    return gm.json(f"promo submit {name} --card Night --text", text)["id"]


@pytest.mark.parametrize(
    ("typed", "at", "zone"),
    [
        (DEADLINE, "2027-01-07T20:00:00-05:00", "America/New_York"),
        ("7 July 2027 at 8pm new york", "2027-07-07T20:00:00-04:00", "America/New_York"),
        ("2027-07-07 12:30am europe/london", "2027-07-07T00:30:00+01:00", "Europe/London"),
        ("2027-01-07T20:00:00Z", "2027-01-07T20:00:00Z", "UTC"),
        ("2027-01-07T20:00+05:30", "2027-01-07T20:00:00+05:30", "UTC+05:30"),
        ("2027-01-07 20:00 UTC-8", "2027-01-07T20:00:00-08:00", "UTC-08:00"),
    ],
)
def test_a_deadline_keeps_its_time_zone(night, typed, at, zone):
    assert night.json("card edit Night --deadline", typed)["deadline"] == {"at": at, "zone": zone}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2027-01-07", "no time of day"),
        ("2027-01-07 20:00", "no time zone"),
        ("2027-01-07 20:00 EST", "America/New_York"),
        ("2027-01-07 20:00 Europe/Londn", "did you mean Europe/London"),
        ("2027-01-07 25:00 UTC", "no such time"),
        ("2027-03-28 01:30 Europe/London", "The clocks change"),
        ("2027-10-31 01:30 Europe/London", "The clocks change"),
    ],
)
def test_a_deadline_is_never_guessed(night, typed, cause):
    assert cause in night.refused("card new Other --date 2027-02-01 --deadline", typed)


def test_a_promo_is_taken_until_the_deadline_and_not_from_then_on(night, set_clock, caller):
    set_clock(DUE - timedelta(seconds=1))
    first = send(night)
    assert send(night, text="Second thoughts.") == first
    set_clock(DUE)
    assert f"the deadline for Night was {DEADLINE}" in night.refused(
        "promo submit Bull --card Night --text Late"
    )
    assert "too late" in night.refused("inbox withdraw", first)
    late = caller(night, owns=["w1"]).refused("promo.submit", name="Ace", card="c1", text="x")
    assert (late.code, late.hint) == ("wrong_state", "ask the GM.")
    assert [promo["text"] for promo in night.json("promo list Night")] == ["Second thoughts."]


def test_players_read_each_others_promos_only_from_the_deadline(night, set_clock, caller, tmp_path):
    sam, jo = caller(night, owns=["w1"]), caller(night, "Jo", owns=["w2"])
    promo = sam("promo.submit", name="Ace", card="Night", text=SECRET).report.id
    assert jo.refused("promo.submit", name="Ace", card="Night", text="x").code == "forbidden"
    night("promo score", promo, 9)
    assert "secret until" in night.refused("promo air", promo)
    assert "secret until" in night.refused("inbox accept", promo)
    night("export", tmp_path / "out.jsonl")
    assert "zebra" not in (tmp_path / "out.jsonl").read_text()
    assert [one.text for one in sam("promo.list", card="Night").report] == [SECRET]
    assert "zebra" not in repr(jo("promo.list", card="Night"))
    assert "zebra" not in repr(jo("promo.list", card="Night", as_of="2027-02-01"))
    set_clock(DUE)
    assert [one.text for one in jo("promo.list", card="Night").report] == [SECRET]
    assert caller(night, role=Role.VISITOR).refused("promo.list", card="c1").code == "forbidden"


def test_with_no_deadline_the_first_bell_ends_the_wait(night, caller):
    night("card edit Night --deadline none")
    send(night)
    jo = caller(night, "Jo", owns=["w2"])
    assert jo("promo.list", card="Night").report == []
    night("match record m1 'Crow def. Duke'")
    assert len(jo("promo.list", card="Night").report) == 1
    assert "too late" in night.refused("promo submit Bull --card Night --text Late")


def test_status_says_who_has_sent_nothing_and_what_is_left_to_score(night, set_clock):
    assert "yet from Ace (Sam), Bull (Jo)" in night("status")
    promo = send(night)
    assert "yet from Bull (Jo):" in night("status")
    assert night.json("inbox list") == []
    set_clock(DUE)
    assert "Night has 1 promo to score" in night("status")
    night("promo score", promo, 0)
    assert "to score" not in night("status")


@pytest.mark.parametrize("points", [-1, 11])
def test_a_score_out_of_range_is_refused(night, points):
    assert "from 0 to 10" in night.refused("promo score", send(night), points)


def test_a_scored_promo_is_final_unless_the_gm_declines_it(night):
    night("promo score", promo := send(night), 5)
    assert "has been scored" in night.refused("promo submit Ace --card Night --text Better")
    night("inbox decline --reason 'Too rude'", promo)
    send(night, text="Better")
    assert [(p["text"], p["score"]) for p in night.json("promo list Night")] == [("Better", None)]


def test_an_aired_promo_leads_into_its_match_until_it_is_undone_or_declined(night, caller):
    promo = send(night)
    night("card edit Night --deadline now")
    night("promo air", promo)
    assert night.json("card show Night")["running_order"] == ["m1", "s1", "m2"]
    assert "The [b]zebra[/b] walks" in night("card show Night --format bbcode")
    assert "on the card already" in night.refused("promo air", promo)
    night("undo")
    night("promo air --after start", promo)
    assert night.json("card show Night")["running_order"] == ["s2", "m1", "m2"]
    night("inbox decline --reason 'Too rude'", promo)
    assert "zebra" not in night("--json card show Night")
    assert caller(night, "Jo", owns=["w2"])("promo.list", card="Night").report == []


@pytest.mark.parametrize(("ace", "bull", "paid"), [(3, 5, True), (9, 7, True), (9, 6, False)])
def test_a_good_promo_or_the_best_one_merits_xp(night, ace, bull, paid):
    night("promo score", send(night), ace)
    night("promo score", send(night, "Bull"), bull)
    night("match record m2 'Ace def. Bull'")
    due = {one["name"]: one for one in night.json("xp suggest Night --accept")}
    assert ("Bull" in due) == paid
    assert due["Ace"]["points"] == 1  # the book's 1 for two matches leaves no room for another
    assert not paid or f"({bull} of 10)" in due["Bull"]["reason"]


def test_a_score_and_its_edge_are_secret_until_the_deadline(night, set_clock, caller):
    night("rules set promo_edge on")
    before, jo = night.events(), caller(night, "Jo", owns=["w2"])
    night("promo score", promo := send(night), 3)
    night("promo score", promo, 8)
    assert night.events() == before
    assert night.json("promo list Night")[0]["score"] == 8
    assert jo("match.show", match="m2").report.edges == ()
    set_clock(DUE)
    assert [one.score for one in jo("promo.list", card="Night").report] == [8]
    assert [edge.endurance for edge in jo("match.show", match="m2").report.edges] == [4]


def test_undoing_a_refusal_brings_back_a_scored_promo(night, set_clock):
    promo = send(night)
    set_clock(DUE)
    night("promo score", promo, 5)
    night("promo decline --reason Rude", promo)
    night("undo")
    assert [(p["score"], p["answer"]) for p in night.json("promo list Night")] == [(5, None)]


def test_a_card_file_gives_a_deadline_and_a_title_shot(night, tmp_path):
    text = 'name = "Two"\ndate = 2027-01-15\ndeadline = {}\n'
    text += '[[match]]\nsides = "Ace vs Bull"\nshot = "World"'
    (file := tmp_path / "card.toml").write_text(text.format("2027-01-14T20:00:00"))
    assert "no time zone" in night.refused("card import", file)
    file.write_text(text.format("2027-01-14T20:00:00+01:00"))
    night("card import", file)
    card = night.json("card show Two")
    assert (card["deadline"]["zone"], card["matches"][0]["shot"]) == ("UTC+01:00", "World")
    night("card edit Two --deadline now")
    night("card import", file)
    assert night.json("card show Two")["deadline"]["zone"] == "UTC"


def test_a_restored_league_lists_the_promos_that_were_on_the_card(night, tmp_path):
    night("promo score", promo := send(night), 8)
    send(night, "Bull")
    night("card edit Night --deadline now")
    night("promo air", promo)
    night("export", tmp_path / "out.jsonl")
    (restored := Gm(tmp_path / "new.db"))("restore", tmp_path / "out.jsonl")
    kept = [(p["id"], p["text"], p["score"]) for p in restored.json("promo list Night")]
    assert kept == [("s1", SECRET, 8)]
    restored("promo decline s1 --reason Rude")
    assert "zebra" not in restored("--json card show Night")


def test_the_demo_has_characters_scored_promos_and_a_feud(demo):
    assert all(
        w["character"]["alignment"] and w["character"]["bio"] for w in demo.json("wrestler list")
    )
    assert [promo["score"] for promo in demo.json("promo list c1")] == [8, 6]
    assert len(demo.json("feud show 'Bad Medicine'")["matches"]) == 2


def test_promos_are_kept_on_either_database(either):
    either.enter("Ace")
    either("card new Night --date 2027-01-08 --deadline", DEADLINE)
    either("promo score", send(either), 4)
    assert [(p["text"], p["score"]) for p in either.json("promo list Night")] == [(SECRET, 4)]


@pytest.mark.parametrize("past", ["--as-of 2999-01-01", "--at-event {now}"])
def test_a_past_report_says_that_what_is_beside_the_log_is_todays(night, past):
    past = past.format(now=night.json("status")["events"])
    promo = send(night)
    reports = ["promo list Night", "angle list Night", "inbox list", f"inbox show {promo}"]
    for report in [*reports, "player list"]:
        assert "have no past" in night.tries(f"{report} {past}").err
        assert "have no past" not in night.tries(report).err
    assert "have no past" not in night.tries(f"dispute list {past}").err
