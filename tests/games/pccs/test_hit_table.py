import csv
from importlib.resources import files

import pytest

from league.errors import BadFile, LeagueError
from league.games.pccs.game import GAME
from league.games.pccs.odds import chance_of
from tests.games.pccs.script import Script

HEADER = "level,parry 0,parry 4\n"
CLEAN = HEADER + "-2,30,11\n0,40,22\n3,90,33\n"


def load(text):
    return GAME.load(list(csv.reader(text.splitlines())))


def percent(script):
    return round(100 * chance_of(script.state, script.a, "grab"))


@pytest.mark.parametrize(("sl", "chance"), [(0, 11), (5, 11), (6, 22), (8, 22), (9, 33), (20, 33)])
def test_a_row_serves_from_its_level_up_to_the_next(sl, chance):
    assert percent(Script({"sl": sl}, loaded=load(CLEAN))) == chance


def test_wc_counts_towards_the_level_and_a_locked_target_uses_the_first_column():
    assert percent(Script({"sl": 7}, loaded=load(CLEAN)).holding("lock")) == 90


def test_the_sample_table_is_our_formula():
    loaded = load(files("league_fixtures").joinpath("pccs-hit-table.csv").read_text("utf-8"))
    for level in range(-20, 21):
        figures = {"sl": max(level, 0)}, {"sl": max(-level, 0)}
        for hold in ("grab", "lock"):
            with_table, without = Script(*figures, loaded=loaded), Script(*figures)
            assert percent(with_table.holding(hold)) == percent(without.holding(hold))


def test_a_table_as_people_save_it_reads_the_same():
    untidy = "My odds\n\nPP 4,Attack Level,PP 2,PP 0,\n33%,+3,1,90 %\n,,\n 22 ,0,1,40.0\n11,−2,1,30"
    assert load(untidy) == load(CLEAN) == {"hit_table": [[-2, 30, 11], [0, 40, 22], [3, 90, 33]]}


@pytest.mark.parametrize("header", ["Level,No Parry,Partial Parry", "level,0,4"])
def test_levels_run_from_minus_99_to_99_and_chances_from_0_to_100(header):
    assert load(f"{header}\n-99,0,0\n99,100,100") == {"hit_table": [[-99, 0, 0], [99, 100, 100]]}
    with pytest.raises(BadFile) as refusal:
        load(f"{header}\n100,-1,101")
    assert [problem.hint for problem in refusal.value.problems] == [
        f"give a whole number from {span}." for span in ("-99 to 99", "0 to 100", "0 to 100")
    ]


def test_a_table_may_have_1000_rows_with_its_titles():
    assert load("A title\n" * 996 + CLEAN) == load(CLEAN)


def test_every_fault_is_reported_by_its_line():
    with pytest.raises(BadFile) as refusal:
        load(HEADER + "0,40,22\n\nx,1,1\n1,101,0.5\n0,5,5\n2,5")
    assert [(problem.line, problem.message) for problem in refusal.value.problems] == [
        (4, 'The "level" cell is "x".'),
        (5, 'The "parry 0" cell is "101".'),
        (5, 'The "parry 4" cell is "0.5".'),
        (6, "Level 0 is already on line 2."),
        (7, 'The "parry 4" cell is empty.'),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No row is a header"),
        (HEADER, "No rows follow"),
        pytest.param(HEADER + "x" * 99 + ",1,2", 'is "x{40}"', id="a long cell is cut short"),
        ("level,parry 0\n1,2", 'no "parry 4"'),
        ("level,parry 0,pp 0,parry 4\n1,2,3,4", 'more than one "parry 0"'),
        pytest.param(HEADER + "1,2,3\n" * 1000, "1,001 rows", id="too long"),
    ],
)
def test_a_table_of_the_wrong_shape_is_refused(text, cause):
    with pytest.raises(LeagueError, match=cause):
        load(text)


def test_a_document_is_not_a_hit_table():
    with pytest.raises(LeagueError, match="not a table"):
        GAME.load({"level": 1})
