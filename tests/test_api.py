import datetime as dt

import pytest
from pydantic_core import to_jsonable_python

from league import BadFile, League, LeagueError, NotFound
from tests.support.gm import ROSTER, Gm


def test_a_week_through_the_api_is_the_week_that_the_commands_report(nowhere):
    with League.create(nowhere, "Test", actor="Bot") as league:
        assert len(league.import_wrestlers(ROSTER).added) == 12
        league.new_title("World")
        league.award_title("World", "Big Tom", date=dt.date(2027, 1, 1))
        card = league.new_card("Week 1", dt.date(2027, 1, 8))
        main = league.book(card.id, "Big Tom vs Kid Comet", titles=["World"])
        other = league.book("next", "Iron Anvil vs Doc Sly")
        league.record(main.id, "Kid Comet def. Big Tom")
        assert [match.status for match in league.run_card("Week 1", seed=1).matches] == [
            "finished"
        ] * 2
        assert league.audit(other.id).ok
        assert league.award_xp("Kid Comet", 2, reason="the upset", match=main.id)[0].balance == 2
        assert "advice" in league.notices[0]
        assert league.spend_xp("Kid Comet", "endurance").xp.spent == 2
        assert [reign.days for reign in league.title_history("World").reigns] == [7, 0]
        names = [row.name for row in league.standings()]
    gm = Gm(nowhere)
    assert [row["name"] for row in gm.json("standings")] == names
    assert {operation["actor"] for operation in gm.json("history")} == {"Bot"}


def test_a_correction_can_be_previewed_made_and_undone(demo):
    with League(demo.location) as league:
        preview = league.void("m1", reason="test", dry_run=True)
        assert league.match("m1").status == "finished"
        assert league.void("m1", reason="test") == preview
        assert league.match("m1").status == "void"
        league.undo()
        assert league.match("m1").status == "finished"


def test_a_refusal_carries_its_hint(gm):
    with League(gm.location) as league:
        with pytest.raises(NotFound) as refusal:
            league.wrestler("Bul")
        assert refusal.value.hint == "did you mean Bull?"
        with pytest.raises(LeagueError, match="costs 2 XP"):
            league.spend_xp("Bull", "endurance")


def test_an_export_and_a_backup_hold_the_same_log(demo, tmp_path):
    with League(demo.location) as league:
        head = league.verify().head
        league.export(tmp_path / "league.jsonl")
        league.backup(tmp_path / "backup.db")
    with League.restore(tmp_path / "restored.db", tmp_path / "league.jsonl") as restored:
        assert restored.verify(quick=True).head == head
    with League(tmp_path / "backup.db") as backup:
        assert backup.verify(quick=True, head=head).ok


def as_printed(report):
    return to_jsonable_python(report)


SCORES = {"strength": 9, "technique": 5, "agility": 3, "stamina": 8, "charisma": 4, "weight": 7}


def test_a_new_wrestler_has_the_sheet_that_was_given(empty):
    with League(empty.location) as league:
        made = league.new_wrestler(
            "Anvil",
            **SCORES,
            finishers=["Drop:power", "Hammer:body_blow"],
            styles=["Unbreakable"],
            player="Sam",
        )
        assert league.wrestlers() == [league.wrestler("anvil")] == [made]
    assert (made.attributes, made.styles, made.player) == (SCORES, ("Unbreakable",), "Sam")
    assert [(move.name, move.kind) for move in made.finishers] == [
        ("Drop", "power"),
        ("Hammer", "body_blow"),
    ]


def test_the_ledger_runs_through_awards_and_purchases(gm):
    gm("team new Pair Ace Bull")
    with League(gm.location) as league:
        assert [entry.name for entry in league.award_xp("Pair", 3, reason="Promo")] == [
            "Ace",
            "Bull",
        ]
        league.spend_xp("Ace", "finisher", "Slam", "Suplex:power")
        ledger = league.xp_ledger("Ace")
    assert [(entry.points, entry.balance) for entry in ledger.entries] == [(3, 3), (-1, 2)]
    assert (ledger.earned, ledger.spent, ledger.balance) == (3, 1, 2)


def test_each_report_is_what_its_command_prints(demo):
    name = demo.json("wrestler list")[0]["name"]
    day = demo.json("card show c1")["date"]
    with League(demo.location) as league:
        for flag, when in (("", None), (f"--as-of {day}", dt.date.fromisoformat(day))):
            for command, report in {
                "wrestler list": league.wrestlers(as_of=when),
                f"wrestler show '{name}'": league.wrestler(name, as_of=when),
                f"xp ledger '{name}'": league.xp_ledger(name, as_of=when),
                "title history World": league.title_history("World", as_of=when),
                "standings": league.standings(as_of=when),
            }.items():
                assert as_printed(report) == demo.json(f"{command} {flag}"), command
        assert as_printed(league.card("last")) == demo.json("card show c3")
        assert as_printed(league.audit("m2")) == demo.json("match audit m2")
        assert as_printed(league.match("m2")) == demo.json("match list")[1]


