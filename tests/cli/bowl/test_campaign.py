import subprocess
import sys

import pytest

from league.actions.access import opened
from league.bowl.actions import demo
from tests.cli.bowl.referee import SCORES, everything, found, kill_sam, sheet, team
from tests.support.gm import Gm, writing
from tests.support.requirements import ROOT


def test_a_whole_evening_on_either_database(either):
    found(either)
    either("bowl episode start Reavers --date 2027-01-08")
    either("bowl card draw Tess --card 'Second Wind'")
    either("bowl check Tess Bluff --seed 1")
    either("bowl clue Tess")
    either("bowl card play Tess 'Second Wind'")
    assert kill_sam(either)["result"]["winner"] == "Grum"
    either("bowl fight rewind bf1 --reason 'The saw had no fuel'")
    assert either.json("bowl fight ruling bf1 end Sam --reason 'He runs'")["waiting"]
    either("bowl fight answer bf1 1 3 4")
    either("bowl episode end Reavers --roll 2")
    either("bowl match record Reavers Giants 2-1 --winnings 60,000 --touchdown Sam:2")
    assert sheet(either, "Sam")["spp"] == {"match": 6, "roleplay": 3}
    assert sheet(either, "Tess")["spp"] == {"match": 0, "roleplay": 1 + 3 + 5}
    assert team(either)["treasury"] == 200_000
    before = everything(either)
    either("rebuild")
    assert everything(either) == before
    for audit in (
        "verify",
        "bowl audit Reavers",
        "bowl fight audit bf1",
        "bowl fight audit bf1 --take 1",
    ):
        assert either.json(audit)["ok"]


def test_a_race_alone_gives_eleven_linemen(empty):
    made = empty.json("bowl team new Rats --race skaven")
    assert (made["name"], made["race"], made["treasury"]) == ("Rats", "Skaven", 440_000)
    assert [player["position"] for player in made["players"]] == ["Lineman"] * 11


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("team new X --race human --position Blitzer:5", "at most 4"),
        ("team new X --race 'wood elf' --wizard --rerolls 3", "1,000,000 to spend"),
        ("team new X --race human --position Lineman:3", "11 to 16"),
        ("team new X --race humna", "did you mean Human"),
        ("team new reavers --race orc", "already a team"),
        (f"character new Al --team Reavers {SCORES} --skill Block", "Block is a match skill"),
        (f"character new Al --team Reavers {SCORES} --knowledge 4 --skill Law", "add up to 10"),
        (f"character new Referee --team Reavers {SCORES} --skill Law", "referee's hand"),
        ("character npc Al --team Reavers --stat luck:4", "not a stat"),
        ("check Sam Law --roll 7", "not a face"),
        ("check Sam Law --roll 3 --roll 4", "leaves 4 over"),
        ("check Sma Law", "no character"),
        ("episode end Reavers", "not in an episode"),
        ("fight run 'Sam vs 2 Orcs'", "not in an episode"),
        ("team staff Reavers --rerolls 2", "holds 140,000"),
        ("team treasury Reavers --add 1.5 --reason x", "not a whole number"),
        ("match record Reavers Giants two-one", "not a score"),
        ("match record Reavers Giants 1-0 --touchdown Sam:2", "it scored 1"),
        ("match record Reavers Giants 1-0 --winnings Ogres:5", "didn't play"),
        ("match record Ogres Giants 1-0", "Neither"),
        ("advance roll Sam", "the next comes at 6"),
        ("fight show last", "no fight"),
    ],
)
def test_what_is_illegal_is_refused_by_its_rule(club, command, cause):
    assert cause in club.refused(f"bowl {command}")


@pytest.mark.parametrize(("face", "success"), [(3, False), (4, True)])
def test_knowledge_3_succeeds_on_a_4_and_the_die_is_an_event(club, face, success):
    made = club.json(f"bowl check Sam Criminology --roll {face}")
    assert (made["target"], made["face"], made["success"]) == (4, face, success)
    (die,) = club.json("log --type die.rolled")
    assert (die["data"]["sides"], die["data"]["face"], die["data"]["source"]) == (6, face, "table")


