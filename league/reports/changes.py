"""What a correction changes, before and after."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import groupby, zip_longest

from league.formats.document import Block, Document, Grid, Group, Heading, Line
from league.projections.ledgers import XP, balance_of
from league.projections.lineages import LINEAGES
from league.projections.matches import MATCHES
from league.projections.projection import number
from league.projections.titles import TITLES
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.lineage import Lineage
from league.promotion.matches import Match, Side
from league.promotion.standings import Record
from league.reports.matches import match_line
from league.reports.phrasing import counted, dated, partners
from league.reports.standings import Standing, standings

_HEADINGS = {"result": "Results", "reign": "Reigns", "standing": "Standings", "xp": "XP"}


@dataclass(frozen=True, slots=True)
class Change:
    """`before` or `after` is None for something that appears or goes."""

    kind: str
    subject: str
    before: str | None
    after: str | None


@dataclass(frozen=True, slots=True)
class Correction:
    match: str | None
    dependents: tuple[str, ...]
    changes: tuple[Change, ...]


class Comparison:
    """Made before a correction and asked after it, in the same transaction."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._standings = _standings(view)

    def report(self, match: str | None, dependents: Sequence[str]) -> Correction:
        view, after = self._view, _standings(self._view)
        places = (
            Change("standing", name, self._standings.get(name), after.get(name))
            for name in after | self._standings
        )
        changes = (*_results(view), *_reigns(view), *places, *_balances(view))
        return Correction(
            match,
            tuple(dict.fromkeys(dependents)),
            tuple(c for c in changes if c.before != c.after),
        )


def correction_document(view: View, summary: str, correction: Correction) -> Document:
    blocks: list[Block] = [Line(summary, "strong")]
    if correction.dependents:
        blocks.append(Heading("Later matches that depend on it", 2))
        for match in map(view[MATCHES].__getitem__, correction.dependents):
            blocks.append(Line(f"{match.date}  {_result(view, match)}", tag=match.id))
    for kind, changes in groupby(correction.changes, key=lambda change: change.kind):
        blocks.append(Heading(_HEADINGS.get(kind, kind.title()), 2))
        if kind in ("standing", "xp"):
            rows = [(c.subject, c.before or "", c.after or "") for c in changes]
            blocks.append(Grid(["Wrestler", "Before", "After"], rows))
        else:
            blocks += (
                _before_and_after(subject, list(own))
                for subject, own in groupby(changes, lambda c: c.subject)
            )
    if not correction.changes:
        blocks.append(Line("No result, reign, standing or XP balance changes.", "quiet"))
    sheet = [(c.kind, c.subject, c.before or "", c.after or "") for c in correction.changes]
    return Document(blocks, Grid(["kind", "subject", "before", "after"], sheet))


def _before_and_after(subject: str, changes: Sequence[Change]) -> Group:
    was = (Line(f"was  {c.before}", "bad", indent=1) for c in changes if c.before)
    now = (Line(f"now  {c.after}", "good", indent=1) for c in changes if c.after)
    return Group([Line(subject), *was, *now])


def _standings(view: View) -> dict[str, str]:
    def told(row: Standing) -> str:
        record = Record(row.wins, row.losses, row.draws, row.no_contests)
        return f"#{row.rank}, {record}, {counted(row.points, 'point')}"

    singles = {row.name: told(row) for row in standings(view)}
    return singles | {
        f"{row.name} (team matches)": told(row) for row in standings(view, teams=True)
    }


def _result(view: View, match: Match) -> str:
    state = {"void": " (void)", "in_progress": f" (take {match.take} in progress)"}
    return match_line(view, match) + state.get(match.status, "")


def _results(view: View) -> Iterator[Change]:
    def told(match: Match | None, dates: bool) -> str | None:
        if match is None or match.status == "booked":
            return None
        # Who it names may be gone, after a merge or an undo, so only the names of the day are used.
        bare = replace(
            match.booking, sides=tuple(Side(side.wrestlers) for side in match.booking.sides)
        )
        return (f"{match.date}  " if dates else "") + _result(view, replace(match, booking=bare))

    shelf = view[MATCHES]
    for identifier in sorted(shelf.before, key=number):
        before, after = shelf.before[identifier], shelf.get(identifier)
        moved = bool(before and after and before.date != after.date)
        yield Change("result", identifier, told(before, moved), told(after, moved))


def _reigns(view: View) -> Iterator[Change]:
    shelf = view[LINEAGES]
    for identifier, before in shelf.before.items():
        title = view[TITLES].get(identifier) or view[TITLES].before[identifier]
        old, new = _described(before), _described(shelf.get(identifier))
        for step, i, j, k, m in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            if title and step != "equal":
                yield from (
                    Change("reign", title.name, *pair) for pair in zip_longest(old[i:j], new[k:m])
                )


def _described(lineage: Lineage | None) -> list[str]:
    lines = (("", lineage.reigns), ("interim ", lineage.interim)) if lineage else ()
    return [
        f"{label}{partners(reign.billed) or 'vacant'}, {dated(reign.won)} "
        + ("onward" if reign.running else f"to {dated(reign.ended)}")
        + (f", {counted(reign.defenses, 'defense')}" if reign.holders else "")
        for label, reigns in lines
        for reign in reigns
    ]


def _balances(view: View) -> Iterator[Change]:
    gained: Counter[str] = Counter()
    for identifier, before in view[XP].before.items():
        for entry, sign in ((before, -1), (view[XP].get(identifier), 1)):
            if entry and not entry.reversed:
                gained[entry.wrestler] += sign * entry.points
    for identifier, gain in gained.items():
        if wrestler := view[WRESTLERS].get(identifier):
            balance = balance_of(view, identifier).balance
            yield Change("xp", wrestler.name, str(balance - gain), str(balance))
