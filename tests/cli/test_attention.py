import subprocess
import sys
from datetime import UTC, datetime

import pytest

from league import clock


def attention(gm, flags=""):
    return "\n".join(gm.json(f"status {flags}")["attention"])


def test_a_belt_is_overdue_after_thirty_days_until_a_defense_is_booked(gm):
    gm.result("2027-01-01", "Ace vs Bull", "Ace def. Bull", "--title World")
    assert "overdue" not in attention(gm, "--as-of 2027-01-31")
    gm.result("2027-02-01", "Crow vs Duke", "Crow def. Duke")
    assert "World is overdue for a defense: it was last at stake 31 days ago" in attention(gm)
    gm("card new Gala --date 2027-02-08")
    gm("card book Gala 'Ace vs Crow' --title World")
    assert "overdue" not in attention(gm)


def test_a_return_is_mentioned_from_the_week_before_until_the_next_card_is_played(gm):
    gm.result("2027-01-01", "Ace vs Bull", "Ace def. Bull")
    gm("wrestler injure Crow --until 2027-01-12")
    assert "Crow" not in attention(gm)
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull")
    assert "Crow is back from injury on 2027-01-12" in attention(gm)
    gm.result("2027-01-15", "Ace vs Bull", "Ace def. Bull")
    assert "Crow" not in attention(gm)


def test_xp_is_asked_for_until_some_is_given(gm):
    gm.result("2027-01-01", "Ace vs Bull", "Ace def. Bull")
    assert "No XP has been given" in attention(gm)
    assert "league xp suggest c1" in " ".join(gm("status").split())
    gm("xp award Bull 1 --reason grit --card c1")
    assert "XP" not in attention(gm)


def test_the_running_season_is_shown(gm):
    gm("season start Spring --date 2027-01-01")
    assert "Season: Spring, since 2027-01-01" in gm("status")
    gm("season end")
    assert gm.json("status")["season"] is None


def test_status_imports_neither_the_other_games_nor_the_ratings(demo):
    script = (
        "import sys; from league_cli.main import run;"
        "assert run(['--db', sys.argv[1], 'status']) == 0; print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, demo.location]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "league.reports.attention" in loaded
    assert not {"openskill", "league.games.pccs", "league.bowl.rules"}.intersection(loaded)


def test_a_league_that_only_plays_blood_bowl_is_not_asked_for_a_roster(empty):
    empty("bowl team new Rats --race skaven")
    assert attention(empty) == ""
    empty("undo")
    assert "The roster is empty" in attention(empty)


def test_the_cards_after_an_earlier_day_are_not_said_to_be_missing(gm):
    gm("tournament new Cup --type knockout Ace Bull Crow Duke")
    assert attention(gm).count("coming") == 2
    gm("tournament book Cup --from 2027-01-08")
    gm("card run next")
    assert "coming" not in attention(gm, "--as-of 2027-01-10")


@pytest.mark.parametrize("words", ["status", "xp award w1 1 --reason Test"])
def test_an_everyday_command_imports_no_server_or_bot(demo, words):
    script = (
        "import sys; from league_cli.main import run;"
        "assert run(['--db', *sys.argv[1:]]) == 0; print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, demo.location, *words.split()]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "league.app.executing" in loaded
    heavy = {"league.web", "fastapi", "uvicorn", "jinja2", "discord", "PIL", "multiprocessing"}
    assert not heavy.intersection(loaded)


def test_a_match_in_progress_names_who_is_waited_for_and_until_when(gm, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: datetime(2027, 1, 8, 20, tzinfo=UTC))
    gm("wrestler edit Ace --player Sam")
    gm("card new Gala --date 2027-01-08")
    gm("card book Gala 'Ace vs Bull'")
    gm("card book Gala 'Crow vs Duke'")
    gm("match start m1 --human Ace --seed 2 --clock 3h")
    gm("match start m2 --human Crow --seed 2")
    told = attention(gm)
    assert "waits for Sam (Ace). 3 hours left, until 2027-01-08 23:00:00 UTC." in told
    assert "waits for the GM (Crow). It has no clock." in told
    gm("match clock m1 --pause")
    assert "waits for Sam (Ace). The clock is paused" in attention(gm)


def test_a_half_played_card_is_told_once(gm):
    gm("card new Gala --date 2027-01-08")
    gm("card book Gala 'Ace vs Bull'")
    gm("card book Gala 'Crow vs Duke'")
    gm("match record m1 'Ace def. Bull'")
    told = [line for line in gm("status").splitlines() if "(c1)" in line]
    assert told == ["Card under way: Gala (c1), 2027-01-08, 2 matches"]
    report = gm.json("status")
    assert (report["last_card"]["id"], report["next_card"]["id"]) == ("c1", "c1")
