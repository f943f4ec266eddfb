import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from league.games.engine.simulations import Estimate, Simulation
from league.games.wrestling.advancement import Advance, Purchase
from league.reports.simulations import worth as reports

QUICK = "--seed 1 --workers 1 --matches"


@pytest.mark.parametrize("rules", ["wrestling", "pccs"])
@pytest.mark.parametrize("sides", ["Ace Bull", "Bull Ace"])
def test_equal_sheets_win_half_each_whichever_is_named_first(gm, sides, rules):
    wins = gm.json(f"odds {sides} --rules {rules} --workers 1 --matches 1000 --seed", sides)["wins"]
    decided = wins["Ace"] + wins["Bull"]
    assert decided > 500
    assert wins["Ace"] == pytest.approx(decided / 2, abs=3.3 * decided**0.5 / 2)


def test_a_seed_gives_one_answer_on_any_number_of_cores(gm):
    one, three = (gm.json(f"odds Ace Bull --seed 7 --matches 250 --workers {n}") for n in (1, 3))
    assert one == three
    assert sum(one["wins"].values()) + one["draws"] == sum(one["finishes"].values()) == 250


def test_the_seed_that_was_drawn_is_told_and_repeats(gm):
    first, second = (gm.json("odds Ace Bull --matches 20") for _ in range(2))
    assert first["seed"] != second["seed"]
    assert gm.json("odds Ace Bull --matches 20 --seed", first["seed"]) == first


def test_set_is_compared_with_the_leagues_rules_and_nothing_is_written(either):
    either.enter("Ace", "Bull")
    events = either.events()
    odds = either.json(f"odds Ace Bull {QUICK} 40 --set time_limit=1")
    assert odds["current"] == either.json(f"odds Ace Bull {QUICK} 40")
    assert odds["finishes"]["time_limit"] == odds["draws"] > 35 > odds["current"]["draws"]
    assert odds["median_rounds"] == 60 // 15
    assert odds["changes"]["Ace"]["value"] < 0
    assert either.events() == events


def test_the_league_is_free_while_the_matches_are_played(gm, monkeypatch):
    play, locked = Simulation.play, []

    def play_and_take_the_file(trial):
        with closing(sqlite3.connect(gm.location, timeout=0)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            locked.append(connection.execute("BEGIN EXCLUSIVE"))
        return play(trial)

    monkeypatch.setattr(Simulation, "play", play_and_take_the_file)
    gm(f"odds Ace Bull {QUICK} 1")
    assert len(locked) == 1


def test_sides_may_be_teams_or_many_and_of_any_type(gm):
    gm("team new Birds Crow Duke")
    tag = gm.json(f"odds 'Ace & Bull' birds {QUICK} 5")
    assert (list(tag["wins"]), tag["type"]) == (["Ace & Bull", "Birds"], "tag")
    ladder = gm.json(f"odds Ace Bull Crow --type ladder {QUICK} 5")
    assert (len(ladder["wins"]), "stipulation" in ladder["finishes"]) == (3, True)


def test_as_of_uses_the_sheets_of_that_day(gm):
    before = gm.json(f"odds Ace Bull {QUICK} 60")
    gm("wrestler edit Ace --technique 10 --charisma 2 --date 2027-02-01")
    assert gm.json(f"odds Ace Bull {QUICK} 60 --as-of 2027-01-01") == before
    assert gm.json(f"odds Ace Bull {QUICK} 60")["wins"]["Ace"] > 45


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("odds Ace Ace", "twice"),
        ("odds Ace", "only one side"),
        ("odds Ace Bul", "did you mean Bull"),
        ("odds Ace Bull --set pin_counts", "KEY=VALUE"),
        ("odds Ace Bull --set pin_counts=0", "1 to 10"),
        ("odds Ace Bull --rules pccs --set pin_counts=2", "not a house rule of"),
        ("odds Ace Ghost", "no character sheet"),
        ("xp advise Ghost", "no sheet"),
    ],
)
def test_refusals(gm, command, cause):
    gm("wrestler new Ghost")
    assert cause in gm.refused(command)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a process group to interrupt")
