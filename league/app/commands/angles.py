"""What the GM sets up before the bell: edges, angles, and the order of entry."""

from collections.abc import Sequence

from league.actions.matches import angles, edges, entry_order
from league.actions.unit_of_work import UnitOfWork
from league.app.commands.matches import settled_match
from league.app.done import Done
from league.app.replies import Reply, said
from league.app.use_cases import command, query
from league.formats.document import Document, Grid, Line
from league.names import NumberOrText, Seed
from league.projections.cards import find_card, matches_on
from league.projections.view import View
from league.promotion.matches import Match
from league.reports.angles import AngleReport, angles_document
from league.reports.matches import MatchReport, match_report
from league.reports.phrasing import partners


@command("match.edge", settled_match)
def edge(
    work: UnitOfWork,
    match: str,
    name: str,
    reason: str,
    endurance: int | None = None,
    rolls: int | None = None,
) -> Match:
    """Give a wrestler an edge in a booked match, in public. A negative one is a handicap.

    It replaces any that you gave them before, and 0 takes that away.
    """
    return edges.set_edge(work, match, name, endurance, rolls, reason)


def _drawn(done: Done, match: Match) -> Reply[MatchReport]:
    report = match_report(done.view, match)
    order = Grid(["Entry", "Who"], list(enumerate(map(partners, report.sides), start=1)))
    return Reply(report, Document([Line(f"{done.summary}."), order]))


@command("match.draw-order", _drawn)
def draw_order(work: UnitOfWork, match: str, seed: Seed | None = None) -> Match:
    """Let the dice draw the order of entry in a rumble or a gauntlet."""
    return entry_order.draw_order(work, match, seed)


@command("angle.new")
def new_angle(
    work: UnitOfWork,
    match: str,
    what: Sequence[NumberOrText],
    at: NumberOrText,
    reason: str | None = None,
) -> Reply[AngleReport]:
    """Plan a ruling for a booked match. It is secret until it happens.

    \b
    run-in NAME against NAME [TURNS]    manager NAME against NAME
    referee down                        or any other ruling of the match's game
    """
    angle = angles.plan(work, match, what, at, reason)
    planned = f"Planned the angle {angle.id} for {angle.match}, at {angle.at}: {angle.what}."
    return said(angle, f"{planned} {angle.progress}")


@query("angle.list", beside_the_log=True)
def list_angles(view: View, card: str) -> Reply[list[AngleReport]]:
    """List the angles planned for a card, and what became of each."""
    found = find_card(view, card)
    reports = [a for match in matches_on(view, found) for a in angles.angle_reports(view, match)]
    return Reply(reports, angles_document(found.name, reports))


@command("angle.drop")
def drop_angle(work: UnitOfWork, id: str) -> Reply[AngleReport]:
    """Call off a planned angle."""
    angle = angles.drop(work, id)
    return said(angle, f"Dropped the angle {angle.id}: {angle.what}.")
