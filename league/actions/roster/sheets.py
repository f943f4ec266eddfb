"""Writing and changing character sheets, within the limits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from league.actions.unit_of_work import UnitOfWork
from league.errors import LeagueError
from league.events import from_json, to_json
from league.games.wrestling.advancement import Advance
from league.games.wrestling.creation import STARTING_STYLES, Budget, faults, overspending
from league.games.wrestling.sheet import Attribute, Sheet, read_move
from league.games.wrestling.styles import style_called
from league.names import word_key
from league.projections.settings import sheet_rules
from league.promotion.calendar import Day
from league.promotion.roster import SheetSet, Wrestler
from league.remedies import mention

NONE = "none"
"""In place of a list of styles or moves, to empty it."""


@dataclass(frozen=True, slots=True)
class SheetEdit:
    """A sheet, or changes to one, as typed. A list that is given replaces the old one."""

    scores: Mapping[Attribute, int] = field(default_factory=dict)
    finishers: Sequence[str] = ()
    styles: Sequence[str] = ()
    moves: Sequence[str] = ()
    bought_endurance: int | None = None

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


def sheet_faults(
    work: UnitOfWork,
    name: str,
    sheet: Sheet,
    when: Day,
    wrestler: Wrestler | None,
    over_budget: bool,
) -> list[LeagueError]:
    found = list(faults(name, sheet))
    budget = _budget(int(sheet_rules(work.view, when)["points"]), wrestler)
    if not over_budget:
        found += overspending(name, sheet, budget)
    if not found and (spare := budget.points - sheet.points) > 0:
        work.notice(f"{name} has {spare} of {budget.points} points unspent.")
    return found


def set_sheet(work: UnitOfWork, wrestler: Wrestler, sheet: Sheet, when: Day) -> None:
    """Record what differs from the sheet of that day, if anything does."""
    old = to_json(then) if (then := wrestler.sheet_on(when)) else {}
    if changed := {key: value for key, value in to_json(sheet).items() if old.get(key) != value}:
        work.record(SheetSet(wrestler.id, changed, when))


def check_waiver(over_budget: bool, reason: str | None) -> None:
    if over_budget and reason is None:
        example = mention('"a veteran"', reason="a veteran")
        raise LeagueError(
            "Going over the budget needs a reason, for the record.",
            "add " + mention("a reason", reason=...) + ", such as " + example + ".",
            field="reason",
        )


def _budget(points: int, wrestler: Wrestler | None) -> Budget:
    """The house's budget and what XP has added, or what the wrestler already has if it is more."""
    if wrestler is None or (sheet := wrestler.sheet) is None:
        return Budget(points)
    bought = [change.purchase.advance for change in wrestler.sheets if change.purchase]
    return Budget(
        max(points + bought.count(Advance.ATTRIBUTE), sheet.points),
        max(STARTING_STYLES + bought.count(Advance.STYLE), len(sheet.styles)),
    )


def _listed(words: Sequence[str]) -> list[str]:
    return [word for word in words if word_key(word) != NONE]
