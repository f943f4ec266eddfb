"""The index of every name. A script narrows it as you type, and it reads as well without."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from league.app import View
from league.names import PLAIN_LETTERS, name_key
from league.reports.directory import Listing
from league.web.page import Folder, Page, file_stem
from league.web.rendering import day_in_words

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
_BELT_WORDS = ("the", "titles", "championships", "belts")


class SearchEntry(NamedTuple):
    """`others` has the path for each other name, and `key` all the words that find it."""

    name: str
    path: str
    others: dict[str, str]
    note: str
    key: str


def search(view: View, folders: Mapping[str, Folder[Any]]) -> Page:
    index = {
        heading: [_entry(folder, *listed) for listed in folders[folder].entries(view).items()]
        for folder, heading in _HEADINGS.items()
    }
    return Page("search.html", {"index": index, "plain_letters": PLAIN_LETTERS})


def _entry(folder: str, stem: str, listing: Listing[Any]) -> SearchEntry:
    others = {name: f"{folder}/{file_stem(name)}.html" for name in listing.other_names}
    note = day_in_words(listing.date) if listing.date else listing.note
    words = [listing.name, *others, note, *(_BELT_WORDS if folder == "titles" else ())]
    return SearchEntry(
        listing.name, f"{folder}/{stem}.html", others, note, name_key(" ".join(words))
    )
