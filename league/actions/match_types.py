"""The matches and tournaments that need a match type which the GM has loaded."""

from collections.abc import Iterator, Sequence

from league.actions.cards.booking import game_for
from league.errors import LeagueError
from league.games.engine.game import Terms
from league.projections.matches import MATCHES, billing
from league.projections.settings import SETTINGS, settings_of
from league.projections.tournaments import undecided_tournaments
from league.projections.view import View
from league.promotion.matches import Side
from league.promotion.settings import LEAGUE, Settings


def types_lost(view: View) -> Iterator[str]:
    """A sentence for each match or tournament whose type the changes to a view have spoiled."""
    was, now = view[SETTINGS].before.get(LEAGUE), settings_of(view)
    if was is None or was.loaded == now.loaded:
        return

    def is_lost(sides: Sequence[Side], rules: str | None, kind: str | None) -> bool:
        return _allows(view, was, sides, rules, kind) and not _allows(view, now, sides, rules, kind)

    for match in view[MATCHES].each():
        booking = match.booking
        if not match.void and is_lost(booking.sides, booking.rules, booking.match_type):
            yield f"{match.id}, {billing(view, match)}, is a {booking.match_type} match."
    for tournament in undecided_tournaments(view):
        if is_lost(tournament.entrants[:2], tournament.plan.rules, tournament.plan.match_type):
            yield f"The tournament {tournament.name} is of {tournament.plan.match_type} matches."


def _allows(
    view: View, league: Settings, sides: Sequence[Side], rules: str | None, kind: str | None
) -> bool:
    game = game_for(view, view.today if rules is None else None, rules)
    terms = Terms(kind, None, {}, league.loaded.get(game.name, {}))
    try:
        game.check_booking([len(side.wrestlers) for side in sides], terms)
    except LeagueError:
        return False
    return True
