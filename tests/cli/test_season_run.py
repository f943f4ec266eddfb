from itertools import pairwise

from tests.support.gm import ROSTER


def results(gm):
    return [(match["date"], match["line"]) for match in gm.json("match list")]


def test_weeks_follow_on_with_nobody_twice_and_no_match_two_weeks_running(demo):
    demo("title new Tag --tag")
    demo("team new Wreckers 'Iron Anvil' 'Big Tom' 'Doc Sly'")
    demo("feud new Blood 'El Halcon' 'Kid Comet'")
    demo("wrestler injure 'Duchess Vex' --until 2027-03-05")
    ran = demo.json("season run --weeks 12 --seed s")
    assert [(card["name"], card["date"]) for card in ran["cards"][:2]] == [
        ("Week 4", "2027-01-29"),
        ("Week 5", "2027-02-05"),
    ]
    cards = demo.json("card list")[2:]
    for before, card in pairwise(cards):
        names = [name for match in card["matches"] for side in match["sides"] for name in side]
        assert len(names) == len(set(names)) >= 10
        assert "Duchess Vex" not in names or card["date"] >= "2027-03-05"
        assert {match["status"] for match in card["matches"]} == {"finished"}
        assert all(b["outcome"] != "not_at_stake" for m in card["matches"] for b in m["belts"])
        lineups = [
            {frozenset(map(frozenset, match["sides"])) for match in show["matches"]}
            for show in (before, card)
        ]
        assert not lineups[0] & lineups[1]
    assert "overdue" not in demo("status")


def test_it_is_one_operation_and_the_same_seed_gives_the_same_weeks(either):
    either("wrestler import", ROSTER)
    either("title new World")
    either("season run --weeks 2 --seed s --matches 2")
    first = results(either)
    either("undo")
    assert either.json("card list") == []
    either("season run --weeks 2 --seed s --matches 2")
    assert results(either) == first
    either("undo")
    either("season run --weeks 2 --seed t --matches 2")
    assert results(either) != first


def test_one_long_run_equals_several_short_ones_and_a_rebuild(demo):
    demo("season run --weeks 4 --seed s")
    whole, reports = results(demo), demo.reports()
    demo("rebuild")
    assert demo.reports() == reports
    demo("undo")
    for _ in range(4):
        demo("season run --weeks 1 --seed s")
    assert results(demo) == whole


def test_a_tournaments_cards_are_used_and_its_belt_waits_for_the_final(demo):
    demo("title new Crown")
    entrants = "'Iron Anvil' 'Big Tom' 'Doc Sly' 'El Halcon'"
    demo(f"tournament new Cup --type knockout {entrants} --title Crown")
    demo("tournament book Cup --from 2027-02-04")
    ran = demo.json("season run --weeks 4 --seed s")
    assert [card["date"][5:] for card in ran["cards"]] == ["01-29", "02-04", "02-11", "02-19"]
    assert [card["matches"] for card in ran["cards"]] == [6] * 4
    assert demo.reigns("Crown")[0][:2] == (demo.json("tournament show Cup")["winner"], "2027-02-11")


def test_a_one_night_tournament_is_played_to_its_end(gm):
    gm("card new Gala --date 2027-05-01")
    gm("tournament new Cup --type knockout Ace Bull Crow Duke")
    gm("tournament book Cup --card Gala")
    gm("tournament book Cup --card Gala --round 2")
    ran = gm.tries("season run --weeks 1 --seed s")
    assert "1 card, 3 matches" in ran.out
    assert "Cup is won by" in ran.err


def test_two_wrestlers_meet_every_week_for_want_of_anyone_else(empty):
    empty.enter("Ace", "Bull")
    assert len(empty.json("season run --weeks 3 --from 2030-01-01")["cards"]) == 3


def test_what_cannot_be_played_is_refused_whole(empty, demo):
    assert "fewer than two" in empty.refused("season run --weeks 2")
    assert "already at 2027-01-22" in demo.refused("season run --weeks 1 --from 2027-01-01")
    demo("wrestler new Guest")
    demo("card new Gala --date 2027-02-05")
    demo("card book Gala 'Guest vs Big Tom'")
    assert "Guest has no character sheet" in demo.refused("season run --weeks 2")


def test_a_run_can_say_what_becomes_of_the_matches_that_it_strands(gm):
    gm("title award World Ace --date 2027-01-01")
    gm("card new Night --date 2027-01-08")
    gm("card book Night 'Ace vs Bull' --title World")
    gm("wrestler edit Ace --strength 1 --technique 1 --agility 1 --stamina 1 --weight 1")
    gm("card book Night 'Ace vs Crow' --title World --force")
    gm("match record m2 'Ace def. Crow'")
    assert "m2" in gm.refused("season run --weeks 1 --seed a")
    gm("season run --weeks 1 --seed a --later void")
    assert gm.json("match show m2")["status"] == "void"
