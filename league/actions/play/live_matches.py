"""A match as a contest that people play."""

from collections.abc import Collection, Mapping
from typing import Any, Self

from league.actions.matches.results import how_to_correct
from league.actions.play import live, playing
from league.actions.play.contests import Contest
from league.actions.play.entrants import entrant
from league.actions.play.seating import Cast, Seating
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.formats.document import Block
from league.games.engine.game import Entrant
from league.games.engine.play import Seats
from league.games.engine.take import Progress
from league.names import name_key
from league.projections.matches import billing, find_match, names_in
from league.projections.teams import team_or_none
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS, find_wrestler, wrestler_or_none
from league.promotion.calendar import Day
from league.promotion.matches import Match
from league.reports.matches import MatchReport, match_group, match_report


class LiveMatch(Contest):
    command = parameter = "match"

    @classmethod
    def find(cls, view: View, identifier: str) -> Self:
        return cls(find_match(view, identifier).id)

    def match(self, view: View) -> Match:
        return find_match(view, self.id)

    def take(self, view: View) -> int | None:
        return self.match(view).take

    def obstacle(self, view: View) -> LeagueError | None:
        match = self.match(view)
        if match.playing:
            return None
        if match.status == "booked":
            state, hint = "has not started", self.step("begin it", "start") + "."
        else:
            state, hint = "is void" if match.void else "is over", how_to_correct(match)
        return LeagueError(f"{match.id} {state}.", hint, Code.WRONG_STATE, field="match")

    def conclude(self, work: UnitOfWork, progress: Progress[Any]) -> None:
        playing.conclude(work, self.id, progress)

    def entrant(self, view: View, name: str) -> Entrant:
        return entrant(find_wrestler(view, name), self.match(view).date)

    def billing(self, view: View) -> str:
        return billing(view, self.match(view))

    def report(self, view: View) -> MatchReport:
        return match_report(view, self.match(view))

    def result(self, view: View) -> list[Block]:
        return [match_group(self.report(view))]

    def players(self, view: View) -> dict[str, str]:
        booked = (view[WRESTLERS][one] for one in self.match(view).booking.wrestlers)
        return {wrestler.id: wrestler.player for wrestler in booked if wrestler.player}

    def called(self, view: View, name: str, among: Collection[str]) -> list[str]:
        return _called(view, name, among, self.match(view).date)


def start(work: UnitOfWork, contest: LiveMatch, seating: Seating, seed: str | None = None) -> None:
    """Ring the bell, and play until a person is needed."""
    match = contest.match(work.view)
    if match.playing:
        raise live.already_in_play(contest)
    cast = cast_of(work.view, names_in(work.view, match), match.date)
    _begin(work, match, seating.at_the_bell(cast), seed)


def sit_down(
    work: UnitOfWork, contest: LiveMatch, seating: Seating, seed: str | None = None
) -> None:
    """Bring a match to the table, from the bell or from where it stands."""
    match = contest.match(work.view)
    if match.playing:
        live.resume(work, contest, seating, seed)
    else:
        cast = cast_of(work.view, names_in(work.view, match), match.date)
        _begin(work, match, seating.at_the_table(Seats(), cast), seed)


def cast_of(view: View, names: Mapping[str, str], when: Day) -> Cast:
    return Cast(names, lambda name: _called(view, name, names, when))


def _begin(work: UnitOfWork, match: Match, seats: Seats, seed: str | None) -> None:
    work.open(f"Started {match.id}")
    playing.begin(work, match, seats, seed)


def _called(view: View, name: str, among: Collection[str], when: Day) -> list[str]:
    """A wrestler by any of their names, else a team's members, else a player's wrestlers."""
    if (wrestler := wrestler_or_none(view, name)) and wrestler.id in among:
        return [wrestler.id]
    team = team_or_none(view, name)
    if members := [one for one in among if team and one in team.members_on(when)]:
        return members
    present = filter(None, map(view[WRESTLERS].get, among))
    return [one.id for one in present if one.player and name_key(one.player) == name_key(name)]
