"""What a write changes, was and now. Only what it touched is compared."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import groupby, zip_longest

from league.formats.document import Block, Document, Grid, Group, Heading, Line
from league.projections.lineages import LINEAGES
from league.projections.matches import MATCHES
from league.projections.titles import TITLES
from league.projections.tournaments import BRACKETS, TOURNAMENTS, entrant_names
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.projections.xp import balance_of, xp_gained
from league.promotion.bracket import Bracket, Fixture
from league.promotion.lineage import Lineage
from league.promotion.matches import Match, Side
from league.reports.matches import match_line
from league.reports.phrasing import counted, dated, partners, spaced
from league.reports.seasons.movement import moved_rows

_UNLISTED = "not listed"
_MOST_TOLD = 60
"""How many changes of one kind are printed after a command that isn't a correction."""
_BOOKS = "Blood Bowl"
_HEADINGS = {
    "result": "Results",
    "reign": "Reigns",
    "bracket": "Tournaments",
    "season": "Season standings",
    "standing": "Standings",
    "xp": "XP",
}


@dataclass(frozen=True, slots=True)
class Change:
    """`before` or `after` is None for something that appears or goes."""

    kind: str
    subject: str
    before: str | None
    after: str | None


@dataclass(frozen=True)  # no slots, so that a report can inherit from it and another
class Correction:
    """All that a correction changed, and the later matches that depend on it."""

    match: str | None
    dependents: tuple[str, ...]
    changes: tuple[Change, ...]


def wrestling_changes(view: View) -> tuple[Change, ...]:
    """The results, reigns, brackets, standings and XP that differ since the view was opened."""
    tables = (Change(*row) for row in moved_rows(view))
    changes = (*_results(view), *_reigns(view), *_brackets(view), *tables, *_balances(view))
    return tuple(change for change in changes if change.before != change.after)


def correction_document(view: View, summary: str, correction: Correction) -> Document:
    blocks: list[Block] = [Line(summary, "strong")]
    if correction.dependents:
        blocks.append(Heading("Later matches that depend on it", 2))
        for match in map(view[MATCHES].__getitem__, correction.dependents):
            text = f"{match.date}  {_result(view, match)}{_belts_lost(view, match)}"
            blocks.append(Line(text, tag=match.id))
    nothing = Line("No result, reign, standing or XP balance changes.", "quiet")
    blocks += _sections(correction.changes) if correction.changes else [nothing]
    sheet = [(c.kind, c.subject, c.before or "", c.after or "") for c in correction.changes]
    return Document(blocks, Grid(["kind", "subject", "before", "after"], sheet))


def consequences_document(view: View, changes: Sequence[Change]) -> Document | None:
    """What an ordinary command has changed, less what its own reply is sure to have said."""
    was = view[MATCHES].before
    results = any(change.kind == "result" for change in changes)

    def is_news(change: Change) -> bool:
        if change.kind == "result":
            return bool((match := was[change.subject]) and match.verdict)
        if change.kind in ("bracket", "season", "standing"):
            return results
        return change.kind in _HEADINGS or None not in (change.before, change.after)

    news = list(filter(is_news, changes))
    return Document(list(_sections(news, _MOST_TOLD))) if news else None


def _sections(changes: Sequence[Change], most: int | None = None) -> Iterator[Block]:
    headings = _HEADINGS.copy()
    if any(change.kind == "season" for change in changes):
        headings["standing"] = "All-time standings, where they differ"
    for heading, group in groupby(_told_once(changes), lambda c: headings.get(c.kind, _BOOKS)):
        own = list(group)
        own, more = own[:most], len(own[most:]) if most else 0
        yield Heading(heading, 2)
        if heading == _BOOKS:
            books = [(c.subject, spaced(c.kind), c.before or "-", c.after or "-") for c in own]
            yield Grid(["Whose", "What", "Before", "After"], books)
        elif own[0].kind in ("season", "standing", "xp"):
            rows = [(c.subject, c.before or _UNLISTED, c.after or _UNLISTED) for c in own]
            yield Grid(["Wrestler", "Before", "After"], rows)
        else:
            for subject, run in groupby(own, lambda change: change.subject):
                yield _before_and_after(subject, list(run))
        if more:
            yield Line(f"and {more:,} more", "quiet")


def _told_once(changes: Sequence[Change]) -> Iterator[Change]:
    """In a league's first season, the all-time table says just what the season's does."""
    seasons = [change for change in changes if change.kind == "season"]
    told = defaultdict(list)
    for row in seasons:
        told[row.before, row.after].append(row.subject)
    for change in changes:
        alike = told.get((change.before, change.after), ()) if change.kind == "standing" else ()
        if not any(subject.endswith(f": {change.subject}") for subject in alike):
            yield change


def _before_and_after(subject: str, changes: Sequence[Change]) -> Group:
    """A run of reigns reads best as a whole, and a bracket one line at a time."""
    lines = [Line(subject)]
    for run in [[c] for c in changes] if changes[0].kind == "bracket" else [list(changes)]:
        lines += (Line(f"was  {c.before}", "bad", indent=1) for c in run if c.before)
        lines += (Line(f"now  {c.after}", "good", indent=1) for c in run if c.after)
    return Group(lines)


def _compared(kind: str, before: Mapping[str, str], after: Mapping[str, str]) -> Iterator[Change]:
    return (Change(kind, key, before.get(key), after.get(key)) for key in {**after, **before})


def _brackets(view: View) -> Iterator[Change]:
    cache = view[BRACKETS]
    for identifier, before in cache.before.items():
        if before and (after := cache.get(identifier)):
            tournament = view[TOURNAMENTS][identifier]
            names = entrant_names(view, tournament)
            for change in _compared("bracket", _drawn(before, names), _drawn(after, names)):
                yield replace(change, subject=tournament.name)


def _drawn(bracket: Bracket, names: Mapping[int, str]) -> dict[str, str]:
    def told(fixture: Fixture) -> str:
        sides = " vs ".join(names[seed] if seed else "(to be decided)" for seed in fixture.seeds)
        if fixture.winner:
            return f"{sides}, won by {names[fixture.winner]}"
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


def _result(view: View, match: Match) -> str:
    state = {"void": " (void)", "in_progress": f" (take {match.take} in progress)"}
    return match_line(view, match) + state.get(match.status, "")


def _belts_lost(view: View, match: Match) -> str:
    lost = [t for t in match.booking.titles if match.id in view[LINEAGES][t].stranded]
    return f" (no longer for {' or '.join(view[TITLES][t].name for t in lost)})" if lost else ""


def _results(view: View) -> Iterator[Change]:
    def told(match: Match | None, dates: bool) -> str | None:
        if match is None or match.status == "booked":
            return None
        # Who it names may be gone, after a merge or an undo, so only the names of the day are used.
        bare = replace(
            match.booking, sides=tuple(Side(side.wrestlers) for side in match.booking.sides)
        )
        return (f"{match.date}  " if dates else "") + _result(view, replace(match, booking=bare))

    for before, after in view[MATCHES].changed():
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
    for identifier, gain in xp_gained(view).items():
        if wrestler := view[WRESTLERS].get(identifier):
            balance = balance_of(view, identifier).balance
            yield Change("xp", wrestler.name, str(balance - gain), str(balance))
