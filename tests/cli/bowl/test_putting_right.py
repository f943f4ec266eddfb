"""Correcting a die outside a fight, or a sheet, long afterwards."""

import pytest

from tests.cli.bowl.referee import OPENING, everything, kill_sam, sheet, team

FIX = "bowl correct-die Reavers --reason Typo"
SHEET = "bowl character correct Sam --reason Slip"


def moves_on(gm):
    gm("bowl episode end Reavers --roll 2")
    gm("bowl match record Reavers Giants 0-0 --date 2027-01-15")
    gm("bowl episode start Reavers")


def changes(reply):
    return {(c["subject"], c["kind"]): (c["before"], c["after"]) for c in reply["changes"]}


def test_a_hospitals_roll_is_corrected_an_episode_later_after_a_preview(episode):
    episode("bowl fall Sam --roll 6,6,6,6")
    episode("bowl heal Sam --hospital --roll 1")
    moves_on(episode)
    before = everything(episode)
    preview = episode.json(f"{FIX} 5 4 --dry-run")
    assert everything(episode) == before
    assert changes(preview) == {("Sam", "condition"): ("dead", "fit")}
    assert episode.json(f"{FIX} 5 4") == preview
    assert preview["after"] == "The hospital heals Sam, on a 4."
    assert preview["after"] in episode.json("bowl episode show Reavers --episode 1")["recap"]
    audit = episode.json("bowl audit Reavers --episode 1")
    assert audit["ok"]
    assert [step["corrected"] for step in audit["steps"]] == [False, True, False, False]
    after = everything(episode)
    episode("rebuild")
    assert everything(episode) == after
    episode("undo")
    assert everything(episode) == before


def test_a_trap_drops_the_dice_that_it_no_longer_needs_and_asks_for_more(episode):
    episode("bowl fall Sam --by Tess --roll 6,6,6,6")
    assert sheet(episode, "Tess")["spp"]["roleplay"] == 2
    assert changes(episode.json(f"{FIX} 1 2")) == {
        ("Sam", "condition"): ("dead", "fit"),
        ("Tess", "roleplay_points"): ("2", "0"),
    }
    assert "no die 3 that still counts" in episode.refused(f"{FIX} 3 1")
    assert "needs another die" in episode.refused(f"{FIX} 1 3 --roll 1")
    episode(f"{FIX} 1 3 --roll 5,5")
    assert sheet(episode, "Sam")["status"] == "badly_hurt"
    episode("bowl check Tess Law --roll 3")
    dice = [d["n"] for step in episode.json("bowl audit Reavers")["steps"] for d in step["rolls"]]
    assert dice == [1, 2, 3, 4, 1, 2, 1, 2, 5, 6, 7]


def test_a_corrected_fall_keeps_its_treatment(episode):
    episode("bowl fall Sam --roll 6,6,5,5")
    episode("bowl heal Sam --roll 2")
    episode(f"{FIX} 3 6 --roll 1")
    assert (sheet(episode, "Sam")["status"], sheet(episode, "Sam")["misses_match"]) == (
        "fit",
        False,
    )


@pytest.mark.parametrize(
    ("commands", "die", "given_back"),
    [
        (["check Sam Criminology --roll 3", "reroll Sam --roll 1"], "1 5", 1),
        (["check Sam Criminology --roll 3", "reroll Sam --roll 1"], "1 2", 0),
        (["pass Sam --to Tess --roll 6,1", "reroll Tess --roll 6"], "1 1", 1),
        (["pass Sam --to Tess --roll 6,1", "reroll Tess --roll 6"], "1 5", 0),
        (
            ["pass Sam --to Tess --roll 1", "reroll Sam --roll 6,1", "reroll Tess --roll 2"],
            "1 6 --roll 6",
            2,
        ),
        (["check Sam Law --roll 1", "check Tess Law --roll 1", "reroll Tess --roll 2"], "1 6", 0),
    ],
)
def test_a_reroll_that_is_no_longer_called_for_is_given_back(episode, commands, die, given_back):
    for command in commands:
        episode(f"bowl {command}")
    spent = sum(command.startswith("reroll") for command in commands)
    left = team(episode)["episode"]["rerolls"]
    episode(f"{FIX} {die}")
    assert team(episode)["episode"]["rerolls"] == left + given_back
    recap = " ".join(episode.json("bowl episode show Reavers")["recap"])
    assert recap.count("re-rolls") == spent - given_back
    assert episode.json("bowl audit Reavers")["ok"]


