"""Writing and changing character sheets, within the limits."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from league.actions.roster.purchases import lost_purchases, new_faults, refund_first
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.events import Json, from_json, to_json
from league.games.wrestling.advancement import Advance, Purchase
from league.games.wrestling.creation import STARTING_STYLES, Budget, faults, overspending
from league.games.wrestling.sheet import Attribute, Sheet, read_move
from league.games.wrestling.styles import style_called
from league.names import word_key
from league.projections.settings import sheet_rules
from league.projections.view import View
from league.promotion.calendar import Day, day
from league.promotion.roster import SheetSet, Wrestler
from league.promotion.sheets import Build, SheetChange, builds, field_of
from league.remedies import do, mention

NONE = "none"
"""In place of a list of styles or moves, to empty it."""
MOST_MOVES = 20


@dataclass(frozen=True, slots=True)
class SheetEdit:
    """A sheet, or changes to one, as typed. A list that is given replaces the old one."""

    scores: Mapping[Attribute, int] = field(default_factory=dict)
    finishers: Sequence[str] = ()
    styles: Sequence[str] = ()
    moves: Sequence[str] = ()
    bought_endurance: int | None = None

    @classmethod
    def of(cls, sheet: Sheet) -> "SheetEdit":
        """What would be typed to write a new wrestler's sheet."""
        finishers, moves = (
            [f"{m.name}:{m.kind}" for m in n] for n in (sheet.finishers, sheet.moves)
        )
        return cls({a: sheet.score(a) for a in Attribute}, finishers, sheet.styles, moves)

    def applied_to(self, name: str, sheet: Sheet | None) -> Sheet | None:
        if self == SheetEdit():
            return sheet
        if sheet is None and (missing := [a for a in Attribute if a not in self.scores]):
            raise LeagueError(
                f"{name}'s sheet has no {', '.join(a.title() for a in missing)}.",
                "give all six attributes; or nothing at all, for a guest with no sheet.",
                field=missing[0].value,
            )
        sheet = from_json(
            Sheet, (to_json(sheet) if sheet else {}) | {a.value: s for a, s in self.scores.items()}
        )
        if self.finishers:
            sheet = replace(sheet, finishers=tuple(map(read_move, self.finishers)))
        if self.styles:
            sheet = replace(sheet, styles=tuple(style_called(s).name for s in _listed(self.styles)))
        if self.moves:
            sheet = replace(sheet, moves=tuple(map(read_move, _listed(self.moves))))
        if self.bought_endurance is not None:
            sheet = replace(sheet, bought_endurance=self.bought_endurance)
        return sheet


def write_sheet(
    work: UnitOfWork,
    wrestler: Wrestler,
    typed: Sheet,
    when: Day,
    over_budget: bool,
    *,
    is_row: bool,
) -> list[LeagueError]:
    """Set a wrestler's sheet from a day on, with their purchases kept, or say why it can't be.

    A typed number is the total. One in a file's row may be from before the purchases.
    """
    then, base = wrestler.as_of(when).build, typed
    if then:
        base = then.base_for_row(typed) if is_row else then.base_for(typed)
    old = to_json(then.base) if then else {}
    fields = {key: value for key, value in to_json(base).items() if old.get(key) != value}
    after = wrestler.with_sheet_changes(SheetChange(when, fields, base=True))
    build = after.as_of(when).build
    assert build, "a sheet has just been written"
    _mention_purchases(work, wrestler.name, build, typed, () if is_row else fields)
    if not fields:
        return []
    budget = _budget(int(sheet_rules(work.view, when)["points"]), wrestler.as_of(when))
    found = [
        *(list(faults(wrestler.name, typed)) or _clashes(wrestler, after, build, when)),
        *(_dropped_points(wrestler.name, then, build, budget) if then and not is_row else ()),
        *([] if over_budget else overspending(wrestler.name, build.sheet, budget)),
    ]
    if not found:
        if (spare := budget.points - build.sheet.points) > 0:
            work.notice(f"{wrestler.name} has {spare} of {budget.points} points unspent.")
        _mention_later_edits(work, wrestler, fields, when)
        _mention_replaced_purchases(work, after, fields)
        work.record(SheetSet(wrestler.id, fields, when, base=True))
    return found


def was_ever(wrestler: Wrestler, row: Sheet | None) -> bool:
    """Whether a file's row shows a wrestler as they are or once were, purchases aside."""
    history = (build for _, build in builds(wrestler.sheets))
    return row is None or any(row == b.sheet or b.base_for_row(row) == b.base for b in history)


