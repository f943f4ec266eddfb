"""A match's setup as of its own night, with the corrections that have been made since."""

from dataclasses import replace
from typing import TypeVar

from league.actions.play.entrants import entrant
from league.actions.play.playing import set_up
from league.games.engine.game import Entrant, Terms
from league.projections.matches import names_in
from league.projections.settings import settings_of
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import day, in_order
from league.promotion.matches import Match, MatchRecorded, MatchStarted
from league.promotion.roster import DetailsSet, Wrestler
from league.promotion.settings import LEAGUE, RuleChange, RuleSet, RulesLoaded
from league.promotion.xp import XpSpent
from league.store.chain import Entry
from league.store.codec import decode
from league.store.log import of_type

F = TypeVar("F", DetailsSet, RuleSet, XpSpent)


class MatchNight:
    """The night of a match that has been played.

    What is done after a show gets the show's date unless it is given another, so dates alone can't
    say what came before the bell. The log's order settles that. Only an edit to a sheet is taken
    for a correction whenever it was entered.
    """

    def __init__(self, view: View, match: Match) -> None:
        self._view, self._match = view, match
        bells = (self._standing(match.id, kind.TYPE) for kind in (MatchStarted, MatchRecorded))
        self._bell = max(entry.position for entries in bells for entry in entries)

    def setup(self) -> object:
        names = names_in(self._view, self._match)
        entrants = {wrestler: self._entrant(wrestler, name) for wrestler, name in names.items()}
        return set_up(self._view, self._match, entrants, self._terms())

    def bought_since(self) -> list[str]:
        """The XP entries of what its wrestlers have bought since the bell."""
        roster = self._view[WRESTLERS]
        return [entry for w in self._match.booking.wrestlers for entry in self._since(roster[w])]

    def _since(self, wrestler: Wrestler) -> list[str]:
        night = self._match.date
        return [
            entry
            for change in wrestler.purchases
            if (entry := change.entry)
            and day(change.date) >= night
            and (change.date != night or not self._by_then(entry, XpSpent))
        ]

    def _entrant(self, identifier: str, name: str) -> Entrant:
        wrestler = self._view[WRESTLERS][identifier]
        then = entrant(wrestler.without_purchases(self._since(wrestler)), self._match.date, name)
        if not self._standing(identifier, DetailsSet.TYPE):
            return then  # any orders came from a merge
        given = self._by_then(identifier, DetailsSet)
        return replace(then, orders=given[-1].orders if given else {})

    def _terms(self) -> Terms:
        booking, league = self._match.booking, settings_of(self._view)
        changes = in_order(
            RuleChange(r.date, r.key, r.value) for r in self._by_then(LEAGUE, RuleSet)
        )
        loaded = league.loaded.get(booking.rules, {})
        for entry in self._standing(LEAGUE, RulesLoaded.TYPE):
            load = decode(entry)
            assert isinstance(load, RulesLoaded)
            if entry.position < self._bell and load.game == booking.rules:
                loaded = loaded | load.entries
        rules = replace(league, changes=changes).rules_on(self._match.date)
        return Terms(booking.match_type, booking.time_limit, rules, loaded)

    def _by_then(self, stream: str, kind: type[F]) -> list[F]:
        """A stream's facts that were entered before the bell, or dated before the night."""
        facts = ((entry.position, decode(entry)) for entry in self._standing(stream, kind.TYPE))
        return [
            fact
            for position, fact in facts
            if isinstance(fact, kind)
            and (position < self._bell or (fact.date and fact.date < self._match.date))
        ]

    def _standing(self, stream: str, kind: str) -> list[Entry]:
        log = self._view.log
        return [e for e in log.stream(stream, of_type(kind)) if e.operation not in log.cancelled]
