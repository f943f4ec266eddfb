"""Finding a contest of either kind: a wrestling match, or a Blood Bowl fight."""

from league.actions.play.contests import Contest
from league.actions.play.live_matches import LiveMatch
from league.bowl.actions.fights import LiveFight
from league.bowl.projections.fights import FIGHTS
from league.projections.matches import matches_that_are
from league.projections.view import View


def find_contest(view: View, identifier: str) -> Contest:
    return kind_of(identifier).find(view, identifier)


def kind_of(identifier: str) -> type[LiveFight | LiveMatch]:
    return LiveFight if identifier.lower().startswith("bf") else LiveMatch


def contests_in_play(view: View) -> list[Contest]:
    fights = (fight for fight in view[FIGHTS].all() if fight.status == "in_progress")
    return [
        *(LiveMatch(match.id) for match in matches_that_are(view, "in_progress")),
        *(LiveFight(fight.id) for fight in fights),
    ]
