import pytest

from tests.disputes import scenes


@pytest.fixture
def gm(built):
    return built(scenes.booked)


def did(gm, command):
    gm(command)
    return gm.json("history --limit 1")[0]["operation"]


@pytest.mark.parametrize(
    ("older", "since"),
    [
        ("xp award Ace 1 --reason promo", "xp award Ace 2 --reason another"),
        ("match run m1 --seed a", "match run m2 --seed b"),
        ("match record m1 'Ace def. Bull'", "card edit c1 --name Gala"),
        ("wrestler new Eel", "match run m1 --seed a"),
        ("wrestler rename Crow Raven", "match run m1 --seed a"),
        ("title award World Duke --date 2027-01-01", "match run m1 --seed a"),
        ("card book c1 'Ace vs Duke' --force", "xp award Ace 1 --reason m3"),
        ("wrestler new Eel", "card edit c1 --name w5"),
    ],
)
def test_undoing_an_older_operation_is_as_if_it_never_happened(built, gm, older, since):
    def facts(league):
        wrestlers = [(w["name"], w["xp"], w["record"]) for w in league.json("wrestler list")]
        return wrestlers, league.json("card list"), league.reigns()

    operation, without = did(gm, older), built(scenes.booked)
    for league in (gm, without):
        league(since)
    both = gm.reports()
    gm("undo", operation)
    assert facts(gm) == facts(without)
    gm("verify")
    gm("redo")
    assert gm.reports() == both


@pytest.mark.parametrize(
    ("older", "since", "named"),
    [
        ("wrestler new Eel", "xp award Eel 1 --reason promo", "Awarded 1 XP to Eel"),
        ("card book c1 'Ace vs Duke' --force", "match run m3", "Ran m3"),
        ("match run m1", "xp award Ace 1 --match m1 --reason win", "Awarded 1 XP to Ace"),
        ("wrestler new Eel", "feud new Grudge Ace Eel", "Grudge"),
        ("wrestler new Eel", "tournament new Cup --type knockout Ace Eel", "Cup"),
        ("wrestler new Eel", "title award World Eel", "World"),
        ("title new Iron", "tournament new Cup --type knockout Ace Bull --title Iron", "Cup"),
        ("match run m1", "match void m1 --reason no", "Voided m1"),
        ("match start m1 --dice table", "match answer m1 4", "m1"),
        ("xp award Ace 2 --reason promo", "xp spend Ace endurance", "has spent that XP"),
        ("wrestler new Eel", "wrestler merge Eel Ace", "Eel"),
        ("match unbook m2", "card cancel c1", "m2 would be on c1"),
        ("match unbook m2", "wrestler merge Crow Duke", "on both sides of m2"),
    ],
)
def test_undo_names_what_depends_on_an_older_operation(gm, older, since, named):
    operation = did(gm, older)
    gm(since)
    assert named in gm.refused("undo", operation)
    gm("undo")
    gm("undo", operation)
    gm("verify")


def test_a_purchase_can_be_undone_by_someone_who_stays_in_debt(gm):
    gm("xp award Ace 4 --reason promo")
    operation = did(gm, "xp spend Ace endurance")
    gm("xp spend Ace endurance")
    gm("xp revoke x1 --reason mistake")
    gm("undo", operation)
    assert gm.json("wrestler show Ace")["xp"]["balance"] == -2


def test_a_title_change_cannot_be_undone_from_under_a_defense(gm):
    gm("title award World Ace --date 2027-01-01")
    gm.result("2027-01-15", "Ace vs Bull", "Bull def. Ace", "--title World")
    operation = gm.json("history --limit 1")[0]["operation"]
    defense = gm.result("2027-01-22", "Bull vs Crow", "Bull def. Crow", "--title World")
    assert defense in gm.refused("undo", operation)


def test_redo_walks_forward_through_the_undos_and_no_further(gm):
    states = [gm.reports()]
    for command in ("match run m1", "xp award Ace 2 --reason win", "xp spend Ace endurance"):
        gm(command)
        states.append(gm.reports())
    for command, walk in (("undo", states[-2::-1]), ("redo", states[1:])):
        for state in walk:
            gm(command)
            assert gm.reports() == state
    assert "nothing to redo" in gm.refused("redo")
    gm("undo")
    gm("xp award Bull 1 --reason promo")
    assert "nothing to redo" in gm.refused("redo")
    gm("verify")


def test_what_cannot_be_undone_is_said(gm, empty):
    assert "founding" in empty.refused("undo")
    assert "no operation 99" in gm.refused("undo 99")
    operation = did(gm, "match run m1")
    undo = did(gm, "undo")
    assert "already undone" in gm.refused("undo", operation)
    assert "itself an undo" in gm.refused("undo", undo)


def test_an_undone_take_is_counted_and_its_number_is_not_used_again(gm):
    gm("match run m1")
    gm("undo --reason 'bad luck' --actor Sly")
    assert "take 2 of m1" in gm.tries("match run m1").err
    audit = gm.json("match audit m1")
    assert [take["status"] for take in audit["takes"]] == ["undone", "finished"]
    assert audit["takes"][0]["result"]
    assert [(c["actor"], c["reason"]) for c in audit["corrections"]] == [("Sly", "bad luck")]


def test_booking_it_again_does_not_hide_an_undone_take(gm):
    gm("match run m1")
    (disliked,) = gm.json("match audit m1")["takes"]
    gm("undo")
    gm("match unbook m1")
    for sides in ("Bull vs Ace", "Ace vs Bull", "Ace vs Crow"):
        gm("card book c1 --force", sides)
    (earlier,) = gm.json("match audit m3")["earlier_bookings"]
    assert (earlier["match"], earlier["takes"][0]["result"]) == ("m1", disliked["result"])
    assert "Rolled before as m1" in gm("match audit m3")
    assert [gm.json(f"match audit {m}")["earlier_bookings"] for m in ("m4", "m5")] == [[], []]
