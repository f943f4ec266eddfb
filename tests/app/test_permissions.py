"""Who may do what, with made-up principals. Ace is w1, Bull w2, Crow w3 and Duke w4."""

import pytest

from league.app.catalog import use_cases
from league.app.use_cases import Kind
from league.errors import LeagueError
from league.principals import Role
from tests.cli.bowl.referee import OPENING, found, sheet
from tests.support.gm import ROSTER
from tests.support.live import book, logged

FOR_THEIR_OWN = {
    "player.invite",
    "wrestler.forecast",
    "wrestler.submit",
    "challenge.new",
    "challenge.accept",
    "challenge.decline",
    "inbox.withdraw",
    "wrestler.propose",
    "promo.submit",
    "promo.list",
    "dispute.open",
    "xp.advise",
    "xp.spend",
    "wrestler.edit",
    "match.answer",
    "match.ask",
    "bowl.fight.answer",
    "bowl.fight.ask",
    "bowl.advance.roll",
    "bowl.advance.pick",
    "bowl.card.hand",
    "bowl.card.play",
}
_PUBLIC = """
    status rules.show standings records ratings versus xp.ledger
    wrestler.list wrestler.show wrestler.career team.list team.show
    title.list title.history card.list card.show card.seal
    match.list match.show match.audit match.next feud.list feud.show dispute.list
    season.list season.show tournament.list tournament.show
    bowl.standings bowl.audit bowl.races bowl.skills bowl.decks
    bowl.team.list bowl.team.show bowl.team.accounts bowl.match.list bowl.match.show
    bowl.character.list bowl.character.show bowl.episode.list bowl.episode.show
    bowl.fight.list bowl.fight.show bowl.fight.audit bowl.fight.next
"""
PUBLIC = set(_PUBLIC.split())
LOCAL_ONLY = {"init", "demo", "restore", "export", "backup", "verify", "rebuild", "tick"}


def _forbidden(call):
    """Called with no parameters, one that is let in can only be found incomplete, or run."""
    names = set()
    for name in use_cases():
        try:
            call(name)
        except LeagueError as error:
            names |= {name} if error.code == "forbidden" else set()
    return names


@pytest.mark.parametrize(
    ("role", "allowed"), [(Role.VISITOR, PUBLIC), (Role.PLAYER, PUBLIC | FOR_THEIR_OWN)]
)
def test_every_use_case_is_refused_unless_it_is_listed(gm, caller, role, allowed):
    before = gm.events()
    assert _forbidden(caller(gm, role=role, owns=["w1"])) == set(use_cases()) - allowed
    assert gm.events() == before


def test_nothing_public_writes():
    assert {use_cases()[name].kind for name in PUBLIC} == {Kind.QUERY}


@pytest.mark.parametrize("name", sorted(LOCAL_ONLY))
def test_a_gm_elsewhere_can_do_nothing_to_the_league_as_a_whole(gm, caller, name):
    assert caller(gm, role=Role.GM).refused(name).code == "forbidden"


def test_a_gm_elsewhere_can_name_no_file(gm, caller):
    remote = caller(gm, role=Role.GM)
    reading = [name for name, one in use_cases().items() if "file" in one.signature.fields]
    assert len(reading) > 10
    assert {remote.refused(name, file=ROSTER).code for name in reading} == {"forbidden"}
    book(gm)
    assert remote("segment.new", card="Night", title="Promo", text="Words.").operation


def test_a_player_spends_and_gives_orders_for_their_own_wrestler_only(gm, caller):
    gm("xp award Ace Bull 4 --reason r")
    sam = caller(gm, owns=["w1"])
    assert sam("xp.spend", name="Ace", purchase="endurance", dry_run=True).operation is None
    assert sam("xp.spend", name="ace", purchase="endurance").report.xp.balance == 2
    assert sam("wrestler.edit", name="Ace", tactics="cover=finisher").operation
    for name, more in (("xp.spend", {"purchase": "endurance"}), ("wrestler.edit", {})):
        refusal = sam.refused(name, name="Bull", **more)
        assert (refusal.code, refusal.field) == ("forbidden", "name")
    (opened,) = gm.json("log --type operation.opened --limit 1")
    assert (opened["data"]["actor"], opened["data"]["account"]) == ("Sam", "account-Sam")