def test_a_booking_takes_its_stipulations_and_a_seed_settles_it(gm):
    with League(gm.location) as league:
        league.new_card("Night", dt.date(2027, 1, 8))
        match = league.book("Night", "Ace vs Bull", titles="World", match_type="cage", time_limit=5)
        assert (match.titles, match.type, match.time_limit) == (("World",), "cage", 5)
        rehearsed = gm.json("match run m1 --seed 7 --dry-run")
        assert as_printed(league.run_match("m1", seed=7)) == rehearsed


def test_an_overturn_that_strands_a_defense_asks_what_becomes_of_it(gm):
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull", "--title World")
    gm.result("2027-01-15", "Ace vs Crow", "Ace def. Crow", "--title World")
    previewed = gm.json("match overturn m1 'Bull def. Ace' --reason Tape --later void --dry-run")
    with League(gm.location) as league:
        with pytest.raises(LeagueError, match="m2"):
            league.overturn("m1", "Bull def. Ace", reason="Tape")
        correction = league.overturn("m1", "Bull def. Ace", reason="Tape", later="void")
        assert (correction.dependents, as_printed(correction)) == (("m2",), previewed)
        assert league.title_history("World").holders == ("Bull",)
        undone = league.undo(reason="The wrong tape")
        assert league.title_history("World").holders == ("Ace",)
        assert league.redo(dry_run=True).changes == correction.changes != undone.changes
        assert league.match("m2").status == "finished"
        league.redo()
        assert league.match("m2").status == "void"


def test_a_rewound_match_is_a_new_take(demo):
    with League(demo.location) as league:
        league.rewind("m13", reason="A forgotten bonus", to_round=2)
        assert (league.match("m13").status, league.match("m13").take) == ("in_progress", 2)


def test_a_bad_file_lists_its_problems_and_leaves_no_old_notice(gm, tmp_path):
    roster = tmp_path / "roster.csv"
    roster.write_text("name,xp\nEve,1\nFox,lots\n", encoding="utf-8")
    with League(gm.location) as league:
        league.award_xp("Ace", 9, reason="Past the book's advice")
        with pytest.raises(BadFile) as refusal:
            league.import_wrestlers(roster)
        assert ([problem.line for problem in refusal.value.problems], league.notices) == ([3], ())


def test_a_league_that_is_not_there_is_refused_and_not_made(tmp_path):
    with pytest.raises(LeagueError):
        League(tmp_path / "none.db")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("misuse", "said"),
    [
        (lambda league: league.standings(as_of="2027-01-05"), "is not a day"),
        (lambda league: league.wrestlers(as_of=dt.datetime(2027, 1, 5, tzinfo=dt.UTC)), "a day"),
        (lambda league: league.award_title("World", "Big Tom", date="2027-03-01"), "is not a day"),
        (lambda league: league.new_card("Week 9", "2027-03-01"), "is not a day"),
        (lambda league: league.void("m1", reason=None), "reason"),
        (lambda league: league.export("a" * 5_000), "Can't use"),
        (lambda league: league.close() or league.new_title("Cruiserweight"), "closed"),
    ],
)
def test_a_misuse_is_refused_and_writes_nothing(demo, misuse, said):
    before = demo.events()
    with League(demo.location) as league, pytest.raises(LeagueError, match=said):
        misuse(league)
    assert demo.events() == before


def test_standings_and_awards_take_what_their_commands_do(demo):
    with League(demo.location) as league:
        assert len(league.award_xp(["Big Tom", "Doc Sly"], 1, reason="A promo")) == 2
        teams = to_jsonable_python(league.standings(all_time=True, teams=True))
        with pytest.raises(NotFound):
            league.standings(season="Nowhen")
    assert teams == demo.json("standings --all-time --teams") != demo.json("standings --all-time")


def test_a_file_may_have_a_name_as_long_as_the_system_allows(demo, tmp_path):
    with League(demo.location) as league:
        league.export(file := tmp_path / ("a" * 250))
    assert file.stat().st_size


def test_flags_numbers_and_seeds_are_taken_as_loosely_as_ever(gm):
    with League(gm.location) as league:
        assert league.new_title("Tag", tag=1).tag is True
        assert league.award_xp("Ace", 2.0, reason="r")[0].balance == 2
        league.new_card("Night", dt.date(2027, 1, 8))
        assert league.book("Night", "Ace vs Bull", time_limit=10.0, force=0).time_limit == 10
        league.run_match("m1", seed=1.5)
        assert league.audit("m1").takes[0].seeds[0].seed == "1.5"
