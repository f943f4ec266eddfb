"""Changes for people: a correction in full, and what any other command has to add."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from league.formats.document import Block, Document, Grid, Group, Heading, Line
from league.projections.lineages import LINEAGES
from league.projections.matches import MATCHES
from league.projections.titles import TITLES
from league.projections.view import View
from league.promotion.matches import Match
from league.reports.changes import Change, Correction
from league.reports.comparing import result_line
from league.reports.phrasing import spaced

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


def correction_document(
    view: View, summary: str, correction: Correction, unchanged: str
) -> Document:
    """A correction, was and now. `unchanged` is what to say if nothing is different."""
    blocks: list[Block] = [Line(summary, "strong")]
    if correction.dependents:
        blocks.append(Heading("Later matches that depend on it", 2))
        for match in map(view[MATCHES].__getitem__, correction.dependents):
            text = f"{match.date}  {result_line(view, match)}{_belts_lost(view, match)}"
            blocks.append(Line(text, tag=match.id))
    nothing = Line(unchanged, "quiet")
    blocks += change_sections(correction.changes) if correction.changes else [nothing]
    sheet = [(c.kind, c.subject, c.before or "", c.after or "") for c in correction.changes]
    return Document(blocks, Grid(["kind", "subject", "before", "after"], sheet))


def consequences_document(view: View, changes: Sequence[Change]) -> Document | None:
    """What an ordinary command has changed, less what its own reply is sure to have said."""
    was = view[MATCHES].before
    results = any(change.kind == "result" for change in changes)

    def is_news(change: Change) -> bool:
        if change.kind == "result":
            return bool((match := was[change.subject]) and match.verdict)
        if change.kind in ("season", "standing"):
            return results and not _is_bystander(change)
        if change.kind == "bracket":
            return results
        return change.kind in _HEADINGS or None not in (change.before, change.after)

    news = list(filter(is_news, changes))
    blocks = list(change_sections(news, _MOST_TOLD))
    return Document(blocks) if blocks else None


def _is_bystander(row: Change) -> bool:
    """Whether a row of the standings has only changed its place, which leads it."""
    return len({text and text.partition(", ")[2] for text in (row.before, row.after)}) == 1


def change_sections(changes: Sequence[Change], most: int | None = None) -> Iterator[Block]:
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


def _belts_lost(view: View, match: Match) -> str:
    lost = [t for t in match.booking.titles if match.id in view[LINEAGES][t].stranded]
    return f" (no longer for {' or '.join(view[TITLES][t].name for t in lost)})" if lost else ""
