"""What a change does to XP: what it leaves standing, takes back, or makes due."""

from collections.abc import Iterator, Mapping

from league.actions.unit_of_work import UnitOfWork
from league.principals import Role
from league.projections.cards import CARDS
from league.projections.lineages import LINEAGES
from league.projections.matches import MATCHES
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.projections.xp import XP, awards_for, balance_of, ledger_of, standing_awards, xp_gained
from league.promotion.calendar import day, up_to
from league.promotion.lineage import Lineage
from league.promotion.matches import same_result
from league.promotion.xp import XpEntry
from league.remedies import do
from league.reports.phrasing import first_few
from league.reports.xp_suggestions import due_again
from league.store.bulk import batched

_MOST_LISTED = 20
_BATCH = 500


def mention_xp(work: UnitOfWork) -> None:
    """Note the awards for results and belts that have changed, and who has fallen into debt."""
    view, corrected = work.view, list(_corrected(work.view))
    revoke = do("revoke each award", "xp.revoke", entry=..., reason=...)
    # An undo goes back to the result that the awards were made under, or it would be refused.
    for match in () if work.command == "undo" else corrected:
        if awards := _awards(view, [match]):
            how = {"match": match, "result": ..., "reason": ..., "revoke_xp": True}
            all_of_it = do("take it all back", "match.overturn", **how)
            ways = all_of_it + ", or " + revoke if view[MATCHES][match].verdict else revoke
            work.notice(f"The XP for {match} stands: {awards}. You can " + ways + ".")
    if awards := _awards(view, sorted({*work.dependents, *_recounted(view)} - {*corrected})):
        work.notice(f"The XP for recounted matches stands: {awards}. You can " + revoke + ".")
    taken = _taken_back(view)
    for notice in (*_losses(view, taken), *_bought_too_soon(view)):
        work.notice(notice)
    changed = filter(None, map(view[MATCHES].get, (*corrected, *taken)))
    for card in (view[CARDS][one] for one in dict.fromkeys(match.card for match in changed)):
        paid = work.by.role >= Role.GM and awards_for(view, [card.id, *card.running_order])
        if paid and (due := due_again(view, card)):
            work.notice(due)
    for identifier, gain in xp_gained(view).items():
        wrestler = view[WRESTLERS].get(identifier) if gain < 0 else None
        if wrestler and (balance := balance_of(view, identifier).balance) < 0:
            refund = do("return a purchase", "xp.refund", entry=..., reason=...)
            work.notice(
                f"{wrestler.name} keeps what was bought, and owes {-balance} XP until more is "
                "earned. You can " + refund + "."
            )


def _taken_back(view: View) -> dict[str, list[XpEntry]]:
    """By match, the awards that went with a change to it."""
    taken: dict[str, list[XpEntry]] = {}
    for was, now in view[XP].changed():
        match = now.earned_in if was and now and now.reversed and not was.reversed else None
        if now and match and match in view[MATCHES].before:
            taken.setdefault(match, []).append(now)
    return taken


def _losses(view: View, taken: Mapping[str, list[XpEntry]]) -> Iterator[str]:
    """An award is taken back whole, though a promo or the match's length may have earned it."""
    lost = [
        f'{award.points} from {view[WRESTLERS][award.wrestler].name} for "{award.reason}"'
        for awards in taken.values()
        for award in awards
    ]
    if lost:
        yield (
            f"All the XP awarded for {first_few([*taken], _MOST_LISTED)} is taken back, whatever "
            f"earned it: {first_few(lost, _MOST_LISTED)}."
        )


def _bought_too_soon(view: View) -> Iterator[str]:
    """The purchases that now come before the XP that paid for them, as its card has moved."""
    for was, now in list(view[XP].changed()):
        if was and now and not now.reversed and day(was.date) < day(now.date):
            ledger = [entry for entry in ledger_of(view, now.wrestler) if not entry.reversed]
            for entry in ledger:
                between = entry.points < 0 and day(was.date) <= day(entry.date) < day(now.date)
                if between and sum(earlier.points for earlier in up_to(ledger, entry.date)) < 0:
                    yield (
                        f"{view[WRESTLERS][now.wrestler].name}'s purchase {entry.id} stands, but "
                        "is now dated before the XP that paid for it. To date it anew, "
                        + do("refund it", "xp.refund", entry=entry.id, reason=...)
                        + ", and buy it again."
                    )


def _corrected(view: View) -> Iterator[str]:
    """The matches whose result has given way to another."""
    for identifier, was in view[MATCHES].before.items():
        now = view[MATCHES].get(identifier) if was and was.verdict else None
        if was and now and not same_result(was.verdict, now.verdict):
            yield identifier


def _recounted(view: View) -> Iterator[str]:
    """The matches in which a belt was won or defended, and now isn't in that way."""
    for identifier, was in view[LINEAGES].before.items():
        lost = _parts(was) - _parts(view[LINEAGES].get(identifier))
        yield from (match for match, _ in lost)


def _parts(lineage: Lineage | None) -> set[tuple[str, bool]]:
    reigns = (*lineage.reigns, *lineage.interim) if lineage else ()
    wins = {(reign.match, True) for reign in reigns if reign.match}
    return wins | {(match, False) for reign in reigns for match in reign.defended}


def _awards(view: View, matches: list[str]) -> str:
    awards = (award for some in batched(matches, _BATCH) for award in standing_awards(view, some))
    told = [f'{a.id} to {view[WRESTLERS][a.wrestler].name} for "{a.reason}"' for a in awards]
    return first_few(told, _MOST_LISTED)
