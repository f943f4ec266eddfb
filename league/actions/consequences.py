"""What follows from any change, whichever command made it."""

from league.actions.dependents import settle
from league.actions.tournaments.advancing import advance, mention_tournaments
from league.actions.unit_of_work import Desk


def follow_through(desk: Desk) -> None:
    """Settle dependents, move brackets on and reveal spent seeds, then write it all."""
    settle(desk)
    advance(desk)
    mention_tournaments(desk)
    if not desk.vault.is_empty:
        _reveal_spent_seeds(desk)
    desk.log.flush()
    desk.view.save()


def _reveal_spent_seeds(desk: Desk) -> None:
    # These bring in the games' engine, which most commands have no use for.
    from league.actions.play.sealing import reveal_finished
    from league.actions.play.takes import reveal_abandoned

    reveal_abandoned(desk)
    reveal_finished(desk)
