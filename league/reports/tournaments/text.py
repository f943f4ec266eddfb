"""A tournament as a document."""

from collections.abc import Iterator, Mapping, Sequence

from league.formats.document import Block, Document, Grid, Group, Heading, Line
from league.promotion.tournaments import TournamentType
from league.reports.matches import MatchReport
from league.reports.phrasing import counted, dated
from league.reports.seasons.seasons import points_line
from league.reports.seasons.standings import standings_grid, ties_explained
from league.reports.tournaments.drawings import bracket_blocks, grid_blocks
from league.reports.tournaments.tournaments import FixtureReport, Round, TournamentReport

_UNKNOWN = "to be decided"


def tournament_document(report: TournamentReport, with_needs: bool = True) -> Document:
    blocks: list[Block] = [Heading(report.name), *_summary(report)]
    for block in report.blocks:
        rows = [row for row in report.standings if row.block == block.name]
        heading = f"Block {block.name}" if len(report.blocks) > 1 else "Standings"
        blocks += [Heading(heading, 2), standings_grid(rows, "Entrant"), *ties_explained(rows)]
        if any(outcome for row in block.grid for outcome in row):
            blocks += grid_blocks(block)
    knockout = [round_ for round_ in report.rounds if round_.stage == "knockout"]
    if len(knockout) > 1 or not report.blocks:
        blocks += [Heading("Bracket", 2), *bracket_blocks(knockout)]
    blocks += rounds_blocks(report, report.rounds)
    if report.uncounted:
        blocks.append(Heading("Not counted", 2))
        blocks += (
            Line(match.line + (" (void)" if match.status == "void" else ""), "quiet", tag=match.id)
            for match in report.matches
            if match.id in report.uncounted
        )
    if report.attention and with_needs:
        blocks += [Heading("For the GM", 2), *(Line(text, tag="-") for text in report.attention)]
    return Document(blocks, _sheet(report))


def _sheet(report: TournamentReport) -> Grid:
    grid = standings_grid(report.standings, "Entrant")
    rows = zip(grid.rows, report.standings, strict=True)
    return Grid([*grid.columns, "Block"], [(*cells, row.block or "") for cells, row in rows])


def rounds_blocks(report: TournamentReport, rounds: Sequence[Round]) -> Iterator[Block]:
    matches = {match.id: match for match in report.matches}
    for round_ in rounds:
        dates = sorted({str(fixture.date) for fixture in round_.fixtures if fixture.date})
        yield Heading(", ".join([round_.name, *dates]), 2)
        known = [fixture for fixture in round_.fixtures if any(fixture.entrants)]
        yield from (Group(list(_lines(fixture, matches))) for fixture in known)
        if unknown := len(round_.fixtures) - len(known):
            yield Line(f"{counted(unknown, 'match', 'matches')} {_UNKNOWN}", "quiet", tag="-")


def tournaments_document(reports: Sequence[TournamentReport]) -> Document:
    rows = [(r.name, r.format.value, len(r.entrants), _stage(r), r.winner or "") for r in reports]
    grid = Grid(["Tournament", "Format", "Entrants", "Stage", "Winner"], rows)
    return Document([grid if rows else Line("There are no tournaments yet.")], grid)


def _stage(report: TournamentReport) -> str:
    unsettled = (r.name for r in report.rounds if not all(f.settled_by for f in r.fixtures))
    return next(unsettled, f"won {report.won}" if report.won else "won")


def _summary(report: TournamentReport) -> Iterator[Line]:
    shape = "knockout" if report.format is TournamentType.KNOCKOUT else "round robin"
    blocks = f" in {len(report.blocks)} blocks" if len(report.blocks) > 1 else ""
    prizes = [f"the {report.title} belt"] if report.title else []
    prizes += [f"a shot at the {report.title_shot} belt"] if report.title_shot else []
    prize = f", for {' and '.join(prizes)}" if prizes else ""
    yield Line(f"A {shape} of {len(report.entrants)}{blocks}{prize}.", "quiet")
    if report.blocks:
        yield points_line(report.points)
    if withdrawn := [entrant.name for entrant in report.entrants if entrant.withdrawn]:
        yield Line(f"Withdrawn: {', '.join(withdrawn)}.", "quiet")
    if report.winner:
        yield Line(f"Winner: {report.winner}, {dated(report.won)}.", "good", spoiler=True)


def _lines(fixture: FixtureReport, matches: Mapping[str, MatchReport]) -> Iterator[Line]:
    for match in map(matches.__getitem__, fixture.matches):
        played = match.result is not None
        yield Line(match.line, "plain" if played else "quiet", spoiler=played, tag=match.id)
        if match.kept:
            yield Line("the result before its correction still counts here", "quiet", indent=1)
    billing = " vs ".join(name or f"({_UNKNOWN})" for name in fixture.entrants)
    if fixture.settled_by == "bye":
        yield Line(f"{fixture.winner or 'One entrant'} has a bye", "quiet", tag="-")
    elif fixture.settled_by in ("forfeit", "ruling"):
        how = "by forfeit" if fixture.settled_by == "forfeit" else "on the GM's ruling"
        yield Line(f"{billing}: to {fixture.winner} {how}", spoiler=True, tag="-")
    elif not fixture.matches:
        yield Line(billing, "quiet", tag="-")
