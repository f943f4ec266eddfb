"""Where every page is. A new kind of page is a template, a function and a line here."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from league.app import View
from league.errors import NotFound
from league.reports.roster.portraits import portrait_image, portraits_in_use
from league.web.page import Folder, Page
from league.web.pages import (
    archive,
    bowl,
    competitions,
    front,
    matches,
    search,
    shows,
    titles,
    wrestlers,
)

FRONT: dict[str, Callable[[View], Page]] = {
    "index": front.home,
    "results": matches.results,
    "roster": wrestlers.roster,
    "titles": titles.titles,
    "standings": competitions.tables,
    "records": front.record_book,
    "search": lambda view: search.search(view, FOLDERS),
    "tournaments": competitions.tournaments,
    "feuds": wrestlers.feuds,
    "rules": front.rules,
    "corrections": front.corrections_made,
    "bowl": bowl.campaign,
}

FOLDERS: dict[str, Folder[Any]] = {
    "cards": shows.CARD_PAGES,
    "matches": matches.MATCH_PAGES,
    "dice": matches.DICE_PAGES,
    "wrestlers": wrestlers.WRESTLER_PAGES,
    "teams": wrestlers.TEAM_PAGES,
    "feuds": wrestlers.FEUD_PAGES,
    "titles": titles.TITLE_PAGES,
    "seasons": competitions.SEASON_PAGES,
    "tournaments": competitions.TOURNAMENT_PAGES,
    "archive": archive.ARCHIVE_PAGES,
    "bowl/teams": bowl.TEAM_PAGES,
    "bowl/characters": bowl.CHARACTER_PAGES,
    "bowl/episodes": bowl.EPISODE_PAGES,
    "bowl/fights": bowl.FIGHT_PAGES,
    "bowl/dice": bowl.DICE_PAGES,
}

_PATH = re.compile(r"(?:([a-z/]+)/)?([a-z0-9-]+)\.html")


def every_portrait(view: View) -> dict[str, Callable[[], bytes]]:
    digests = sorted(portraits_in_use(view))
    return {f"portraits/{d}.jpg": partial(portrait_image, view, d) for d in digests}


class Sitemap:
    """The pages of one view. Each is made only when wanted, so the site needn't fit in memory."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._entries = cache(lambda name, stem: FOLDERS[name].entries(view, stem))

    def paths(self) -> Iterator[str]:
        yield from (f"{stem}.html" for stem in FRONT)
        yield shows.FEED
        for name, folder in FOLDERS.items():
            yield from (f"{name}/{stem}.html" for stem in folder.entries(self._view))

    def former_paths(self) -> Iterator[str]:
        """The addresses of former names, which links made then still lead to."""
        for name, folder in FOLDERS.items():
            yield from (f"{name}/{stem}.html" for stem in folder.former_entries(self._view))

    def page_at(self, path: str) -> Page:
        view = self._view
        if path == shows.FEED:
            return shows.atom_feed(view)
        name, stem = parts.groups() if (parts := _PATH.fullmatch(path)) else (None, None)
        if name is None and stem in FRONT:
            return FRONT[stem](view)
        if name in FOLDERS and stem:
            folder = FOLDERS[name]
            present = self._entries(name, stem if folder.find else None)
            if entry := present.get(stem) or folder.former_entries(view).get(stem):
                return folder.page_of(entry)
            if folder.gone and (page := folder.gone(view, stem)):
                return page
        raise NotFound("There is no page at this address.", "it may have been cancelled or undone.")