def test_ctrl_c_ends_every_process_quietly(gm):
    script = (
        "import signal, sys, league.actions.simulations.cores as cores, league_cli.main as main\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"  # a background job is deaf
        "cores.tracked = lambda parts, *_: (print('playing', flush=True), parts)[1]\n"
        "sys.exit(main.run(sys.argv[1:]))"
    )
    flags = ["--db", gm.location, "odds", "Ace", "Bull", "--matches", "500000", "--workers", "2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, "-c", script, *flags], start_new_session=True, **pipes
    ) as process:
        assert process.stdout.readline() == "playing\n"
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)  # the pipes close only when the workers do
    assert (process.returncode, out, err.strip()) == (130, "", "")


def test_advice_offers_what_can_be_bought_with_the_clear_gains_first(gm):
    gm("wrestler edit Ace --strength 9 --charisma 3 --style Striker")
    gm("xp award Ace 10 --reason start")
    tips = gm.json(f"xp advise Ace {QUICK} 12")["purchases"]
    offered = {tip["purchase"]: tip["cost"] for tip in tips}
    assert {"+1 Technique": 10, "+1 Endurance": 2, "Flyer": 7}.items() <= offered.items()
    assert not {"Striker", "+1 Strength"} & set(offered)  # Strength 10 needs Weight 7
    ranks = [(not tip["clear"], -tip["per_xp"]["value"]) for tip in tips]
    assert ranks == sorted(ranks)
    for tip in {tip["kind"]: tip for tip in tips}.values():
        gm(tip["command"].removeprefix("league "), "--dry-run")


@pytest.mark.parametrize(("loss", "explained"), [(-13.0, True), (-4.0, False)])
def test_a_style_that_loses_by_more_than_luck_is_explained(loss, explained):
    vicious = reports.tip("Ace", Purchase(Advance.STYLE, "Vicious"), Estimate(loss, 5.0), 0)
    advice = reports.PurchaseAdvice("Ace", 0, Estimate(50, 5), 1, 300, "1", (vicious,))
    assert ("No style is a handicap" in str(reports.advice_document(advice).blocks)) is explained


def test_balance_finds_a_score_worth_having_even_where_it_can_only_be_lowered(empty):
    scores = "--strength 10 --technique 3 --agility 6 --stamina 5 --charisma 5 --weight 7"
    empty(f"wrestler new Ace {scores} --finisher A:power --finisher B:drop")
    empty("rules set styles off")
    worth = {w["name"]: w["gain"] for w in empty.json(f"balance {QUICK} 300")["worth"]}
    assert len(worth) == 7
    assert worth["strength"]["value"] > worth["strength"]["margin"]


def test_the_manuals_house_rules_even_out_technique_and_submissions(empty):
    empty("rules set styles off")
    flags = "--average --tactics favourite=submission --set any_grip=on --set hold_die=12"
    house = empty.json(f"balance {flags} {QUICK} 250")

    def lead_of_technique(report):
        worth = {w["name"]: w["gain"]["value"] for w in report["worth"]}
        return worth["technique"] - (worth["strength"] + worth["agility"]) / 2

    assert lead_of_technique(house["current"]) > 10 > abs(lead_of_technique(house))
    assert house["current"]["finishes"]["submission"] > 2 * house["finishes"]["submission"] > 0


@pytest.mark.parametrize(
    ("command", "header"),
    [
        ("odds Ace Bull --set escapes=1", "Winner,Now,With changes,Change"),
        ("balance --average --set styles=off", "Change,Now,With changes"),
        ("xp advise Ace", "Purchase,XP,Gain,For each XP"),
    ],
)
def test_each_is_a_report_that_can_be_pasted(gm, command, header):
    assert gm(f"{command} {QUICK} 1 --format csv").splitlines()[0] == header