@pytest.mark.parametrize(("first", "die"), [([], "3 1"), (["heal Sam --hospital --roll 1"], "5 2")])
def test_a_treatment_that_is_no_longer_called_for_is_given_back(episode, first, die):
    for command in ("fall Sam --roll 6,6,5,5", *first, "heal Sam --roll 2"):
        episode(f"bowl {command}")
    assert "given back" in episode.tries(f"{FIX} {die}").err
    episode("bowl fall Tess --roll 6,6,5,5")
    episode("bowl heal Tess --roll 2")
    assert [sheet(episode, who)["status"] for who in ("Sam", "Tess")] == ["fit", "fit"]
    assert episode.json("bowl audit Reavers")["ok"]


@pytest.mark.parametrize(
    ("commands", "die", "now"),
    [
        (["check Sam Criminology --roll 3"], "1 4", "rolls 4 and succeeds"),
        (["check Sam Criminology --roll 3", "reroll Sam --roll 6"], "2 1", "rolls 1 and fails"),
        (["fall Sam --roll 6,6,4,4", "scene Reavers --roll 3"], "5 4", "Sam comes round on a 4"),
        (["episode end Reavers --roll 1"], "1 2", "Tess 5 more as MVP"),
        (
            ["spell Reavers lightning --target Grum --roll 1,1"],
            "1 6 --roll 5,4,6,6",
            "Grum is dead",
        ),
        (
            ["spell Reavers fireball --target Sam --target Grum --roll 6,6,1,1,6,6,5,6"],
            "1 1",
            "casts fireball. Grum is hit. Grum falls (fireball). Grum is dead.",
        ),
    ],
)
def test_each_kind_of_roll_can_be_corrected(episode, commands, die, now):
    for command in commands:
        episode(f"bowl {command}")
    assert now in episode.json(f"{FIX} {die}")["after"]
    assert episode.json("bowl audit Reavers")["ok"]


def test_the_programs_own_dice_still_agree_with_their_seed(episode):
    episode("bowl fall Sam --seed a")
    (step,) = episode.json("bowl audit Reavers")["steps"]
    episode(f"{FIX} 1 {step['rolls'][0]['face'] % 6 + 1}")
    audit = episode.json("bowl audit Reavers")
    assert audit["ok"]
    assert [die["source"] for die in audit["steps"][1]["rolls"][:2]] == ["table", "seed"]


@pytest.mark.parametrize(
    ("die", "cause"),
    [
        ("9 1", "no die 9"),
        ("1 7", "can't be 7"),
        ("1 3", "already"),
        ("1 4 --pick Law", "no skill"),
    ],
)
def test_a_correction_that_makes_no_sense_is_refused(episode, die, cause):
    episode("bowl check Sam Law --roll 3")
    assert cause in episode.refused(f"{FIX} {die}")


def test_a_skill_roll_that_no_longer_allows_its_stat_needs_another_pick(club):
    club("bowl match record Reavers Giants 4-0 --touchdown Sam:4")
    for roll, pick in (("6,6", "strength"), ("1,2", "Dodge")):
        club(f"bowl advance roll Sam --roll {roll}")
        club(f"bowl advance pick Sam {pick}")
    assert "--pick" in club.refused(f"{FIX} 1 1")
    assert "learned Dodge since" in club.refused(f"{FIX} 1 1 --pick Dodge")
    assert changes(club.json(f"{FIX} 1 1 --pick Block")) == {
        ("Sam", "strength"): ("4", "3"),
        ("Sam", "skills"): ("Dodge, Criminology", "Block, Dodge, Criminology"),
    }
    assert sheet(club, "Sam")["advances"] == []