def test_a_seed_repeats_in_a_like_league_but_not_from_check_to_check(club):
    twin = Gm(club.location + ".twin")
    twin("init Test")
    found(twin)
    ours, theirs = (
        [gm.json("bowl check Sam Law --seed 7")["face"] for _ in range(8)] for gm in (club, twin)
    )
    assert ours == theirs
    assert len(set(ours)) > 1


def test_rerolls_run_out_and_refill_for_the_next_episode(episode):
    for left in (1, 0):
        episode("bowl check Sam Criminology --roll 1")
        assert "no check to re-roll" in episode.refused("bowl reroll Tess")
        again = episode.json("bowl reroll Sam --roll 5")
        assert (again["success"], again["rerolls_left"]) == (True, left)
    episode("bowl episode end Reavers")
    episode("bowl episode start Reavers")
    assert team(episode)["episode"]["rerolls"] == 2


def test_the_apothecary_and_the_wizard_work_once_outside_a_fight(episode):
    assert "a die for injury" in episode.refused("bowl fall Sam --roll 6,6")
    assert episode.json("bowl fall Sam --roll 6,6,6,6")["status"] == "dead"
    assert episode.json("bowl heal Sam --roll 2")["status"] == "fit"
    episode("bowl spell Reavers lightning --target Grum --roll 6,6,6,6,4,4")
    assert sheet(episode, "Grum")["status"] == "knocked_out"
    assert "once an episode" in episode.refused("bowl spell Reavers fireball")
    episode("bowl scene Reavers --roll 4")
    assert sheet(episode, "Grum")["status"] == "fit"


def test_each_ledger_buys_only_its_own_kind(episode):
    episode("bowl episode end Reavers --roll 1")
    episode("bowl match record Reavers Giants 2-0 --touchdown Sam:2")
    episode("bowl advance roll Sam --roll 2,2")
    assert "never mix" in episode.refused("bowl advance pick Sam Block")
    episode("bowl advance roll Sam --roll 6,6")
    episode("bowl advance pick Sam strength")
    stats = episode.json("bowl advance pick Sam knowledge")["stats"]
    assert (stats["st"], stats["kn"]) == (4, 4)


def test_a_change_of_position_takes_both_ledgers_and_the_difference_in_price(club):
    club("bowl advance toward Sam Catcher")
    club("bowl clue Sam")
    club("bowl clue Sam")
    assert "2 of the 20" in club.refused("bowl advance position Sam")
    assert "becomes a Catcher" in club("bowl match record Reavers Giants 6-0 --touchdown Sam:6")
    sam = sheet(club, "Sam")
    assert (sam["position"], sam["spp"]) == ("Catcher", {"match": 0, "roleplay": 0})
    payments = club.json("bowl team accounts Reavers")
    assert [(p["amount"], p["balance"]) for p in payments] == [(140_000,) * 2, (-20_000, 120_000)]


def test_matches_give_a_table_and_a_void_one_counts_for_nothing(club):
    club("bowl team new Orcs --race orc")
    club("bowl match record Reavers Orcs 1-1")
    before = team(club)
    club(
        "bowl match record Orcs Reavers 0-2 --winnings Reavers:30000 --fans Reavers:+1 "
        "--mvp Tess --injury Sam:seriously-injured:ag"
    )
    assert [(row["name"], row["points"]) for row in club.json("bowl standings")] == [
        ("Reavers", 4),
        ("Orcs", 1),
    ]
    assert (sheet(club, "Sam")["stats"]["ag"], team(club)["treasury"]) == (2, 170_000)
    assert club.json("bowl match void bm2 --reason 'Entered twice'")["status"] == "void"
    assert team(club) == before
    club("undo")
    assert sheet(club, "Tess")["spp"]["match"] == 5


def test_the_past_by_date_and_by_event(episode):
    episode("bowl clue Sam")
    then = episode.events()
    episode("bowl episode end Reavers --roll 1")
    episode("bowl match record Reavers Giants 1-0 --touchdown Sam --date 2027-01-15")
    assert sheet(episode, "Sam", f"--at-event {then}")["spp"] == {"match": 0, "roleplay": 1}
    assert sheet(episode, "Sam", "--as-of 2027-01-08")["spp"] == {"match": 0, "roleplay": 9}
    assert sheet(episode, "Sam", "--as-of 2027-01-07")["spp"] == {"match": 0, "roleplay": 0}
    assert episode.json("bowl match list --as-of 2027-01-14") == []


