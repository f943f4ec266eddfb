"""Where every page is. A new kind of page is a template, a function and a line here."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from league.app import View
from league.errors import NotFound
from league.web.page import Folder, Page
from league.web.pages import bowl, competitions, front, matches, search, titles, wrestlers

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
    "cards": matches.CARD_PAGES,
    "matches": matches.MATCH_PAGES,
    "dice": matches.DICE_PAGES,
    "wrestlers": wrestlers.WRESTLER_PAGES,
    "teams": wrestlers.TEAM_PAGES,
    "feuds": wrestlers.FEUD_PAGES,
    "titles": titles.TITLE_PAGES,
    "seasons": competitions.SEASON_PAGES,
    "tournaments": competitions.TOURNAMENT_PAGES,
    "bowl/teams": bowl.TEAM_PAGES,
    "bowl/characters": bowl.CHARACTER_PAGES,
    "bowl/episodes": bowl.EPISODE_PAGES,
    "bowl/fights": bowl.FIGHT_PAGES,
    "bowl/dice": bowl.DICE_PAGES,
}

_PATH = re.compile(r"(?:([a-z/]+)/)?([a-z0-9-]+)\.html")


def every_page(view: View) -> dict[str, Callable[[], Page]]:
    """Every page by its path. Each is made only when wanted, so the site needn't fit in memory."""
    pages: dict[str, Callable[[], Page]] = {
        f"{stem}.html": partial(page, view) for stem, page in FRONT.items()
    }
    for name, folder in FOLDERS.items():
        for stem, entry in folder.entries(view).items():
            pages[f"{name}/{stem}.html"] = partial(folder.page_of, entry)
    return pages


def page_at(view: View, path: str) -> Page:
    name, stem = parts.groups() if (parts := _PATH.fullmatch(path)) else (None, None)
    if name is None and stem in FRONT:
        return FRONT[stem](view)
    if name in FOLDERS and stem and (entry := FOLDERS[name].entries(view, stem).get(stem)):
        return FOLDERS[name].page_of(entry)
    raise NotFound("There is no page at this address.", "it may have been renamed or undone.")
