"""A tournament as a document."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from league.formats.document import Block, Document, Grid, Group, Heading, Line
from league.promotion.tournaments import TournamentType
from league.reports.match_notes import KEPT, Note
from league.reports.matches import MatchReport, remarks_on
from league.reports.phrasing import belt_name, counted, dated
from league.reports.seasons.seasons import points_line
from league.reports.seasons.standings import standings_grid, ties_explained
from league.reports.tournaments.drawings import bracket_blocks, grid_blocks
from league.reports.tournaments.tournaments import FixtureReport, Round, TournamentReport

_UNKNOWN = "to be decided"
FORFEITS = "* By forfeit, after a withdrawal."


def tournament_document(report: TournamentReport, with_needs: bool = True) -> Document:
    blocks: list[Block] = [Heading(report.name), *_summary(report)]
    for block in report.blocks:
        rows = [row for row in report.standings if row.block == block.name]
        heading = f"Block {block.name}" if len(report.blocks) > 1 else "Standings"
        rows = [replace(row, name=_marked(report, row.name)) for row in rows]
        blocks += [Heading(heading, 2), standings_grid(rows, "Entrant"), *ties_explained(rows)]
        if any(outcome for row in block.grid for outcome in row):
            blocks += grid_blocks(block, report.forfeits)
    if report.forfeits:
        blocks.append(Line(FORFEITS, "quiet"))
    knockout = [round_ for round_ in report.rounds if round_.stage == "knockout"]
    if len(knockout) > 1 or not report.blocks:
        blocks += [Heading("Bracket", 2), *bracket_blocks(knockout)]
    blocks += rounds_blocks(report, report.rounds)
    if report.uncounted:
        blocks.append(Heading("Not counted", 2))
        blocks += (
            Line(match.told + "".join(f" ({r})" for r in remarks_on(match)), "quiet", tag=match.id)
            for match in report.matches
            if match.id in report.uncounted
        )
    if report.attention and with_needs:
        blocks += [Heading("For the GM", 2), *(Line(text, tag="-") for text in report.attention)]
    return Document(blocks, _sheet(report))


def _marked(report: TournamentReport, entrant: str) -> str:
    return f"{entrant} (withdrawn)" if entrant in report.withdrawn else entrant


def _sheet(report: TournamentReport) -> Grid:
    grid = standings_grid(report.standings, "Entrant")
    rows = zip(grid.rows, report.standings, strict=True)
    return Grid([*grid.columns, "Block"], [(*cells, row.block or "") for cells, row in rows])


def rounds_blocks(report: TournamentReport, rounds: Sequence[Round]) -> Iterator[Block]:
    matches = {match.id: match for match in report.matches}
    for round_ in rounds:
        dates = sorted({str(fixture.date) for fixture in round_.fixtures if fixture.date})
        yield Heading(", ".join([round_.name, *dates]), 2)
        known = [
            fixture for fixture in round_.fixtures if any(fixture.entrants) or fixture.settled_by
        ]
        yield from (Group(list(_lines(fixture, matches))) for fixture in known)
        if unknown := len(round_.fixtures) - len(known):
            yield Line(f"{counted(unknown, 'match', 'matches')} {_UNKNOWN}", "quiet", tag="-")


def tournaments_document(reports: Sequence[TournamentReport]) -> Document:
    rows = [(r.name, r.format.value, len(r.entrants), _stage(r), r.winner or "") for r in reports]
    grid = Grid(["Tournament", "Format", "Entrants", "Stage", "Winner"], rows)
    return Document([grid if rows else Line("There are no tournaments yet.")], grid)


def _stage(report: TournamentReport) -> str:
    unsettled = (r.name for r in report.rounds if not all(f.settled_by for f in r.fixtures))
    return (
        "abandoned"
        if report.abandoned
        else next(unsettled, f"won {report.won}" if report.won else "won")
    )


def _summary(report: TournamentReport) -> Iterator[Line]:
    shape = "knockout" if report.format is TournamentType.KNOCKOUT else "round robin"
    blocks = f" in {len(report.blocks)} blocks" if len(report.blocks) > 1 else ""
    prizes = [f"the {belt_name(report.title)}"] if report.title else []
    prizes += [f"a shot at the {belt_name(report.title_shot)}"] if report.title_shot else []
    prize = f", for {' and '.join(prizes)}" if prizes else ""
    yield Line(f"A {shape} of {len(report.entrants)}{blocks}{prize}.", "quiet")
    if report.abandoned:
        yield Line("No winner, as nobody was left in it.", spoiler=True)
    if report.blocks:
        yield points_line(report.points)
    if report.withdrawn:
        yield Line(f"Withdrawn: {', '.join(report.withdrawn)}.", "quiet")
    if report.winner:
        yield Line(f"Winner: {report.winner}, {dated(report.won)}.", "good", spoiler=True)


def notes_in_draw(match: MatchReport) -> list[Note]:
    """A match's notes as they stand beside its fixture."""
    here = f"{KEPT} here"
    return [replace(n, text=here) if n.text.startswith(KEPT) else n for n in match.notes]


def settlement(fixture: FixtureReport) -> str | None:
    """What a fixture's matches don't say: who is to meet, or how it was settled without one."""
    billing = " vs ".join(name or f"({_UNKNOWN})" for name in fixture.entrants)
    if fixture.settled_by == "bye":
        return f"{fixture.winner or 'One entrant'} has a bye"
    if fixture.settled_by == "forfeit":
        return f"{billing}: to {fixture.winner} by forfeit"
    if fixture.settled_by == "ruling":
        why = f": {fixture.reason}" if fixture.reason else ""
        return f"{billing}: to {fixture.winner} on the GM's ruling{why}"
    if fixture.settled_by == "abandoned":
        return f"{billing}: no match, as they withdrew" if billing else "Nobody is left for this"
    return None if fixture.matches else billing


def _lines(fixture: FixtureReport, matches: Mapping[str, MatchReport]) -> Iterator[Line]:
    for match in map(matches.__getitem__, fixture.matches):
        played = match.result is not None
        yield Line(match.told, "plain" if played else "quiet", spoiler=played, tag=match.id)
        for note in notes_in_draw(match):
            yield Line(note.text, "quiet", indent=1, spoiler=note.kind in ("won", "defended"))
    if text := settlement(fixture):
        decided = fixture.settled_by in ("forfeit", "ruling")
        yield Line(text, "plain" if decided else "quiet", spoiler=decided, tag="-")
