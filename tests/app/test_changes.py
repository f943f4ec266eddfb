"""Every command reports what it changed, was and now."""

import random

import pytest

from league import League, LeagueError


def rows(outcome, kind):
    return [(c.subject, c.before, c.after) for c in outcome.changes if c.kind == kind]


def test_a_result_reports_itself_its_belt_and_the_table(gm):
    gm("card new Night --date 2027-01-08")
    gm("card book Night 'Ace vs Bull' --title World")
    with League(gm.location) as league:
        recorded = league.execute("match.record", match="m1", result="Bull def. Ace")
    assert rows(recorded, "result") == [("m1", None, "Bull def. Ace by pinfall")]
    assert rows(recorded, "reign") == [("World", None, "Bull, 2027-01-08 onward, 0 defenses")]
    assert rows(recorded, "standing") == [
        ("Bull", "#1, 0-0-0, 0 points", "#1, 1-0-0, 2 points"),
        ("Ace", "#1, 0-0-0, 0 points", "#2, 0-1-0, 0 points"),
        ("Crow", "#1, 0-0-0, 0 points", "#2, 0-0-0, 0 points"),
        ("Duke", "#1, 0-0-0, 0 points", "#2, 0-0-0, 0 points"),
    ]


def test_a_new_take_says_which_later_reign_it_takes_away(gm):
    gm("title award World Ace --date 2027-01-01")
    gm.result("2027-01-08", "Ace vs Bull", "Bull def. Ace", "--title World")
    gm.result("2027-01-15", "Bull vs Crow", "Crow def. Bull", "--title World")
    gm("match rewind m1 --reason r --later recount")
    gm("match seat m1 --human all")
    printed = gm("match ruling m1 finish Ace pinfall --reason r")
    assert "was  Crow, 2027-01-15 onward" in printed
    assert "now  Ace, 2027-01-01 onward, 1 defense" in printed


def test_running_a_new_take_says_which_later_reign_it_takes_away(gm):
    gm("title award World Ace --date 2027-01-01")
    gm.result("2027-01-08", "Ace vs Bull", "Bull def. Ace", "--title World")
    gm.result("2027-01-15", "Bull vs Crow", "Crow def. Bull", "--title World")
    gm("match rewind m1 --reason r --later recount")
    previews = (gm(f"match run m1 --seed {seed} --dry-run") for seed in range(20))
    assert "was  Crow, 2027-01-15 onward" in next(p for p in previews if "retains" in p)


def test_with_json_the_changes_are_told_on_stderr(gm):
    ran = gm.tries("title award World Ace --date 2027-01-01 --json")
    assert ran.out.startswith("{")
    assert "now  Ace, 2027-01-01 onward" in ran.err


def test_undoing_a_board_game_match_reports_the_books(empty):
    empty("bowl team new Reavers --race human")
    was = empty.json("bowl team show Reavers")["treasury"]
    with League(empty.location) as league:
        recorded = league.execute(
            "bowl.match.record", team="Reavers", opponent="Giants", score="1-0", winnings=60_000
        )
        undone = league.execute("undo")
    assert rows(recorded, "treasury") == [("Reavers", f"{was:,}", f"{was + 60_000:,}")]
    assert rows(undone, "treasury") == [("Reavers", f"{was + 60_000:,}", f"{was:,}")]
    assert rows(undone, "record") == [("Reavers", "1-0-0", "0-0-0")]
    assert "treasury" in empty("redo")


def test_undoing_winnings_that_were_spent_says_what_voiding_them_would(empty):
    empty("bowl team new Reavers --race human")
    was = empty.json("bowl team show Reavers")["treasury"]
    empty("bowl match record Reavers Giants 1-0 --winnings 60000")
    recorded = empty.json("history")[-1]["operation"]
    empty(f"bowl team treasury Reavers --add {-was - 50_000} --reason feast")
    voided = empty.tries("bowl match void bm1 --reason r --dry-run")
    for command in (f"undo {recorded} --dry-run", f"undo {recorded}"):
        undone = empty.tries(command)
        assert undone.out.partition("Blood Bowl")[2] == voided.out.partition("Blood Bowl")[2] != ""
        assert "Reavers is now 50,000 in debt" in undone.err


