"""Cards, their matches, and the dice of every take."""

from functools import partial

from league.app import View
from league.reports import directory
from league.reports.card_programmes import CardProgramme, MatchOnCard, main_events
from league.web.page import Folder, Page
from league.web.pages.play import charted_play, dice_page

_UNDECIDED = ("booked", "in_progress")


def results(view: View) -> Page:
    return Page("results.html", {"cards": list(main_events(view))})


def _card(programme: CardProgramme) -> Page:
    live = any(match.status in _UNDECIDED for match in programme.card.matches)
    return Page("card.html", programme._asdict(), live=live)


def _match(report: MatchOnCard) -> Page:
    play = charted_play(report.match.id, report.match.take)
    return Page("match.html", report._asdict(), play, live=report.match.status in _UNDECIDED)


CARD_PAGES = Folder(directory.cards, _card, find=directory.cards)
MATCH_PAGES = Folder(directory.matches, _match, find=directory.matches)
DICE_PAGES = Folder(directory.takes, partial(dice_page, "matches"), find=directory.takes)
