import pytest

from tests.cli.bowl.referee import KILL, OPENING, everything, team
from tests.support.gm import Gm


def hand(gm, name):
    return [held["card"] and held["card"]["name"] for held in gm.json("bowl card hand", name)]


def card_names(gm):
    return [card["name"] for card in gm.json("bowl decks")]


@pytest.fixture
def rich(episode, tmp_path):
    """Magic Items is a deck of money cards, and Sam and the referee hold one each."""
    magic = [c["name"] for c in episode.json("bowl decks") if c["deck"] == "magic_items"]
    entry = "[[card]]\nname = \"{}\"\ndeck = 'magic items'\ntext = 'Gold.'\nmoney = 40000\n"
    (tmp_path / "gold.toml").write_text("".join(map(entry.format, magic)))
    episode("bowl load", tmp_path / "gold.toml")
    episode("bowl card draw Sam --deck magic")
    return episode


def test_a_hidden_card_is_named_only_in_its_own_hand(episode, tmp_path):
    drawn = episode("bowl card draw Sam --seed 1")
    (mine,), (theirs,) = hand(episode, "Sam"), hand(episode, "referee")
    assert mine in drawn
    assert theirs not in drawn
    episode("export", tmp_path / "log.jsonl")
    public = (tmp_path / "log.jsonl").read_text(encoding="utf-8") + str(everything(episode))
    public += episode("history") + episode("bowl audit Reavers")
    assert [name for name in card_names(episode) if name in public] == []


def test_a_dry_run_shows_no_card(episode):
    for flags in ("", "--json"):
        shown = episode(f"bowl card draw Sam --seed 1 --dry-run {flags}")
        assert [name for name in card_names(episode) if name in shown] == []
    assert episode.sql("SELECT count(*) FROM secrets") == [(0,)]


def test_the_draw_has_its_limits(episode):
    episode("bowl card draw Sam --deck magic")
    assert "one card an episode" in episode.refused("bowl card draw Sam")
    assert "Only one player" in episode.refused("bowl card draw Tess --deck 'Magic Items'")
    episode("bowl clue Tess")
    assert "start of an episode" in episode.refused("bowl card draw Tess")
    assert "holds no card" in episode.refused("bowl card play Tess 'Pocket Door'")


def test_a_debt_is_paid_from_the_treasury_until_another_money_card_cancels_it(rich):
    (mine,), (theirs,) = hand(rich, "Sam"), hand(rich, "referee")
    assert "four uses" in rich.refused("bowl card play Sam", mine)
    rich("bowl card play referee --as debt", theirs)
    assert team(rich)["treasury"] == 100_000
    rich("bowl card play Sam --as cancel", mine)
    assert team(rich)["treasury"] == 140_000
    rich("undo")
    assert hand(rich, "Sam") == [mine]


def test_a_draw_is_not_undone_from_under_the_play_of_its_card(rich):
    draw = rich.json("history --limit 1")[0]["operation"]
    rich("bowl card play Sam --as bribe", *hand(rich, "Sam"))
    assert "Later operations depend" in rich.refused("undo", draw)


def test_a_target_that_looks_like_an_id_refers_to_nothing(rich):
    rich("wrestler new Ace")
    entry = rich.json("history --limit 1")[0]["operation"]
    rich("bowl card play Sam --as bribe --target w1", *hand(rich, "Sam"))
    rich("undo", entry)
    assert rich.json("wrestler list") == []


def test_a_rewind_gives_back_the_cards_played_from_that_turn_on(rich):
    (mine,), (theirs,) = hand(rich, "Sam"), hand(rich, "referee")
    rich("bowl fight start 'Grum vs Sam' --dice table")
    rich(f"bowl fight answer bf1 {OPENING}")
    rich("bowl card play Sam --as bribe", mine)
    rich("bowl fight answer bf1 stay no_skill end_turn")
    assert rich.json("bowl card play referee --as debt", theirs)["fight"]["waiting"]["round"] == 2
    rich(f"bowl fight answer bf1 {KILL} save")
    assert team(rich)["treasury"] == 100_000
    rich("bowl fight rewind bf1 --to-turn 2 --reason 'No debt'")
    assert (hand(rich, "Sam"), hand(rich, "referee")) == ([], [theirs])
    assert team(rich)["treasury"] == 140_000
    rich("bowl card play referee --as debt", theirs)
    assert team(rich)["treasury"] == 100_000
    assert rich.json("verify")["ok"]


def test_a_card_takes_effect_in_a_fight_or_is_not_played_at_all(episode):
    episode("bowl card draw Sam --deck tricks --card 'Sock of Sand'")
    episode("bowl fight start 'Sam vs Grum' --dice table")
    episode(f"bowl fight answer bf1 {OPENING}")
    assert "no fighter" in episode.refused("bowl card play Sam 'sock of sand' --target Tess")
    ring = episode.json("bowl card play Sam 'sock of sand' --target Grum")["fight"]["waiting"][
        "ring"
    ]
    assert "stunned" in ring[1]["notes"]


def test_a_league_restored_without_its_secrets_goes_on(episode, tmp_path):
    episode("bowl card draw Sam --card 'Second Wind'")
    episode("bowl fight start 'Sam vs Grum' --dice table")
    episode("export", tmp_path / "log.jsonl")
    restored = Gm(tmp_path / "restored.db")
    restored("restore", tmp_path / "log.jsonl")
    assert everything(restored) == everything(episode)
    assert hand(restored, "Sam") == [None]
    assert "holds no card" in restored.refused("bowl card play Sam 'Pocket Door'")
    assert "on trust" in restored.tries("bowl card play Sam 'Second Wind'").err
    assert hand(restored, "Sam") == []
    assert restored.json("bowl fight run bf1")["status"] == "finished"
    assert restored.json("verify")["ok"]
