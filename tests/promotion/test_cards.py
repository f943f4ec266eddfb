"""Where things stand on a card, and where belts and brackets count them."""

from datetime import date

import pytest

from league.promotion.cards import START, Card, placed

FRIDAY, SATURDAY, SUNDAY = (date(2027, 1, day) for day in (8, 9, 10))
CARD = Card("c1", "Night", FRIDAY, 1, ("a", "b", "c"))


@pytest.mark.parametrize(
    ("item", "after", "order"),
    [("c", START, "cab"), ("a", "b", "bac"), ("a", None, "bca"), ("d", "a", "adbc")],
)
def test_an_item_goes_after_another_at_the_start_or_else_last(item, after, order):
    assert placed(tuple("abc"), item, after) == tuple(order)


def test_a_move_that_keeps_its_stakes_changes_only_the_running_order():
    card = CARD.with_item("c", START, keep_stakes=True).with_item("d", "a").without("b")
    assert (card.running_order, card.stakes_order) == (tuple("cad"), tuple("adc"))
    assert (card.moment_of("c"), card.stakes_moment_of("c")) == ((FRIDAY, 1, 0), (FRIDAY, 1, 2))


def test_a_move_back_leaves_nothing_kept():
    assert CARD.with_item("c", START, keep_stakes=True).with_item("c", "b") == CARD


def test_a_kept_day_lasts_until_a_new_date_that_is_not_kept():
    card = CARD.moved(SATURDAY, 1, ["a"]).moved(SUNDAY, 1, ["a", "b"]).moved(SUNDAY, 2)
    days = [card.stakes_moment_of(match)[:2] for match in "abc"]
    assert days == [(FRIDAY, 1), (SATURDAY, 1), (SUNDAY, 2)]
    assert card.moved(SATURDAY, 2).stakes_moment_of("a") == (SATURDAY, 2, 0)


def test_a_kept_slot_lasts_until_a_new_slot_that_is_not_kept():
    card = CARD.moved(FRIDAY, 2, ["a"])
    assert card.stakes_moment_of("a") == (FRIDAY, 1, 0)
    assert card.moved(FRIDAY, 3).stakes_moment_of("a") == (FRIDAY, 3, 0)


@pytest.mark.parametrize(
    ("earlier", "later", "expected"),
    [
        ("card edit c1 --date 2027-01-09", "card edit c1 --name Gala", "Gala m1 m2 m3"),
        ("match move m1 --after m2", "match move m3 --after start", "Night m3 m1 m2"),
    ],
)
def test_a_change_to_a_card_can_be_undone_and_a_later_one_stands(gm, earlier, later, expected):
    gm("card new Night --date 2027-01-08")
    for sides in ("Ace vs Bull", "Crow vs Duke", "Ace vs Duke"):
        gm("card book c1 --force", sides)
    gm(earlier)
    operation = gm.json("history")[-1]["operation"]
    gm(later)
    gm(f"undo {operation}")
    card = gm.json("card show c1")
    assert [card["name"], *(match["id"] for match in card["matches"])] == expected.split()
    assert card["date"] == "2027-01-08"
