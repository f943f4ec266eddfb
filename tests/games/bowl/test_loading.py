import re
import tomllib
from pathlib import Path

import pytest

from league.bowl.rules.campaign.fold import fold_almanac
from league.bowl.rules.campaign.loading import load_almanac
from league.bowl.rules.campaign.stock import STOCK
from league.errors import BadFile

MANUAL = Path(__file__).parents[3] / "docs" / "bowl-rules.md"


def load(text, known=STOCK):
    return load_almanac(known, tomllib.loads(text), "more.toml", None, {})


def test_the_manuals_example_loads_and_loading_it_again_changes_nothing():
    example = re.search(r"```toml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)[1]
    almanac = fold_almanac(load(example))
    assert almanac.race("bog folk").lineman.skills == ("Thick Skull",)
    assert almanac.talent("cookery").stat == "kn"
    assert "Guard" in almanac.match_skills
    assert len(almanac.cards) == len(STOCK.cards) + 2
    assert load(example, almanac) == []


def test_keys_may_be_in_any_case_and_an_entry_replaces_its_namesake():
    almanac = fold_almanac(load('[[Skill]]\nName = "law"\nSTAT = "CH"'))
    assert (almanac.talent("Law").stat, len(almanac.talents)) == ("ch", len(STOCK.talents))


def test_a_stock_card_written_out_again_changes_nothing():
    card = 'name = "Pocket Door", deck = "magic items", text = "Unfold it against any wall."'
    assert load(f"card = [{{{card}}}]") == []


def test_a_figure_may_be_written_as_text():
    card = 'card = [{name = "A", deck = "magic items", text = "B", money = "40,000"}]'
    assert fold_almanac(load(card)).cards[-1].money == 40_000


@pytest.mark.parametrize(
    ("text", "causes"),
    [
        ("", ["no [[race]]"]),
        (
            '[[race]]\nname = "X"\nrerol = 1',
            ["race 1, reroll: It is missing", "position", "no such"],
        ),
        ('skill = [{name = "A\\u0007"}]', ["control character"]),
        ('skill = [{name = "A", stat = "st"}, {name = "Law"}]', ["rolled on", "other kind"]),
        ('skill = [{name = "A"}, {name = "a"}]', ["A is given more", "a is given more"]),
        ('card = [{name = "A", deck = "Jokers", text = "B"}]', ["no deck"]),
        ('card = [{name = "A", deck = "magic items", text = "B", money = 1.5}]', ["integer"]),
        (
            'card = [{name = "A", deck = "magic items", text = "B", effect = "modifier"}]',
            ["amount"],
        ),
    ],
)
def test_a_files_faults_are_reported_together(text, causes):
    with pytest.raises(BadFile) as refusal:
        load(text)
    for problem, cause in zip(refusal.value.problems, causes, strict=True):
        assert cause in problem.message
