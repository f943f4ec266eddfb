"""Facts that reach back to correct earlier ones."""

from league.bowl.rules.campaign import cards, characters, episodes, fights
from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.fold import history
from league.bowl.rules.harm import Aftermath, Casualty, Harm, Used
from tests.games.bowl.club import Club
from tests.games.bowl.ring import SCRUM, Ring


def test_rewinding_a_death_brings_the_character_back_and_takes_back_the_casualty_points():
    club = Club().start("Sam")
    club.do(characters.create_referees_character, "Grim")
    lineup = club.line_up(foes=["Grim"])
    club.settle(Ring(lineup=lineup).play(SCRUM, "sam block 6 keep 6 6 6 6").state.aftermath())
    club.clues("Sam", 1).do(episodes.end_episode)
    assert (club["Grim"].dead, club["Sam"].roleplay.earned) == (True, 2 + 1 + 3 + 5)

    club.start().settle(
        Aftermath("Grim", (Casualty(club["Sam"].id, Harm.BADLY_HURT, club["Grim"].id),))
    )
    assert (club["Grim"].dead, club["Sam"].roleplay.earned) == (False, 1 + 3 + 5)
    assert club["Sam"].out is None  # he was hurt in the episode before this one
    assert club["Grim"].roleplay.earned == 2


def test_a_reopened_fight_has_left_nothing_behind_until_it_ends_again():
    club = Club().start().suffer("Sam", Harm.DEAD)
    club.keep([f.FightReopened(club.team.id, None, "f1", 1)])
    assert (club["Sam"].dead, club.team.episode.fight) == (False, "f1")
    assert [fact.void for fact, _ in history(club.facts) if isinstance(fact, f.FightEnded)] == [
        True
    ]
    assert club.settle(Aftermath()).team.episode.fight is None


def test_a_fight_of_an_earlier_episode_holds_up_nothing_in_this_one():
    club = Club().start().suffer("Sam", Harm.DEAD).end().start()
    club.keep([f.FightReopened(club.team.id, None, "f1", 1)])
    assert (club["Sam"].dead, club.team.episode.fight) == (False, None)


def test_a_fight_that_never_ended_can_be_reopened_and_another_fights_end_does_not_close_it():
    club = Club().start()
    club.line_up("f1")
    club.keep([f.FightReopened(club.team.id, None, "f1", 1)])
    assert club.settle(Aftermath(), "f2").team.episode.fight == "f1"


def test_a_fight_with_no_aftermath_is_void():
    ends = [fights.end_fight(["team"], None, "f1", left)[0] for left in (None, Aftermath())]
    assert [(end.aftermath, end.void) for end in ends] == [
        (Aftermath(), True),
        (Aftermath(), False),
    ]


def test_a_voided_match_takes_back_all_that_it_gave():
    club = Club()
    before = club.team
    club.match(2, 1, 30_000, 1, [Casualty("Tess", Harm.DEAD)], Sam={"mvp": True})
    club.keep([f.BoardMatchVoided(before.id, None, club.facts[-1].match)])
    assert club.team == before


def test_a_returned_card_is_in_its_hand_again():
    club = Club().start()
    club.draw("Sam", card="Forged Pass")
    played = club.play("Sam", "Forged Pass").play
    club.keep([f.CardReturned(club.team.id, None, played.commitment)])
    assert [held.card for held in cards.hand(club.team, "Sam", club.secrets)] == [played.card]


def test_what_happened_in_an_episode_whose_start_was_undone_counts_as_between_two():
    club = Club().start("Sam")
    at = len(club.facts) - 1
    club.draw("Sam", card="Forged Pass")
    club.do(episodes.join_episode, "Tess")
    club.do(episodes.check, "Sam", "Law", dice=[1])
    club.play("Sam", "Forged Pass")
    club.clues("Sam", 1).settle(Aftermath(used=(Used(club.team.id, 1),)))
    del club.facts[at]
    assert (club.team.episode, club["Sam"].roleplay.earned, club.team.rerolls_left) == (None, 1, 2)


def test_facts_of_a_team_that_was_never_founded_count_for_nothing():
    assert list(history(Club().facts[1:])) == []
