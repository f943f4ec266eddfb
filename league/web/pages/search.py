"""The index of every name. A script narrows it as you type, and it reads as well without."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from league.app import View
from league.web.page import Folder, Page
from league.web.rendering import in_words

_HEADINGS = {
    "wrestlers": "Wrestlers",
    "teams": "Teams",
    "titles": "Titles",
    "feuds": "Feuds",
    "seasons": "Seasons",
    "tournaments": "Tournaments",
    "bowl/teams": "Blood Bowl teams",
    "bowl/characters": "Characters",
    "bowl/episodes": "Episodes",
    "cards": "Cards",
}


class SearchEntry(NamedTuple):
    name: str
    path: str
    note: str


def search(view: View, folders: Mapping[str, Folder[Any]]) -> Page:
    index = {
        heading: [
            SearchEntry(e.name, f"{folder}/{stem}.html", in_words(e.date) if e.date else e.note)
            for stem, e in folders[folder].entries(view).items()
        ]
        for folder, heading in _HEADINGS.items()
    }
    return Page("search.html", {"index": index})
