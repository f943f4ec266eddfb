"""Cards take effect or warn, whether League's own or the table's, in a fight or out of one."""

import pytest

from tests.cli.bowl.referee import OPENING, sheet, team


def holding(gm, card, deck="tricks", more=""):
    gm(f"bowl card draw Sam --deck {deck} {more} --card", card)


def warning(gm, command):
    ran = gm.tries(command)
    assert ran.code == 0, ran.err
    return " ".join(ran.err.split())


def chance_to_blitz(gm, who):
    """Against an Orc, in a new fight: 50% with one die, and 75% with two."""
    fight = gm.json(f"bowl fight start '{who} vs 1 Orc' --dice table")["id"]
    chance = gm.json(f"bowl fight answer {fight} {OPENING} {who}")["waiting"]["chances"]["blitz"]
    gm(f"bowl fight answer {fight} flee")
    return chance


@pytest.mark.parametrize(
    ("card", "deck", "flags", "why"),
    [
        ("Sock of Sand", "tricks", "--target Grum", "works only in a fight"),
        ("Ogre's Braces", "magic", "--target Grom", "no character of Reavers"),
        ("Custard Tart", "tricks", "--target Grum", "played without"),
    ],
)
def test_a_card_that_changes_nothing_outside_a_fight_says_so(episode, card, deck, flags, why):
    holding(episode, card, deck)
    assert why in warning(episode, f"bowl card play Sam 1 {flags}")


@pytest.mark.parametrize(
    ("card", "flags", "why"),
    [
        ("Knotted Laces", "", "no side has a turn to lose"),
        ("Smelling Salts", "--effect restore --target Sam", "Sam is unhurt"),
    ],
)
def test_so_does_one_in_a_fight(episode, card, flags, why):
    holding(episode, card)
    episode("bowl fight new 'Sam vs Grum'")
    assert why in warning(episode, f"bowl card play Sam 1 {flags}")


def test_a_strength_card_is_spent_in_its_targets_next_fight_that_counts(episode):
    holding(episode, "Ogre's Braces", "magic")
    assert "Sam's next fight" in warning(episode, "bowl card play Sam ogre --target Sam")
    assert [chance_to_blitz(episode, who) for who in ("Tess", "Sam")] == [50, 75]
    episode("bowl fight void bf2 --reason Dream")
    assert [chance_to_blitz(episode, "Sam") for _ in range(2)] == [75, 50]


@pytest.mark.parametrize(
    ("flags", "status", "points"),
    [
        ("--effect down --roll 6,6,5,5", "badly_hurt", 2),
        ("--effect knock_out", "knocked_out", 0),
    ],
)
def test_a_card_of_the_tables_own_does_harm_outside_a_fight(episode, flags, status, points):
    holding(episode, "Pit Trap")
    assert warning(episode, f"bowl card play Sam 'pit trap' --target Grum {flags}") == ""
    assert sheet(episode, "Grum")["status"] == status
    assert sheet(episode, "Sam")["spp"]["roleplay"] == points
    assert episode.json("bowl audit Reavers")["ok"]


def test_an_injury_with_no_armour_roll_has_none_when_corrected(episode):
    holding(episode, "Pit Trap")
    episode("bowl card play Sam 1 --target Grum --effect injure --roll 6,6")
    episode("bowl correct-die Reavers 2 4 --reason Typo")
    assert sheet(episode, "Grum")["status"] == "badly_hurt"


def test_a_card_restores_someone_outside_a_fight(episode):
    holding(episode, "Magic Sponge", "magic")
    episode("bowl fall Tess --roll 6,6,6,6")
    episode("bowl card play Sam magic --effect restore --target Tess")
    assert sheet(episode, "Tess")["status"] == "fit"


@pytest.mark.parametrize("fighter", ["Sam", "Tess"])
def test_a_casualty_by_a_card_in_a_fight_earns_its_holder_the_points(episode, fighter):
    holding(episode, "Loose Floorboard")
    episode(f"bowl fight start '{fighter} vs Grum' --dice table")
    episode(f"bowl fight answer bf1 {OPENING}")
    episode("bowl card play Sam loose --target Grum")
    assert "Grum is dead (by Sam)" in episode("bowl fight answer bf1 6 6 6 6")
    assert sheet(episode, "Sam")["spp"]["roleplay"] == 2


def test_the_referees_real_card_is_named_too_and_can_be_money(episode, tmp_path):
    holding(episode, "Pit Trap", more="--referee-card 'Tax Audit'")
    episode("export", tmp_path / "log.jsonl")
    log = (tmp_path / "log.jsonl").read_text(encoding="utf-8")
    assert "Pit Trap" not in log
    assert "Tax Audit" not in log
    assert "how much" in episode.refused("bowl card play referee tax --as debt")
    episode("bowl card play referee tax --as debt --amount 30,000")
    assert team(episode)["treasury"] == 110_000


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ("Sock of Snad", "did you mean Sock of Sand"),
        ("Second Wind", "Random Events"),
        ("2", "name"),
    ],
)
def test_a_slip_is_not_taken_for_a_card_of_the_tables_own(episode, card, said):
    assert said in episode.refused("bowl card draw Sam --deck tricks --card", card)


@pytest.mark.parametrize(
    ("card", "flags", "said"),
    [
        ("Forged Pass", "--effect stun", "knows what"),
        ("Pit Trap", "--effect explode", "no effect called"),
        ("Pit Trap", "--effect modifier --target Sam", "how much"),
        ("Pit Trap", "--effect modifier --target Sam --amount 6", "can't be 6"),
        ("Pit Trap", "--effect stun --amount 1", "no use for an amount"),
        ("Pit Trap", "--effect stun --as bribe --amount 1", "no other effect"),
    ],
)
def test_an_effect_that_makes_no_sense_is_refused(episode, card, flags, said):
    holding(episode, card)
    assert said in episode.refused(f"bowl card play Sam 1 {flags}")


def test_a_hand_is_numbered_and_a_start_must_pick_one_card(episode):
    holding(episode, "Pit Trap", more="--referee-card 'Pepper Pot'")
    episode("bowl card draw Tess --referee-card 'Pie Endorsement'")
    assert "2  Pie Endorsement" in episode("bowl card hand referee")
    assert "More than one" in episode.refused("bowl card play referee p")
    assert "holds no card" in episode.refused("bowl card play referee 3")
    assert "Pie Endorsement" in episode("bowl card play referee 2 --as bribe")


def test_a_card_played_from_a_sickbed_is_no_clash(episode):
    holding(episode, "Loose Floorboard")
    episode("bowl fall Sam --roll 6,6,5,5")
    episode("bowl fight start 'Tess vs Grum' --dice table")
    episode(f"bowl fight answer bf1 {OPENING}")
    episode("bowl card play Sam 1 --target Grum")
    assert "Sam" not in warning(episode, "bowl fight answer bf1 6 6 6 6")
    assert "Sam" not in " ".join(map(str, episode.json("status")["attention"]))
