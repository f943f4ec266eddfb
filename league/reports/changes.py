"""What a correction changes, before and after."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import partial
from itertools import groupby, zip_longest

from league.formats.document import Block, Document, Grid, Group, Heading, Line
from league.projections.lineages import LINEAGES
from league.projections.matches import MATCHES
from league.projections.projection import number
from league.projections.seasons import all_seasons, matches_in
from league.projections.titles import TITLES
from league.projections.tournaments import BRACKETS, TOURNAMENTS, entrant_names
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.projections.xp import balance_of, xp_gained
from league.promotion.bracket import Bracket, Fixture
from league.promotion.lineage import Lineage
from league.promotion.matches import Match, Side
from league.promotion.standings import Record
from league.reports.matches import match_line
from league.reports.phrasing import counted, dated, partners
from league.reports.seasons.standings import Standing, all_time_standings, season_standings_if

_UNLISTED = "not listed"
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


@dataclass(frozen=True, slots=True)
class Correction:
    match: str | None
    dependents: tuple[str, ...]
    changes: tuple[Change, ...]


class Comparison:
    """Made before a correction and asked after it, in the same transaction."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._standings = _standings(partial(all_time_standings, view))

    def report(self, match: str | None, dependents: Sequence[str]) -> Correction:
        view = self._view
        places = _compared(
            "standing", self._standings, _standings(partial(all_time_standings, view))
        )
        changes = (
            *_results(view),
            *_reigns(view),
            *_brackets(view),
            *_seasons(view),
            *places,
            *_balances(view),
        )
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
            text = f"{match.date}  {_result(view, match)}{_belts_lost(view, match)}"
            blocks.append(Line(text, tag=match.id))
    headings = _HEADINGS.copy()
    if any(change.kind == "season" for change in correction.changes):
        headings["standing"] = "All-time standings, where they differ"
    for kind, changes in groupby(_told_once(correction.changes), key=lambda change: change.kind):
        blocks.append(Heading(headings[kind], 2))
        if kind in ("season", "standing", "xp"):
            rows = [(c.subject, c.before or _UNLISTED, c.after or _UNLISTED) for c in changes]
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


def _told_once(changes: Sequence[Change]) -> Iterator[Change]:
    """In a league's first season, the all-time table says just what the season's does."""
    seasons = [change for change in changes if change.kind == "season"]
    for change in changes:
        if change.kind != "standing" or not any(
            (row.before, row.after) == (change.before, change.after)
            and row.subject.endswith(f": {change.subject}")
            for row in seasons
        ):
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


def _standings(table: Callable[[bool], Sequence[Standing]]) -> dict[str, str]:
    """`table` gives the rows of team matches, or of singles."""

    def told(row: Standing) -> str:
        record = Record(row.wins, row.losses, row.draws, row.no_contests)
        return f"#{row.rank}, {record}, {counted(row.points, 'point')}"

    singles = {row.name: told(row) for row in table(False)}
    return singles | {f"{row.name} (team matches)": told(row) for row in table(True)}


def _seasons(view: View) -> Iterator[Change]:
    """Only the seasons that a changed result was in, or now is."""
    cache = view[MATCHES]
    for season in all_seasons(view):
        was, now = (
            [m for m in matches if m and m.verdict and season.includes(m.date, m.card)]
            for matches in (cache.before.values(), map(cache.get, cache.before))
        )
        if was != now:
            rest = [match for match in matches_in(view, season) if match.id not in cache.before]
            tables = (partial(season_standings_if, view, season, rest + own) for own in (was, now))
            for change in _compared("season", *map(_standings, tables)):
                yield replace(change, subject=f"{season.name}: {change.subject}")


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

    cache = view[MATCHES]
    for identifier in sorted(cache.before, key=number):
        before, after = cache.before[identifier], cache.get(identifier)
        moved = bool(before and after and before.date != after.date)
        yield Change("result", identifier, told(before, moved), told(after, moved))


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
