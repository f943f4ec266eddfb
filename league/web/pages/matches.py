"""The results, each match, and the dice of every take."""

from functools import partial

from league.app import View
from league.reports import card_programmes, directory
from league.reports.card_programmes import MatchOnCard, off_the_card
from league.web.page import Folder, Page
from league.web.pages.play import charted_play, dice_page

_UNDECIDED = ("booked", "in_progress")


def results(view: View) -> Page:
    return Page("results.html", card_programmes.results(view)._asdict())


def _match(report: MatchOnCard) -> Page:
    play = charted_play(report.match.id, report.match.take)
    return Page("match.html", report._asdict(), play, live=report.match.status in _UNDECIDED)


def _unbooked(view: View, match: str) -> Page | None:
    gone = off_the_card(view, match)
    return Page("unbooked.html", gone._asdict(), live=True) if gone else None


MATCH_PAGES = Folder(directory.matches, _match, find=directory.matches, gone=_unbooked)
DICE_PAGES = Folder(directory.takes, partial(dice_page, "matches"), find=directory.takes)
