"""The later matches, unifications and prizes that depend on a change, and what becomes of them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from league.actions.consequences.imported_reigns import supposing_ties
from league.actions.consequences.lapses import Lapse, new_lapses
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.games.engine.verdict import Finish, Verdict
from league.principals import Role
from league.projections.matches import MATCHES, billing, in_calendar_order
from league.projections.projection import PROJECTIONS
from league.projections.title_shots import unearned_shots
from league.projections.view import View
from league.projections.xp import standing_awards
from league.promotion.matches import Later, Match, MatchVoided, StakesKept, same_result
from league.promotion.titles import ReignTied
from league.promotion.xp import XpReversed
from league.remedies import Remedy, mention

_MOST_LISTED = 20

CHOICES = Remedy(
    "say what becomes of them: ",
    mention("keep", later="keep") + " (belts and brackets stay as they were), ",
    mention("recount", later="recount") + " (they follow the change, and these results stand), or ",
    mention("void", later="void") + " (these no longer count). ",
    mention("A dry run", dry_run=True) + " shows what any of them would do.",
)


@dataclass(frozen=True, slots=True)
class Dependents:
    """What a change leaves without its ground: matches by id, and anything else in words."""

    matches: tuple[str, ...] = ()
    lapses: tuple[Lapse, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.matches or self.lapses)

    def __str__(self) -> str:
        return ", ".join((*self.matches, *(lapse.name for lapse in self.lapses)))


class HasDependents(LeagueError):
    """The GM must say what becomes of some later matches, unifications or prizes."""

    code = Code.HAS_DEPENDENTS

    def __init__(self, view: View, found: Dependents, hint: str = CHOICES) -> None:
        self.dependents = list(found.matches)
        count = len(found.matches) + len(found.lapses)
        what = ("fact", "facts") if found.lapses else ("match", "matches")
        lead = f"1 later {what[0]} depends" if count == 1 else f"{count} later {what[1]} depend"
        shown = (view[MATCHES][match] for match in found.matches[:_MOST_LISTED])
        lines = [f"  {match.id}  {match.date}  {billing(view, match)}" for match in shown]
        if more := len(found.matches) - len(lines):
            lines.append(f"  and {more} more")
        lines += (f"  {lapse.name}" for lapse in found.lapses)
        super().__init__("\n".join([f"{lead} on this:", *lines]), hint, field="later")


def dependents_of(view: View, undoing: bool = False) -> tuple[Dependents, list[ReignTied]]:
    """What counted when the view was opened and no longer can, once these ties are made."""
    with supposing_ties(view, undoing) as ties:
        return Dependents(_stranded(view), tuple(new_lapses(view))), ties


def settle(work: UnitOfWork) -> None:
    """Do what the GM chose for whatever depends on this operation, or refuse."""
    fresh, ties = _unsettled(work)
    if fresh and work.later is None and work.by.role < Role.GM:
        # A refusal would show a player how the dice fell, and let them choose again.
        work.later = Later.KEEP
        work.notice(
            f"As later matches depend on it ({fresh}), this result moves no belt or "
            "bracket until the GM confirms it."
        )
    if work.later is Later.KEEP:
        _keep_stakes(work, new_results_too=bool(fresh))
        still, ties = _unsettled(work)
        if still:
            hint = "this change can't leave belts and brackets as they were: use recount or void."
            raise HasDependents(work.view, still, hint)
    elif fresh and work.later is None:
        if not work.dry_run:
            raise HasDependents(work.view, fresh)
        shown = mention("recount", later="recount")
        work.notice(choice_needed(fresh) + " Shown here: " + shown + ".")
    for tie in ties:
        work.record(tie)
    acknowledge(work, fresh)
    if fresh.matches and work.later is Later.VOID:
        for match in fresh.matches:
            strike_out(work, match)
        settle(work)


def acknowledge(work: UnitOfWork, found: Dependents) -> None:
    """Count these among the operation's dependents, so that none is asked about again."""
    work.dependents += found.matches
    work.lapses += (lapse.name for lapse in found.lapses)


def choice_needed(found: Dependents) -> Remedy:
    """What a dry run says where the real thing would be refused."""
    return "This needs " + mention("a choice", later=True) + f", for {found}."


def strike_out(work: UnitOfWork, match: str) -> None:
    work.record(MatchVoided(match))
    take_back_xp(work, match, f"{match} was voided")


def take_back_xp(work: UnitOfWork, match: str, why: str) -> None:
    for award in standing_awards(work.view, [match]):
        work.record(XpReversed(award.id, why))


def at_risk(view: View, match: Match) -> Dependents:
    """What would depend on this match if it ended some other way."""
    if match.verdict is None:
        return Dependents()
    others = [None] + [Verdict(side, Finish.PINFALL) for side in range(len(match.booking.sides))]
    matches: set[str] = set()
    lapses: list[Lapse] = []
    for verdict in others:
        view[MATCHES].put(replace(match, verdict=verdict, void=verdict is None, kept=None))
        found, _ = dependents_of(view)
        matches.update(found.matches)
        lapses += (lapse for lapse in found.lapses if lapse not in lapses)
    view[MATCHES].put(match)
    return Dependents(_in_order(view, matches), tuple(lapses))


def _unsettled(work: UnitOfWork) -> tuple[Dependents, list[ReignTied]]:
    found, ties = dependents_of(work.view, work.undoing)
    matches = tuple(match for match in found.matches if match not in work.dependents)
    lapses = tuple(lapse for lapse in found.lapses if lapse.name not in work.lapses)
    return Dependents(matches, lapses), [] if work.undoing else ties


def _stranded(view: View) -> tuple[str, ...]:
    """Matches that counted for a belt, bracket or shot when the view was opened, and now can't."""
    found: set[str] = set()
    for projection in PROJECTIONS:
        if stranded := projection.stranded:
            cache = view[projection]
            for identifier, before in cache.before.items():
                if after := cache.get(identifier):
                    found |= set(stranded(after)) - set(stranded(before) if before else ())
    found.update(shot.match.id for shot in unearned_shots(view) if shot.match.verdict)
    matches = view[MATCHES]
    older = (m for m in found if _stood(matches.before.get(m, matches[m]), matches[m]))
    return _in_order(view, older)


def _in_order(view: View, matches: Iterable[str]) -> tuple[str, ...]:
    return tuple(match.id for match in in_calendar_order([view[MATCHES][m] for m in matches]))


def _stood(before: Match | None, now: Match) -> bool:
    """Whether this result was already in, under the same booking."""
    if before is None or not same_result(before.stakes_verdict, now.stakes_verdict):
        return False
    return before.booking.titles == now.booking.titles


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
