"""Wrestlers and teams keep every name that they have had, each for its own days."""

import pytest


def _teams(gm):
    """The Aces win m1 and the Tag title on 8 January."""
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke")
    gm.enter("Doc", "Sly")
    gm("team new Aces Ace Bull --manager Doc --date 2027-01-01")
    gm("title new Tag --tag")
    gm.result("2027-01-08", "Aces vs Crow & Duke", "Aces def. Crow & Duke", "--title Tag")


@pytest.fixture
def teams(built):
    return built(_teams)


def winners(gm):
    return [match["line"].partition(" (")[0] for match in gm.json("match list")]


def champions(gm):
    return [reign["team"] for reign in gm.json("title history Tag")["reigns"]]


def test_a_former_name_finds_a_team_and_old_results_keep_it(teams):
    teams("team edit Aces --name Kings")
    teams.result("2027-01-08", "Aces vs Crow & Duke", "Aces def. Crow & Duke")
    teams.result("2027-01-01", "Kings vs Crow & Duke", "Kings def. Crow & Duke")
    shown = teams.json("team show Aces")
    assert (shown["name"], shown["former_names"]) == ("Kings", ["Aces"])
    for _ in ("as written", "as rebuilt"):
        assert winners(teams) == ["Aces", "Aces", "Kings"]
        assert champions(teams) == ["Aces"]
        teams("rebuild")
    assert teams.json("team show Aces --as-of 2027-01-07")["name"] == "Aces"
    assert "used to be called Aces" in teams.refused("team new Aces Crow Duke")
    assert teams.json("team edit Kings --name Aces")["former_names"] == ["Kings"]


def test_an_award_keeps_the_name_that_the_team_had_at_that_moment(teams):
    teams("title vacate Tag")
    teams("title award Tag Aces")
    teams("team edit Aces --name Kings")
    teams("title vacate Tag")
    teams("title award Tag Kings")
    assert champions(teams) == ["Aces", "Aces", "Kings"]


def test_a_team_renamed_out_of_order_has_the_true_name_on_each_date(teams):
    teams("team edit Aces --name Kings --manager Sly --date 2027-02-01")
    teams.result("2027-02-05", "Kings vs Crow & Duke", "Kings def. Crow & Duke")
    shown = teams.json("team edit Kings --name Jacks --date 2027-01-05")
    assert (shown["name"], shown["manager"]) == ("Kings", "Sly")
    assert (winners(teams), champions(teams)) == (["Jacks", "Kings"], ["Jacks"])


def test_a_late_entry_has_the_manager_of_its_day(teams):
    teams("team edit Aces --manager Sly --date 2027-02-01")
    for date, manager in (("2026-12-01", "Doc"), ("2027-01-15", "Doc"), ("2027-02-01", "Sly")):
        match = teams.result(date, "Aces vs Crow & Duke", "Aces def. Crow & Duke")
        assert f"(w/ {manager})" in teams.json("match show", match)["line"]
    assert teams.json("team show Aces --as-of 2027-01-15")["manager"] == "Doc"


def test_the_site_links_an_old_name_to_the_team(teams, tmp_path):
    teams("team edit Aces --name Kings")
    teams("site", tmp_path / "site")
    assert 'teams/kings.html">Aces<' in (tmp_path / "site/titles/tag.html").read_text("utf-8")


def test_a_wrestler_renamed_out_of_order_has_the_true_name_on_each_date(gm):
    for date in ("2027-01-08", "2027-02-05", "2027-03-01"):
        gm.result(date, "Ace vs Bull", "Ace def. Bull")
    gm("wrestler rename Ace Two")
    gm.result("2027-03-05", "Ace vs Bull", "Ace def. Bull")
    said = gm("wrestler rename Two One --date 2027-02-01")
    assert said.startswith("Ace is One from 2027-02-01, and Two from 2027-03-01.\n")
    assert [m["sides"][0] for m in gm.json("match list")] == [["Ace"], ["One"], ["One"], ["Two"]]


def test_a_rename_can_be_brought_forward(gm):
    gm.result("2027-02-05", "Ace vs Bull", "Ace def. Bull")
    gm("wrestler rename Ace Two --date 2027-03-01")
    assert gm("wrestler rename Two Two --date 2027-02-01").startswith("Ace is now Two.\n")
    assert gm.json("match show m1")["sides"][0] == ["Two"]


def test_one_who_is_merged_is_in_a_team_whenever_either_entry_was(teams):
    teams("wrestler new Bul")
    teams("team join Aces Bul --date 2027-02-01")
    teams("team leave Aces Bul --date 2027-02-02")
    teams("wrestler merge Bul Bull")
    assert teams.json("team show Aces")["members"] == ["Ace", "Bull"]


def test_a_change_to_a_team_mentions_the_bookings_that_it_leaves_alone(teams):
    teams("card new Soon --date 2027-01-15")
    teams("card book Soon 'Aces vs Crow & Duke'")
    assert "m2 is already booked" in teams.tries("team edit Aces --manager Sly").err
    assert "Bull is booked for Aces in m2" in teams.tries("team leave Aces Bull").err


def test_a_change_that_is_entered_late_says_when_it_gives_way(teams):
    for command in ("team edit Aces --name {}s", "rules set points 3{}"):
        teams(command.format(7) + " --date 2027-03-01")
        assert "holds until 2027-03-01" in teams.tries(command.format(8) + " --date 2027-02-01").err