def test_a_correction_that_kills_the_mvp_says_so_and_the_draw_can_be_put_right(episode):
    episode("bowl fall Tess --roll 6,6,6,6")
    episode("bowl heal Tess --roll 2")
    moves_on(episode)
    notices = episode.tries(f"{FIX} 5 1").err
    assert "Tess is the MVP of episode 1 of Reavers, but was dead" in notices
    assert "Tess takes part in episode 2" in notices
    episode("bowl episode correct Reavers --episode 1 --mvp Sam --reason Dead")
    assert sheet(episode, "Sam")["spp"]["roleplay"] == 3 + 5


def test_a_sheet_is_corrected_and_a_late_match_still_adds_to_it(club):
    club("bowl match record Reavers Giants 1-0 --date 2027-01-15 --injury Sam:seriously-injured:ag")
    fixed = club.json(
        f"{SHEET} --stat ag:3 --stat kn:5 --status fit --match-points 4 --roleplay-points 2 "
        "--skill Block --without criminology"
    )
    assert changes(fixed) == {
        ("Sam", "condition"): ("misses the next match, -1 AG", "fit"),
        ("Sam", "agility"): ("2", "3"),
        ("Sam", "knowledge"): ("3", "5"),
        ("Sam", "match_points"): ("0", "4"),
        ("Sam", "roleplay_points"): ("0", "2"),
        ("Sam", "skills"): ("Criminology", "Block"),
    }
    club("bowl match record Reavers Giants 1-0 --date 2027-01-08 --touchdown Sam")
    assert sheet(club, "Sam")["spp"]["match"] == 4 + 3


def test_the_dead_and_the_released_are_brought_back(episode):
    kill_sam(episode)
    episode("bowl team release Grum")
    moves_on(episode)
    assert "character correct Sam --status fit" in episode.refused("bowl episode join Sam")
    episode(f"{SHEET} --status fit --date 2027-01-08")
    episode("bowl episode join Sam")
    assert episode.json("bowl character correct Grum --status fit --reason x")["status"] == "fit"
    assert episode.json(f"{SHEET} --status badly-hurt")["status"] == "badly_hurt"
    assert episode.json("bowl heal Sam --roll 2")["status"] == "fit"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (SHEET, "changes nothing"),
        (f"{SHEET} --stat st:3 --status fit --match-points 0", "changes nothing"),
        (f"{SHEET} --stat st:13", "can't be 13"),
        (f"{SHEET} --match-points=-1", "can't be -1"),
        (f"{SHEET} --status knocked-out", "not in one"),
        (f"{SHEET} --without Block", "no skill of Sam"),
        ("bowl character correct 'Reavers #5' --stat kn:3 --reason x", "only a name"),
    ],
)
def test_an_impossible_sheet_is_refused(club, command, cause):
    assert cause in club.refused(command)


@pytest.mark.parametrize("next_episode", [False, True])
def test_a_card_that_a_rewind_returns_can_be_played_after_its_episode(episode, next_episode):
    episode("bowl card draw Sam --deck tricks --card 'Sock of Sand'")
    episode("bowl fight start 'Grum vs Sam' --dice table")
    episode(f"bowl fight answer bf1 {OPENING}")
    episode("bowl card play Sam 'Sock of Sand' --target Grum")
    episode("bowl fight run bf1 --seed a")
    episode("bowl episode end Reavers")
    if next_episode:
        episode("bowl episode start Reavers --date 2027-01-15")
    episode("bowl fight rewind bf1 --reason Again")
    assert [held["card"]["name"] for held in episode.json("bowl card hand Sam")] == ["Sock of Sand"]
    played = episode.json("bowl card play Sam 'Sock of Sand' --target Grum")
    assert played["fight"]["id"] == "bf1"
    assert episode.json("bowl card hand Sam") == []
    recap = episode.json("bowl episode show Reavers --episode 1")["recap"]
    assert sum(line.startswith("Sam plays Sock of Sand") for line in recap) == 1
    assert bool(team(episode)["episode"]) == next_episode
    episode("bowl fight run bf1 --seed a")
    assert episode.json("verify")["ok"]
