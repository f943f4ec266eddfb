import pytest


@pytest.mark.parametrize(
    ("purchase", "price", "key", "after"),
    [
        (
            "finisher slam 'Suplex:drop'",
            1,
            "finishers",
            [{"name": "Suplex", "kind": "drop"}, {"name": "Kick", "kind": "body_blow"}],
        ),
        ("endurance", 2, "endurance", 37),
        ("style Tough as Nails", 7, "endurance", 39),
        ("attribute stamina", 10, "endurance", 39),
    ],
)
def test_each_purchase_costs_the_books_price(gm, purchase, price, key, after):
    assert f"costs {price} XP, but Ace has 0" in gm.refused(f"xp spend Ace {purchase}")
    gm("xp award Ace 10 --reason test")
    ace = gm.json(f"xp spend Ace {purchase}")
    assert (ace[key], ace["xp"]) == (after, {"earned": 10, "spent": price, "balance": 10 - price})


def test_purchases_keep_to_the_limits(gm):
    gm("wrestler edit Ace --strength 9 --technique 10 --agility 2 --charisma 3 --style Flyer")
    gm("xp award Ace 50 --reason test")
    assert "past 10" in gm.refused("xp spend Ace attribute technique")
    assert "Weight" in gm.refused("xp spend Ace attribute strength")
    assert "already has Flyer" in gm.refused("xp spend Ace style flyer")
    gm("xp spend Ace attribute weight")
    gm("xp spend Ace attribute strength")
    assert "later purchase" in gm.refused("xp refund x2 --reason test")


def test_a_purchase_changes_later_matches_only(gm):
    def endurance_at_the_bell(match):
        return gm.json(f"match audit {match}")["steps"][0]["endurance"]["Ace"]

    gm("card new One --date 2027-01-08")
    for _ in range(2):
        gm("card book One 'Ace vs Bull' --force")
    gm("match run m1")
    gm("xp award Ace 2 --reason test --match m1")
    gm("xp spend Ace endurance")
    gm("match run m2")
    assert (endurance_at_the_bell("m1"), endurance_at_the_bell("m2")) == (36, 37)


def test_xp_past_the_books_advice_is_allowed_with_a_warning(gm):
    for date in ("2027-01-08", "2027-01-15"):
        gm.result(date, "Ace vs Bull", "Ace def. Bull")
    assert gm.tries("xp award Ace 1 --reason first").err == ""
    assert "past the book's advice" in gm.tries("xp award Ace 1 --reason second").err
    assert [entry["balance"] for entry in gm.json("xp ledger Ace")["entries"]] == [1, 2]


def test_xp_cannot_be_spent_before_it_was_earned(gm):
    gm("xp award Ace 2 --reason test --date 2027-02-01")
    assert "had 0 on 2027-01-01" in gm.refused("xp spend Ace endurance --date 2027-01-01")


def test_the_house_can_turn_xp_and_styles_off(gm):
    gm("xp award Ace 7 --reason test")
    gm("rules set styles off")
    assert "doesn't use styles" in gm.refused("xp spend Ace style Flyer")
    gm("rules set xp off")
    assert "doesn't use XP" in gm.refused("xp award Ace 1 --reason test")


def test_an_award_is_a_positive_whole_number(gm):
    assert "can't be awarded" in gm.refused("xp award Ace 0 --reason test")
    assert gm.tries("xp award Ace two --reason test").code == 2


def _earned(gm):
    return {w["name"]: w["xp"]["earned"] for w in gm.json("wrestler list") if w["xp"]["earned"]}


def test_a_teams_name_awards_each_member_once(gm):
    gm("team new Birds Crow Duke")
    gm("xp award Birds Crow 1 --reason Teamwork")
    assert _earned(gm) == {"Crow": 1, "Duke": 1}


def test_everyone_on_a_card_includes_those_in_its_segments(gm):
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull")
    gm("segment new c1 Promo --with Crow --with Ace")
    gm("xp award 1 --card c1 --reason Sellout")
    assert _earned(gm) == {"Ace": 1, "Bull": 1, "Crow": 1}


def test_an_award_for_someone_elses_match_is_given_with_a_note(gm):
    gm.result("2027-01-08", "Ace vs Bull", "Ace def. Bull")
    notes = gm.tries("xp award Ace Crow 1 --match m1 --reason Run-in").err
    assert "Crow is not billed in m1" in notes
    assert "Ace is not billed" not in notes
    assert _earned(gm) == {"Ace": 1, "Crow": 1}


def test_negative_points_are_pointed_to_revoke(gm):
    assert "league xp revoke" in gm.refused("xp award Ace -1 --reason Oops")


def test_a_mistyped_option_is_not_taken_for_a_name(gm):
    ran = gm.tries("xp award Ace --mach m1 1 --reason Promo")
    assert (ran.code, "no option --mach" in ran.err) == (2, True)
