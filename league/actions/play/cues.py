"""The angles that are planned for a match, as cues for its game, and what became of them."""

from collections.abc import Callable
from functools import partial

from league.actions.play.entrants import entrant
from league.actions.unit_of_work import UnitOfWork
from league.errors import LeagueError
from league.games.catalog import match_game
from league.games.engine.cues import Cue, angle_of
from league.games.engine.game import Entrant
from league.games.engine.play import Declared, RoundStarted
from league.principals import Role
from league.projections.inbox import angles_for
from league.projections.matches import MATCHES
from league.projections.play import read_take
from league.projections.view import View
from league.projections.wrestlers import find_wrestler
from league.promotion.inbox import Angle
from league.promotion.matches import Match


def cues_for(view: View, contest: str) -> list[Cue]:
    return [
        Cue(identifier, angle.at, partial(_unless_refused, partial(ruling_of, view, angle)))
        for identifier, angle in angles_for(view, contest).items()
    ]


def ruling_of(view: View, angle: Angle, state: object) -> Declared:
    """The angle as a ruling in a match that stands so, or the refusal that a GM would get."""
    match = view[MATCHES][angle.match]

    def enter(name: str) -> Entrant:
        return entrant(find_wrestler(view, name), match.date)

    return match_game(match.booking.rules).read_ruling(state, [angle.what], angle.reason, enter)


def _unless_refused(read: Callable[[object], Declared], state: object) -> Declared | None:
    try:
        return read(state)
    except LeagueError:  # whoever is playing mustn't hear of it
        return None


def rounds_of_angles(view: View, match: Match) -> dict[str, int]:
    """The round in which each angle happened, in the latest take."""
    rounds, number = {}, 0
    for event in read_take(view.log, match.id, match.take).take.play if match.take else ():
        if isinstance(event, RoundStarted):
            number = event.round
        elif identifier := angle_of(event):
            rounds[identifier] = number
    return rounds


def mention_unused_angles(work: UnitOfWork, match: Match) -> None:
    """To the GM alone, and not what they were: others may be looking at the screen."""
    planned = angles_for(work.view, match.id) if work.by.role >= Role.GM else {}
    happened = rounds_of_angles(work.view, match) if planned else {}
    for unused in (identifier for identifier in planned if identifier not in happened):
        work.notice(f"{match.id} ended before the time came for angle {unused}, so it went unused.")
