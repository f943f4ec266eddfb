"""What follows a card or a match when it is moved, and what `--later keep` leaves behind."""

import pytest

from league.actions.access import opened, reading
from league.projections.titles import find_title

AS_PLAYED = [("Ace", "2027-01-01", 0), ("Bull", "2027-01-08", 0), ("Crow", "2027-01-08", 0)]


def _two_changes_in_a_night(gm):
    gm("init Test")
    gm.enter("Ace", "Bull", "Crow", "Duke")
    gm("title new World")
    gm("title award World Ace --date 2027-01-01")
    gm.result("2027-01-08", "Ace vs Bull", "Bull def. Ace", "--title World")
    gm.result("2027-01-08", "Bull vs Crow", "Crow def. Bull", "--title World")


@pytest.fixture
def gm(built):
    return built(_two_changes_in_a_night)


def latest_operation(gm):
    return gm.json("history")[-1]["operation"]


def test_a_kept_order_moves_with_its_cards_date(gm):
    gm("match move m2 --after start --later keep")
    gm("card edit c1 --date 2027-01-09")
    assert gm.reigns()[1:] == [("Bull", "2027-01-09", 0), ("Crow", "2027-01-09", 0)]


def test_a_kept_order_outlasts_other_changes_to_the_card(gm):
    gm.result("2027-01-08", "Crow vs Duke", "Duke def. Crow", "--title World")
    gm("match move m3 --after m1 --later keep")
    for title in ("Promo", "Angle"):
        gm(f"segment add c1 {title} --after start")
    gm("card book c1 'Ace vs Duke' --force")
    gm("match move m4 --after start")
    gm("match unbook m4")
    assert gm.reigns() == [*AS_PLAYED, ("Duke", "2027-01-08", 0)]


def test_a_match_that_is_moved_again_without_keep_is_counted_where_it_is_put(gm):
    gm("match move m2 --after start --later keep")
    assert "m2" in gm.refused("match move m1 --after m2")
    gm("match move m1 --after m2 --later recount")
    assert gm.reigns() == AS_PLAYED[:2]


def test_a_kept_date_gives_way_to_the_next_that_is_not_kept(gm):
    gm("card edit c1 --date 2027-02-01 --later keep")
    gm("card edit c1 --date 2027-02-02 --later keep")
    assert gm.reigns() == AS_PLAYED
    gm("card edit c1 --date 2027-01-10")
    assert gm.reigns()[-1] == ("Crow", "2027-01-10", 0)


def test_a_result_that_comes_after_a_kept_move_counts_on_the_new_date(gm):
    gm("card book c1 'Crow vs Duke' --title World --force")
    gm("card edit c1 --date 2027-02-01 --later keep")
    gm("match record m3 'Duke def. Crow'")
    assert gm.reigns() == [*AS_PLAYED, ("Duke", "2027-02-01", 0)]


def test_two_cards_of_a_day_change_places_and_the_belt_does_not(gm):
    gm("card new Late --date 2027-01-08")
    gm("card book Late 'Crow vs Duke' --title World")
    gm("match record m3 'Duke def. Crow'")
    assert "m3" in gm.refused("card edit Late --after start")
    gm("card edit Late --after start --later keep")
    assert [card["id"] for card in gm.json("card list")] == ["c2", "c1"]
    assert gm.reigns() == [*AS_PLAYED, ("Duke", "2027-01-08", 0)]


def test_a_decree_stays_with_the_match_that_it_follows(gm):
    gm("title award World Duke")
    gm("card edit c1 --date 2027-02-01 --later keep")
    assert gm.reigns()[-1] == ("Duke", "2027-01-08", 0)
    gm("title award World Ace")
    assert gm.reigns()[-1] == ("Ace", "2027-02-01", 0)


def test_undoing_an_older_move_takes_back_what_was_dated_by_it(gm):
    gm("card edit c1 --date 2027-01-09")
    moved = latest_operation(gm)
    gm("xp award Bull 1 --reason classic --match m1")
    gm("title award World Duke")
    gm(f"undo {moved}")
    assert gm.json("xp ledger Bull")["entries"][-1]["date"] == "2027-01-08"
    assert gm.reigns()[-1] == ("Duke", "2027-01-08", 0)


def test_undoing_an_older_rename_takes_the_name_off_a_later_award(gm):
    gm("wrestler rename Duke Earl")
    renamed = latest_operation(gm)
    gm("title award World Earl")
    gm(f"undo {renamed}")
    assert "Earl" not in gm("title history World")


def test_a_backdated_rename_reaches_an_award(gm):
    gm("title award World Duke")
    gm("wrestler rename Duke Earl --date 2027-01-02")
    assert "Duke" not in gm("title history World")


def test_a_title_that_takes_its_name_back_is_not_formerly_itself(gm):
    for names in ("World Global", "Global World", "World Global", "Global World"):
        gm(f"title rename {names}")
    with opened(gm.location) as database, reading(database) as view:
        assert find_title(view, "Global").former_names == ("Global",)
