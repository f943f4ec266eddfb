"""The limits on a sheet, what XP buys, and standing orders."""

from dataclasses import replace

import pytest

from league.errors import LeagueError
from league.games.engine.game import Entrant, Terms
from league.games.wrestling.advancement import MATCHES_PER_XP, PRICES, obstacle, read_purchase
from league.games.wrestling.creation import Budget, faults, overspending
from league.games.wrestling.game import GAME
from league.games.wrestling.orders import read_orders
from league.games.wrestling.sheet import read_move
from tests.games.wrestling.roster import SHEETS
from tests.games.wrestling.script import entrant, sheet


def complaints(one):
    return [error.message for error in (*faults("A", one), *overspending("A", one, Budget(36)))]


def test_endurance_is_three_times_strength_and_stamina():
    assert sheet(strength=9, stamina=8).endurance == 51


def test_weight_reads_off_the_books_table():
    assert [sheet(weight=n).pounds for n in (1, 4, 10, 11)] == ["130", "210", "390", "400-500"]


def test_a_move_with_no_kind_is_told_how_to_write_one():
    with pytest.raises(LeagueError, match='"Anvil Drop" has no kind'):
        read_move("Anvil Drop")


def test_one_eleven_and_unspent_points_are_allowed():
    assert complaints(sheet(technique=11, agility=1, charisma=1)) == []


@pytest.mark.parametrize(
    ("illegal", "complaint"),
    [
        (sheet(agility=0), "Agility is 0"),
        (sheet(agility=12, charisma=1, stamina=1), "Agility is 12"),
        (sheet(agility=11, technique=11, charisma=1, stamina=1), "only one score may be 11"),
        (sheet(strength=9, weight=5, charisma=1), "Strength 9 needs at least 6"),
        (sheet(charisma=7), "add up to 37"),
        (sheet(finishers=("Only:drop",)), "has 1"),
        (sheet(finishers=("Same:drop", "same:power")), "Both of"),
        (replace(sheet(), bought_endurance=-1), "bought Endurance is -1"),
        (replace(sheet(), bought_endurance=1001), "bought Endurance is 1001"),
        (sheet("Flyer", "Flyer"), "Flyer twice"),
        (sheet("Flyer", "Striker", "Vicious"), "has 3 styles"),
    ],
)
def test_a_sheet_past_a_limit_is_told_which(illegal, complaint):
    (found,) = complaints(illegal)
    assert complaint in found


def test_the_sample_roster_is_twelve_legal_wrestlers():
    assert [complaints(one) for one in SHEETS.values()] == [[]] * 12


def test_a_wrestler_with_no_sheet_cannot_be_rolled_for():
    with pytest.raises(LeagueError, match="Guest has no character sheet"):
        GAME.prepare([[entrant("A")], [Entrant("g", "Guest")]], Terms())


@pytest.mark.parametrize(
    ("words", "price", "after"),
    [
        (
            ["finisher", "haymaker", "Vice:submission"],
            1,
            sheet(finishers=("Vice:submission", "Big Slam:power")),
        ),
        (["style", "iron", "grip"], 7, sheet("Iron Grip")),
        (["attribute", "STR"], 10, sheet(strength=7)),
    ],
)
def test_xp_buys_at_the_books_prices(words, price, after):
    purchase = read_purchase(sheet(), words[0], words[1:])
    assert obstacle("A", sheet(), purchase) is None
    assert (PRICES[purchase.advance], purchase.applied_to(sheet())) == (price, after)


def test_a_point_of_endurance_costs_two():
    purchase = read_purchase(sheet(), "endurance", [])
    assert (PRICES[purchase.advance], purchase.applied_to(sheet()).endurance) == (2, 37)


@pytest.mark.parametrize(
    ("one", "words", "why"),
    [
        (sheet(agility=10), ["attribute", "agility"], "past 10"),
        (sheet(strength=9), ["attribute", "strength"], "needs at least 7"),
        (sheet("Flyer"), ["style", "flyer"], "already has Flyer"),
        (sheet(), ["finisher", "Haymaker", "Big Slam:drop"], "Both of"),
        (sheet(), ["finisher", "Haymaker", "Haymaker:body_blow"], "already has that finisher"),
    ],
)
def test_xp_cannot_buy_past_a_limit(one, words, why):
    assert why in obstacle("A", one, read_purchase(one, words[0], words[1:])).message


def test_a_sheet_may_stand_right_at_its_limits():
    assert complaints(replace(sheet(strength=9, charisma=3), bought_endurance=1000)) == []


def test_xp_raises_a_nine_to_ten():
    nine = sheet(agility=9)
    assert obstacle("A", nine, read_purchase(nine, "attribute", ["agility"])) is None


def test_too_much_strength_for_the_weight_is_told_what_xp_can_do_about_it():
    one = sheet(strength=9)
    assert obstacle("A", one, read_purchase(one, "attribute", ["STR"])).hint == "buy Weight first."
    twin = read_purchase(one, "finisher", ["Haymaker", "Big Slam:drop"])
    assert obstacle("A", one, twin).hint == "rename one."


@pytest.mark.parametrize(
    ("words", "bought"),
    [
        (["endurance"], "+1 Endurance"),
        (["attribute", "agi"], "+1 Agility"),
        (["style", "flyer"], "the Flyer style"),
        (["finisher", "haymaker", "Vice:submission"], "Vice in place of Haymaker"),
    ],
)
def test_a_purchase_says_what_was_bought(words, bought):
    assert str(read_purchase(sheet(), words[0], words[1:])) == bought


@pytest.mark.parametrize("words", [["style"], ["endurance", "2"], ["finisher", "Haymaker"]])
def test_a_purchase_with_too_few_or_too_many_words_is_refused(words):
    with pytest.raises(LeagueError, match=f"not how to buy {words[0]}"):
        read_purchase(sheet(), words[0], words[1:])


def test_the_book_advises_a_point_of_xp_every_couple_of_matches():
    assert MATCHES_PER_XP == 2


def test_orders_are_stored_in_one_spelling():
    typed = ["Favorite = Power Attack, body-blow", "COVER=Finisher", "cheat=default"]
    stored = {"favourite": "power,body_blow", "cover": "finisher", "cheat": "default"}
    assert read_orders(typed) == stored


@pytest.mark.parametrize(
    "text", ["cover", "cover=", "cover=soon", "dance=always", "cheat=never,always"]
)
def test_an_unknown_order_is_refused(text):
    with pytest.raises(LeagueError):
        read_orders([text])


def test_a_finisher_that_shares_its_name_with_a_style_can_be_changed():
    one = sheet("Striker", finishers=("Striker:body_blow", "Slam:power"))
    assert obstacle("A", one, read_purchase(one, "finisher", ["Striker", "Jab:body_blow"])) is None


@pytest.mark.parametrize("typed", ["Jab", "Jab: zzzzzz"])
def test_the_kinds_of_move_are_listed_in_plain_words(typed):
    with pytest.raises(LeagueError) as refusal:
        read_move(typed)
    assert "body blow, " in refusal.value.hint


@pytest.mark.parametrize("kind", ["body blow", "body_blow", "Body-Blow"])
def test_a_kind_of_move_is_read_however_its_words_are_joined(kind):
    assert read_move(f"Jab:{kind}").kind == "body_blow"
