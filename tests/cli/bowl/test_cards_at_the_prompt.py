import pytest

from tests.cli.bowl.referee import OPENING
from tests.support.live import Terminal


def hand(gm, name):
    return [held["card"]["name"] for held in gm.json("bowl card hand", name)]


@pytest.fixture
def table(episode):
    episode("bowl card draw Sam --deck tricks --card 'Sock of Sand' --seed 1")
    episode("bowl card draw Tess --card 'Forgotten Uncle' --seed 1")
    episode("bowl fight new 'Sam vs Grum'")
    table = Terminal(episode, "bowl fight play last --dice table")
    table.type(OPENING)
    yield table
    table.type("quit")


def test_a_card_is_played_at_the_prompt_and_undone_there(episode, table):
    assert "card NAME" in table.type("help")
    assert "Grum is stunned" in table.type("card sam", "sock of sand", "Grum")
    assert hand(episode, "Sam") == []
    table.type("undo")
    assert hand(episode, "Sam") == ["Sock of Sand"]
    assert episode.json("verify")["ok"]


def test_a_money_card_is_asked_its_use(table):
    assert "purchase of up to 50,000" in table.type("card Tess", "Forgotten Uncle", "purchase")


def test_the_referee_plays_from_the_prompt_too(episode, table):
    played, kept = (held["card"] for held in episode.json("bowl card hand referee"))
    table.type("card referee", played["name"], "bribe" if played["money"] else "Grum")
    assert hand(episode, "referee") == [kept["name"]]


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["card"], "needs its holder"),
        (["card Sam", ""], ""),
        (["card Sam", "Pepper Pot"], "holds no card called"),
        (["card Sam", "Sock of Sand", "Nobody"], "Nobody"),
        (["card Tess", "Forgotten Uncle", "debt"], "Only the referee"),
    ],
)
def test_a_card_that_is_dropped_or_refused_writes_nothing(episode, table, lines, said):
    before, prompt = episode.events(), table.prompt
    assert said in table.type(*lines)
    assert (episode.events(), table.prompt) == (before, prompt)


@pytest.mark.parametrize("lines", [["card sa", "1", "2"], ["card sam sock", "gr"]])
def test_a_number_or_the_start_of_a_name_will_do(table, lines):
    assert "Grum is stunned" in table.type(*lines)


def test_a_card_of_the_tables_own_is_asked_what_it_does(episode):
    episode("bowl card draw Sam --card 'Pep Talk'")
    episode("bowl fight new 'Sam vs Grum'")
    table = Terminal(episode, "bowl fight play last --dice table")
    assert "+2 to the next check" in table.type(OPENING, "card Sam 1", "mod", "+2", "Sam")
    table.type("quit")


def test_block_dice_are_typed_as_their_faces_after_a_legend(table):
    assert "1 skull (attacker down)" in table.type("sam", "blitz")
    assert "rolls both down" in table.type("both down")
    assert "Grum goes down" in table.type("reroll pow")
