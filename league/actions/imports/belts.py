"""Following the belts through a file of results, without tracing a lineage at every row."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Sequence
from datetime import date
from itertools import dropwhile

from league.actions.unit_of_work import UnitOfWork
from league.formats.problems import Notes
from league.formats.results.rows import ResultRow
from league.games.engine.verdict import Verdict
from league.projections.lineages import LINEAGES
from league.projections.matches import MATCHES
from league.projections.titles import TITLES
from league.promotion.calendar import day
from league.promotion.lineage import is_decisive
from league.promotion.matches import Match, Side
from league.promotion.titles import Act, Decree, TitleDecreed
from league.remedies import Remedy, mention

_Change = tuple[date, frozenset[str]]
_BY_THEN = "won on an earlier day, which isn't known"
_EARLIER = Remedy(
    "give its earlier history with " + mention("a lineage file", "title.import"),
    " or " + mention("an award", "title.award") + ".",
)


class BeltTracker:
    def __init__(self, work: UnitOfWork, notes: Notes) -> None:
        self._work, self._view, self._notes = work, work.view, notes
        self.contested: dict[str, dict[str, ResultRow]] = {}
        """For each title, the row of each match for it."""
        self._changes: dict[str, list[_Change]] = {
            lineage.id: [(day(reign.won), frozenset(reign.holders)) for reign in lineage.reigns]
            for lineage in work.view[LINEAGES].all()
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

    def follow_the_file(self) -> None:
        """Begin a reign at each title change that the file marks and the lineage would miss.

        A file of some cards only has gaps, in which the belt passed to someone else.
        """
        for title, rows in self.contested.items():
            lineage = self._view[LINEAGES][title]
            won = {reign.match for reign in (*lineage.reigns, *lineage.interim)}
            changes = [match for match, row in rows.items() if _changes_hands(row)]
            missed = list(dropwhile(won.__contains__, changes))
            if not missed or lineage.retired:
                continue
            interim = {reign.match for reign in lineage.interim}
            holders: frozenset[str] | None = None
            for match in (self._view[MATCHES][m] for m in missed if m not in interim):
                sides, row = match.booking.sides, rows[match.id]
                winner = next(side for side in sides if side.wrestlers == match.winners)
                kept = holders is None and lineage.part_played_by(match.id) == "defended"
                if (kept or holders == frozenset(match.winners)) and (
                    loser := _champion_beaten(row, [side for side in sides if side is not winner])
                ):
                    # The winner lost it in a gap, or this would count as a defense.
                    self._begin_reign(title, match, loser, _BY_THEN)
                self._begin_reign(title, match, winner)
                holders = frozenset(match.winners)
            message = (
                f"{self._view[TITLES][title].name} changes hands here, though its last known "
                "champion didn't lose it. The file is trusted, so reigns may be missing."
            )
            self._notes.add(rows[missed[0]].line, message, _EARLIER)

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

    def _begin_reign(self, title: str, match: Match, side: Side, note: str = "") -> None:
        billed = tuple(match.billed[wrestler] for wrestler in side.wrestlers)
        reign = Decree(Act.IMPORT, match.date, side.wrestlers, billed, side.team, note=note)
        self._work.record(TitleDecreed(title, reign))

    def _holders(self, title: str, when: date, eve: bool = False) -> frozenset[str]:
        changes = self._changes[title]
        place = (bisect_left if eve else bisect_right)(changes, when, key=_date)
        return changes[place - 1][1] if place else frozenset()


def _changes_hands(row: ResultRow) -> bool:
    """Whether the file gives the winner a belt. One who came in as a champion may only keep it."""
    return row.result.title_change and row.result.won and not row.result.sides[0].champion


def _champion_beaten(row: ResultRow, losers: Sequence[Side]) -> Side | None:
    marked = (s for s, typed in zip(losers, row.result.sides[1:], strict=False) if typed.champion)
    return next(marked, losers[0] if len(losers) == 1 else None)


def _date(change: _Change) -> date:
    return change[0]
