"""The index of every name. A script narrows it as you type, and it reads as well without."""

from collections.abc import Iterable
from typing import NamedTuple

from league.bowl.projections.clubs import teams_of
from league.projections.cards import all_cards
from league.projections.feuds import FEUDS
from league.projections.lineages import titles_so_far
from league.projections.roster import on_the_roster
from league.projections.seasons import all_seasons
from league.projections.teams import TEAMS
from league.projections.tournaments import TOURNAMENTS
from league.projections.view import View
from league.web.page import Page
from league.web.pages import bowl
from league.web.rendering import file_stem, in_words


class SearchEntry(NamedTuple):
    name: str
    path: str
    note: str


def search(view: View) -> Page:
    index = {
        "Wrestlers": [_named("wrestlers", w.name, w.known_as[1:]) for w in on_the_roster(view)],
        "Teams": [_named("teams", team.name) for team in view[TEAMS].all()],
        "Titles": [_named("titles", t.name, t.former_names) for t in titles_so_far(view)],
        "Feuds": [
            SearchEntry(feud.name, f"feuds/{feud.id}.html", "") for feud in view[FEUDS].all()
        ],
        "Seasons": [_named("seasons", season.name) for season in all_seasons(view)],
        "Tournaments": [_named("tournaments", t.name) for t in view[TOURNAMENTS].all()],
        "Blood Bowl teams": [_named("bowl/teams", team.name) for team in teams_of(view)],
        "Characters": [
            SearchEntry(who.name, f"bowl/characters/{stem}.html", team.name)
            for stem, (team, who) in bowl.characters(view).items()
        ],
        "Episodes": [
            SearchEntry(
                told.title or f"Episode {told.number}", f"bowl/episodes/{stem}.html", team.name
            )
            for stem, (team, told) in bowl.episodes(view).items()
        ],
        "Cards": [
            SearchEntry(card.name, f"cards/{card.id}.html", in_words(card.date))
            for card in reversed(all_cards(view))
        ],
    }
    return Page("search.html", {"index": index})


def _named(folder: str, name: str, other_names: Iterable[str] = ()) -> SearchEntry:
    return SearchEntry(name, f"{folder}/{file_stem(name)}.html", ", ".join(other_names))
