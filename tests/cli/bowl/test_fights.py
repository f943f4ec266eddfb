import pytest

from tests.cli.bowl.referee import KILL, OPENING, SCORES, everything, kill_sam, sheet, team
from tests.support.live import Terminal


def fates(gm):
    return sheet(gm, "Sam")["status"], sheet(gm, "Grum")["spp"]["roleplay"]


def test_rewinding_a_death_brings_them_back_and_takes_back_the_points(episode):
    assert kill_sam(episode)["status"] == "finished"
    assert fates(episode) == ("dead", 2)
    assert "Sam" not in [player["name"] for player in team(episode)["players"]]
    rewound = episode.json("bowl fight rewind bf1 --reason 'A forgotten assist'")
    assert fates(episode) == ("fit", 0)
    assert {"kind": "condition", "subject": "Sam", "before": "dead", "after": "fit"} in rewound[
        "changes"
    ]
    assert "middle of fight bf1" in episode.refused("bowl episode end Reavers")
    episode("undo")
    assert fates(episode) == ("dead", 2)
    episode("redo")
    episode(f"bowl fight answer bf1 {OPENING} {KILL} save")
    assert fates(episode) == ("dead", 2)
    audit = episode.json("bowl fight audit bf1")
    assert (audit["ok"], len(audit["takes"])) == (True, 2)
    assert "A forgotten assist" in [op["reason"] for op in audit["corrections"]]


def test_a_fight_of_an_earlier_episode_is_rewound_without_holding_up_this_one(episode):
    kill_sam(episode)
    episode("bowl episode end Reavers --roll 2")
    episode("bowl episode start Reavers --date 2027-01-15")
    episode("bowl fight run 'Tess vs Grum' --seed 1")
    assert episode.json("bowl fight rewind bf1 --reason Wrong")["dependents"] == ["bf2"]
    assert sheet(episode, "Sam", "--as-of 2027-01-08")["status"] == "fit"
    episode("bowl episode end Reavers")
    before = everything(episode)
    episode("rebuild")
    assert everything(episode) == before


def test_a_mistyped_die_is_put_right_and_the_rest_are_used_again(episode):
    kill_sam(episode)
    fight = episode.json("bowl fight correct-die bf1 8 4 --reason 'Typed 6 for 4'")
    assert (fight["take"], fight["status"]) == (2, "finished")
    assert fates(episode) == ("badly_hurt", 2)


def test_a_void_fight_gives_back_all_that_was_spent_in_it(episode):
    before = team(episode)
    episode("bowl fight start 'Grum vs Sam' --dice table")
    episode(f"bowl fight answer last {OPENING} {KILL} treat 1")
    assert not team(episode)["episode"]["apothecary"]
    assert episode.json("bowl fight void bf1 --reason 'A dream'")["status"] == "void"
    assert team(episode) == before
    assert "doesn't count" in episode("bowl episode show Reavers")
    assert "is void" in episode.refused("bowl fight rewind bf1 --reason Again")


def test_a_fight_voided_in_mid_play_reveals_its_seed_and_goes_on_with_another(episode):
    def seeds():
        events = episode.json("log --limit 1000")
        return sorted(event["type"] for event in events if event["type"].startswith("seed."))

    episode("bowl fight start 'Reavers vs 3 Orcs' --human all")
    episode("bowl fight void bf1 --reason Late --dry-run")
    assert seeds() == ["seed.committed"]
    episode("bowl fight void bf1 --reason Late")
    assert seeds() == ["seed.committed", "seed.revealed"]
    episode("undo")
    episode("bowl fight answer bf1 auto")
    episode("bowl fight seat bf1 --auto all")
    assert seeds() == ["seed.committed"] * 2 + ["seed.revealed"] * 2
    assert episode.json("bowl fight audit bf1")["ok"]


@pytest.mark.parametrize(
    ("command", "finish", "words"),
    [
        ("answer bf1 stay no_skill end_turn stay no_skill", "time_limit", "Time is up"),
        ("ruling bf1 end --reason Enough", "draw", "The referee stops it"),
        ("answer bf1 blitz 2 keep 6 6 5 5 6 6 5 5 save", "draw", "Nobody is left"),
    ],
)
def test_a_drawn_fight_says_why(episode, command, finish, words):
    episode("rules set bowl_turns 1 --date 2027-01-01")
    episode("bowl fight start 'Sam vs Grum' --dice table --human all")
    episode(f"bowl fight answer bf1 {OPENING} sam")
    result = episode.json(f"bowl fight {command}")["result"]
    assert (result["winner"], result["finish"], result["turns"]) == (None, finish, 1)
    assert words in episode("bowl fight show bf1")
    assert "Drawn after 1 turn" in episode("bowl fight list")
    assert "The fight is drawn" in episode("bowl episode show Reavers")


