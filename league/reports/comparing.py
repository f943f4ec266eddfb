"""Finding what a write has changed in wrestling. Only what it touched is compared."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import zip_longest

from league.projections.lineages import LINEAGES
from league.projections.matches import MATCHES
from league.projections.titles import TITLES
from league.projections.tournaments import BRACKETS, TOURNAMENTS, entrant_names
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.projections.xp import balance_of, xp_gained
from league.promotion.bracket import Fixture
from league.promotion.lineage import Lineage
from league.promotion.matches import Match, Side
from league.reports.changes import Change
from league.reports.matches import match_line
from league.reports.phrasing import counted, dated, partners
from league.reports.seasons.movement import Touched, moved_rows, tables_touched


def wrestling_changes(view: View) -> tuple[Change, ...]:
    """The results, reigns, brackets, standings and XP that differ since the view was opened."""
    results: list[Change] = []
    touched: set[Touched] = set()
    for was, now in view[MATCHES].changed():  # in one pass, as an import changes thousands
        results += _result(view, was, now)
        touched |= tables_touched(was, now)
    tables = (Change(*row) for row in moved_rows(view, touched))
    changes = (*results, *_reigns(view), *_brackets(view), *tables, *_balances(view))
    return tuple(change for change in changes if change.before != change.after)


def _compared(kind: str, before: Mapping[str, str], after: Mapping[str, str]) -> Iterator[Change]:
    return (Change(kind, key, before.get(key), after.get(key)) for key in {**after, **before})


def _brackets(view: View) -> Iterator[Change]:
    identifiers = dict.fromkeys([*view[BRACKETS].before, *view[TOURNAMENTS].before])
    views = (view.as_opened(), view) if identifiers else ()
    for identifier in identifiers:
        if all(each[TOURNAMENTS].get(identifier) for each in views):
            before, after = (_drawn(each, identifier) for each in views)
            for change in _compared("bracket", before, after):
                yield replace(change, subject=view[TOURNAMENTS][identifier].name)


def _drawn(view: View, identifier: str) -> dict[str, str]:
    bracket = view[BRACKETS][identifier]
    names = entrant_names(view, view[TOURNAMENTS][identifier])

    def told(fixture: Fixture) -> str:
        sides = " vs ".join(names[seed] if seed else "(to be decided)" for seed in fixture.seeds)
        if fixture.winner:
            return f"{sides}, won by {names[fixture.winner]}"
        if fixture.settled_by == "abandoned":
            return f"{sides or 'nobody'}, abandoned"
        if fixture.booked:
            return f"{sides}, booked as {fixture.booked}"
        return f"{sides}, {'no winner' if fixture.played else 'not played'}"

    lines = {f.id: f"{bracket.name_of(f)}: {told(f)}" for f in bracket.fixtures}
    for block, places in bracket.tables.items():
        where = f" in block {block}" if len(bracket.tables) > 1 else ""
        for place in places:
            lines[place.entrant] = (
                f"{names[int(place.entrant)]}: #{place.rank}{where}, "
                f"{counted(place.points, 'point')}"
            )
    return lines | ({"winner": f"Winner: {names[bracket.winner]}"} if bracket.winner else {})


def result_line(view: View, match: Match) -> str:
    """A match's line, marked if it is void or being played again."""
    state = {"void": " (void)", "in_progress": f" (take {match.take} in progress)"}
    return match_line(view, match) + state.get(match.status, "")


def _result(view: View, before: Match | None, after: Match | None) -> Iterator[Change]:
    def told(match: Match | None, dates: bool) -> str | None:
        if match is None or match.status == "booked":
            return None
        # Who it names may be gone, after a merge or an undo, so only the names of the day are used.
        bare = replace(
            match.booking, sides=tuple(Side(side.wrestlers) for side in match.booking.sides)
        )
        return (f"{match.date}  " if dates else "") + result_line(
            view, replace(match, booking=bare)
        )

    moved = bool(before and after and before.date != after.date)
    if match := before or after:
        yield Change("result", match.id, told(before, moved), told(after, moved))


def _reigns(view: View) -> Iterator[Change]:
    cache = view[LINEAGES]
    for identifier, before in cache.before.items():
        title = view[TITLES].get(identifier) or view[TITLES].before[identifier]
        old, new = _described(before), _described(cache.get(identifier))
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
    """Someone who comes or goes with XP, as in a merge, has no balance on the other side."""
    roster = view[WRESTLERS]
    for identifier, gain in xp_gained(view).items():
        now = roster.get(identifier)
        was, balance = roster.before.get(identifier, now), balance_of(view, identifier).balance
        if gain and (wrestler := now or was):
            before, after = str(balance - gain) if was else None, str(balance) if now else None
            yield Change("xp", wrestler.name, before, after)
