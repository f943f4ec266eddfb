"""Following the belts through a file of results, without tracing a lineage at every row."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Sequence
from datetime import date

from league.formats.problems import Notes
from league.formats.results_file import ResultRow
from league.games.engine.verdict import Verdict
from league.projections.lineages import LINEAGES
from league.projections.titles import TITLES
from league.projections.view import View
from league.promotion.calendar import day
from league.promotion.lineage import is_decisive
from league.promotion.matches import Match, Side
from league.remedies import Remedy, mention

_Change = tuple[date, frozenset[str]]
_EARLIER = Remedy(
    "give its earlier history with " + mention("a lineage file", "title.import"),
    " or " + mention("an award", "title.award") + ".",
)


class BeltTracker:
    def __init__(self, view: View, notes: Notes) -> None:
        self._view, self._notes = view, notes
        self.contested: dict[str, dict[str, ResultRow]] = {}
        """For each title, the row of each match for it."""
        self._changes: dict[str, list[_Change]] = {
            lineage.id: [(day(reign.won), frozenset(reign.holders)) for reign in lineage.reigns]
            for lineage in view[LINEAGES].all()
            if not lineage.retired
        }

    def implied(self, row: ResultRow, sides: Sequence[Side]) -> tuple[str, ...]:
        """The one belt that `(c)` or `title change` could mean, where a row names none."""
        marked = [s for s, typed in zip(sides, row.result.sides, strict=True) if typed.champion]
        if not marked and not row.result.title_change:
            return ()
        champions = {frozenset(side.wrestlers) for side in marked or sides[1:]}
        # On the day that a reign began, the champion going in may be the one before.
        held = [
            self._view[TITLES][title]
            for title in self._changes
            if champions
            & {self._holders(title, row.date), self._holders(title, row.date, eve=True)}
        ]
        if len(held) == 1 and all((len(side.wrestlers) > 1) == held[0].tag for side in sides):
            return (held[0].name,)
        message = "This speaks of a title without saying which, so none is at stake."
        self._notes.add(row.line, message, 'begin it with "NAME title match:".')
        return ()

    def follow(self, row: ResultRow, match: Match, verdict: Verdict) -> None:
        sides = [frozenset(side.wrestlers) for side in match.booking.sides]
        for title in match.booking.titles:
            self.contested.setdefault(title, {})[match.id] = row
            changes, holders = self._changes.setdefault(title, []), self._holders(title, row.date)
            taken = not holders or (holders in sides and is_decisive(match.booking, verdict))
            if verdict.winner is not None and taken and sides[verdict.winner] != holders:
                insort(changes, (row.date, sides[verdict.winner]), key=_date)

    def compare_with_lineages(self) -> None:
        """Note where the file's idea of the champion is not the league's."""
        for title, rows in self.contested.items():
            lineage, name = self._view[LINEAGES][title], self._view[TITLES][title].name
            if stranded := [rows[match] for match in lineage.stranded if match in rows]:
                more = f", nor in {len(stranded) - 1:,} more" if len(stranded) > 1 else ""
                message = f"{name} was not at stake here{more}: its champion wasn't in the match."
                self._notes.add(stranded[0].line, message, _EARLIER)
            first = rows.get(lineage.reigns[0].match or "") if lineage.reigns else None
            if first and any(side.champion for side in first.result.sides):
                message = f"This marks a champion, but {name} was vacant and goes to the winner."
                self._notes.add(first.line, message, _EARLIER)

    def _holders(self, title: str, when: date, eve: bool = False) -> frozenset[str]:
        changes = self._changes[title]
        place = (bisect_left if eve else bisect_right)(changes, when, key=_date)
        return changes[place - 1][1] if place else frozenset()


def _date(change: _Change) -> date:
    return change[0]