def test_a_fight_between_two_teams_is_on_both_their_sheets(episode):
    episode("bowl team new Orcs --race orc")
    episode(f"bowl character new Urg --team Orcs {SCORES} --skill Law")
    episode("bowl character arm Urg chainsaw")
    episode("bowl episode start Orcs")
    episode("bowl fight start 'Orcs vs Sam' --dice table")
    episode(f"bowl fight answer bf1 {OPENING} {KILL} save")
    assert (sheet(episode, "Sam")["status"], sheet(episode, "Urg")["spp"]["roleplay"]) == (
        "dead",
        2,
    )
    episode("bowl fight rewind bf1 --reason Wrong")
    assert (sheet(episode, "Sam")["status"], sheet(episode, "Urg")["spp"]["roleplay"]) == ("fit", 0)


def test_sides_are_teams_characters_and_extras(episode):
    sides = "reavers vs The Gang: Grum & 2 Orc Blitzers with daggers vs a wood elf, 2 Dwarves"
    assert [tuple(side.values()) for side in episode.json("bowl fight new", sides)["sides"]] == [
        ("Reavers", ["Sam", "Tess"]),
        ("The Gang", ["Grum", "Orc Blitzer 1", "Orc Blitzer 2"]),
        (
            "Wood Elf Lineman 1 and company",
            ["Wood Elf Lineman 1", "Dwarf Blocker 1", "Dwarf Blocker 2"],
        ),
    ]
    assert episode.json("bowl fight run last --seed 1")["status"] == "finished"
    assert episode.json("bowl fight audit bf1")["ok"]


@pytest.mark.parametrize(
    ("sides", "cause"),
    [
        ("Sam", "one side"),
        ("Sam vs", "missing"),
        ("Sam vs Sam", "twice"),
        ("Sam vs Grun", "did you mean Grum"),
        ("Sam vs 40 Orcs", "1 to 16"),
        ("Sam vs 2 Orcs with spoons", "no weapon"),
        ("2 Orcs vs 2 Humans", "Nobody in this fight is a character"),
    ],
)
def test_sides_that_make_no_fight_are_refused(episode, sides, cause):
    assert cause in episode.refused("bowl fight run", sides)


def test_only_the_named_player_is_asked_and_a_stale_answer_is_refused(episode):
    asked = episode.json("bowl fight start 'Sam vs an Orc' --human Ann --seed 1")["waiting"]
    assert (asked["by"], asked["player"], asked["kind"]) == ("Sam", "Ann", "choose")
    assert episode.json("bowl fight next bf1") == asked
    episode("bowl fight answer bf1 auto")
    assert "moved on" in episode.refused(f"bowl fight answer bf1 auto --request {asked['request']}")
    assert episode.json("bowl fight seat bf1 --auto all")["status"] == "finished"


def test_a_rewound_automatic_fight_goes_the_same_way_unless_something_changes(episode):
    episode("bowl fight run 'Reavers vs Grum'")
    first = episode("bowl fight show bf1")
    episode("bowl fight rewind bf1 --reason 'To see'")
    assert episode.json("bowl fight run bf1")["take"] == 2
    assert episode("bowl fight show bf1") == first
    assert episode.json("verify")["ok"]


def test_a_dry_run_of_play_shows_the_first_question(episode):
    before = episode.events()
    assert "to roll" in episode("bowl fight play 'Sam vs Grum' --dice table --dry-run")
    assert episode.events() == before


def test_a_fight_is_played_at_the_prompt_and_picked_up_again(episode):
    episode("bowl fight new 'Grum vs Sam'")
    table = Terminal(episode, "bowl fight play last --dice table")
    assert table.prompt == "Coin toss: GM d2"
    table.type("1", "3 4", "quit")
    table = Terminal(episode, "bowl fight play bf1")
    assert table.prompt == "Grum, action [weapon_blitz]"
    assert "Sam is dead (by Grum)" in table.type("", "4", "6 6", "6 6", "save")
    assert (table.exit_code, fates(episode)) == (0, ("dead", 2))
