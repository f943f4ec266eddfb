"""Everything in the league that has a page of its own, listed without working out its report."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from league.projections.cards import CARDS, all_cards
from league.projections.document_cache import DocumentCache
from league.projections.feuds import FEUDS
from league.projections.lineages import titles_so_far
from league.projections.matches import MATCHES
from league.projections.play import take_numbers
from league.projections.projection import T
from league.projections.roster import on_the_roster
from league.projections.seasons import all_seasons
from league.projections.teams import TEAMS
from league.projections.tournaments import TOURNAMENTS
from league.projections.view import View
from league.promotion.calendar import Day
from league.reports import card_programmes as programmes
from league.reports.feuds import FeudStory, feud_story
from league.reports.play.takes import TakeInBrief
from league.reports.roster import profiles
from league.reports.seasons.seasons import SeasonReport, season_report
from league.reports.title_profiles import TitleProfile, title_profile
from league.reports.tournaments.profiles import TournamentProfile, tournament_profile

R = TypeVar("R")


@dataclass(frozen=True, slots=True)
class Listing(Generic[R]):
    """One entry in the directory. Its `report` is worked out only when that is called."""

    id: str
    report: Callable[[], R]
    name: str = ""
    note: str = ""
    """What else it may be looked up by, such as its player."""
    date: Day = None
    other_names: tuple[str, ...] = ()
    """Former names and aliases. Each keeps an address, so that no link is broken by a rename."""


def wrestlers(view: View) -> Iterator[Listing[profiles.WrestlerProfile]]:
    for one in on_the_roster(view):
        report = partial(profiles.wrestler_profile, view, one)
        player = f"played by {one.player}" if one.player else ""
        yield Listing(one.id, report, one.name, player, other_names=one.known_as[1:])


def teams(view: View) -> Iterator[Listing[profiles.TeamProfile]]:
    for team in view[TEAMS].all():
        report = partial(profiles.team_profile, view, team)
        yield Listing(team.id, report, team.name, other_names=team.known_as[1:])


def titles(view: View) -> Iterator[Listing[TitleProfile]]:
    for title in titles_so_far(view):
        report = partial(title_profile, view, title)
        yield Listing(title.id, report, title.name, other_names=title.former_names)


def feuds(view: View) -> Iterator[Listing[FeudStory]]:
    for feud in view[FEUDS].all():
        yield Listing(feud.id, partial(feud_story, view, feud), feud.name)


def seasons(view: View) -> Iterator[Listing[SeasonReport]]:
    for season in all_seasons(view):
        yield Listing(season.id, partial(season_report, view, season), season.name)


def tournaments(view: View) -> Iterator[Listing[TournamentProfile]]:
    for one in view[TOURNAMENTS].all():
        yield Listing(one.id, partial(tournament_profile, view, one), one.name)


def cards(view: View, only: str | None = None) -> Iterator[Listing[programmes.CardProgramme]]:
    """Every card, newest first, or `only` the one with that id."""
    for card in all_or_one(view[CARDS], only) if only else reversed(all_cards(view)):
        report = partial(programmes.card_programme, view, card)
        yield Listing(card.id, report, card.name, date=card.date)


def cards_by_item(view: View) -> dict[str, str]:
    """The id of the card that each match and segment is on."""
    return {item: card.id for card in view[CARDS].all() for item in card.running_order}


def matches(view: View, only: str | None = None) -> Iterator[Listing[programmes.MatchOnCard]]:
    for match in all_or_one(view[MATCHES], only):
        yield Listing(match.id, partial(programmes.match_on_card, view, match))


def takes(view: View, only: str | None = None) -> Iterator[Listing[TakeInBrief]]:
    return takes_of(view, view[MATCHES], only, programmes.take_in_brief)


def takes_of(
    view: View, contests: DocumentCache[T], only: str | None, report: Callable[[View, T, int], R]
) -> Iterator[Listing[R]]:
    """Every take ever begun of these matches or fights. The id of m4's second is `m4-2`."""
    for contest in all_or_one(contests, only and only.partition("-")[0]):
        for number in take_numbers(view.log, contest.id):
            yield Listing(f"{contest.id}-{number}", partial(report, view, contest, number))


def all_or_one(documents: DocumentCache[T], only: str | None) -> list[T]:
    """Every document, or `only` the one with that id, which saves reading the rest."""
    return documents.all() if only is None else list(filter(None, [documents.get(only)]))