def tables(league):
    """Every table and balance that changes are reported for, read from the reports."""
    seasons = [season.name for season in league.execute("season.list").report]
    found = {("xp", w.name): str(w.xp.balance) for w in league.wrestlers()}
    for season in (None, *seasons):
        for teams in (False, True):
            for row in league.standings(season=season, all_time=season is None, teams=teams):
                name = f"{season}: " * bool(season) + row.name + " (team matches)" * teams
                record = f"{row.wins}-{row.losses}-{row.draws}"
                record += f" ({row.no_contests} NC)" * bool(row.no_contests)
                points = f"{row.points} point{'s' * (row.points != 1)}"
                found["season" if season else "standing", name] = f"#{row.rank}, {record}, {points}"
    return found


@pytest.mark.parametrize("seed", range(3))
def test_the_changes_are_exactly_the_difference_between_the_reports(demo, seed):
    dice = random.Random(seed)
    demo("season start First --date 2027-01-01 --until 2027-01-10 --points win=3")
    demo("season start Second --date 2027-01-11")
    demo("card book c3 'Big Tom & Doc Sly vs Kid Comet & El Halcon' --force")
    with League(demo.location) as league:
        names, accepted = [wrestler.name for wrestler in league.wrestlers()], set()

        def steps():
            match = league.match(f"m{dice.randint(1, 19)}")
            how = {"reason": "r", "later": "recount"}
            sides = [" & ".join(side) for side in dice.sample(match.sides, 2)]
            line = dice.choice(["{} def. {}", "{} vs {} - draw", "{} vs {} - no contest"])
            yield "match.overturn", {"match": match.id, "result": line.format(*sides), **how}
            yield "match.void", {"match": match.id, **how}
            yield "match.run", {"match": "m19", "seed": seed}
            yield "card.edit", {"card": "c2", "date": f"2027-01-{dice.choice([9, 15])}", **how}
            yield "xp.award", {"names": dice.choice(names), "points": 1, "reason": "r"}
            yield "season.run", {"weeks": 2, "seed": seed, "matches": 2}
            yield "undo", {}

        for turn in range(21):
            name, parameters = list(steps())[turn % 7]
            before = tables(league)
            try:
                outcome = league.execute(name, **parameters)
            except LeagueError:
                continue
            after = tables(league)
            expected = {key: (before.get(key), after.get(key)) for key in before | after}
            assert {
                (c.kind, c.subject): (c.before, c.after)
                for c in outcome.changes
                if c.kind in ("xp", "season", "standing")
            } == {key: pair for key, pair in expected.items() if pair[0] != pair[1]}, name
            accepted.add(name)
    assert len(accepted) >= 6


def test_a_season_marked_out_over_results_has_a_table_at_once(gm):
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull")
    with League(gm.location) as league:
        started = league.execute("season.start", name="S", date="2027-01-01", until="2027-01-08")
        undone = league.execute("undo")
    table = [("S: Ace", "#1, 1-0-0, 2 points"), ("S: Bull", "#2, 0-1-0, 0 points")]
    assert rows(started, "season") == [(name, None, row) for name, row in table]
    assert rows(undone, "season") == [(name, row, None) for name, row in table]


def test_entering_and_merging_wrestlers_moves_only_their_rows(gm):
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull")
    gm("xp award Ace 3 --reason r")
    with League(gm.location) as league:
        assert league.execute("wrestler.rename", name="Ace", new="King").changes == ()
        retired = league.execute("wrestler.retire", name="Duke")
        merged = league.execute("wrestler.merge", name="King", into="Crow")
    assert rows(retired, "standing") == [("Duke", "#2, 0-0-0, 0 points", None)]
    assert sorted(rows(merged, "xp")) == [("Crow", "0", "3"), ("King", "3", None)]
    assert rows(merged, "standing") == [
        ("Crow", "#2, 0-0-0, 0 points", "#1, 1-0-0, 2 points"),
        ("King", "#1, 1-0-0, 2 points", None),
    ]


def test_a_merge_reports_the_brackets_that_it_changes(gm):
    gm("tournament new Cup Ace Bull --type knockout")
    assert "now  Final: Crow vs Bull, not played" in gm("wrestler merge Ace Crow")


def test_the_terminal_leaves_out_those_who_only_change_places(gm):
    gm("card new Night --date 2027-01-08")
    gm("card book Night 'Ace vs Bull'")
    printed = " ".join(gm("match record m1 'Bull def. Ace'").split())
    assert "Bull #1, 0-0-0, 0 points #1, 1-0-0, 2 points" in printed
    assert "Crow" not in printed
