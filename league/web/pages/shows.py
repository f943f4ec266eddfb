"""A card's page, which tells it as a show, and the feed of the latest."""

import re

from league.app import View
from league.formats.paste import Format, render
from league.reports import directory
from league.reports.card_programmes import CardProgramme
from league.reports.stories.feed import feed
from league.reports.stories.shows import Script, teaser, tell_show
from league.reports.stories.text import show_document
from league.web.page import Folder, LazyPart, Page
from league.web.pages.play import ring_times

FEED = "feed.xml"

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def _card(programme: CardProgramme) -> Page:
    script = programme.script
    live = any(match.status in ("booked", "in_progress") for match in script.card.matches)

    def read(view: View) -> dict[str, object]:
        show = tell_show(view, script)
        charts = {story.match: ring_times(story.entrants) for story in show.matches}
        return {"show": show, "stories": {s.match: s for s in show.matches}, "charts": charts}

    shows = {**programme._asdict(), "teaser": teaser(script)}
    return Page("card.html", shows, LazyPart(_matches(script), read, repr(script)), live)


def atom_feed(view: View) -> Page:
    latest = feed(view)
    scripts = [entry.script for entry in latest.entries]

    def read(view: View) -> list[str]:
        documents = (show_document(script, tell_show(view, script)) for script in scripts)
        return [render(document, Format.HTML)[0] for document in documents]

    subjects = tuple(match for script in scripts for match in _matches(script))
    shows = {"feed": latest, "teaser": teaser, "xml": lambda text: _NOT_IN_XML.sub("", text)}
    return Page(FEED, shows, LazyPart(subjects, read, repr(scripts)))


def _matches(script: Script) -> tuple[str, ...]:
    return tuple(match.id for match in script.card.matches)


CARD_PAGES = Folder(directory.cards, _card, find=directory.cards)
