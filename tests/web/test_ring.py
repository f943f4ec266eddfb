"""The ring's screen with no JavaScript. Ace is Sam's, Bull is Kim's, and Crow is nobody's."""

import pytest

from tests.cli.bowl.referee import SCORES, found
from tests.support.live import book, logged
from tests.web.people import serving

RING = "me/ring/m1"


@pytest.fixture
def league(gm):
    gm("wrestler edit Ace --player Sam")
    gm("wrestler edit Bull --player Kim")
    with serving(gm) as served:
        yield served


@pytest.fixture
def people(league):
    joined = {name: league.join(name) for name in ("Sam", "Kim")}
    return joined | {None: league.join("Alex", "--gm")}


def _waiting(gm, match="m1"):
    return gm.json(f"match next {match}")


def _play_out(gm, people, taps=6):
    """Each taps the first thing that they are offered, and then the program finishes it."""
    for _ in range(taps):
        assert people[_waiting(gm)["player"]].open(RING).tap().status == 200
    assert len(gm.json("match audit m1")["answers"]) == taps
    gm("match run m1")


def test_only_whoever_is_asked_has_moves_and_all_see_whom_they_wait_for(gm, people):
    book(gm)
    assert "Waiting for the bell" in people["Sam"].open(RING).text
    people[None].open("gm/matches/m1").follow("Play it live").do("Ring the bell")
    waiting = _waiting(gm)
    asked, other = waiting["player"], "Kim" if waiting["player"] == "Sam" else "Sam"
    page = people[asked].open("me").follow("Ace vs Bull")
    assert "Your turn" in page.text
    assert set(page.keys()) == set(waiting["options"])
    assert f"Waiting for {asked}" in (idle := people[other].open(RING)).text
    assert idle.keys() == []
    assert people[None].open(RING).keys() == page.keys()
    assert [people[who].client.get("api/me").json()["waiting"] for who in (asked, other, None)] == [
        ["m1"],
        [],
        [],
    ]


@pytest.mark.parametrize(
    ("sides", "terms", "seats"),
    [
        ("Ace & Crow vs Bull & Duke", "", "--dice mixed"),
        ("Ace vs Bull vs Crow vs Duke", "--type rumble", "--ask key-moments"),
        ("Ace vs Bull", "--type ladder", "--dice table"),
        ("Ace vs Bull", "--rules pccs", "--dice mixed --ask key-moments"),
    ],
)
def test_a_match_of_any_kind_is_played_by_taps(gm, people, sides, terms, seats):
    book(gm, sides, terms)
    gm(f"match start m1 --seed 2 --human Sam --human Kim {seats}")
    _play_out(gm, people)
    told = people["Sam"].open(RING).soup.select_one(".result").text
    assert gm.json("match show m1")["result"]["winners"][0] in told.partition(" def. ")[0]
    assert gm.json("match audit m1")["ok"]


def test_a_blood_bowl_player_answers_on_the_same_screen(empty):
    found(empty)
    empty(f"bowl character new Grim --team Reavers {SCORES} --skill Bluff --player Sam")
    empty("bowl episode start Reavers")
    empty("bowl fight start 'Grim vs 2 Orcs' --human Grim --dice mixed --seed 1")
    with serving(empty) as league:
        sam = league.join("Sam")
        assert sam.client.get("api/me").json()["waiting"] == ["bf1"]
        page = sam.open("me").follow(" vs ")
        page.tap().tap()
    answers = empty.json("bowl fight audit bf1")["answers"]
    assert [(answer["by"], answer["given_by"]) for answer in answers] == [("Grim", "Sam")] * 2


def test_a_blood_bowl_player_plays_a_card_from_the_ring_and_nobody_else_sees_it(empty):
    found(empty)
    empty("bowl episode start Reavers")
    empty("bowl card draw Sam --deck tricks --card 'Sock of Sand'")
    empty("bowl fight start 'Sam & Tess vs Grum' --dice table")
    with serving(empty) as league:
        assert "Sock" not in league.join("Ben").open("me/ring/bf1").text
        page = league.join("Ann").open("me/ring/bf1").do("Play it", "Sock of Sand", target="Grum")
    assert (page.path, "Play a card" in page.text) == ("/me/ring/bf1", False)
    assert "Sock of Sand" in empty("bowl fight audit bf1")


