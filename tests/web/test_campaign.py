"""The pages of a league that plays only Blood Bowl."""

import pytest

from tests.cli.bowl.referee import found
from tests.web.reading import broken_links, links_in, pages_in


def _campaign(gm):
    gm("init Test")
    found(gm)
    gm("bowl episode start Reavers --title 'The Trap' --date 2027-01-08")
    gm("bowl fall Grum --by Sam --roll 6,6,5,5")
    gm("bowl episode end Reavers --roll 2")
    gm("bowl character rename Sam Samson")
    gm("bowl match record Reavers Giants 1-0 --winnings 60,000 --touchdown Samson")


@pytest.fixture(scope="module")
def folder(built, tmp_path_factory):
    built(_campaign)("site", path := tmp_path_factory.mktemp("campaign") / "site")
    return path


def leads_to(folder, page):
    return {path for source, path, _ in links_in(pages_in(folder)) if source == page}


def test_the_menu_leads_to_no_wrestling_page(folder):
    assert broken_links(folder) == []
    wrestling = {"results", "roster", "titles", "standings", "records", "tournaments", "feuds"}
    assert not {f"{stem}.html" for stem in wrestling} & leads_to(folder, "index.html")
    assert "bowl.html" in leads_to(folder, "rules.html")


def test_the_front_page_leads_to_the_latest_episode(folder):
    assert "bowl/episodes/bt1-1.html" in leads_to(folder, "index.html")


def test_episodes_and_characters_lead_to_each_other_under_todays_names(folder):
    episode = "bowl/episodes/bt1-1.html"
    for character in (f"bowl/characters/{name}.html" for name in ("samson", "tess", "grum")):
        assert character in leads_to(folder, episode)
        assert episode in leads_to(folder, character)
    assert episode not in leads_to(folder, "bowl/characters/reavers-4.html")


def test_a_team_shows_its_value_both_kinds_of_points_and_short_accounts(folder):
    text = pages_in(folder)["bowl/teams/reavers.html"].text
    for words in ("860,000", "3+5", "Winnings: 1-0 against Giants"):
        assert words in text