def test_an_undone_roll_stays_in_the_audit_and_no_id_is_used_again(club):
    club("bowl check Sam Law")
    club("undo")
    assert [step["undone"] for step in club.json("bowl audit Reavers")["steps"]] == [True]
    first = club.json("bowl character npc Al --team Reavers")["id"]
    club("undo")
    assert club.json("bowl character npc Bo --team Reavers")["id"] != first
    assert "Later operations depend" in club.refused("undo 2")


def test_a_match_is_not_undone_from_under_its_voiding(episode):
    episode("bowl match record Reavers Giants 1-0")
    operation = episode.json("history --limit 1")[0]["operation"]
    episode("bowl match void bm1 --reason 'Entered twice'")
    assert "Later operations depend" in episode.refused("undo", operation)


def test_words_that_look_like_a_match_do_not_stop_its_undo(episode):
    episode("bowl match record Reavers Giants 1-0")
    operation = episode.json("history --limit 1")[0]["operation"]
    episode("bowl team treasury Reavers --add 1000 --reason bm1")
    episode("undo", operation)
    assert episode.json("bowl match list") == []


def test_the_audit_finds_a_die_that_was_changed(club):
    club("bowl check Sam Law --roll 1")
    club.tamper(
        """UPDATE events SET data = replace(data, '"face"\\:1', '"face"\\:6') """
        "WHERE type = 'die.rolled'"
    )
    ran = club.tries("bowl audit Reavers")
    assert ran.code == 3
    assert "not those that its outcome rests on" in ran.out


def test_a_dry_run_writes_nothing(episode):
    before = episode.events()
    for command in ("check Sam Law", "episode end Reavers", "fight run 'Sam vs Grum'"):
        assert "never rolls the real dice" in episode.tries(f"bowl {command} --dry-run").err
    assert episode.events() == before


def test_a_loaded_race_founds_a_team_and_loading_again_changes_nothing(empty):
    empty("bowl load", ROOT / "fixtures" / "bowl-almanac.toml")
    before = empty.events()
    empty("bowl load", ROOT / "fixtures" / "bowl-almanac.toml")
    assert empty.events() == before
    assert empty.json("bowl team new Waders --race 'bog folk'")["players"][0]["position"] == "Wader"


def test_a_files_faults_name_their_lines(empty, tmp_path):
    wader = "[[race.position]]\nname = 'W'\nmax = 16\ncost = 1\nma = 5\nst = 3\nag = 3\nav = {}\n"
    race = "[[race]]\nname = '{}'\nreroll = 1\n"
    path = tmp_path / "more.toml"
    path.write_text(race.format("A") + wader.format(8) + race.format("B") + wader.format(99))
    assert "more.toml:15: " in empty.refused("bowl load", path)
    path.write_text("[[skill]]\nname = 'A'\n\n[[skill]]\nname = 'B'\nstat = 'luck'\n")
    assert "more.toml:4: " in empty.refused("bowl load", path)


@pytest.mark.parametrize("game", ["bowl", "pccs"])
def test_each_game_has_a_demo_and_status_imports_only_a_campaign_that_is_there(tmp_path, game):
    gm = Gm(tmp_path / "league.db")
    gm(f"demo --game {game} --weeks 2")
    assert gm.json("verify")["ok"]
    assert {bell["data"]["game"] for bell in gm.json("log --type bell.rung")} == {game}
    code = (
        "import sys; from league_cli.main import run; "
        "assert not run(['--db', sys.argv[1], 'status']); print(*sys.modules)"
    )
    ran = subprocess.run(
        [sys.executable, "-c", code, gm.location], capture_output=True, text=True, check=True
    )
    assert "league.reports.status" in ran.stdout
    assert (".bowl" in ran.stdout) == (game == "bowl")
    assert ".pccs" not in ran.stdout


def test_the_demo_goes_on_with_a_new_character_when_one_dies(tmp_path):
    gm = Gm(tmp_path / "league.db")
    gm("demo --game bowl --weeks 0")
    gm("bowl match record Mudlarks Giants 0-1 --injury 'Hob Nettle:dead'")
    with opened(gm.location) as database, writing(database) as work:
        for step in demo.WEEKLY:
            step(work, 1, "seed")
    assert len(gm.json("bowl episode show Mudlarks")["players"]) == 3
