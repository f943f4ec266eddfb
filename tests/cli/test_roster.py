import pytest

from tests.support.gm import ROSTER, SHEET

HEADER = "name,STR,TEC,AGI,STA,CHA,WT,finisher 1,finisher 2,style 1,style 2"
MOVES = "Slam:power,Kick:body_blow"


def test_a_sheet_has_the_contracts_shape(empty):
    anvil = empty.json(
        "wrestler add 'Iron Anvil' --strength 9 --technique 5 --agility 3 --stamina 8 --charisma 4"
        " --weight 7 --finisher 'Anvil Drop:power' --finisher 'Forge Hammer:Body Blow'"
        " --style 'tough as nails'"
    )
    names = ("strength", "technique", "agility", "stamina", "charisma", "weight")
    assert anvil["attributes"] == dict(zip(names, (9, 5, 3, 8, 4, 7), strict=True))
    assert anvil["endurance"] == (9 + 8) * 3 + 3
    assert anvil["finishers"][1] == {"name": "Forge Hammer", "kind": "body_blow"}
    assert anvil["styles"] == ["Tough as Nails"]
    assert anvil["xp"] == {"earned": 0, "spent": 0, "balance": 0}
    assert anvil["record"] == {"wins": 0, "losses": 0, "draws": 0, "no_contests": 0}
    assert empty.json("wrestler list") == [anvil]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--strength 7", "add up to 37"),
        ("--strength 10 --technique 2", "needs at least 7"),
        ("--agility 0", "Agility is 0"),
        ("--agility 11 --charisma 11 --over-budget --reason boss", "only one score"),
        ("--style Flyer --style Striker --style Vicious", "3 styles"),
        ("--style Flier", "did you mean Flyer"),
        ("--finisher Third:drop", "has 3"),
        ("--strength 7 --over-budget", "needs a reason"),
    ],
)
def test_an_illegal_sheet_is_refused(empty, flags, cause):
    assert cause in empty.refused(f"wrestler new Ace {SHEET} {flags}")


def test_the_points_house_rule_applies_from_then_on(gm):
    gm("rules set points 30")
    assert "budget is 30" in gm.refused(f"wrestler new Eve {SHEET}")
    assert gm.json("wrestler edit Ace --agility 7 --charisma 5")["attributes"]["agility"] == 7


def test_a_name_matches_in_any_case_with_or_without_accents_and_by_alias(gm):
    gm.enter("El Halcón")
    gm("wrestler alias 'EL HALCON' Hawk")
    gm("wrestler rename hawk 'Halcón Dorado'")
    for name in ("halcon  dorado", "Hawk", "el halcon"):
        assert gm.json("wrestler show", name)["name"] == "Halcón Dorado"
    assert "did you mean Hawk" in gm.refused("wrestler show Hawkk")
    assert "already goes by" in gm.refused(f"wrestler new HAWK {SHEET}")


@pytest.mark.parametrize("name", ["", "a\x00b", "a\x1b[31m", "x" * 201, "\udcff"])
def test_a_name_must_be_plain_text(empty, name):
    assert "name" in empty.refused("wrestler new", name)


def test_an_old_result_shows_the_name_used_that_day(gm):
    first = gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull", "--title World")
    gm("wrestler rename Ace Apex")
    second = gm.result("2027-01-15", "Ace vs Bull", "Ace def. Bull")
    assert gm.json(f"match show {first}")["result"]["winners"] == ["Ace"]
    assert gm.json(f"match show {second}")["result"]["winners"] == ["Apex"]
    history = gm.json("title history World")
    assert (history["reigns"][0]["holders"], history["combined"][0]["name"]) == (["Ace"], "Apex")
    assert gm.json("wrestler show Apex")["record"]["wins"] == 2


