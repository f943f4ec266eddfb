"""What a card does outside a fight."""

import pytest

from league.bowl.rules.campaign import mishaps
from league.bowl.rules.campaign.almanac import Deck, PlayingCard
from league.bowl.rules.campaign.card_effects import futility, waiting_for_a_fight
from league.bowl.rules.campaign.facts import CardDrawn
from league.bowl.rules.campaign.team import Drawn
from league.bowl.rules.harm import CardEffect
from tests.games.bowl.club import Club


def play(effect, target="Tess", holder="Sam", club=None, dice=()):
    """The club after a card with this effect, and why it changed nothing, if it did."""
    club = club or Club().start()
    card = PlayingCard("It", Deck.DIRTY_TRICKS, "", CardEffect(effect), 1)
    drawn = Drawn(club.seal(card).commitment, holder and club[holder].id, card.deck)
    club.keep([CardDrawn(club.team.id, None, drawn)])
    before = club.team
    return club, futility(before, club.play(holder, "It", target=target, dice=dice).play)


@pytest.mark.parametrize(
    ("effect", "dice", "out", "points"),
    [
        ("down", [6, 6, 5, 5], "badly_hurt", 2),
        ("down", [4, 4], None, 0),
        ("injure", [6, 6], "dead", 2),
        ("injure", [4, 4], "knocked_out", 0),
        ("knock_out", [], "knocked_out", 0),
        ("strength", [], None, 0),
        ("reroll", [], None, 0),
        ("story", [], None, 0),
    ],
)
def test_a_card_that_takes_effect(effect, dice, out, points):
    club, why = play(effect, "tess", dice=dice)
    assert (club["Tess"].out, club["Sam"].roleplay.earned, why) == (out, points, None)


@pytest.mark.parametrize(
    ("effect", "target", "holder", "why"),
    [
        ("stun", "Tess", "Sam", "only in a fight"),
        ("remove", "Tess", "Sam", "only in a fight"),
        ("turnover", None, "Sam", "only in a fight"),
        ("reroll", None, None, "referee has no re-rolls"),
        ("strength", None, "Sam", "no character"),
        ("knock_out", "a doorman", "Sam", "no character"),
        ("restore", "Tess", "Sam", "not been hurt"),
    ],
)
def test_a_card_that_changes_nothing_has_a_reason(effect, target, holder, why):
    assert why in play(effect, target, holder)[1]


def test_restore_heals_this_episodes_harm_and_no_older():
    club = Club().start()
    club.do(mishaps.fall, "Tess", "a pit", dice=[6, 6, 5, 6, 6, 2])
    club.end().start().do(mishaps.fall, "Tess", "a well", dice=[6, 6, 6, 6])
    assert play("restore", club=club)[1] is None
    assert (club["Tess"].out, club["Tess"].stats.st) == (None, 2)


def test_only_a_strength_card_on_a_character_waits_for_a_fight_and_only_until_it_is_spent():
    club, _ = play("strength")
    play("strength", "a doorman", club=club)
    play("modifier", club=club)
    (waiting,) = waiting_for_a_fight([club.team], ())
    assert waiting.target == club["Tess"].id
    assert waiting_for_a_fight([club.team], [waiting.commitment]) == []
    assert waiting_for_a_fight([club.end().team], ()) == []
