"""The last step of every write: its consequences, in order."""

from league.actions.accounts import end_lost_access
from league.actions.consequences.aftereffects import mention_aftereffects
from league.actions.consequences.dependents import settle
from league.actions.consequences.lapses import mention_lapses
from league.actions.consequences.show_effects import mention_the_show
from league.actions.consequences.standing_xp import mention_xp
from league.actions.consequences.title_shots import mention_shots
from league.actions.tournaments.advancing import advance, mention_tournaments
from league.actions.unit_of_work import UnitOfWork


def follow_through(work: UnitOfWork) -> None:
    """Settle dependents, move brackets on and reveal spent seeds, then write it all."""
    settle(work)
    settled = work.log.head
    advance(work)
    if work.log.head != settled:  # a bracket may have taken over a result, and so moved a belt
        settle(work)
        advance(work)
    mention_tournaments(work)
    end_lost_access(work)
    mention_lapses(work)
    mention_xp(work)
    mention_aftereffects(work)
    mention_shots(work)
    mention_the_show(work)
    if not work.vault.is_empty:
        _reveal_spent_seeds(work)
    work.log.flush()
    work.view.save()


def _reveal_spent_seeds(work: UnitOfWork) -> None:
    # Imported here to keep the games' rules out of quick writes, such as awarding XP.
    from league.actions.play.sealing import reveal_finished
    from league.actions.play.takes import reveal_abandoned

    reveal_abandoned(work)
    reveal_finished(work)
