"""A Blood Bowl player's page, by forms alone. Ann plays Sam, and Ben plays Tess."""

import pytest

from tests.cli.bowl.referee import OPENING, SCORES, sheet
from tests.web.people import serving


def _evening(gm):
    gm("init Test")
    gm("bowl team new Reavers --race human")
    for name, player in (("Sam", "Ann"), ("Tess", "Ben")):
        gm(f"bowl character new {name} --team Reavers {SCORES} --skill Law --player {player}")
    gm("bowl character npc Grum --team Reavers --race orc")
    gm("bowl match record Reavers Giants 2-0 --touchdown Sam:2")
    gm("bowl episode start Reavers")
    gm("bowl card draw Sam --deck tricks --card 'Sock of Sand' --referee-card 'Forged Pass'")
    gm("bowl card draw Tess --card 'Forgotten Uncle' --referee-card 'Runaway Goat'")


@pytest.fixture
def referee(built):
    return built(_evening)


@pytest.fixture
def served(referee):
    with serving(referee) as served:
        yield served


def page_of(person, name):
    return person.open("me").follow(name)


def test_a_player_takes_a_skill_roll_and_chooses_the_advance(referee, served):
    ann = served.join("Ann")
    assert "Sam has 1 match skill roll due." in ann.open("me").text
    assert "Build one" not in ann.open("me").text
    before = page_of(ann, "Sam")
    page = before.do("Roll the dice")
    (rolled,) = (advance["rolled"] for advance in sheet(referee, "Sam")["advances"])
    assert f"skill roll is {rolled[0]} and {rolled[1]}" in page.text
    before.press("Roll the dice")
    assert len(referee.json("log --type die.rolled")) == 2
    assert "Match skills Block" in page.do("Take it", skill="Block").text
    assert sheet(referee, "Sam")["advances"] == []


def test_nobody_is_offered_a_wrestler_until_the_league_has_one(referee, served):
    ann, newcomer = served.join("Ann"), served.join("Cal")
    assert "wrestler" not in ann.open("me").text + newcomer.open("me").text
    assert "You have no character yet" in newcomer.open("me").text
    referee("wrestler import fixtures/roster.csv")
    assert "Build a wrestler" in ann.open("me").text


def test_a_player_sees_no_hand_but_their_own(served):
    ann, ben = served.join("Ann"), served.join("Ben")
    own = page_of(ann, "Sam")
    assert "Sock of Sand" in own.text
    assert ben.open(own.path).status == 403
    seen = [page_of(ben, "Tess"), ben.open("me"), ben.open("bowl/characters/sam.html")]
    seen = [page.response.text for page in seen]
    for name in ("Sam", "referee"):
        for refused in (
            ben.run("bowl.card.hand", name=name),
            ben.run("bowl.card.play", name=name, card="1"),
        ):
            assert refused.status_code == 403
            seen.append(refused.text)
    for card in ("Sock of Sand", "Forged Pass", "Runaway Goat"):
        assert card not in "".join(seen)


def test_a_character_goes_to_whoever_now_plays_them(referee, served):
    ann = served.join("Ann")
    own = page_of(ann, "Sam")
    referee("bowl character correct Sam --player Cy --reason 'Ann has moved away'")
    assert ann.open(own.path).status == 403
    assert "Sock of Sand" in page_of(served.join("Cy"), "Sam").text


def test_a_player_plays_a_money_card(referee, served):
    page = page_of(served.join("Ben"), "Tess").do("Play it", as_="bribe")
    assert "Tess plays Forgotten Uncle as a bribe of 50,000" in page.text
    assert "You hold no card." in page.text


def test_a_card_that_would_be_wasted_is_kept_until_the_fight(referee, served):
    ann = served.join("Ann")
    assert "works only in a fight" in page_of(ann, "Sam").press("Play it", target="Grum").text
    referee("bowl fight start 'Grum vs Sam' --dice table")
    referee(f"bowl fight answer bf1 {OPENING}")
    assert "Sam plays Sock of Sand on Grum" in page_of(ann, "Sam").do("Play it", target="Grum").text
    assert referee.json("bowl card hand Sam") == []


@pytest.mark.parametrize(
    ("more", "status"),
    [
        ({"rolls": ["6"]}, 403),
        ({"dry_run": True}, 403),
        ({"text": "x"}, 403),
        ({"target": "x"}, 404),
    ],
)
def test_a_player_gives_no_dice_no_preview_and_no_words_of_their_own(referee, served, more, status):
    ben = served.join("Ben")
    played = ben.run("bowl.card.play", name="Tess", card="Forgotten Uncle", as_="bribe", **more)
    assert played.status_code == status
    assert len(referee.json("bowl card hand Tess")) == 1