def test_merging_two_entries_joins_their_results_reigns_and_xp(gm):
    gm("wrestler new Acee")
    gm.result("2027-01-08", "Acee vs Bull", "Acee def. Bull", "--title World")
    gm.result("2027-01-15", "Ace vs Crow", "Ace def. Crow", "--title World")
    gm("xp award Acee 1 --reason win")
    before = gm.reports()
    assert "aren't one person" in gm.refused("wrestler merge Acee Bull")
    gm("wrestler merge Acee Ace")
    ace = gm.json("wrestler show Acee")
    assert (ace["name"], ace["record"]["wins"], ace["xp"]["balance"]) == ("Ace", 2, 1)
    assert gm.reigns() == [("Acee", "2027-01-08", 1)]
    gm("undo")
    assert gm.reports() == before


def test_an_injury_ends_on_its_return_date(gm):
    gm("wrestler injure Ace --date 2027-01-01 --until 2027-01-15")
    gm("card new One --date 2027-01-14")
    gm("card new Two --date 2027-01-15")
    assert "injured until 2027-01-15" in gm.refused("card book One 'Ace vs Bull'")
    assert "injured" in gm.tries("card book One 'Ace vs Bull' --force").err
    assert gm.tries("card book Two 'Ace vs Bull'").err == ""


def test_retiring_and_returning(gm):
    assert gm.json("wrestler retire Ace")["status"] == "retired"
    assert gm.json("wrestler return Ace")["status"] == "active"
    assert "already active" in gm.refused("wrestler return Ace")


def test_importing_the_same_file_twice_changes_nothing_even_after_xp_is_spent(empty):
    assert len(empty.json("wrestler import", ROSTER)["added"]) == 12
    empty("xp award 'Big Tom' 2 --reason test")
    empty("xp spend 'Big Tom' endurance")
    before = empty.events()
    assert len(empty.json("wrestler import", ROSTER)["unchanged"]) == 12
    assert empty.events() == before


def test_an_import_reports_every_problem_by_line_and_writes_nothing(gm, tmp_path):
    rows = [
        f"Eve,6,6,6,6,6,6,{MOVES}",
        f"Tom,9,5,3,8,4,4,{MOVES}",
        f"Ace,5,6,6,6,6,6,{MOVES}",
        f"eve,6,6,6,6,6,6,{MOVES}",
    ]
    (file := tmp_path / "roster.csv").write_text("\n".join([HEADER, *rows]))
    refusal = gm.refused("wrestler import", file)
    assert "roster.csv:3: Tom's Weight is 4, but Strength 9 needs at least 6." in refusal
    assert "roster.csv:4: Ace is already on the roster" in refusal
    assert "roster.csv:5: eve is also on line 2" in refusal


def test_update_takes_the_files_sheet(gm, tmp_path):
    (file := tmp_path / "roster.csv").write_text(f"{HEADER}\nAce,5,7,6,6,6,6,{MOVES}")
    assert gm.json("wrestler import --update", file)["updated"] == ["Ace"]
    assert gm.json("wrestler show Ace")["attributes"]["technique"] == 7


def test_a_veteran_arrives_with_xp_spent_and_to_spend(empty, tmp_path):
    (file := tmp_path / "roster.csv").write_text(
        f"{HEADER},style 3,xp,bought endurance,status\n"
        f"Old Hand,7,7,6,6,6,6,{MOVES},Flyer,Striker,Vicious,5,4,retired"
    )
    assert "--over-budget" in empty.refused("wrestler import", file)
    empty("wrestler import --over-budget --reason veterans", file)
    old = empty.json("wrestler show 'Old Hand'")
    assert (old["endurance"], old["xp"]["balance"], old["status"]) == (
        (7 + 6) * 3 + 4,
        5,
        "retired",
    )


@pytest.mark.parametrize(("flag", "name"), [("--json", "out.json"), ("--format csv", "out.csv")])
def test_the_roster_reads_back_as_it_is_printed(demo, empty, tmp_path, flag, name):
    def sheets(gm):
        return [
            (w["name"], w["attributes"], w["finishers"], w["styles"], w["moves"])
            for w in gm.json("wrestler list")
        ]

    (file := tmp_path / name).write_text(demo(f"wrestler list {flag}"), encoding="utf-8")
    empty("wrestler import", file)
    assert sheets(empty) == sheets(demo)
