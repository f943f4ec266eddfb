"""Later matches that depend on a change, and what becomes of them."""

from collections.abc import Sequence
from dataclasses import replace

from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.games.engine.verdict import Finish, Verdict
from league.principals import Role
from league.projections.matches import MATCHES, billing, in_calendar_order
from league.projections.projection import PROJECTIONS
from league.projections.view import View
from league.projections.xp import standing_awards
from league.promotion.matches import Later, Match, MatchVoided, StakesKept, same_result
from league.promotion.xp import XpReversed
from league.remedies import Remedy, mention, see

CHOICES = Remedy(
    "say what becomes of them: ",
    mention("keep", later="keep") + " (belts and brackets stay as they were), ",
    mention("recount", later="recount") + " (they follow the change, and these results stand), or ",
    mention("void", later="void") + " (these no longer count). ",
    mention("A dry run", dry_run=True) + " shows what any of them would do.",
)


class HasDependents(LeagueError):
    """The GM must say what becomes of some later matches."""

    code = Code.HAS_DEPENDENTS

    def __init__(self, view: View, dependents: Sequence[str], hint: str = CHOICES) -> None:
        self.dependents = list(dependents)
        count = (
            "1 later match depends"
            if len(dependents) == 1
            else f"{len(dependents)} later matches depend"
        )
        shown = (view[MATCHES][match] for match in dependents[:20])
        lines = [f"  {match.id}  {match.date}  {billing(view, match)}" for match in shown]
        more = [f"  and {len(dependents) - 20} more"] if len(dependents) > 20 else []
        super().__init__("\n".join([f"{count} on this:", *lines, *more]), hint, field="later")


def stranded_by_changes(view: View) -> list[str]:
    """Matches that counted for a belt or bracket when the view was opened, and no longer can."""
    found: set[str] = set()
    for projection in PROJECTIONS:
        if stranded := projection.stranded:
            cache = view[projection]
            for identifier, before in cache.before.items():
                if after := cache.get(identifier):
                    found |= set(stranded(after)) - set(stranded(before) if before else ())
    matches = view[MATCHES]
    older = [matches[m] for m in found if _stood(matches.before.get(m, matches[m]), matches[m])]
    return [match.id for match in in_calendar_order(older)]


def settle(work: UnitOfWork) -> None:
    """Do what the GM chose for the matches that depend on this operation, or refuse."""
    fresh = _unsettled(work)
    if fresh and work.later is None and work.by.role < Role.GM:
        # A refusal would show a player how the dice fell, and let them choose again.
        work.later = Later.KEEP
        work.notice(
            f"As later matches depend on it ({', '.join(fresh)}), this result moves no belt or "
            "bracket until the GM confirms it."
        )
    if work.later is Later.KEEP:
        _keep_stakes(work, new_results_too=bool(fresh))
        if still := _unsettled(work):
            hint = "this change can't leave belts and brackets as they were: use recount or void."
            raise HasDependents(work.view, still, hint)
    elif fresh and work.later is None:
        if not work.dry_run:
            raise HasDependents(work.view, fresh)
        shown = mention("recount", later="recount")
        work.notice(choice_needed(fresh) + " Shown here: " + shown + ".")
    work.dependents += fresh
    if fresh and work.later is Later.RECOUNT:
        _mention_xp(work, fresh)
    if fresh and work.later is Later.VOID:
        for match in fresh:
            strike_out(work, match)
        settle(work)


def choice_needed(dependents: Sequence[str]) -> Remedy:
    """What a dry run says where the real thing would be refused."""
    return "This needs " + mention("a choice", later=True) + f", for {', '.join(dependents)}."


def strike_out(work: UnitOfWork, match: str) -> None:
    work.record(MatchVoided(match))
    take_back_xp(work, match, f"{match} was voided")


def take_back_xp(work: UnitOfWork, match: str, why: str) -> None:
    for award in standing_awards(work.view, [match]):
        work.record(XpReversed(award.id, why))


def at_risk(view: View, match: Match) -> list[str]:
    """The matches that would depend on this one if it ended some other way."""
    if match.verdict is None:
        return []
    others = [None] + [Verdict(side, Finish.PINFALL) for side in range(len(match.booking.sides))]
    found: set[str] = set()
    for verdict in others:
        view[MATCHES].put(replace(match, verdict=verdict, kept=None))
        found.update(stranded_by_changes(view))
    view[MATCHES].put(match)
    return [m.id for m in in_calendar_order([view[MATCHES][m] for m in found])]


def _mention_xp(work: UnitOfWork, recounted: Sequence[str]) -> None:
    """Note the XP of recounted matches, as some may be for a belt that is no longer won."""
    if awards := [award.id for award in standing_awards(work.view, recounted)]:
        listed = ", ".join(awards[:20]) + (" and more" if len(awards) > 20 else "")
        revoke = see("how to revoke it", "xp.revoke")
        work.notice(f"The XP for those later matches stands ({listed}): " + revoke + ".")


def _unsettled(work: UnitOfWork) -> list[str]:
    return [match for match in stranded_by_changes(work.view) if match not in work.dependents]


def _stood(before: Match | None, now: Match) -> bool:
    """Whether its result was already in, under the same booking."""
    return bool(before and before.stakes_verdict and before.booking.titles == now.booking.titles)


def _keep_stakes(work: UnitOfWork, new_results_too: bool) -> None:
    """Keep each result that has changed. A move keeps its own stakes, as it is recorded."""
    cache = work.view[MATCHES]
    for identifier, before in list(cache.before.items()):
        now, counted = cache.get(identifier), before.stakes_verdict if before else None
        if now is None or not (counted or new_results_too):
            continue
        if changed := not same_result(counted, now.stakes_verdict):
            work.record(StakesKept(identifier, counted))
        moved = before and now.kept_at and now.moment != before.moment
        if now.booking.titles and (changed or moved):
            work.notice(f"The belts in {identifier} stay as they were before this change.")
