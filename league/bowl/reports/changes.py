"""What a correction does to teams and their characters, before and after."""

from collections.abc import Sequence
from dataclasses import dataclass

from league.bowl.projections.clubs import teams_of
from league.bowl.reports.characters import FIT, condition
from league.bowl.reports.teams import team_report
from league.formats.document import Block, Document, Grid, Line
from league.projections.view import View
from league.reports.changes import Change
from league.reports.phrasing import NOTHING, spaced

Figures = dict[tuple[str, str], str]


@dataclass(frozen=True, slots=True)
class BooksCorrection:
    """`dependents` are later fights with some of the same cast, which stand as they were played."""

    dependents: list[str]
    changes: list[Change]


def figures(view: View) -> Figures:
    """All that a correction can move, by its kind and whose it is."""
    found: Figures = {}
    for team in teams_of(view):
        report, record = team_report(view, team), team.record
        found["treasury", team.name] = f"{team.treasury:,}"
        found["record", team.name] = f"{record.wins}-{record.draws}-{record.losses}"
        found["fans", team.name] = str(team.staff.fans)
        if (left := report.episode) and team.episode:
            found["rerolls", team.name] = str(left.rerolls)
            found["apothecary", team.name] = "ready" if left.apothecary else "used"
            found["wizard", team.name] = "ready" if left.wizard else "used"
            found["cards_in_hand", team.name] = str(len(team.episode.in_hand))
        for who in (*report.players, *report.others):
            found["condition", who.name] = condition(who) or FIT
            found["match_points", who.name] = str(who.spp.match)
            found["roleplay_points", who.name] = str(who.spp.roleplay)
    return found


def changes(before: Figures, after: Figures) -> list[Change]:
    keys = (key for key in before | after if before.get(key) != after.get(key))
    return [Change(*key, before.get(key), after.get(key)) for key in keys]


def changes_document(summary: str, changed: Sequence[Change], *after: str) -> Document:
    rows = [(c.subject, spaced(c.kind), c.before or NOTHING, c.after or NOTHING) for c in changed]
    grid: Block = Grid(["Whose", "What", "Before", "After"], rows)
    body = grid if rows else Line("No sheet changes.")
    return Document([Line(f"{summary}.", "strong"), body, *map(Line, after)])
