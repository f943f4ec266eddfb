import json
from dataclasses import replace
from hashlib import sha256

import pytest

from league.bowl.rules.campaign import cards, episodes
from league.bowl.rules.campaign.almanac import Almanac, Deck
from league.bowl.rules.campaign.facts import CardDrawn
from league.bowl.rules.campaign.stock import STOCK
from league.bowl.rules.campaign.team import Drawn, MoneyUse
from league.bowl.rules.fight.cards import card_declaration
from league.bowl.rules.harm import Aftermath
from league.errors import LeagueError
from league.events import to_json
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


def holding(**hands):
    """An episode in which each of these, or the referee, holds the cards named."""
    club = Club().start()
    for name, held in hands.items():
        holder = None if name == "referee" else club[name].id
        for card in (card for card in STOCK.cards if card.name in held):
            drawn = Drawn(club.seal(card).commitment, holder, card.deck)
            club.keep([CardDrawn(club.team.id, None, drawn)])
    return club


def test_only_those_playing_draw():
    with pytest.raises(LeagueError, match="not playing"):
        Club().start("Sam").draw("Tess")


def test_the_referees_magic_item_does_not_count_as_a_players():
    club = Club().start()
    club.draw("Sam", referees_deck=Deck.MAGIC_ITEMS)
    assert club.draw("Tess", Deck.MAGIC_ITEMS)[0].deck is Deck.MAGIC_ITEMS


@pytest.mark.parametrize("seed", "abc")
def test_a_draw_is_the_first_die_of_its_own_seed_over_the_cards_that_are_left(seed):
    left = STOCK.deck(Deck.DIRTY_TRICKS)
    for card, whose in zip(
        Club().start().draw("Sam", seed=seed), ("player", "referee"), strict=True
    ):
        own = sha256(f"{seed}Sam:{whose}".encode()).hexdigest()
        face = int(sha256(f"{own}:die:1:0".encode()).hexdigest(), 16) % len(left)
        assert card == left.pop(face)


def deal(club, deck, secrets):
    context = replace(club.context, almanac=Almanac(cards=tuple(deck)))
    cards.draw_cards(club.team, context, "Sam", Deck.DIRTY_TRICKS, secrets, "seed", club.seal)
    return [secret.card.name for secret in club.secrets[-2:]]


def test_a_card_that_is_out_is_not_dealt_again_until_its_deck_runs_out():
    deck = STOCK.deck(Deck.DIRTY_TRICKS)
    club = holding(referee=[card.name for card in deck[2:]])
    assert set(deal(club, deck, list(club.secrets))) == {deck[0].name, deck[1].name}
    assert deal(Club().start(), deck[:1], []) == [deck[0].name] * 2
    with pytest.raises(LeagueError, match="deck is empty"):
        deal(Club().start(), [], [])


def test_a_card_that_lands_outside_a_fight_needs_a_target_and_any_other_takes_words():
    club = holding(Sam=["Pepper Pot", "Forged Pass"])
    with pytest.raises(LeagueError, match="played on someone"):
        club.play("Sam", "Pepper Pot")
    play = club.play("Sam", "Forged Pass", target=" a doorman ", text=" In we go. ").play
    assert (play.target, play.text) == ("a doorman", "In we go.")
    assert club.team.episode.boons == ()


def test_a_cards_modifier_waits_for_its_targets_next_fresh_check():
    club = holding(Sam=["Pepper Pot"])
    club.do(episodes.check, "Tess", "Bluff", dice=[1])
    club.play("Sam", "Pepper Pot", target="Tess")
    assert club.do(episodes.reroll, "Tess", dice=[1]).check.modifiers == ()
    checks = [club.do(episodes.check, who, "ag", dice=[1]).check for who in ("Sam", "Tess", "Tess")]
    assert [check.modifiers for check in checks] == [(), (("card", -2),), ()]


def test_a_modifier_played_in_a_fight_stays_there():
    club = holding(Sam=["Pepper Pot"])
    club.line_up()
    club.play("Sam", "Pepper Pot", target=club["Tess"].id)
    assert club.settle(Aftermath()).team.episode.boons == ()


@pytest.mark.parametrize(
    ("name", "card", "rerolls"),
    [("Sam", "Second Wind", 3), (None, "Hiccuping Hourglass", 2), ("Sam", "Forged Pass", 2)],
)
def test_only_a_players_reroll_card_gives_the_team_one(name, card, rerolls):
    club = holding(**{name or "referee": [card]})
    club.play(name, card)
    assert club.team.rerolls_left == rerolls


@pytest.mark.parametrize(
    ("name", "card", "how", "rule"),
    [
        ("Sam", "Forged Pass", {"use": MoneyUse.BRIBE}, "not a money card"),
        ("Sam", "Forged Pass", {"cancels": "Skimmed Gate"}, "not a money card"),
        ("Sam", "Skimmed Gate", {"use": MoneyUse.BRIBE, "cancels": "It"}, "cancels nothing"),
        (None, "Skimmed Gate", {"use": MoneyUse.PURCHASE}, "Only a player"),
    ],
)
def test_a_card_is_played_only_for_what_it_is(name, card, how, rule):
    with pytest.raises(LeagueError, match=rule):
        holding(**{name or "referee": [card]}).play(name, card, **how)


@pytest.mark.parametrize(("name", "whose"), [("Sam", "Sam"), (None, "The referee")])
def test_a_card_is_played_from_the_hand_that_holds_it(name, whose):
    with pytest.raises(LeagueError, match=f"{whose} holds no card"):
        holding(Tess=["Forged Pass"]).play(name, "Forged Pass")


@pytest.mark.parametrize(("named", "owed"), [(None, 20_000), ("skimmed gate", 30_000)])
def test_a_card_cancels_the_one_named_or_else_the_latest(named, owed):
    club = holding(referee=["Skimmed Gate", "Pie Endorsement"], Sam=["Forgotten Uncle"])
    for debt in ("Skimmed Gate", "Pie Endorsement"):
        club.play(None, debt, use=MoneyUse.DEBT)
    with pytest.raises(LeagueError, match='no money card in play called "Loan"'):
        club.play("Sam", "Forgotten Uncle", use=MoneyUse.CANCEL, cancels="Loan")
    club.play("Sam", "Forgotten Uncle", use=MoneyUse.CANCEL, cancels=named)
    assert club.team.treasury == 140_000 - owed


def test_a_cancelled_bribe_repays_nothing_and_leaves_nothing_to_cancel():
    club = holding(
        referee=["Skimmed Gate", "Pie Endorsement"], Sam=["Forgotten Uncle", "Forged Pass"]
    )
    club.play("Sam", "Forged Pass")
    club.play(None, "Skimmed Gate", use=MoneyUse.BRIBE)
    club.play("Sam", "Forgotten Uncle", use=MoneyUse.CANCEL)
    assert club.team.treasury == 140_000
    with pytest.raises(LeagueError, match="No money card"):
        club.play(None, "Pie Endorsement", use=MoneyUse.CANCEL)