def test_in_a_packed_ring_only_those_concerned_come_before_the_moves(gm, people):
    others = ["Crow", "Duke", "Eve", "Fox", "Gil"]
    gm.enter(*others[2:])
    book(gm, " vs ".join(["Ace", "Bull", *others]), "--type battle-royal")
    gm("match start m1 --seed 2 --human Ace")
    while _waiting(gm)["purpose"] != "target":
        gm("match answer m1 auto")
    page = people["Sam"].open(RING).tap("Gil")
    assert page.soup.h1.text == "7-wrestler battle royal"
    assert "Facing Gil. Pick a move" in page.text
    assert [name.text for name in page.soup.select("#now .fighters b")] == ["Ace", "Gil"]
    assert len(page.soup.select("#dice .fighters li")) == 7


def test_a_player_sees_their_wrestler_wait_to_enter_a_rumble(gm, people):
    gm.enter("Eve", "Fox", "Gil")
    book(gm, "Bull vs Crow vs Duke vs Eve vs Fox vs Gil vs Ace", "--type rumble")
    gm("match start m1 --seed 2 --human all")
    shown = people["Sam"].open(RING).soup.select("#now .fighters li")
    assert [one.b.text for one in shown] == ["Bull", "Crow", "Ace"]
    assert "yet to enter" in shown[-1].text


def test_a_gm_who_plays_has_the_opponents_moves_folded_away(gm, league):
    book(gm)
    gm("match start m1 --seed 2 --human all")
    other = "Kim" if (asked := _waiting(gm)["player"]) == "Sam" else "Sam"
    own, theirs = (league.join(name, "--gm").open(RING) for name in (asked, other))
    assert own.soup.select("#now > form button[name=answers]")
    assert not theirs.soup.select("#now > form")
    assert theirs.soup.select_one("#now summary").text == f"Answer for {asked}"
    assert theirs.tap().status == 200


def test_a_match_that_isnt_there_is_refused_by_its_id(people):
    assert 'no match "m9". Matches have ids like m12' in people["Sam"].open("me/ring/m9").text


def test_a_second_tap_plays_nothing_and_a_stale_one_gets_the_present_question(gm, people):
    book(gm)
    gm("match start m1 --seed 2 --human Ace")
    page, other_tab = people["Sam"].open(RING), people["Sam"].open(RING)
    page.tap()
    before = gm.events()
    assert page.tap().status == 200
    stale = other_tab.tap()
    assert (stale.status, gm.events()) == (409, before)
    assert "moved on" in stale.text
    assert set(stale.keys()) == set(_waiting(gm)["options"])
    illegal = stale.tap("moonwalk")
    assert (illegal.status, illegal.keys(), gm.events()) == (400, stale.keys(), before)


def _in_a_hold(gm):
    """Bull has Ace in a submission, and Ace could chant."""
    gm("wrestler edit Ace --charisma 8 --weight 4")
    book(gm)
    gm("match start m1 --human all --dice table")
    while "Bull's hold" not in str((asked := _waiting(gm))["ring"][0]["notes"]):
        wanted = [word for word in ("submission", "grapple") if word in asked.get("options", ())]
        face = asked.get("sides") if asked["by"] == "Bull" else 1
        gm("match answer m1", face if asked["kind"] == "roll" else next(iter(wanted), "auto"))


def test_a_player_cant_speak_for_another_by_changing_the_form(gm, people):
    _in_a_hold(gm)
    while _waiting(gm)["by"] != "Bull":
        gm("match answer m1 1")
    page, before = people["Kim"].open(RING), gm.events()
    assert [page.tap(word).status for word in ("tap:Ace", "chant:Ace")] == [403, 403]
    assert not page.soup.select("#at-hand form")
    gms = people[None].open(RING)
    for button in ("Change the seats", "Rule it"):
        assert people["Sam"].send(RING, gms.filled(button)).status == 409
    assert gm.events() == before


def test_giving_up_is_behind_a_second_tap(gm, people):
    _in_a_hold(gm)
    page = people["Sam"].open(RING)
    assert page.form("Yes, tap out").find_parent("details").summary.text == "Tap out"
    assert page.soup.select("#at-hand > div > form")  # a chant takes one tap
    page.do("Yes, tap out")
    assert gm.json("match show m1")["result"]["winners"] == ["Bull"]


