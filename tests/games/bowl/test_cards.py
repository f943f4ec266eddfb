import json

import pytest

from league.errors import LeagueError
from league.events import to_json
from league.games.bowl.campaign import cards, episodes
from league.games.bowl.campaign.almanac import Deck
from league.games.bowl.campaign.team import MoneyUse
from league.games.bowl.fight.cards import card_declaration
from league.games.engine.dice import commitment_to
from tests.games.bowl.club import Club
from tests.games.bowl.ring import HOLDS, SCRUM, Ring


def test_each_player_draws_one_card_and_the_referee_one_for_each():
    club = Club().start()
    drawn = club.draw("Sam") + club.draw("Tess")
    assert len(set(drawn)) == 4
    assert [len(cards.hand(club.team, who, club.secrets)) for who in ("Sam", None)] == [1, 2]
    with pytest.raises(LeagueError, match="one card"):
        club.draw("Sam")


def test_only_one_player_draws_a_magic_item():
    club = Club().start()
    club.draw("Sam", Deck.MAGIC_ITEMS)
    with pytest.raises(LeagueError, match="Only one player"):
        club.draw("Tess", Deck.MAGIC_ITEMS)
    assert club.draw("Tess", referees_deck=Deck.MAGIC_ITEMS)[1].deck is Deck.MAGIC_ITEMS


def test_cards_are_drawn_at_the_beginning_and_lapse_at_the_end():
    club = Club().start()
    club.draw("Sam", card="Forged Pass")
    with pytest.raises(LeagueError, match="under way"):
        club.clues("Sam", 1).draw("Tess")
    with pytest.raises(LeagueError, match="holds no card"):
        club.end().start().play("Sam", "Forged Pass")


def test_a_card_is_hidden_until_it_is_played_by_its_holder_once():
    club = Club().start()
    drawn = club.draw("Sam", card="Forged Pass")
    log = json.dumps([to_json(fact) for fact in club.facts])
    assert not any(card.name in log for card in drawn)
    with pytest.raises(LeagueError, match="holds no card"):
        club.play("Tess", "Forged Pass")
    played = club.play("Sam", "forged pass")
    assert commitment_to("Forged Pass", played.salt) in log
    with pytest.raises(LeagueError, match="holds no card"):
        club.play("Sam", "Forged Pass")


def test_cards_work_outside_a_fight():
    club = Club().start()
    club.draw("Sam", Deck.RANDOM_EVENTS, card="Old Schoolmate")
    club.draw("Tess", card="Loose Floorboard")
    club.play("Sam", "Old Schoolmate", target="Sam")
    checks = [club.do(episodes.check, "Sam", "kn", dice=[3]).check.success for _ in range(2)]
    assert checks == [True, False]
    club.play("Tess", "Loose Floorboard", target="Sam", dice=[6, 6, 4, 4])
    assert club["Sam"].out == "knocked_out"


def test_a_card_played_in_a_fight_acts_there_and_only_there():
    club = Club().start()
    club.draw("Sam", Deck.RANDOM_EVENTS, card="Second Wind")
    club.draw("Tess", card="Loose Floorboard")
    ring = Ring(lineup=club.line_up()).play(SCRUM)
    ring.play(card_declaration(ring.state, club.play("Sam", "Second Wind").play))
    trap = club.play("Tess", "Loose Floorboard", target="orc lineman 2")
    ring.play(card_declaration(ring.state, trap.play), HOLDS)
    assert (ring.footing("extra2"), ring.state.benches[0].rerolls) == ("prone", 3)
    assert club.team.rerolls_left == 2


def with_money():
    """Sam holds 50,000 and the referee 20,000."""
    for seed in map(str, range(100)):
        club = Club().start()
        options = {"card": "Forgotten Uncle", "referees_deck": Deck.DIRTY_TRICKS}
        if club.draw("Sam", Deck.RANDOM_EVENTS, seed, **options)[1].money:
            return club
    raise AssertionError("the referee never drew the money card")


@pytest.mark.parametrize("use", [MoneyUse.BRIBE, MoneyUse.PURCHASE])
def test_a_bribe_or_a_purchase_is_paid_by_the_card_and_not_the_treasury(use):
    club = with_money()
    assert club.play("Sam", "Forgotten Uncle", use=use).play.use is use
    assert club.team.treasury == 140_000


def test_the_referee_imposes_a_debt_and_another_money_card_cancels_it():
    club = with_money()
    club.play(None, "Skimmed Gate", use=MoneyUse.DEBT)
    assert club.team.treasury == 120_000
    club.play("Sam", "Forgotten Uncle", use=MoneyUse.CANCEL)
    assert club.team.treasury == 140_000
    del club.facts[-2]
    assert club.team.treasury == 140_000


@pytest.mark.parametrize(
    ("use", "rule"),
    [(None, "four uses"), (MoneyUse.DEBT, "Only the referee"), (MoneyUse.CANCEL, "No money card")],
)
def test_a_money_card_has_no_other_use(use, rule):
    with pytest.raises(LeagueError, match=rule):
        with_money().play("Sam", "Forgotten Uncle", use=use)
