"""A match's odds. It is set up from a view, and then played with no need of one."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from league.actions.cards.booking import Stipulations, draw_up, terms_for
from league.actions.cards.lineups import known_names, sides_from
from league.actions.play.entrants import entrant
from league.actions.simulations.cores import play_all
from league.errors import LeagueError
from league.formats.notation.bookings import read_booking
from league.games.catalog import find_house_rule, match_game
from league.games.engine.game import Terms
from league.games.engine.house import Setting
from league.games.engine.simulations import Simulation
from league.names import clean_name
from league.projections.edges import edges_in, takes_edges
from league.projections.matches import MATCHES, matches_that_are
from league.projections.teams import TEAMS
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day
from league.promotion.edges import combined_edges
from league.promotion.matches import Booking, Match, Side, lineup
from league.remedies import do, mention, see
from league.reports.edges import booked_edges
from league.reports.phrasing import partners
from league.reports.simulations.odds import Matchup, Odds, odds_of

_USUAL_EFFORT = 4_000
"""Matches times wrestlers, when the number of matches isn't given."""
_FEWEST_BY_DEFAULT = 200


@dataclass(frozen=True, slots=True)
class OddsRun:
    """Odds ready to be played: under the league's rules and then under any changed ones."""

    matchup: Matchup
    simulations: Sequence[Simulation]
    wrestlers: int

    def play(self, workers: int | None) -> Odds:
        return odds_of(self.matchup, *reversed(play_all(self.simulations, workers, self.wrestlers)))


def set_up_odds(
    view: View,
    named: Sequence[str],
    asked: Stipulations,
    matches: int | None = None,
    seed: str | None = None,
    settings: Sequence[str] = (),
) -> OddsRun:
    booking, match, today = _booking(view, named, asked)
    sides, edges = booking.sides, combined_edges(edges_in(view, match)) if match else {}
    game, changes = match_game(booking.rules), read_settings(booking.rules, settings)
    entrants = [
        [replace(entrant(view[WRESTLERS][w], today), edge=edges.get(w)) for w in side.wrestlers]
        for side in sides
    ]
    terms = terms_for(view, game.name, booking.match_type, booking.time_limit, today)
    wrestlers, seed = len(booking.wrestlers), seed_or_any(seed)
    numbers = range(matches or max(_USUAL_EFFORT // wrestlers, _FEWEST_BY_DEFAULT))
    simulations = [
        Simulation(game.name, [game.prepare(entrants, version)], seed, numbers)
        for version in versions(terms, changes)
    ]
    names = tuple(_called(view, side) for side in sides)
    told = booked_edges(view, match) if match else ()
    return OddsRun(
        Matchup(names, game.name, booking.match_type, seed, changes, told), simulations, wrestlers
    )


def _booking(
    view: View, named: Sequence[str], asked: Stipulations
) -> tuple[Booking, Match | None, Day]:
    """The match to play, the booked one whose edges it has, and the day of its sheets."""
    if len(named) == 1 and (match := view[MATCHES].get(named[0].strip().lower())):
        old = match.booking
        kind = asked.type or (None if asked.rules else old.match_type)
        terms = Stipulations((), kind, asked.time_limit or old.time_limit, asked.rules or old.rules)
        booking = draw_up(view, old.sides, terms, match.date)
        return booking, match if takes_edges(booking) else None, match.date
    today = view.today
    sides = sides_from(view, read_booking(" vs ".join(named), known_names(view)), today)
    booking = draw_up(view, sides, asked, today)
    coming = matches_that_are(view, "booked", "in_progress") if takes_edges(booking) else ()
    return (
        booking,
        next((m for m in coming if lineup(m.booking.sides) == lineup(sides)), None),
        today,
    )


def seed_or_any(seed: str | None) -> str:
    """The seed given, or a random one that is short enough to type again."""
    return secrets.token_hex(3) if seed is None else clean_name(seed, "seed")


def read_settings(game_name: str, typed: Sequence[str]) -> dict[str, Setting]:
    game, settings = match_game(game_name), {}
    for text in typed:
        key, equals, value = text.partition("=")
        if not equals:
            hint = "write it like pin_counts=2; " + see("the house rules", "rules.show") + "."
            raise LeagueError(f'"{text}" is not KEY=VALUE.', hint, field="set")
        if (rule := find_house_rule(key)) not in game.house_rules:
            listed = mention("the house rules", "rules.show")
            other_game = do("another game", rules=True)
            raise LeagueError(
                f"{rule.key} is not a house rule of {game.title}.",
                "choose another from " + listed + ", or " + other_game + ".",
                field="set",
            )
        settings[rule.key] = rule.read(value)
    return settings


def versions(terms: Terms, changes: Mapping[str, Setting]) -> list[Terms]:
    """The terms as they are and, if there are changes, as they would be."""
    return [terms, replace(terms, house={**terms.house, **changes})] if changes else [terms]


def _called(view: View, side: Side) -> str:
    """A side's name: its team's if all the team is there, else its wrestlers'."""
    team = view[TEAMS][side.team] if side.team else None
    if team and set(team.members_on(view.today)) == set(side.wrestlers):
        return team.name
    return partners(view[WRESTLERS][wrestler].name for wrestler in side.wrestlers)
