"""The names that a front end can offer for a parameter."""

from collections.abc import Callable, Iterable

from league.bowl.projections.clubs import teams_of
from league.bowl.projections.fights import FIGHTS, LAST
from league.bowl.projections.matches import BOARD_MATCHES
from league.projections.accounts import ACCOUNTS
from league.projections.cards import CARDS
from league.projections.feuds import FEUDS
from league.projections.matches import MATCHES
from league.projections.seasons import SEASONS
from league.projections.teams import TEAMS
from league.projections.titles import TITLES
from league.projections.tournaments import TOURNAMENTS
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS

NAMES: dict[str, Callable[[View], Iterable[str]]] = {
    "wrestlers": lambda view: (wrestler.name for wrestler in view[WRESTLERS].all()),
    "teams": lambda view: (team.name for team in view[TEAMS].all()),
    "sides": lambda view: (*NAMES["wrestlers"](view), *NAMES["teams"](view)),
    "titles": lambda view: (title.name for title in view[TITLES].all()),
    "cards": lambda view: ("last", "next", *(card.name for card in view[CARDS].all())),
    "matches": lambda view: view[MATCHES].ids(),
    "players": lambda view: (account.name for account in view[ACCOUNTS].all()),
    "feuds": lambda view: (feud.name for feud in view[FEUDS].all()),
    "seasons": lambda view: (season.name for season in view[SEASONS].all()),
    "divisions": lambda view: sorted({d.name for s in view[SEASONS].all() for d in s.divisions}),
    "tournaments": lambda view: (tournament.name for tournament in view[TOURNAMENTS].all()),
    "bowl teams": lambda view: (team.name for team in teams_of(view)),
    "characters": lambda view: (who.name for team in teams_of(view) for who in team.characters),
    "fights": lambda view: (LAST, *view[FIGHTS].ids()),
    "bowl matches": lambda view: view[BOARD_MATCHES].ids(),
}