@pytest.mark.parametrize(
    ("name", "field", "value"),
    [
        ("xp.spend", "date", "2020-01-01"),
        ("wrestler.edit", "strength", 7),
        ("wrestler.edit", "over_budget", True),
        ("wrestler.edit", "player", "Sam"),
        ("match.answer", "dry_run", True),
        ("match.answer", "later", "void"),
        ("bowl.advance.roll", "rolls", ["6", "6"]),
        ("bowl.advance.roll", "seed", "lucky"),
        ("bowl.advance.roll", "dry_run", True),
        ("standings", "at_event", 3),
    ],
)
def test_a_player_has_only_the_fields_that_are_listed(gm, caller, name, field, value):
    refusal = caller(gm, owns=["w1"]).refused(name, **{field: value})
    assert (refusal.code, refusal.field) == ("forbidden", field)


@pytest.fixture
def match(gm):
    """Real dice: Ace is asked for initiative, then Bull, and then the higher for a move."""
    gm("wrestler edit Bull --charisma 9 --stamina 3")
    gm(f"match start {book(gm)} --dice table")
    return "m1"


def test_each_player_answers_only_their_own_questions(gm, caller, match):
    sam, jo = caller(gm, owns=["w1"]), caller(gm, "Jo", owns=["w2"])
    for word in ("9", "roll", "auto", "nonsense"):
        assert jo.refused("match.answer", match=match, answers=word).code == "forbidden"
    assert sam.refused("match.answer", match=match, answers=["9", "1"]).code == "forbidden"
    sam("match.answer", match=match, answers="9")
    assert jo("match.answer", match=match, answers="1").report.waiting.by == "Ace"
    assert jo.refused("match.answer", match=match, answers="body").code == "forbidden"
    assert [die["face"] for die in logged(gm, match, "die.rolled")] == [9, 1]


def test_someone_who_is_not_in_the_match_is_told_nothing_of_it(gm, caller, match):
    refusal = caller(gm, owns=["w3"]).refused("match.answer", match=match, answers="9")
    assert (refusal.code, refusal.field) == ("forbidden", "match")


def test_a_chant_is_only_for_ones_own_wrestler(gm, caller, match):
    sam, jo = caller(gm, owns=["w1"]), caller(gm, "Jo", owns=["w2"])
    assert sam.refused("match.answer", match=match, answers="chant:Bull").code == "forbidden"
    jo("match.answer", match=match, answers="chant:Bull")
    assert [(d["by"], d["what"]) for d in logged(gm, match, "declaration.made")] == [
        ("w2", "chant")
    ]


@pytest.mark.parametrize("fifth", ["chant:Bull", "1"])
def test_a_fifth_answer_for_someone_else_loses_all_five(gm, caller, fifth):
    gm.enter("Eve")
    gm("wrestler edit Bull --charisma 9 --stamina 3")
    gm(f"match start {book(gm, 'Ace vs Crow vs Duke vs Eve vs Bull')} --dice table")
    sam, four = caller(gm, owns=["w1", "w3", "w4", "w5"]), ["9", "8", "7", "6"]
    refusal = sam.refused("match.answer", match="m1", answers=[*four, fifth])
    assert (refusal.code, refusal.field) == ("forbidden", "answers")
    assert sam("match.answer", match="m1", answers=four).report.waiting.by == "Bull"


def _put_bull_in_a_hold(gm, match):
    for _ in range(40):  # Ace wins every roll, and takes a hold as soon as there is one
        if gm.tries(f"match answer {match} tap:Bull --dry-run").code == 0:
            break
        asked = gm.json(f"match next {match}")
        if asked["kind"] == "roll":
            gm(f"match answer {match}", asked["sides"] if asked["by"] == "Ace" else 1)
        else:
            holds = (word for word in ("submission", "grapple") if word in asked["options"])
            gm(f"match answer {match}", next(holds, "default"))