def test_a_player_chooses_when_they_are_asked(gm, people):
    book(gm)
    gm("match start m1 --human all --seed 2")
    people["Sam"].open(RING).tap("key-moments", name="when")
    people["Kim"].open(RING).tap("never", name="when")
    seats = logged(gm, "m1", "seats.taken")[-1]
    assert (seats["humans"], seats["own_ask"]) == (["w1"], {"w1": "key-moments"})


def test_the_gm_officiates_and_goes_down_the_card_to_the_xp(gm, people):
    book(gm)
    book(gm, "Crow vs Duke")
    office = people[None]
    page = office.open(RING).do("Ring the bell", dice="mixed", clock="45 seconds")
    page = page.do("Pause the clock").do("Add 45 seconds")
    assert "Paused at 1 minute" in page.text
    asked = _waiting(gm)
    page = page.tap().do("Take it back")
    assert _waiting(gm)["request"] == asked["request"]
    assert gm.json("match audit m1")["takes"][0]["taken_back"] == 1
    page = page.do("Rule it", "amage", reason="A chair from the crowd")
    assert gm.json("match audit m1")["corrections"][-1]["reason"] == "A chair from the crowd"
    page = page.do("Change the seats", humans=[], dice="auto")
    assert "Next: Crow vs Duke" in page.text
    page = page.do("Ring the bell", humans=["Crow"])
    seats = logged(gm, "m2", "seats.taken")[0]
    assert (seats["humans"], seats["dice"], seats["clock"]) == (["w3"], "mixed", 45)
    assert "Your turn" in page.text
    gm("match run m2")
    assert office.open("me/ring/m2").follow("On to the XP").form("Award these")


def test_the_audit_names_who_gave_each_answer_even_after_a_rewind(gm, people, wait):
    book(gm)
    gm("match start m1 --seed 2 --human all --clock 45s")
    givers = []
    while (waiting := _waiting(gm))["round"] < 3:
        if len(givers) == 1:
            wait(seconds=45)
            gm("tick")
        else:
            people[waiting["player"]].open(RING).tap()
        givers.append((waiting["by"], "the clock" if len(givers) == 1 else waiting["player"]))
    gm("match rewind m1 --to-round 3 --reason Again --actor Alex")
    answers = gm.json("match audit m1")["answers"]
    assert [(answer["by"], answer["given_by"]) for answer in answers] == givers
    assert "the clock" in gm("match audit m1")
    assert "the clock" in people["Sam"].open("dice/m1-2.html").text


def test_the_big_screen_follows_the_card(gm, league):
    for sides in ("Ace vs Bull", "Crow vs Duke"):
        book(gm, sides)
    room = league.visitor()
    page = room.open("watch")
    assert "Next: Ace vs Bull" in page.text
    assert [script["src"] for script in page.soup.select("script")] == ["../assets/ringside.js"]
    gm("match start m1 --human all --seed 2")
    assert f"Waiting for {_waiting(gm)['player']}" in room.open("watch").text
    gm("match run m1")
    page = room.open("watch/c1")
    assert gm.json("match show m1")["line"] in page.soup.select_one(".result").text
    assert "Next: Crow vs Duke" in page.text
    gm("match start m2 --human all")
    assert room.open("watch/c1").soup.h1.text == "Crow vs Duke"


def test_a_replay_gives_nothing_away_until_its_last_round(gm, league):
    book(gm, flags="--title World")
    match = gm.json("match run m1 --seed 2")
    page = league.visitor().open("replay/c1")
    assert "def." not in page.response.text
    page, told = page.follow("Ace vs Bull").follow("Ring the bell"), []
    for _ in range(match["result"]["rounds"] - 1):
        assert not [word for word in ("def.", "World", "champion") if word in page.response.text]
        told.append(page.soup.select_one(".news").text)
        page = page.follow("Next round")
    assert match["line"] in page.text
    assert "Next round" not in page.text
    story = [call["text"] for call in gm.json("match show m1")["commentary"]]
    assert " ".join([*told, page.soup.select_one(".news").text]).split() == " ".join(story).split()


def test_everyones_screen_says_whose_time_ran_out_until_the_next_answer(gm, people, wait):
    book(gm)
    gm("match start m1 --seed 2 --human all --clock 45s")
    told = f"Time ran out for {_waiting(gm)['by']}, so their orders answered."
    wait(seconds=45)
    gm("tick")
    for name in ("Sam", "Kim"):
        assert told in people[name].open(RING).text
    assert "Time ran out" not in people[_waiting(gm)["player"]].open(RING).tap().text
