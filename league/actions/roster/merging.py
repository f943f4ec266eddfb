"""Making two entries on the roster one person."""

from league.actions.roster.purchases import lost_purchases, new_faults, refund_first
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.projections.cards import CARDS
from league.projections.feuds import FEUDS
from league.projections.identities import reason_to_keep_apart
from league.projections.inbox import has_inbox
from league.projections.promos import promos_on
from league.projections.teams import TEAMS
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS, find_wrestler
from league.promotion.characters import LABELS, character_after
from league.promotion.roster import Wrestler, WrestlerMerged
from league.remedies import do


def merge(work: UnitOfWork, name: str, into: str, reason: str | None = None) -> Wrestler:
    """Make two entries one person. The second keeps its name and, if it has one, its sheet."""
    gone, kept = find_wrestler(work.view, name), find_wrestler(work.view, into)
    if gone.id == kept.id:
        work.open(f"{name} and {into} are already one wrestler")
        return kept
    if reason_against := reason_to_keep_apart(work.view, gone.id, kept.id):
        because, remedy = reason_against
        raise LeagueError(
            f"{gone.name} and {kept.name} {because}, so they aren't one person.",
            "if that is a mistake, " + remedy,
            Code.WRONG_STATE,
        )
    _check_purchases(gone, kept)
    _check_promos(work.view, gone, kept)
    work.open(f"Merged {gone.name} into {kept.name}", reason)
    feuds, teams = work.view[FEUDS].all(), work.view[TEAMS].all()
    work.record(WrestlerMerged(gone.id, kept.id))
    for feud in feuds:
        if work.view[FEUDS].get(feud.id) is None:
            work.notice(f"The feud {feud.name} is dropped, as its rivals are one person.")
    for team in teams:
        if set(team.members_on(work.view.today)) == {gone.id, kept.id}:
            work.notice(f"{team.name} is left with one member, as its two are one person.")
    if gone.player and not kept.player:
        work.notice(f"{gone.player}, who was {gone.name}'s player, now runs {kept.name}.")
    _mention_what_is_dropped(work, gone, kept)
    return work.view[WRESTLERS][kept.id]


def _check_purchases(gone: Wrestler, kept: Wrestler) -> None:
    """Refuse to put purchases on a sheet that has no room for them."""
    if not (kept.sheets and gone.purchases):
        return
    merged = kept.joined_by(gone)
    if lost := next(lost_purchases(kept, merged), None):
        raise lost
    for _, fault in new_faults(kept, merged):
        last = gone.purchases[-1]
        raise LeagueError(
            f"With what {gone.name} bought, {fault.message}",
            f"the last purchase is {last.purchase}: " + refund_first(str(last.entry)) + ".",
            Code.ILLEGAL,
        )


def _check_promos(view: View, gone: Wrestler, kept: Wrestler) -> None:
    """Refuse to give one person two promos, and so two scores, for a card."""
    for card in view[CARDS].each() if has_inbox(view) else ():
        promos = {p.wrestler.id: p.id for p in promos_on(view, card) if not p.is_declined}
        if gone.id in promos and kept.id in promos:
            raise LeagueError(
                f"{gone.name} and {kept.name} each have a promo for {card.name}.",
                "first " + do("decline one", "promo.decline", id=promos[gone.id], reason=...) + ".",
                Code.WRONG_STATE,
            )


def _mention_what_is_dropped(work: UnitOfWork, gone: Wrestler, kept: Wrestler) -> None:
    def clash(one: object, other: object) -> bool:
        return bool(one and other and one != other)

    differing = {
        "sheet": clash(*(w.build and w.build.base for w in (gone, kept))),
        "player": clash(gone.player, kept.player),
        "standing orders": any(clash(v, kept.orders.get(k)) for k, v in gone.orders.items()),
        "figures": any(v != kept.figures.get(k, v) for k, v in gone.figures.items()),
    }
    one, other = (character_after(wrestler.characters) for wrestler in (gone, kept))
    differing |= {label: clash(getattr(one, k), getattr(other, k)) for k, label in LABELS.items()}
    if dropped := [what for what, differs in differing.items() if differs]:
        work.notice(f"Where the two differ, {kept.name}'s is kept: {', '.join(dropped)}.")