def test_a_tap_out_is_only_for_ones_own_wrestler(gm, caller, match):
    _put_bull_in_a_hold(gm, match)
    sam, jo = caller(gm, owns=["w1"]), caller(gm, "Jo", owns=["w2"])
    assert sam.refused("match.answer", match=match, answers="tap:Bull").code == "forbidden"
    result = jo("match.answer", match=match, answers="tap:Bull").report.result
    assert (result.winners, result.finish) == (("Ace",), "submission")


def test_no_answer_may_follow_a_secret_die_whatever_it_says(gm, caller):
    """Or its refusal would show how the die fell, and the player could then choose again."""
    gm(f"match start {book(gm)} --human all")
    sam = caller(gm, owns=["w1", "w2"])
    refusals = {
        sam.refused("match.answer", match="m1", answers=["body_blow", then]).message
        for then in ("auto", "pin", "nonsense")
    }
    assert len(refusals) == 1
    assert sam("match.answer", match="m1", answers="body_blow").operation


def test_no_answer_may_follow_an_automatic_choice(gm, caller):
    """Even with real dice, the refusal would name the roll that the opponent's move calls for."""
    gm(f"match start {book(gm, 'Bull vs Ace')} --human Ace --dice table")
    gm("match answer m1 10")
    sam = caller(gm, owns=["w1"])
    refusal = sam.refused("match.answer", match="m1", answers=["1", "99"])
    assert "rolls or chooses before" in refusal.message


def test_a_player_has_only_their_own_character_in_blood_bowl(empty, caller):
    found(empty)
    empty("bowl episode start Reavers --date 2027-01-08")
    empty("bowl card draw Sam")
    empty("bowl fight start 'Tess vs Sam' --dice table")
    empty(f"bowl fight answer bf1 {OPENING}")
    ann, ben = (caller(empty, owns=[sheet(empty, name)["id"]]) for name in ("Sam", "Tess"))
    assert [held.holder for held in ann("bowl.card.hand", name="Sam").report] == ["Sam"]
    assert ann.refused("bowl.card.hand", name="referee").code == "forbidden"
    for name in ("bowl.card.hand", "bowl.advance.roll"):
        assert ben.refused(name, name="Sam").code == "forbidden"
    assert ben.refused("bowl.advance.pick", name="Sam", skill="Block").code == "forbidden"
    assert ann.refused("bowl.fight.answer", fight="bf1", answers="auto").code == "forbidden"
    assert ben("bowl.fight.answer", fight="bf1", answers="auto").operation


def test_a_players_win_stands_though_a_later_match_depends_on_it(gm, caller):
    """The belt waits for the GM, who moves it by confirming the result."""
    gm("title award World Bull --date 2027-01-01")
    gm(f"match start {book(gm, flags='--title World')} --dice table")
    gm.result("2027-01-15", "Bull vs Crow", "Bull def. Crow", "--title World")
    _put_bull_in_a_hold(gm, "m1")
    tapped = caller(gm, owns=["w2"])("match.answer", match="m1", answers="tap:Bull")
    assert (tapped.report.result.winners, tapped.report.kept) == (("Ace",), True)
    assert "until the GM confirms it" in tapped.notices[0]
    assert gm.reigns() == [("Bull", "2027-01-01", 1)]
    gm("match overturn m1 'Ace def. Bull by submission' --reason Confirmed --later recount")
    assert gm.reigns() == [("Bull", "2027-01-01", 0), ("Ace", "2027-01-08", 0)]


def test_a_bare_undo_passes_over_what_a_player_did(gm, caller):
    gm("xp award Ace 2 --reason r")
    gm("title new Slip")
    caller(gm, owns=["w1"])("xp.spend", name="Ace", purchase="endurance")
    assert gm.json("undo")["summary"] == "Created the title Slip"
    assert "Ace has spent that XP" in gm.refused("undo")
    assert gm.json("wrestler show Ace")["xp"]["spent"] == 2