def new_sheet(view: View, name: str, edit: SheetEdit) -> Sheet:
    """A player's sheet for a new wrestler, for which no limit is waived."""
    if missing := [a for a in Attribute if a not in edit.scores]:
        message = f"{name}'s sheet has no {', '.join(a.title() for a in missing)}."
        raise LeagueError(message, "give all six attributes.", field=missing[0].value)
    if len(edit.moves) > MOST_MOVES:
        raise LeagueError("That is too many moves.", f"name {MOST_MOVES} at most.", field="moves")
    sheet = edit.applied_to(name, None)
    assert sheet
    budget = Budget(int(sheet_rules(view, view.today)["points"]))
    for fault in chain(faults(name, sheet), overspending(name, sheet, budget, waivable=False)):
        raise fault
    return sheet


def check_waiver(over_budget: bool, reason: str | None) -> None:
    if over_budget and reason is None:
        example = mention('"a veteran"', reason="a veteran")
        raise LeagueError(
            "Going over the budget needs a reason, for the record.",
            "add " + mention("a reason", reason=...) + ", such as " + example + ".",
            field="reason",
        )


def _clashes(before: Wrestler, after: Wrestler, build: Build, when: Day) -> list[LeagueError]:
    """Why a sheet that is legal in itself doesn't go with the purchases, or with later edits."""
    found = list(lost_purchases(before, after))
    for entry, purchase in reversed(build.bought):
        least = {Advance.ATTRIBUTE: 1, Advance.ENDURANCE: 0}.get(purchase.advance)
        if least is not None and getattr(build.base, field_of(purchase)) < least:
            return [_taken_away(after.name, entry, purchase)]
    for since, fault in [] if found else new_faults(before, after):
        cause = "the purchases" if day(since) <= day(when) else f"the change of {since}"
        found.append(fault.reworded(f"With {cause}, {fault.message}"))
    return found


def _dropped_points(name: str, old: Build, new: Build, budget: Budget) -> Iterator[LeagueError]:
    """A refusal for each bought attribute that is lowered, unless its point goes to another."""
    if new.sheet.points < min(old.sheet.points, budget.points):
        for entry, purchase in reversed(new.bought):
            key, is_score = field_of(purchase), purchase.advance is Advance.ATTRIBUTE
            if is_score and getattr(new.sheet, key) < getattr(old.sheet, key):
                yield _taken_away(name, entry, purchase)


def _taken_away(name: str, entry: str, purchase: Purchase) -> LeagueError:
    return LeagueError(
        f"{name} bought {purchase} ({entry}), which this would take away.",
        "give totals that include it, or " + refund_first(entry) + ".",
        Code.HAS_DEPENDENTS,
        field=field_of(purchase),
    )


def _mention_purchases(
    work: UnitOfWork, name: str, build: Build, typed: Sheet, edited: Container[str]
) -> None:
    """Say which purchases stay on top of what was typed, or are counted in it."""
    kept = [
        f"{purchase} ({entry})"
        for entry, purchase in build.bought
        if (key := field_of(purchase)) in edited or getattr(typed, key) != getattr(build.sheet, key)
    ]
    if kept:
        work.notice(f"{name}'s sheet includes what XP bought: {', '.join(kept)}.")


def _mention_later_edits(work: UnitOfWork, wrestler: Wrestler, fields: Json, when: Day) -> None:
    for change in wrestler.sheets[1:]:
        again = [key.replace("_", " ") for key in fields if key in change.fields]
        if again and day(change.date) > day(when):
            work.notice(f"{wrestler.name}'s edit of {change.date} still sets {', '.join(again)}.")


def _mention_replaced_purchases(work: UnitOfWork, wrestler: Wrestler, fields: Json) -> None:
    """Name the purchases that can't go on top, as an edit once took their place."""
    counted = dict(build.bought) if (build := wrestler.build) else {}
    for change in wrestler.sheets:
        if change.purchase and change.entry not in counted and field_of(change.purchase) in fields:
            refund = do("refund it", "xp.refund", entry=change.entry, reason=...)
            work.notice(
                f"An earlier edit took the place of {change.purchase}, which {wrestler.name} "
                "bought. If the sheet now lacks it, " + refund + "."
            )


def _budget(points: int, wrestler: Wrestler) -> Budget:
    """The house's budget and what XP has added, or what the wrestler already has if it is more."""
    if (sheet := wrestler.sheet) is None:
        return Budget(points)
    bought = [change.purchase.advance for change in wrestler.sheets if change.purchase]
    return Budget(
        max(points + bought.count(Advance.ATTRIBUTE), sheet.points),
        max(STARTING_STYLES + bought.count(Advance.STYLE), len(sheet.styles)),
    )


def _listed(words: Sequence[str]) -> list[str]:
    return [word for word in words if word_key(word) != NONE]
